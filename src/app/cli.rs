//! The command line.

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::replay;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check a battle record and print the final position
    Replay(replay::Args),
}

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Replay(args) => replay::run(args),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    // No prefix: scripts rely on a record's error starting with `action 7: `.
    let _ = writeln!(std::io::stderr(), "{error:#}");
    ExitCode::FAILURE
}

//! The command line.

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::settings::SettingsError;
use super::{hint, lab, puzzles, replay, serve, simulate, transfer};
use crate::discord::StartError;
use crate::store::OpenError;

/// `EX_CONFIG`: tells a service manager that restarting is pointless until a setting changes.
const BAD_CONFIGURATION: u8 = 78;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    /// With none: `serve` if DISCORD_TOKEN is set, otherwise `sandbox`
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot on Discord; settings come from the environment and .env
    Serve,
    /// Run the bot on a local stand-in for Discord, and play in a browser
    Sandbox(serve::SandboxArgs),
    /// Copy the database to a new file; safe while the bot runs
    Backup(transfer::BackupArgs),
    /// Fill the empty database at DATABASE_URL from an SQLite file: restore a backup, or move to PostgreSQL
    #[command(visible_alias = "restore")]
    Import(transfer::ImportArgs),
    /// Check a battle record and print the final position
    Replay(replay::Args),
    /// Print the rest of a record's current turn as the computer would play it
    Hint(hint::Args),
    /// Have the computer play itself, and print statistics
    Simulate(simulate::Args),
    /// Measure or train the computer player, or search for decks
    Lab(lab::Args),
    /// Mine win-this-turn puzzles from self-play, and print them
    Puzzles(puzzles::Args),
}

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => serve::either(),
        Some(Command::Serve) => serve::serve(),
        Some(Command::Sandbox(args)) => serve::sandbox(args),
        Some(Command::Backup(args)) => transfer::backup(args),
        Some(Command::Import(args)) => transfer::import(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Hint(args)) => hint::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Lab(args)) => lab::run(args),
        Some(Command::Puzzles(args)) => puzzles::run(args),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    // No prefix: scripts rely on a record's error starting with `action 7: `.
    let _ = writeln!(std::io::stderr(), "{error:#}");
    if is_configuration(&error) {
        ExitCode::from(BAD_CONFIGURATION)
    } else {
        ExitCode::FAILURE
    }
}

fn is_configuration(error: &anyhow::Error) -> bool {
    error.is::<SettingsError>()
        || error
            .downcast_ref()
            .is_some_and(StartError::is_configuration)
        || error
            .downcast_ref()
            .is_some_and(OpenError::is_configuration)
}

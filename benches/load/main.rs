//! The load test: `cargo bench --bench load -- --help`. The real bot runs as a second process against
//! the sandbox in this one, on loopback, for a fixed time. It reads `/proc`, so it needs Linux.
//! It fails if the bot did anything wrong, but not if it was slow.

mod crowd;
mod figures;
mod phase;
mod process;
#[path = "../../tests/engine/pictures/samples/mod.rs"]
#[expect(dead_code, reason = "it needs only a board and a hand")]
mod samples;
mod seed;
mod table;
mod tournament;
mod usual;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use three_towers::internal::sandbox::{Config, Sandbox};

use phase::{Outcome, Phase};
use process::Process;
use seed::Crowd;
use usual::Usual;

/// The sandbox shares the cores with the bot, and much of its work is allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const THIS_BUILD: &str = env!("CARGO_BIN_EXE_three-towers");
/// Clicks before this are not timed: caches fill, and the battles fall out of step.
const WARM_UP: Duration = Duration::from_secs(10);
/// The long run is reported in this many parts, of which the first is its warm-up.
const PARTS: usize = 10;

#[derive(Parser)]
struct Args {
    /// Live battles between two people
    #[arg(long, default_value_t = 1000)]
    battles: usize,
    /// Further battles, of a person against the warlord
    #[arg(long, default_value_t = 50)]
    computers: usize,
    /// How many of the battles have a spectator
    #[arg(long, default_value_t = 50)]
    spectators: usize,
    /// Clicks a second and for how many seconds, one phase after another. One with PLAYERS also has
    /// a tournament of so many, and lasts until that is over
    #[arg(
        long,
        value_name = "RATExSECONDS[+PLAYERS]",
        value_delimiter = ',',
        default_value = "100x60,200x60+128,900x10,100x45,100x30"
    )]
    phases: Vec<Phase>,
    /// A long run after the phases: so many clicks as fast as they are answered, to see whether memory grows
    #[arg(long, value_parser = clap::value_parser!(u32).range(PARTS as i64..))]
    clicks: Option<u32>,
    /// An empty database to use instead of a temporary SQLite file
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Another build of the bot to run, such as an earlier release
    #[arg(long, value_name = "PATH", default_value = THIS_BUILD, hide_default_value = true)]
    bot: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let first_usual = Usual::measure();

    let folder = tempfile::tempdir()?;
    let database = args.database.clone().unwrap_or(format!(
        "sqlite://{}",
        folder.path().join("load.db").display()
    ));
    let sandbox = Sandbox::start(Config {
        openapi: None,
        checks_user_agent: args.bot == Path::new(THIS_BUILD),
        patience: crowd::BOARD_PATIENCE,
        ..Config::default()
    })
    .await?;

    let launched = Instant::now();
    let bot = Process::serve(&args.bot, &sandbox, &database).await?;
    let ready = launched.elapsed();
    tokio::time::sleep(Duration::from_secs(3)).await;
    println!(
        "start to ready: {ready:.0?}; idle memory: {:.1} MB",
        bot.megabytes()?
    );

    let crowd = Crowd {
        duels: args.battles,
        computers: args.computers,
        spectators: args.spectators,
    };
    let tables = seed::tables(&sandbox, crowd).await.with_context(|| {
        let errors = bot.errors().unwrap_or_default();
        format!("cannot set up the battles\n{errors}")
    })?;
    let tables: Vec<crowd::Shared> = tables
        .into_iter()
        .map(|table| Arc::new(table.into()))
        .collect();
    let usual = (0..3).fold(first_usual, |usual, _| usual.or_faster(Usual::measure()));
    println!(
        "the usual way, board and hand: {:.1?} of CPU with terrain, {:.1?} on the classic field",
        usual.terrain, usual.classic
    );

    let mut warm_up = args.phases[0];
    if let Phase::Steady { span, entrants, .. } = &mut warm_up {
        (*span, *entrants) = (WARM_UP, None);
    }
    let mut phases = vec![warm_up.run(&sandbox, &tables, &bot).await?];
    let part = args.clicks.map(|clicks| Phase::FlatOut {
        clicks: clicks as usize / PARTS,
    });
    let long_run = part.into_iter().flat_map(|part| [part; PARTS]);
    for phase in args.phases.into_iter().chain(long_run) {
        println!("\n{phase}, on {} battles", tables.len());
        let mut outcome = phase.run(&sandbox, &tables, &bot).await?;
        outcome.print(usual);
        println!(
            "  memory: {:.1} MB (median), {:.1} MB at the end, at most {:.1} MB so far",
            outcome.megabytes,
            bot.megabytes()?,
            bot.peak_megabytes()?
        );
        phases.push(outcome);
    }
    if part.is_some()
        && let [_warm_up, first, .., last] = &phases[phases.len() - PARTS..]
    {
        let (first, last) = (first.megabytes, last.megabytes);
        let growth = 100.0 * (last / first - 1.0);
        println!(
            "\nmemory in the long run: {first:.1} MB in its second tenth, {last:.1} MB in its last: {growth:+.1}%"
        );
    }

    // Each board that is still awaited holds a reference.
    while (phases.iter()).any(|phase| Arc::strong_count(&phase.figures) > 1) {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    println!("\nfrom the end of a turn to its public board, in each phase");
    for phase in &phases[1..] {
        phase.figures.print_boards();
    }
    judge(&phases, &sandbox, &bot)
}

/// The first phase is the warm-up.
fn judge(phases: &[Outcome], sandbox: &Sandbox, bot: &Process) -> anyhow::Result<()> {
    let mut faults = Vec::new();
    for (number, Outcome { figures, .. }) in phases.iter().enumerate() {
        let name = match number {
            0 => "the warm-up".into(),
            _ => format!("phase {number}"),
        };
        faults.extend(
            figures
                .faults()
                .iter()
                .map(|fault| format!("{name}: {fault}")),
        );
    }
    let late = sandbox.take_breaches();
    faults.extend(late.first().map(|breach| format!("afterwards: {breach}")));
    let errors = bot.errors()?;
    let logged = errors.lines().filter(|line| !line.is_empty()).take(5);
    faults.extend(logged.map(|line| format!("the bot logged: {line}")));
    anyhow::ensure!(faults.is_empty(), "the run failed\n{}", faults.join("\n"));
    Ok(())
}

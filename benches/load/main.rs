//! The load test: `cargo bench --bench load -- --help`. The real bot runs as a second process against
//! the sandbox in this one, on loopback, for a fixed time. It reads `/proc`, so it needs Linux.
//! It fails if the bot did anything wrong, but not if it was slow.

mod crowd;
mod figures;
mod process;
#[path = "../../tests/engine/pictures/samples/mod.rs"]
#[expect(dead_code, reason = "it needs only a board and a hand")]
mod samples;
mod seed;
mod table;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use cpu_time::ThreadTime;
use three_towers::internal::render::{Still, render_svg};
use three_towers::internal::sandbox::{Config, Sandbox};
use three_towers::internal::text::Lang;

use figures::Figures;
use process::Process;
use seed::Crowd;

/// Clicks before this are not timed: caches fill, and the battles fall out of step.
const WARM_UP: Duration = Duration::from_secs(10);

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
    /// Clicks a second and for how many seconds, one phase after another
    #[arg(long, value_name = "RATExSECONDS", value_delimiter = ',', value_parser = phase, default_value = "100x60,200x30,600x15,100x45,100x30")]
    phases: Vec<(f64, Duration)>,
    /// An empty database to use instead of a temporary SQLite file
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Another build of the bot to run, such as an earlier release
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_three-towers"), hide_default_value = true)]
    bot: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn phase(text: &str) -> anyhow::Result<(f64, Duration)> {
    let (rate, seconds) = text
        .split_once('x')
        .ok_or_else(|| anyhow::anyhow!("write it as 100x60"))?;
    Ok((
        rate.parse::<std::num::NonZeroU32>()?.get().into(),
        Duration::from_secs(seconds.parse::<std::num::NonZeroU32>()?.get().into()),
    ))
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let first_usual = usual_board_and_hand();

    let folder = tempfile::tempdir()?;
    let database = args.database.clone().unwrap_or(format!(
        "sqlite://{}",
        folder.path().join("load.db").display()
    ));
    let sandbox = Sandbox::start(Config {
        openapi: None,
        ..Config::default()
    })
    .await?;

    let launched = Instant::now();
    let bot = Process::serve(&args.bot, &sandbox, &database).await?;
    let ready = launched.elapsed();
    tokio::time::sleep(Duration::from_secs(3)).await;
    println!(
        "start to ready: {ready:.0?}; idle memory: {} MB",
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
    // A shared machine has slow spells, and one would flatter the bot.
    let usual = (0..4)
        .map(|_| usual_board_and_hand())
        .fold(first_usual, Duration::min);
    println!("the usual way, board and hand: {usual:.1?} of CPU");

    let mut phases = Vec::new();
    let warm_up = (args.phases[0].0, WARM_UP);
    for (rate, span) in [warm_up].into_iter().chain(args.phases) {
        let (figures, cpu_before) = (Arc::new(Figures::default()), bot.cpu()?);
        let took = crowd::play(&sandbox, &tables, rate, span, &figures).await;
        if !phases.is_empty() {
            println!(
                "\n{rate} clicks/s for {span:?}, on {} battles",
                tables.len()
            );
            figures.print(took, bot.cpu()? - cpu_before, usual);
            println!(
                "  memory: {} MB, at most {} MB so far",
                bot.megabytes()?,
                bot.peak_megabytes()?
            );
        }
        phases.push(figures);
    }

    // Each board that is still awaited holds a reference.
    while phases.iter().any(|figures| Arc::strong_count(figures) > 1) {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    println!("\nfrom the end of a turn to its public board, in each phase");
    phases[1..]
        .iter()
        .for_each(|figures| figures.print_boards());
    judge(&phases, &sandbox, &bot)
}

/// The first phase is the warm-up.
fn judge(phases: &[Arc<Figures>], sandbox: &Sandbox, bot: &Process) -> anyhow::Result<()> {
    let mut faults = Vec::new();
    for (number, figures) in phases.iter().enumerate() {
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

/// The CPU time of a typical board and hand, each as one SVG through resvg and `encode_png`.
fn usual_board_and_hand() -> Duration {
    let median = |pictures: Vec<&dyn Still>| {
        let time = |picture: &&dyn Still| {
            let start = ThreadTime::now();
            std::hint::black_box(
                render_svg(&picture.scene().svg()).map(|pixmap| pixmap.encode_png()),
            );
            start.elapsed()
        };
        let mut times: Vec<Duration> = pictures.iter().chain(&pictures).map(time).collect();
        times.sort();
        times[times.len() / 2]
    };
    let (boards, gallery) = (samples::replay(), samples::gallery(Lang::English));
    let hands = gallery
        .iter()
        .filter(|picture| picture.stem() == "hand")
        .map(Box::as_ref);
    median(boards.iter().step_by(10).map(|board| board as _).collect()) + median(hands.collect())
}

//! The load test: `cargo bench --bench load -- --help`. The real bot runs as a second process against
//! the sandbox in this one, on loopback, for a fixed time. It reads `/proc`, so it needs Linux.

mod crowd;
mod figures;
mod process;
#[path = "../../tests/engine/pictures/samples.rs"]
mod samples;
mod seed;
mod table;

use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Parser;
use cpu_time::ThreadTime;
use three_towers::internal::render::{Still, render_svg};
use three_towers::internal::sandbox::{Config, Sandbox};
use three_towers::internal::text::Lang;

use figures::Figures;
use process::Process;

/// Clicks before this are not counted: caches fill, and the battles fall out of step.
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
        Duration::from_secs(seconds.parse()?),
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
    let idle = Process::serve(&sandbox, &database).await?;
    let ready = launched.elapsed();
    tokio::time::sleep(Duration::from_secs(3)).await;
    println!(
        "start to ready: {ready:.0?}; idle memory: {} MB",
        idle.megabytes()?
    );
    drop(idle);
    sandbox.wait_until_offline().await?;

    let seeded = seed::battles(&sandbox, &database, args.battles, args.computers).await?;
    // A shared machine has slow spells, and one would flatter the bot.
    let usual = (0..4)
        .map(|_| usual_board_and_hand())
        .fold(first_usual, Duration::min);
    println!("the usual way, board and hand: {usual:.1?} of CPU");
    let bot = Process::serve(&sandbox, &database).await?;
    let tables = crowd::gather(&sandbox, seeded, args.spectators).await?;
    crowd::play(
        &sandbox,
        &tables,
        args.phases[0].0,
        WARM_UP,
        &Arc::default(),
    )
    .await;

    let mut phases = Vec::new();
    for &(rate, span) in &args.phases {
        let (figures, cpu_before) = (Arc::new(Figures::default()), bot.cpu()?);
        crowd::play(&sandbox, &tables, rate, span, &figures).await;
        println!(
            "\n{rate} clicks/s for {span:?}, on {} battles",
            tables.len()
        );
        figures.print(span, bot.cpu()? - cpu_before, usual);
        println!(
            "  memory: {} MB, at most {} MB so far",
            bot.megabytes()?,
            bot.peak_megabytes()?
        );
        let breaches = sandbox.take_breaches();
        println!("  breaches of Discord's rules: {}", breaches.len());
        breaches
            .iter()
            .take(3)
            .for_each(|breach| println!("    {breach}"));
        phases.push(figures);
    }

    println!("\nfrom the end of a turn to its public board, in each phase");
    for figures in &phases {
        // Each board that is still awaited holds a reference.
        while Arc::strong_count(figures) > 1 {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        figures.print_boards();
    }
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

//! `three-towers lab campaign` and `lab mission`: how hard the missions are, and how to win one.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::files::read_text;
use super::options::{games, progress_bar};
use crate::ai::mission::{MOST_STARS, Mission};
use crate::lab::campaign::{Aspirant, WinRates, best_win};

#[derive(clap::Args)]
pub struct RateArgs {
    /// How many times each player tries each mission
    #[arg(long, default_value_t = 100, value_parser = games())]
    games: u32,
    /// The same seed gives the same tries
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Missions to measure, instead of the campaign's
    files: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct WinArgs {
    /// The mission's file
    file: PathBuf,
    /// How many positions to keep in each round
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=1000))]
    width: u16,
    /// The same seed gives the same search
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn rates(args: &RateArgs) -> anyhow::Result<String> {
    let drafts = args.files.iter().map(|file| read(file));
    let drafts = drafts.collect::<anyhow::Result<Vec<_>>>()?;
    let missions = match drafts.is_empty() {
        true => Mission::all(),
        false => &drafts,
    };
    let rows = (missions.len() * Aspirant::ALL.len()) as u64;
    let progress = progress_bar(rows * u64::from(args.games));
    Ok(WinRates::measure(missions, args.games, args.seed, &progress).to_string())
}

/// The lines that end a mission's file.
pub fn win(args: &WinArgs) -> anyhow::Result<String> {
    let turns = match best_win(&read(&args.file)?, args.width.into(), args.seed) {
        Some((turns, MOST_STARS)) => turns,
        found => bail!(
            "the best try found has {} of {MOST_STARS} stars: try a larger --width or another --seed",
            found.map_or(0, |(_, stars)| stars)
        ),
    };
    let written = turns.iter().map(|turn| {
        let actions = Vec::from_iter(turn.iter().map(ToString::to_string));
        format!("win: {}\n", actions.join(" "))
    });
    Ok(written.collect())
}

fn read(file: &Path) -> anyhow::Result<Mission> {
    let parse = |text: String| Mission::parse(file, &text).map_err(|cause| anyhow!(cause));
    (read_text(file).and_then(parse)).with_context(|| format!("in {}", file.display()))
}

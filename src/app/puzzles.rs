//! `three-towers puzzles`: mines win-this-turn positions.

use super::files::print;
use super::options::{games, progress_bar, ruleset};
use crate::game::Ruleset;
use crate::lab::puzzles::{Sieges, Skirmishes};

/// The defaults give the start of `assets/puzzles.txt`.
#[derive(clap::Args)]
pub struct Args {
    /// How many games to play or, from ruleset 3, positions to deal
    #[arg(long, default_value_t = 40_000, value_parser = games())]
    games: u32,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The ruleset's number
    #[arg(long, default_value = "2", value_parser = ruleset)]
    ruleset: Ruleset,
    /// From ruleset 3, the most weeks to print, each of seven puzzles that get harder
    #[arg(long, default_value_t = 83, value_parser = clap::value_parser!(u16).range(1..))]
    weeks: u16,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Args {
        games,
        seed,
        ruleset,
        weeks,
    } = args;
    let progress = progress_bar(games);
    let puzzles = if ruleset.has_terrain() {
        let skirmishes = Skirmishes {
            ruleset,
            seed,
            deals: games,
            weeks: weeks.into(),
        };
        skirmishes.run(&progress)
    } else {
        let sieges = Sieges {
            ruleset,
            seed,
            games,
        };
        sieges.run(&progress)
    };
    let lines: Vec<String> = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    print(&lines.concat())
}

//! `three-towers puzzles`: mines win-this-turn positions from self-play.

use super::files::print;
use super::options::{games, progress_bar, ruleset};
use crate::game::Ruleset;
use crate::lab::puzzles::Mine;

/// The defaults give `assets/puzzles.txt`.
#[derive(clap::Args)]
pub struct Args {
    /// How many games to play; about one in seventy gives a puzzle
    #[arg(long, default_value_t = 40_000, value_parser = games())]
    games: u32,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The ruleset's number
    #[arg(long, default_value = "2", value_parser = ruleset)]
    ruleset: Ruleset,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mine = Mine {
        ruleset: args.ruleset,
        seed: args.seed,
        games: args.games,
    };
    let puzzles = mine.run(&progress_bar(args.games));
    let lines: Vec<String> = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    print(&lines.concat())
}

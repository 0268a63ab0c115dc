//! `three-towers hint`: the rest of a record's current turn, as the computer would play it.

use std::path::PathBuf;

use anyhow::ensure;

use super::files::{print, read_record};
use crate::ai::turn::play_turn;
use crate::game::Action;
use crate::lab::player::Player;

#[derive(clap::Args)]
pub struct Args {
    /// The battle record
    file: PathBuf,
    /// Who plays the turn: random, squire, knight, warlord, warlord:POSITIONS or a rival's id
    #[arg(long, default_value = "warlord")]
    level: Player,
    /// The same seed gives the same turn
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut game = read_record(&args.file)?.replay()?;
    ensure!(
        game.public().to_move().is_some(),
        "the game is over, so there is no turn to play"
    );
    let turn = play_turn(&mut game, &args.level, args.seed);
    let words: Vec<_> = turn.iter().map(Action::to_string).collect();
    print(&format!("{}\n", words.join(" ")))
}

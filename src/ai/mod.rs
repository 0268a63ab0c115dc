//! The computer player. It sees only a [`PlayerView`], and its budgets are counted in positions,
//! so the same view and seed always give the same turn.
//!
//! ```
//! use three_towers::ai::{Level, plan};
//! use three_towers::game::{Format, Game, Ruleset, Setup, Side, Starter};
//!
//! let decks = [Starter::Crown.deck(), Starter::Raiders.deck()];
//! let mut game = Game::new(&Setup::deal(Ruleset::CURRENT, Format::Standard, decks, &mut rand::rng()));
//! while game.public().to_move() == Some(Side::South) {
//!     for action in plan(&game.view(Side::South), Level::Knight, 7) {
//!         game.play(action)?;
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

pub(crate) mod beam;
mod dice;
pub(crate) mod features;
mod finale;
pub(crate) mod gain;
mod leftovers;
pub(crate) mod level;
mod mind;
pub(crate) mod mission;
pub(crate) mod network;
pub(crate) mod puzzle;
pub(crate) mod race;
pub(crate) mod review;
pub(crate) mod rival;
pub(crate) mod simple;
pub(crate) mod solver;
mod steps;
pub(crate) mod style;
pub(crate) mod threat;
pub(crate) mod turn;
pub(crate) mod walk;

pub(crate) use dice::Dice;
pub use level::Level;

use crate::game::{Action, PlayerView};

/// The rest of the player's turn, or nothing if it is not their turn.
///
/// It ends with [`Action::EndTurn`], unless Blitz or the result ends the turn first. It also stops
/// after an action that draws or loots: play it, then ask again with the new view.
pub fn plan(view: &PlayerView, level: Level, seed: u64) -> Vec<Action> {
    turn::plan(view, &level, seed)
}

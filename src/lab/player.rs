use std::fmt;
use std::str::FromStr;

use crate::ai::turn::Strategy;
use crate::ai::{Dice, Level, race, simple};
use crate::game::{Action, PlayerView, PublicView, Side, Squares};

const MOST_NODES: u32 = 10_000_000;

/// Whoever can take a seat in the lab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Level(Level),
    /// `warlord:1500`: the warlord's search with a budget of this many positions.
    Search(u32),
    /// Runs at the towers and cares for nothing else.
    Rush,
    /// Never leaves its own three ranks.
    Turtle,
}

impl Strategy for Player {
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        match *self {
            Player::Level(level) => level.whole_turn(view, dice),
            Player::Search(nodes) => race::best_turn(view, nodes, dice),
            Player::Rush => simple::greedy_turn(view, rush, dice),
            Player::Turtle => simple::greedy_turn(view, turtle, dice),
        }
    }
}

fn rush(view: &PublicView, side: Side) -> f32 {
    let towers = view.towers(side.opponent());
    let runner = |unit| 20.0 - simple::steps_to_strike(view, unit, towers);
    let left = f32::from(view.hp_on(towers)) + 4.0 * towers.len() as f32;
    view.units(side).map(runner).sum::<f32>() - 5.0 * left
}

fn turtle(view: &PublicView, side: Side) -> f32 {
    let strays = view.units(side) - Squares::first_row(side).grown(2);
    simple::squire(view, side) - 1e5 * strays.len() as f32
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => f.write_str(level.id()),
            Player::Search(nodes) => write!(f, "warlord:{nodes}"),
            Player::Rush => f.write_str("rush"),
            Player::Turtle => f.write_str("turtle"),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Player, String> {
        if let Some(nodes) = name.strip_prefix("warlord:") {
            return match nodes.parse() {
                Ok(nodes @ 1..=MOST_NODES) => Ok(Player::Search(nodes)),
                _ => Err(format!(
                    "the budget must be from 1 to {MOST_NODES} positions"
                )),
            };
        }
        let levels = Level::ALL.iter().copied().map(Player::Level);
        let mut named = levels.chain([Player::Rush, Player::Turtle]);
        let names: Vec<_> = named.clone().map(|player| player.to_string()).collect();
        named
            .find(|player| player.to_string() == name)
            .ok_or_else(|| format!("choose {} or warlord:POSITIONS", names.join(", ")))
    }
}

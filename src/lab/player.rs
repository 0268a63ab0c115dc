use std::fmt;
use std::str::FromStr;

use super::naive::{novice_turn, rush, sitter, turtle};
use crate::ai::level::{WARLORD_NODES, warlord};
use crate::ai::rival::Rival;
use crate::ai::turn::Strategy;
use crate::ai::{Dice, Level, race, simple};
use crate::game::{Action, Deck, PlayerView};

const MOST_NODES: u32 = 10_000_000;

/// Whoever can take a seat in the lab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Level(Level),
    Rival(Rival),
    /// `warlord:1500`: the warlord's search with a budget of this many positions.
    Search(u32),
    /// The warlord of rulesets 1 and 2, with its search, budget and weights, on any ruleset.
    Classic,
    /// Stands in for a beginner: strikes what it can and walks forward, without a plan.
    Novice,
    /// Runs at the towers and cares for nothing else.
    Rush,
    /// Never leaves its own three ranks.
    Turtle,
    /// Walks to the catapults and stays there, striking only what comes near.
    Sitter,
}

impl Player {
    /// The deck that a rival brings.
    pub fn deck(self) -> Option<Deck> {
        match self {
            Player::Rival(rival) => Some(rival.deck()),
            _ => None,
        }
    }
}

impl Strategy for Player {
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        match *self {
            Player::Level(level) => level.whole_turn(view, dice),
            Player::Rival(rival) => rival.whole_turn(view, dice),
            Player::Search(nodes) => warlord(view, nodes, dice),
            Player::Classic => race::classic_turn(view, WARLORD_NODES, dice),
            Player::Novice => novice_turn(view, dice),
            Player::Rush => simple::greedy_turn(view, rush, dice),
            Player::Turtle => simple::greedy_turn(view, turtle, dice),
            Player::Sitter => simple::greedy_turn(view, sitter, dice),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => f.write_str(level.id()),
            Player::Search(nodes) => write!(f, "warlord:{nodes}"),
            Player::Rival(rival) => f.write_str(rival.id()),
            Player::Classic => f.write_str("classic-warlord"),
            Player::Sitter => f.write_str("sitter"),
            Player::Novice => f.write_str("novice"),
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
        let others = [
            Player::Classic,
            Player::Novice,
            Player::Rush,
            Player::Turtle,
            Player::Sitter,
        ];
        let mut named = levels.chain(Rival::all().map(Player::Rival)).chain(others);
        let names: Vec<_> = named.clone().map(|player| player.to_string()).collect();
        named
            .find(|player| player.to_string() == name)
            .ok_or_else(|| format!("choose {} or warlord:POSITIONS", names.join(", ")))
    }
}

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::players::Opponent;
use crate::ai::Level;
use crate::clock::Time;
use crate::game::Action;

const PAUSE_BETWEEN_ORDERS: Duration = Duration::from_millis(1200);

/// The rest of a computer's turn. It is stored, so a restart carries on with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    #[serde(rename = "level")]
    pub opponent: Opponent,
    /// Empty when the computer has to think.
    pub orders: Vec<Action>,
    pub due: Time,
}

impl Script {
    pub fn new(opponent: Opponent, now: Time) -> Script {
        Script {
            opponent,
            orders: Vec::new(),
            due: now,
        }
    }

    /// For a player who leaves their turn to the computer.
    pub fn auto(now: Time) -> Script {
        Script::new(Opponent::Level(Level::Knight), now)
    }

    /// What is left once an order has been given.
    pub fn continued(&self, rest: &[Action], now: Time) -> Script {
        Script {
            opponent: self.opponent,
            orders: rest.to_vec(),
            due: now + PAUSE_BETWEEN_ORDERS,
        }
    }
}

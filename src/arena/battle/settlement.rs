//! What a battle counted for, as it is stored with the result.

use serde::{Deserialize, Serialize};

use super::history::Entry;
use crate::game::{Action, BySide, Side};

/// A rating as players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i32,
    pub provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Settlement {
    Rated {
        changes: BySide<RatingChange>,
        /// Who left early once more than is allowed.
        deserter: Option<Side>,
    },
    Unrated(Unrated),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unrated {
    Asked,
    Computer,
    BetweenServers,
    PairLimit,
    /// The loser gave up early, within their allowance.
    LeftEarly,
    /// A draw was agreed before both had acted.
    EarlyDraw,
}

/// Whether a player has done anything in a battle. Running out of time and ending it are not deeds.
pub fn has_acted(log: &[Entry], side: Side) -> bool {
    let passive = |action| matches!(action, Action::Timeout | Action::Resign(_) | Action::Draw);
    log.iter()
        .any(|entry| entry.side == side && !passive(entry.action))
}

//! How a user has fared against each rival.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ai::rival::Rival;
use crate::game::{Outcome, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(BTreeMap<Rival, Score>);

impl Scores {
    pub fn against(&self, rival: Rival) -> Score {
        self.0.get(&rival).copied().unwrap_or_default()
    }

    /// The rival above the strongest one beaten, or else the top one again.
    pub fn next_rival(&self) -> Rival {
        let unbeaten = |rival: &Rival| self.against(*rival).wins == 0;
        let lowest_above = Rival::all().rev().take_while(unbeaten).last();
        (lowest_above.or(Rival::all().next_back())).expect("there are rivals")
    }

    /// `side` is the user's.
    pub(in crate::arena) fn add(&mut self, rival: Rival, side: Side, outcome: Outcome) {
        let score = self.0.entry(rival).or_default();
        let count = match outcome.winner {
            Some(winner) if winner == side => &mut score.wins,
            Some(_) => &mut score.losses,
            None => &mut score.draws,
        };
        *count = count.saturating_add(1);
    }
}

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
    /// Those of the wins in which Auto gave orders.
    #[serde(default)]
    auto_wins: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(BTreeMap<Rival, Score>);

impl Scores {
    pub fn against(&self, rival: Rival) -> Score {
        self.0.get(&rival).copied().unwrap_or_default()
    }

    /// Without Auto.
    pub fn has_beaten(&self, rival: Rival) -> bool {
        let score = self.against(rival);
        score.wins > score.auto_wins
    }

    /// The rival above the strongest one beaten, or else the top one again.
    pub fn next_rival(&self) -> Rival {
        let unbeaten = |rival: &Rival| self.against(*rival).wins == 0;
        let lowest_above = Rival::all().rev().take_while(unbeaten).last();
        (lowest_above.or(Rival::all().next_back())).expect("there are rivals")
    }

    /// `side` is the user's.
    pub(in crate::arena) fn add(
        &mut self,
        rival: Rival,
        side: Side,
        outcome: Outcome,
        by_auto: bool,
    ) {
        let score = self.0.entry(rival).or_default();
        let is_auto_win = by_auto && outcome.winner == Some(side);
        score.auto_wins = score.auto_wins.saturating_add(is_auto_win.into());
        let count = match outcome.winner {
            Some(winner) if winner == side => &mut score.wins,
            Some(_) => &mut score.losses,
            None => &mut score.draws,
        };
        *count = count.saturating_add(1);
    }
}

//! Which of a tournament's medals were fought for, and so count for a title.

use std::collections::BTreeSet;

use super::contest::{Pairing, Score, Seed};
use super::state::Tournament;
use super::table::Placing;
use crate::arena::battle::{Battle, Duel};

/// So that two accounts are never enough, whoever else is signed up.
const LEAST_FIGHTERS: usize = 3;

impl Tournament {
    /// Comes before the battle's verdict, which may be the one that ends the tournament.
    pub(super) fn note_if_fought(&mut self, battle: &Battle) {
        let is_new = self.running().is_some() && !self.fought.contains(&battle.id());
        if is_new && battle.duel().is_some_and(Duel::is_fought_out) {
            self.fought.push(battle.id());
        }
    }

    /// Those who won a battle that was fought out. Nobody, if too few players fought one.
    pub fn deserving_medallists(&self) -> Vec<Placing> {
        let Some(contest) = &self.contest else {
            return Vec::new();
        };
        let is_fought = |pairing: &&Pairing| {
            !pairing.is_corrected && pairing.battle.is_some_and(|id| self.fought.contains(&id))
        };
        let fought = Vec::from_iter(contest.rounds.iter().flatten().filter(is_fought));
        let fighters = BTreeSet::from_iter(fought.iter().flat_map(|pairing| pairing.seeds()));
        let has_won = |seed: Seed| {
            let mut scores = (fought.iter()).filter_map(|it| Some(it.score(it.side_of(seed)?)));
            scores.any(|score| score == Score::Win)
        };
        let mut medallists = contest.medallists();
        medallists.retain(|it| fighters.len() >= LEAST_FIGHTERS && has_won(it.seed));
        medallists
    }
}

//! Whether a change shows on a battle's messages, and how soon it should.

use std::time::Duration;

use crate::arena::battle::Battle;

/// Orders given within this time of each other reach onlookers as one edit.
pub const MERGE_WINDOW: Duration = Duration::from_millis(1000);

#[derive(Clone, Copy, PartialEq)]
pub enum News {
    /// Someone is waiting for it: a start, a new turn, an offer, an end.
    Urgent,
    Routine,
}

impl News {
    pub fn wait(self) -> Duration {
        match self {
            News::Urgent => Duration::ZERO,
            News::Routine => MERGE_WINDOW,
        }
    }
}

pub fn news(before: &Battle, after: &Battle) -> Option<News> {
    let headline = |battle: &Battle| {
        let turn = battle.duel().map(|duel| {
            (
                duel.round(),
                duel.to_move(),
                duel.is_gathering(),
                duel.draw_offer,
            )
        });
        let venues = battle
            .venues()
            .map(|venue| (venue.cut_off, venue.lacking.clone()));
        (battle.phase(), Vec::from_iter(venues), turn)
    };
    let detail = |battle: &Battle| {
        let position = battle
            .duel()
            .map(|duel| (duel.position, duel.timer.given(), duel.first_absent()));
        let emotes = battle
            .duel()
            .map(|duel| Vec::from_iter(duel.emotes.seen_by(None)));
        (position, emotes, battle.refunded, battle.mirror_deck())
    };
    if headline(before) != headline(after) {
        Some(News::Urgent)
    } else {
        let is_renamed = before.players() != after.players();
        (is_renamed || detail(before) != detail(after)).then_some(News::Routine)
    }
}

//! What a rival has to say about the battle.

use crate::arena::{DuelView, Entry};
use crate::game::{Event, Kind, Side};
use crate::text::{Lang, Named, tr};

pub(super) fn banter(duel: &DuelView, lang: Lang) -> String {
    let said = rival_words(duel, lang).map(|(side, words)| {
        let name = duel.fighters[side].player.name(lang);
        tr!(lang, "rival-says", name = name, words = words)
    });
    said.unwrap_or_default()
}

/// None unless a rival plays, and the battle has just begun, ended or lost a tower.
pub(super) fn rival_words(duel: &DuelView, lang: Lang) -> Option<(Side, String)> {
    let speaker = |side: Side| Some((side, duel.fighters[side].player.rival()?));
    let (side, rival) = Side::BOTH.into_iter().find_map(speaker)?;
    let key = format!("rival-{}-{}", rival.id(), occasion(duel, side)?);
    Some((side, tr!(lang, key)))
}

fn occasion(duel: &DuelView, rival: Side) -> Option<&'static str> {
    if let Some(outcome) = duel.game.outcome() {
        return Some(match outcome.winner {
            Some(winner) if winner == rival => "won",
            Some(_) => "lost",
            None => "drew",
        });
    }
    match last_tower_fallen(duel) {
        Some(owner) if owner == rival => Some("lost-tower"),
        Some(_) => Some("took-tower"),
        // The greeting gives its room to the game once the player has begun.
        None => (duel.log.iter().all(|entry| entry.side == rival)).then_some("start"),
    }
}

/// Its owner, if one fell in this turn or the one before.
fn last_tower_fallen(duel: &DuelView) -> Option<Side> {
    let is_under_way = duel.log.last().is_some_and(|last| !last.ends_turn());
    let turns = duel.turns().rev().take(1 + usize::from(is_under_way));
    let entries = turns.flat_map(|turn| turn.iter().rev());
    let mut events = entries.flat_map(|entry: &Entry| entry.events.iter().rev());
    events.find_map(|event| match event {
        Event::Died { victim, .. } if victim.kind == Kind::Tower => victim.side,
        _ => None,
    })
}

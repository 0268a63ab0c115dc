//! The end of a battle: who won, how, and what each side did.

use super::Control;
use super::banter::rival_words;
use super::links::{
    ladder_button, last_turn_button, next_step_button, replay_button, review_button,
};
use super::parts::{button, conditions, dotted, duration, lines, menu_button, plate, safe, small};
use super::rankings::settlement;
use super::titles::{own_news, players_news, way_to_wear};
use super::tournament::tournament_button;
use crate::arena::{BattleView, DuelView};
use crate::game::{BySide, Ending, Outcome, Side};
use crate::message::{Message, Style};
use crate::render::{Deeds, Picture, Summary};
use crate::text::{Lang, Named, tr};

/// For one of the players, or with no `viewer` for everyone.
pub(super) fn result(
    battle: &BattleView,
    duel: &DuelView,
    outcome: Outcome,
    viewer: Option<Side>,
    lang: Lang,
) -> Message {
    let bottom = viewer.unwrap_or(Side::South);
    result_from(battle, duel, outcome, viewer, bottom, lang)
}

pub(super) fn result_from(
    battle: &BattleView,
    duel: &DuelView,
    outcome: Outcome,
    viewer: Option<Side>,
    bottom: Side,
    lang: Lang,
) -> Message {
    let events = || duel.log.iter().flat_map(|entry| &entry.events);
    let deck = |side: Side| {
        let cards = duel.fighters[side].deck.map(|deck| deck.cards().to_vec());
        cards.unwrap_or_default()
    };
    let lasted = duel.ended.unwrap_or(duel.began).since(duel.began);
    let summary = Summary {
        view: duel.game.clone(),
        left: bottom,
        viewer,
        plates: BySide::from_fn(|side| plate(duel, side, lang)),
        titles: BySide::from_fn(|side| Some(battle.honours[side].worn()?.name(lang))),
        deeds: BySide::from_fn(|side| Deeds::of(side, events())),
        decks: BySide::from_fn(deck),
        reason: how_it_ended(duel, outcome, lang),
        parting: rival_words(duel, lang),
        name: battle.name(lang),
        length: dotted([
            tr!(lang, "result-rounds", count = duel.game.round()),
            duration(lang, lasted),
        ]),
        lang,
    };
    let titles = match viewer {
        Some(side) => own_news(&battle.honours[side], lang),
        None => players_news(battle, duel, lang),
    };
    let text = lines([
        format!("### {}", headline(duel, outcome, lang)),
        settlement(duel, bottom, !titles.is_empty(), lang),
        titles,
        small(dotted([
            safe(battle, lang),
            conditions(battle, duel, lang),
            format!("`{}`", battle.id),
        ])),
    ]);
    let id = battle.id;
    let rematch = button(Control::Rematch(id), lang, "button-rematch");
    let was_practice = viewer.is_some() && duel.has_computer();
    let ladder = was_practice.then(|| ladder_button(battle.format, lang));
    // In a tournament the way on is its next round, which a rematch could make a player miss.
    let (rematch, tournament) = match duel.tournament {
        Some(id) => (
            rematch,
            Some(tournament_button(id, lang).style(Style::Primary)),
        ),
        None => (rematch.style(Style::Primary), None),
    };
    // The row has no room for both, and the titles lead on to the menu.
    let wear = viewer.and_then(|side| way_to_wear(&battle.honours[side].earned(), lang));
    let has_no_sequel = viewer.is_some() && ladder.is_none() && tournament.is_none();
    let ways_on = ladder
        .into_iter()
        .chain(tournament)
        .chain(has_no_sequel.then(|| next_step_button(lang)))
        .chain([wear.unwrap_or_else(|| menu_button(lang))]);
    Message::text(text)
        .file(summary.file())
        .buttons([rematch, review_button(id, lang), replay_button(id, lang)])
        .buttons([last_turn_button(id, lang)].into_iter().chain(ways_on))
}

pub(super) fn headline(duel: &DuelView, outcome: Outcome, lang: Lang) -> String {
    match outcome.winner {
        Some(winner) => tr!(
            lang,
            "result-wins",
            name = safe(&duel.fighters[winner].player, lang)
        ),
        None => tr!(lang, "result-draw"),
    }
}

pub(super) fn how_it_ended(duel: &DuelView, outcome: Outcome, lang: Lang) -> String {
    let plainly = || tr!(lang, format!("ending-{}", outcome.by.id()));
    let is_absent = |winner: Side| !duel.fighters[winner.opponent()].present;
    match outcome.by {
        _ if outcome.winner.is_some_and(is_absent) => tr!(lang, "result-forfeit"),
        Ending::RoundLimit => tie_break(duel, lang),
        Ending::TimeUp => dotted([plainly(), tie_break(duel, lang)]),
        _ => plainly(),
    }
}

fn tie_break(duel: &DuelView, lang: Lang) -> String {
    let [south, north] = Side::BOTH.map(|side| duel.game.standing(side));
    let mut measures = ["towers", "tower-hp", "army-hp"]
        .into_iter()
        .zip(south.into_iter().zip(north));
    match measures.find(|(_, (south, north))| south != north) {
        Some((measure, (a, b))) => tr!(
            lang,
            format!("ending-more-{measure}"),
            high = a.max(b),
            low = a.min(b)
        ),
        None => tr!(lang, "ending-level"),
    }
}

//! The end of a battle: who won, how, and what each side did.

use std::collections::BTreeMap;

use super::Control;
use super::banter::with_banter;
use super::links::{ladder_button, replay_button, review_button};
use super::parts::{
    GOLD, button, conditions, deck_line, dotted, duration, lines, menu_button, picture, plate,
    safe, side_mark,
};
use super::rankings::settlement;
use super::tournament::tournament_button;
use crate::arena::{BattleView, DuelView};
use crate::game::{Card, Ending, Event, Kind, Outcome, Side};
use crate::message::{Embed, Field, Message, Style};
use crate::render::{Banner, Picture, Verdict};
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
    let how = how_it_ended(duel, outcome, lang);
    let banner = Banner {
        verdict: match outcome.winner {
            None => Verdict::Draw,
            Some(winner) if viewer == Some(winner.opponent()) => Verdict::Defeat,
            Some(_) => Verdict::Victory,
        },
        winner: outcome
            .winner
            .filter(|_| viewer.is_none())
            .map(|side| plate(duel, side, lang)),
        caption: how.clone(),
        lang,
    };
    let final_board = picture(duel, bottom, lang).file();
    let lasted = duel.ended.unwrap_or(duel.began).since(duel.began);
    let summary = Embed {
        title: safe(battle, lang),
        description: lines([
            how,
            dotted([
                tr!(lang, "result-rounds", count = duel.game.round()),
                duration(lang, lasted),
            ]),
            settlement(duel, bottom, lang),
        ]),
        colour: Some(GOLD),
        fields: [bottom, bottom.opponent()]
            .map(|side| deeds(duel, side, lang))
            .to_vec(),
        image: Some(final_board.name.clone()),
        footer: dotted([battle.id.to_string(), conditions(battle, duel, lang)]),
    };
    let rematch = button(Control::Rematch(battle.id), lang, "button-rematch").style(Style::Primary);
    let was_practice = viewer.is_some() && duel.has_computer();
    let ladder = was_practice.then(|| ladder_button(battle.format, lang));
    let tournament = duel.tournament.map(|id| tournament_button(id, lang));
    let heading = format!("## {}", headline(duel, outcome, lang));
    let looks = [
        replay_button(battle.id, lang),
        review_button(battle.id, lang),
        menu_button(lang),
    ];
    let message = Message::text(heading)
        .file(banner.file())
        .file(final_board)
        .embed(summary)
        .buttons(
            [rematch]
                .into_iter()
                .chain(ladder)
                .chain(tournament)
                .chain(looks),
        );
    with_banter(message, duel, lang)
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

fn deeds(duel: &DuelView, side: Side, lang: Lang) -> Field {
    let (mut towers, mut kills) = (0, 0);
    let mut wounds: BTreeMap<Card, u32> = BTreeMap::new();
    for event in duel.log.iter().flat_map(|entry| &entry.events) {
        match *event {
            Event::Died { by, victim } if by.side == Some(side) && victim.kind == Kind::Tower => {
                towers += 1
            }
            Event::Died { by, .. } if by.side == Some(side) => kills += 1,
            Event::Hit {
                by,
                wound: wound @ 1..,
                ..
            } if by.side == Some(side) => {
                if let Some(card) = by.kind.card() {
                    *wounds.entry(card).or_default() += u32::from(wound);
                }
            }
            _ => {}
        }
    }
    let fighter = &duel.fighters[side];
    let best = wounds.into_iter().max_by_key(|&(_, dealt)| dealt);
    let cards = fighter.deck.iter().flat_map(|deck| deck.cards()).copied();
    Field {
        name: format!("{} {}", side_mark(side), safe(&fighter.player, lang)),
        value: lines([
            tr!(lang, "result-tally", towers = towers, kills = kills),
            best.map(|(card, dealt)| {
                tr!(lang, "result-best", name = card.name(lang), damage = dealt)
            })
            .unwrap_or_default(),
            format!(
                "🃏 {}: {}",
                safe(&fighter.deck_name, lang),
                deck_line(lang, cards)
            ),
        ]),
        inline: false,
    }
}

//! The public message: the challenge, then the live board, then the result.

use super::banter::with_banter;
use super::links::{last_turn_button, watch_button};
use super::parts::{
    conditions, countdown, dotted, lines, picture, play_button, safe, side_mark, small, stopwatch,
};
use super::text_board::picture_or_text;
use super::time::battle_time;
use super::{challenge, one_line, recap, result, tie_break};
use crate::arena::{BattleView, DuelView, StageView, TimeControl};
use crate::game::Side;
use crate::message::{Button, Message};
use crate::text::{Lang, tr};

pub fn board(battle: &BattleView) -> Message {
    let lang = battle.lang;
    match &battle.stage {
        StageView::Offered(offer) => challenge::challenge(battle, offer),
        StageView::CalledOff { players, why } => challenge::called_off(lang, players, *why),
        StageView::Dealt(duel) => match duel.game.outcome() {
            Some(outcome) if battle.has_short_result => {
                one_line::short_result(battle, duel, outcome, String::new(), lang)
            }
            Some(outcome) => result::result(battle, duel, outcome, None, lang),
            None => {
                let looks = [watch_button(battle.id, lang), last_turn(battle, duel, lang)];
                let looks = looks.into_iter().filter(|_| battle.listed);
                live(battle, duel, Side::South, lang)
                    .buttons([play_button(battle.id, lang)].into_iter().chain(looks))
            }
        },
    }
}

/// It is there from the start, so that no button moves when it comes into use.
pub(super) fn last_turn(battle: &BattleView, duel: &DuelView, lang: Lang) -> Button {
    last_turn_button(battle.id, lang).enabled(!duel.log.is_empty())
}

/// A battle in progress as an onlooker sees it, without controls.
pub(super) fn live(battle: &BattleView, duel: &DuelView, bottom: Side, lang: Lang) -> Message {
    let fighter = |side| {
        format!(
            "{} **{}**",
            side_mark(side),
            safe(&duel.fighters[side].player, lang)
        )
    };
    let offer = duel.draw_offer.map(|side| {
        tr!(
            lang,
            "draw-offered-by",
            name = safe(&duel.fighters[side].player, lang)
        )
    });
    let content = lines([
        tr!(
            lang,
            "versus",
            first = fighter(bottom),
            second = fighter(bottom.opponent())
        ),
        whose_turn(duel, lang),
        clocks(duel, bottom, lang),
        battle_time(duel, lang),
        offer.unwrap_or_default(),
        tie_break::outlook(duel, None, lang),
        recap::for_onlookers(duel, lang),
        super::audience::line(battle, None, lang),
        small(dotted([
            safe(battle, lang),
            conditions(battle, duel, lang),
            format!("`{}`", battle.id),
        ])),
    ]);
    let board = picture_or_text(duel, picture(duel, bottom, lang));
    with_banter(Message::text(content).file(board), duel, lang)
}

/// Who is awaited, and until when.
pub(super) fn whose_turn(duel: &DuelView, lang: Lang) -> String {
    let name = |side: Side| safe(&duel.fighters[side].player, lang);
    let when = duel.deadline.map(countdown).unwrap_or_default();
    match (duel.absent(), duel.game.to_move()) {
        (Some(absent), _) if duel.tournament.is_some() => {
            tr!(
                lang,
                "turn-gathering-or-forfeit",
                name = name(absent),
                when = when
            )
        }
        (Some(absent), _) => tr!(lang, "turn-gathering", name = name(absent), when = when),
        (None, Some(side)) if duel.computer_is_moving => {
            tr!(lang, "turn-computer", name = name(side))
        }
        (None, Some(side)) if duel.timing.abandoned_at.is_some() => {
            tr!(lang, "turn-of-no-clock", name = name(side))
        }
        (None, Some(side)) => tr!(lang, "turn-of", name = name(side), when = when),
        (None, None) => String::new(),
    }
}

/// Both Blitz clocks, as they stand now.
pub(super) fn clocks(duel: &DuelView, bottom: Side, lang: Lang) -> String {
    if !TimeControl::of(duel.game.format()).has_bank {
        return String::new();
    }
    let sides = [bottom, bottom.opponent()]
        .into_iter()
        .filter(|&side| duel.fighters[side].player.user().is_some());
    let times = sides.map(|side| {
        format!(
            "⏱️ {} {}",
            side_mark(side),
            stopwatch(duel.fighters[side].time_left)
        )
    });
    dotted(
        times.chain(
            duel.game
                .orders_left()
                .map(|count| tr!(lang, "orders-left", count = count)),
        ),
    )
}

//! The public message: the challenge, then the live board, then the result.

use super::banter::banter;
use super::fit::{Caption, Need};
use super::links::{last_turn_button, watch_button};
use super::parts::{conditions, countdown, dotted, picture, play_button, safe, side_mark, small};
use super::text_board::picture_or_text;
use super::time::{clocks, gifts};
use super::{audience, challenge, one_line, recap, result, tie_break};
use crate::arena::{BattleView, DuelView, StageView};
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
                let buttons = [play_button(battle.id, lang)].into_iter().chain(looks);
                live(battle, duel, Side::South, lang, buttons)
            }
        },
    }
}

/// It is there from the start, so that no button moves when it comes into use.
pub(super) fn last_turn(battle: &BattleView, duel: &DuelView, lang: Lang) -> Button {
    last_turn_button(battle.id, lang).enabled(!duel.log.is_empty())
}

/// A battle in progress as an onlooker sees it, above a row of buttons.
pub(super) fn live(
    battle: &BattleView,
    duel: &DuelView,
    bottom: Side,
    lang: Lang,
    buttons: impl IntoIterator<Item = Button>,
) -> Message {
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
    let (first, second) = (fighter(bottom), fighter(bottom.opponent()));
    let names = [
        safe(battle, lang),
        conditions(battle, duel, lang),
        format!("`{}`", battle.id),
    ];
    let caption = Caption(vec![
        (
            Need::Kept,
            tr!(lang, "versus", first = first, second = second),
        ),
        (Need::Kept, whose_turn(duel, lang)),
        (Need::Kept, small(clocks(duel, bottom, lang))),
        (Need::Kept, small(gifts(duel, lang))),
        (Need::Kept, offer.unwrap_or_default()),
        (Need::Kept, small(tie_break::outlook(duel, None, lang))),
        (Need::Spare, recap::before_latest(duel, lang)),
        (Need::Kept, recap::latest(duel, lang)),
        (Need::Kept, audience::line(battle, None, lang)),
        (Need::Kept, small(dotted(names))),
        (Need::Wanted, banter(duel, lang)),
    ]);
    let board = picture_or_text(duel, picture(duel, bottom, lang));
    let message = Message::default().file(board).buttons(buttons);
    Message {
        content: caption.above(&message.rows),
        ..message
    }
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
        (None, Some(side)) => {
            let left = duel.game.orders_left();
            let left = left.map(|count| tr!(lang, "orders-left", count = count));
            let turn = tr!(lang, "turn-of", name = name(side), when = when);
            dotted([turn].into_iter().chain(left))
        }
        (None, None) => String::new(),
    }
}

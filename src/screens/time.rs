//! What the screens say of time besides the turn's deadline, and the button that gives some.

use super::Control;
use super::parts::{countdown, dotted, duration, safe, side_mark, stopwatch};
use crate::arena::{BattleId, DuelView, TimeControl};
use crate::game::{Action, Format, Side};
use crate::message::Button;
use crate::text::{Lang, Named, tr};

/// Both Blitz clocks as they stand now, and that of the whole battle.
pub(super) fn clocks(duel: &DuelView, bottom: Side, lang: Lang) -> String {
    if !TimeControl::of(duel.game.format()).has_bank {
        return String::new();
    }
    let bank = |side: Side| {
        let fighter = &duel.fighters[side];
        let time = stopwatch(fighter.time_left);
        (fighter.player.user()).map(|_| format!("{} {time}", side_mark(side)))
    };
    let banks = [bottom, bottom.opponent()].into_iter().filter_map(bank);
    let ends = duel.timing.battle_ends;
    let ends = ends.map(|ends| tr!(lang, "time-battle-ends", when = countdown(ends)));
    match dotted(banks.chain(ends)) {
        none if none.is_empty() => none,
        times => format!("⏱️ {times}"),
    }
}

/// The time that the players have given each other.
pub(super) fn gifts(duel: &DuelView, lang: Lang) -> String {
    let gift = |side: Side| {
        let given = duel.timing.given[side];
        let (name, time) = (
            safe(&duel.fighters[side].player, lang),
            duration(lang, given),
        );
        (!given.is_zero()).then(|| tr!(lang, "time-given", name = name, time = time))
    };
    dotted(Side::BOTH.into_iter().filter_map(gift))
}

/// For a waiting player whose turn the clock ended. After an idle turn there is a sterner warning.
pub(super) fn ran_out(duel: &DuelView, side: Side, lang: Lang) -> String {
    let zones = duel.game.zones(side);
    let last = duel.log.iter().rfind(|entry| entry.side == side);
    let timed_out = last.is_some_and(|last| last.action == Action::Timeout);
    if zones.is_out_of_time() {
        tr!(lang, "time-all-used")
    } else if timed_out && !zones.was_idle() && duel.game.to_move() != Some(side) {
        tr!(lang, "time-ran-out")
    } else {
        String::new()
    }
}

pub(super) fn give_time_button(
    id: BattleId,
    duel: &DuelView,
    side: Side,
    lang: Lang,
) -> Option<Button> {
    let time = duration(lang, duel.timing.can_give[side]?);
    let before = u32::try_from(duel.timing.given[side.opponent()].as_secs()).ok()?;
    let label = match TimeControl::of(duel.game.format()).has_bank {
        true => tr!(lang, "button-give-own-time", time = time),
        false => tr!(lang, "button-give-time", time = time),
    };
    Some(Button::new(Control::GiveTime(id, before), label).emoji("🎁"))
}

/// In place of the format's own terms, which are about its clock.
pub(super) fn no_clock_terms(format: Format, lang: Lang) -> String {
    let time = duration(lang, TimeControl::ABANDONED_AFTER);
    let terms = tr!(lang, "no-clock-terms", time = time);
    format!("**{}**: {terms}", format.name(lang))
}

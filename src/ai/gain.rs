//! What an action gains at first sight. The panel lists attacks by it, so no puzzle may fall to it.

use crate::game::{Event, Harm, Kind, Side};

/// Kills first, then damage; towers count for a little more, and the side's own losses against.
/// The harms are those of the events.
pub fn gain(events: &[Event], harms: &[Harm], side: Side) -> i32 {
    let of_harm = |harm: &Harm| {
        let per_wound = if harm.on.kind == Kind::Tower { 12 } else { 10 };
        let value = 1000 * i32::from(harm.fatal)
            + per_wound * i32::from(harm.wound)
            + 3 * i32::from(harm.absorbed);
        if harm.on.side == Some(side) {
            -value / 2
        } else {
            value
        }
    };
    let of_event = |event: &Event| match event {
        Event::Ended(outcome) if outcome.winner == Some(side) => 100_000,
        Event::Ended(_) => -100_000,
        Event::Stunned(_) => 25,
        Event::Slowed(..) | Event::Healed(..) => 4,
        _ => 0,
    };
    let events = events.iter().map(of_event);
    harms.iter().map(of_harm).chain(events).sum()
}

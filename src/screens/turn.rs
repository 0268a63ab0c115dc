//! A turn as players think of it. Catapults fire as a turn starts, so the log holds their shots in
//! the action that ended the turn before.

use crate::arena::{DuelView, Entry};
use crate::game::{Event, Figure, Side};

pub struct Turn<'a> {
    pub side: Side,
    /// The shots with which it began.
    pub opening: Vec<Shot<'a>>,
    pub entries: &'a [Entry],
}

/// A catapult's shot and all that followed from it.
pub struct Shot<'a> {
    pub by: Figure,
    pub events: &'a [Event],
}

impl<'a> Turn<'a> {
    /// The latest in which a side that is wanted gave an action.
    pub fn latest(duel: &'a DuelView, wanted: impl Fn(Side) -> bool) -> Option<Turn<'a>> {
        let by_wanted = |turn: &[Entry]| turn.first().is_some_and(|it| wanted(it.side));
        let mut earlier = duel.turns().rev().skip_while(|turn| !by_wanted(turn));
        let entries = earlier.next()?;
        let side = entries.first()?.side;
        let handover = earlier.next().and_then(<[Entry]>::last);
        let (mut opening, _) = split_shots(handover.map_or(&[], |entry| &entry.events));
        opening.retain(|shot| shot.by.side == Some(side));
        Some(Turn {
            side,
            opening,
            entries,
        })
    }

    /// They end with the shots that began the next turn.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let opening = self.opening.iter().flat_map(|shot| shot.events);
        let rest = self.entries.iter().flat_map(|entry| &entry.events);
        opening.chain(rest).copied()
    }
}

/// The shots among some events, and the other events.
pub fn split_shots(events: &[Event]) -> (Vec<Shot<'_>>, Vec<Event>) {
    let (mut shots, mut others) = (Vec::new(), Vec::new());
    let mut rest = events;
    while let [first, after @ ..] = rest {
        let Event::Fired(by, tower) = *first else {
            others.push(*first);
            rest = after;
            continue;
        };
        let follows = |event: &&Event| match **event {
            Event::Hit { on, .. } | Event::Died { victim: on, .. } => on == tower,
            Event::GainedEnergy(..) | Event::Drew(_) => true,
            _ => false,
        };
        let (events, later) = rest.split_at(1 + after.iter().take_while(follows).count());
        shots.push(Shot { by, events });
        rest = later;
    }
    (shots, others)
}

//! The most that a unit could lose before its owner's next turn.
//!
//! The end of the present turn is played by the rules themselves. The opponent's turn has too many
//! lines for that, so it is bounded: the result is never too low, and seldom too high. It counts
//! all that is public. Cards in hand and items that are still to be found are not.

mod blockers;
mod reply;
mod volley;

use super::resolver::Resolver;
use super::{Event, Kind, PublicView, Side, Square, Squares, Trigger};

/// The worst that can happen to a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Risk {
    /// The HP that hits could take from it. What it heals meanwhile is not set against that.
    pub loss: u8,
    /// Whether it could die.
    pub deadly: bool,
}

/// The risk to the unit on a square if its owner gives no further order.
pub fn risk(view: &PublicView, square: Square) -> Risk {
    let Some((_, _, side)) = view.unit(square).filter(|_| view.outcome.is_none()) else {
        return Risk::default();
    };
    let (mut view, mut events) = (view.clone(), Vec::new());
    let goes_on = view.turn != side || {
        let passed = Resolver::new(&mut view, Some(&mut events)).pass_turn();
        passed.is_ok() && view.turn != side
    };
    let wound = |event: &Event| match *event {
        Event::Hit { on, wound, .. } if on.square == square => wound,
        _ => 0,
    };
    let so_far: u8 = events.iter().map(wound).sum();
    let left = view.piece(square).map_or(0, |piece| piece.hp);
    let to_come = match goes_on && left > 0 {
        true => blockers::worst_wound(&view, square),
        false => 0,
    };
    Risk {
        loss: so_far + to_come,
        deadly: to_come >= left,
    }
}

/// Where a side's units could be hurt: those that it has, and on each empty square one with no
/// Defence of its own.
pub fn unsafe_squares(view: &PublicView, side: Side) -> Squares {
    // An attack bonus does nothing in the opponent's turn.
    let is_inert =
        |&card: &_| matches!(view.ruleset.ability(card).trigger, Trigger::AttackBonus(_));
    let stand_in = view.ruleset.cards().find(is_inert);
    let is_unsafe = |&square: &Square| {
        let mut view = view.clone();
        if let Some(card) = stand_in.filter(|_| view.piece(square).is_none()) {
            view.place(Kind::Unit(card), Some(side), square);
            if let Some(piece) = view.board.get_mut(square) {
                piece.defence = 0;
            }
        }
        risk(&view, square).loss > 0
    };
    (view.empty() | view.units(side))
        .filter(is_unsafe)
        .collect()
}

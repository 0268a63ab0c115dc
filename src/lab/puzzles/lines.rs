//! Searches the lines that a way of choosing orders allows.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::ai::solver::{Bound, has_won};
use crate::game::{Action, Game, PublicView, Side};

/// A winning line of the orders that `choices` allows in each position.
pub fn winning(
    game: &Game,
    side: Side,
    choices: &impl Fn(&Game, Side) -> Vec<Action>,
) -> Option<Vec<Action>> {
    let mut line = last_first(game, side, choices, &mut HashSet::new())?;
    line.reverse();
    Some(line)
}

fn last_first(
    game: &Game,
    side: Side,
    choices: &impl Fn(&Game, Side) -> Vec<Action>,
    seen: &mut HashSet<u64>,
) -> Option<Vec<Action>> {
    if has_won(game.public(), Some(side)) {
        return Some(Vec::new());
    }
    if !is_open(game, side) || !seen.insert(key(game.public(), side)) {
        return None;
    }
    choices(game, side).into_iter().find_map(|order| {
        let mut line = last_first(&after(game, order)?, side, choices, seen)?;
        line.push(order);
        Some(line)
    })
}

/// Whether the actions are legal and win.
pub fn wins(game: &Game, side: Side, actions: &[Action]) -> bool {
    let mut game = game.clone();
    actions.iter().all(|&action| game.apply(action).is_ok()) && has_won(game.public(), Some(side))
}

/// Tells apart the positions of one turn, in a fraction of the time that hashing a whole one takes.
pub fn key(view: &PublicView, side: Side) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (square, piece) in view.pieces() {
        let card = piece.kind.card().map_or(u8::MAX, |card| card.index() as u8);
        let (at, spent) = (square.index() as u8, piece.spent.into());
        hasher.write(&[at, card, piece.hp, piece.defence, piece.bonus_attack, spent]);
    }
    view.zones(side).pouch().hash(&mut hasher);
    hasher.finish()
}

/// False if the turn is over, or sure to be lost.
pub fn is_open(game: &Game, side: Side) -> bool {
    let view = game.public();
    view.to_move() == Some(side) && Bound::of(view, side).could_win(view)
}

pub fn after(game: &Game, order: Action) -> Option<Game> {
    let mut after = game.clone();
    after.apply(order).ok().map(|()| after)
}

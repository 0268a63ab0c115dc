//! What a solution turns on.

use std::collections::BTreeSet;

use super::plausible::{self, rally};
use super::{lines, thoughtless};
use crate::ai::puzzle::Puzzle;
use crate::game::{Action, Card, Event, Game, Harm, Item, Kind, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// On plain ground the solution would fail, greed would win, or a unit could be spared.
    Terrain,
    /// A defender is killed.
    Clearing,
    /// A unit only moves.
    QuietMove,
    /// A unit attacks with an ally's War Cry.
    Rally,
    /// A strike hurts a tower that it was not aimed at.
    Splash,
    /// One of the player's own units dies.
    Sacrifice,
    Item(Item),
    /// The hits are shared out among several towers.
    Sharing,
}

/// The cards that the solution orders.
pub fn cast(puzzle: &Puzzle) -> BTreeSet<Card> {
    let ordered = puzzle.solution.iter().filter_map(|action| action.orders());
    let pieces = ordered.filter_map(|square| puzzle.game.public().piece(square));
    pieces.filter_map(|piece| piece.kind.card()).collect()
}

pub fn ideas(puzzle: &Puzzle) -> BTreeSet<Idea> {
    let (mut game, mut ideas) = (puzzle.game.clone(), BTreeSet::new());
    let Some(side) = game.public().to_move() else {
        return ideas;
    };
    ideas.extend((game.public().towers(side.opponent()).len() > 1).then_some(Idea::Sharing));
    ideas.extend(terrain_matters(puzzle, side).then_some(Idea::Terrain));
    for &action in &puzzle.solution {
        ideas.extend(is_rallied(&game, side, action).then_some(Idea::Rally));
        let events = game.play(action).unwrap_or_default();
        ideas.extend(of_action(action, &events, side));
    }
    ideas
}

fn of_action(action: Action, events: &[Event], side: Side) -> Vec<Idea> {
    let of_harm = |harm: Harm| match (harm.on.kind, action) {
        (Kind::Tower, Action::Strike { target, .. }) if target != harm.on.square => {
            Some(Idea::Splash)
        }
        (Kind::Unit(_), _) if harm.fatal && harm.on.side == Some(side) => Some(Idea::Sacrifice),
        (Kind::Unit(_), _) if harm.fatal => Some(Idea::Clearing),
        _ => None,
    };
    let own = match action {
        Action::Move { .. } => Some(Idea::QuietMove),
        Action::UseItem(item, _) => Some(Idea::Item(item)),
        _ => None,
    };
    let harms = Harm::tally(events).into_iter();
    harms.filter_map(of_harm).chain(own).collect()
}

fn is_rallied(game: &Game, side: Side, action: Action) -> bool {
    let view = game.public();
    let (Action::Strike { from, .. }, Some(stand)) = (action, action.stand()) else {
        return false;
    };
    let mut allies = view.units(side) - from.into();
    let reach = |ally| rally(view, view.piece(ally)?.kind.card()?);
    allies.any(|ally| reach(ally).is_some_and(|far| ally.distance(stand) <= far))
}

fn terrain_matters(puzzle: &Puzzle, side: Side) -> bool {
    let plain = puzzle.game.on_plain_ground();
    let units = plain.public().units(side);
    let is_spare = |unit| {
        let wins = |game: &Game| lines::winning(&game.with_hp(unit, 0), side, &plausible::orders);
        wins(&plain).is_some() && wins(&puzzle.game).is_none()
    };
    !lines::wins(&plain, side, &puzzle.solution)
        || thoughtless::falls_to_greed(&plain, side)
        || units.into_iter().any(is_spare)
}

//! The orders that a person would consider in a turn that must win.

use std::cmp::Reverse;

use crate::game::{Action, Card, Effect, Game, Item, PublicView, Side, Square, Squares, Target};

/// Every strike, every use of an item that could add damage, and one plain move for each thing that
/// a plain move could bring about.
pub fn orders(game: &Game, side: Side) -> Vec<Action> {
    let view = game.public();
    let legal = game.legal_actions();
    let strikes = legal
        .iter()
        .filter(|it| matches!(it, Action::Strike { .. }));
    let mut orders: Vec<Action> = strikes.copied().collect();
    let (strikes, enemies) = (orders.clone(), view.enemies(side));
    orders.extend(legal.iter().filter(|&&action| match action {
        Action::UseItem(item, unit) => match blast(item) {
            Some(far) => !(unit.within(far) & enemies).is_empty(),
            None => {
                let can_strike = strikes.iter().any(|it| it.orders() == Some(unit));
                can_strike && item.step().what == Effect::Attack
            }
        },
        _ => false,
    }));
    let is_ready = |&unit: &Square| view.piece(unit).is_some_and(|piece| piece.is_ready());
    let ready: Squares = view.units(side).filter(is_ready).collect();
    for unit in ready {
        let others = strikes.iter().filter(|it| it.orders() != Some(unit));
        let posts = others.filter_map(|strike| strike.stand()).collect();
        let is_in_the_way = is_in_the_way(view, side, unit, ready);
        orders.extend(moves(view, side, unit, posts, is_in_the_way));
    }
    orders
}

/// How far the item hits, if it does.
fn blast(item: Item) -> Option<u8> {
    match item.step().whom {
        Target::EnemiesWithin(far) => Some(far),
        _ => None,
    }
}

/// How far the card adds to its allies' attacks, if it does.
pub fn rally(view: &PublicView, card: Card) -> Option<u8> {
    let mut steps = view.ruleset().ability(card).steps.iter();
    steps.find_map(|step| match (step.whom, step.what) {
        (Target::AlliesWithin(far), Effect::Attack) => Some(far),
        _ => None,
    })
}

/// Whether the unit stands where one of the `ready` melee units might go to strike.
fn is_in_the_way(view: &PublicView, side: Side, unit: Square, ready: Squares) -> bool {
    let faced = unit.within(1) & view.map().sight(unit) & view.enemies(side);
    let could_come = |other: Square| {
        let stats = view.piece(other).map(|piece| view.stats(piece.kind));
        stats.is_some_and(|stats| stats.is_melee() && other.distance(unit) <= stats.speed)
    };
    !faced.is_empty() && (ready - unit.into()).any(could_come)
}

/// Moves that make room, bring a tower within an item's blast, or rally more of the `posts` from
/// which allies could strike. Of several that do the same, the one that ends furthest from the enemy.
fn moves(
    view: &PublicView,
    side: Side,
    from: Square,
    posts: Squares,
    is_in_the_way: bool,
) -> Vec<Action> {
    let card = view.piece(from).and_then(|piece| piece.kind.card());
    let (rally, blast) = (
        card.and_then(|card| rally(view, card)),
        view.zones(side).pouch().iter().find_map(blast),
    );
    if !is_in_the_way && rally.is_none() && blast.is_none() {
        return Vec::new();
    }
    let (enemies, towers) = (view.enemies(side), view.towers(side.opponent()));
    let served = |at: Square| {
        let near = |far: Option<u8>| far.map_or(Squares::NONE, |far| at.within(far));
        (near(rally) & posts) | (near(blast) & towers)
    };
    let mut squares: Vec<Square> = view.reach(from).collect();
    squares.retain(|&to| is_in_the_way || !(served(to) - served(from)).is_empty());
    squares.sort_by_cached_key(|&to| Reverse(enemies.map(|enemy| enemy.distance(to)).min()));
    let mut seen = Vec::new();
    squares.retain(|&to| {
        let is_new = !seen.contains(&served(to));
        seen.extend(is_new.then(|| served(to)));
        is_new
    });
    Vec::from_iter(squares.into_iter().map(|to| Action::Move { from, to }))
}

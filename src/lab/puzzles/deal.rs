//! Deals a few units at random around the towers of a map.
//!
//! Terrain lies in midfield, and in self-play an army has left it behind by the time that it can win.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::plausible::rally;
use crate::ai::Dice;
use crate::game::{
    Action, Card, Cards, Game, Item, Kind, Map, PublicView, Ruleset, Side, Square, Squares, Strike,
    Terrain, diagram,
};

const ATTACKERS: RangeInclusive<usize> = 3..=4;
const DEFENDERS: RangeInclusive<usize> = 1..=3;
/// Late enough for a siege, and far from the tie-break.
const ROUNDS: RangeInclusive<u8> = 6..=11;
/// An item or a War Cry makes a puzzle of so many more deals that few may have one.
const ITEM_CHANCE: f64 = 0.012;
const RALLY_CHANCE: f64 = 0.3;
const ITEMS: [Item; 2] = [Item::Whetstone, Item::FireFlask];

/// A position, and the side that is to move and attacks. None if a unit found no place.
pub fn deal(ruleset: Ruleset, map: Map, dice: &mut Dice) -> Option<(Game, Side)> {
    let side = *Side::BOTH.choose(dice)?;
    let mut game = empty_field(ruleset, map, side, dice)?;
    let (own, theirs) = (
        map.towers(side),
        Vec::from_iter(map.towers(side.opponent())),
    );
    let count = *[1, 1, 2, 2, 2, 3].choose(dice)?;
    let targets = *Vec::from_iter(theirs.windows(count)).choose(dice)?;
    for tower in own {
        game = game.with_piece(Kind::Tower, side, tower);
    }
    for &tower in targets {
        game = game.with_piece(Kind::Tower, side.opponent(), tower);
    }
    for _ in 0..dice.random_range(DEFENDERS) {
        game = with_defender(&game, side, dice)?;
    }
    for _ in 0..dice.random_range(ATTACKERS) {
        game = with_attacker(&game, side, new_card(game.public(), dice)?, dice)?;
    }
    Some((game, side))
}

/// The position with a unit or two placed elsewhere, exchanged or added.
pub fn vary(game: &Game, side: Side, dice: &mut Dice) -> Option<Game> {
    let view = game.public();
    let attacker = view.units(side).choose(dice)?;
    let (card, without) = (
        view.piece(attacker)?.kind.card()?,
        game.with_hp(attacker, 0),
    );
    let new = new_card(view, dice)?;
    match dice.random_range(0..10) {
        0..3 => with_attacker(&without, side, card, dice),
        3..6 => with_attacker(&without, side, new, dice),
        6 => with_attacker(game, side, new, dice),
        7 => with_defender(game, side, dice),
        8 => with_defender(&with_attacker(game, side, new, dice)?, side, dice),
        _ => {
            let defender = view.units(side.opponent()).choose(dice)?;
            with_defender(&game.with_hp(defender, 0), side, dice)
        }
    }
}

/// No card is on the board twice, so that a name tells which unit is meant.
fn new_card(view: &PublicView, dice: &mut Dice) -> Option<Card> {
    let fielded: Cards = view.pieces().filter_map(|(_, it)| it.kind.card()).collect();
    let cards = view.ruleset().cards().filter(|&it| !fielded.contains(it));
    let may_rally = dice.random_bool(RALLY_CHANCE);
    let cards = cards.filter(|&card| may_rally || rally(view, card).is_none());
    Vec::from_iter(cards).choose(dice).copied()
}

fn with_defender(game: &Game, side: Side, dice: &mut Dice) -> Option<Game> {
    let view = game.public();
    let square = pick(view, dice, |at| guarding(view, side, at))?;
    let game = game.with_piece(Kind::Unit(new_card(view, dice)?), side.opponent(), square);
    Some(wounded(&game, square, dice))
}

fn with_attacker(game: &Game, side: Side, card: Card, dice: &mut Dice) -> Option<Game> {
    let square = pick(game.public(), dice, |at| attacking(game, side, card, at))?;
    let game = game.with_piece(Kind::Unit(card), side, square);
    Some(match dice.random() {
        true => wounded(&game, square, dice),
        false => game,
    })
}

fn empty_field(ruleset: Ruleset, map: Map, side: Side, dice: &mut Dice) -> Option<Game> {
    let (ruleset, map, side) = (ruleset.number(), map.id(), side.id());
    let round = dice.random_range(ROUNDS);
    let item = ITEMS.choose(dice).filter(|_| dice.random_bool(ITEM_CHANCE));
    let pouch = item.map_or("", |item| item.id());
    let facts = format!("ruleset: {ruleset}\nmap: {map}\nround: {round}\nturn: {side}");
    diagram::parse(&format!("{facts}\n{side} pouch: {pouch}")).ok()
}

/// An empty square by weight. Never a catapult, whose shot would come a turn too late.
fn pick(view: &PublicView, dice: &mut Dice, weight: impl Fn(Square) -> u32) -> Option<Square> {
    let free = view.empty() - view.map().squares(Terrain::Catapult);
    let weighted: Vec<(Square, u32)> = free.map(|at| (at, weight(at))).collect();
    Some(weighted.choose_weighted(dice, |it| it.1).ok()?.0)
}

fn wounded(game: &Game, unit: Square, dice: &mut Dice) -> Game {
    let whole = game.public().piece(unit).map_or(1, |piece| piece.hp);
    game.with_hp(unit, dice.random_range(1..=whole))
}

/// A defender is likeliest where the attacking side would like to stand or pass.
fn guarding(view: &PublicView, side: Side, at: Square) -> u32 {
    let towers = view.towers(side.opponent());
    let is_facing = !(view.map().sight(at) & at.within(1) & towers).is_empty();
    match towers.map(|tower| tower.distance(at)).min() {
        _ if is_facing => 24,
        Some(1) => 6,
        Some(2 | 3) if is_rough(view.map(), at.within(1)) => 6,
        Some(2) => 1,
        _ => 0,
    }
}

/// An attacker stands within reach of an enemy, and likeliest where terrain bears on its strikes.
fn attacking(game: &Game, side: Side, card: Card, at: Square) -> u32 {
    let view = game.public();
    let (map, stats) = (view.map(), view.ruleset().stats(card));
    let reached = match stats.is_melee() {
        true => at.within(stats.speed + 1),
        false => view.aim(card, at, Strike::Attack) | view.aim(card, at, Strike::Ability),
    };
    let towers = view.towers(side.opponent());
    let aim = match reached {
        _ if !(reached & towers).is_empty() => 3,
        _ if !(reached & view.enemies(side)).is_empty() => 1,
        _ => return 0,
    };
    let is_hindered = || {
        let placed = game.with_piece(Kind::Unit(card), side, at);
        let hits = |game: &Game| {
            let mut orders = Vec::new();
            game.public().list_orders(at, &mut orders);
            let on_tower = |it: &&Action| matches!(it, Action::Strike { target, .. } if towers.contains(*target));
            orders.iter().filter(on_tower).count()
        };
        hits(&placed) < hits(&placed.on_plain_ground())
    };
    aim * match map.terrain(at) {
        Some(Terrain::Hill) => 100,
        _ if !is_rough(map, at.within(2)) => 1,
        _ if aim > 1 && stats.is_melee() && is_hindered() => 100,
        _ => 2,
    }
}

/// Whether any of the squares has terrain that bears on one turn.
fn is_rough(map: Map, squares: Squares) -> bool {
    let rough = map.impassable() | map.squares(Terrain::Forest) | map.squares(Terrain::Hill);
    !(rough & squares).is_empty()
}

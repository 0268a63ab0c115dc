//! How rare the winning lines are among the plausible ones.

use std::collections::HashMap;

use super::lines::{after, is_open, key};
use super::plausible;
use crate::ai::puzzle::Grade;
use crate::ai::solver::has_won;
use crate::game::{Game, Side};

/// The odds at which each grade begins, and those at which the last ends.
const BANDS: [f64; Grade::COUNT + 1] = [8., 16., 32., 64., 128., 256., 512., 2048.];

/// The side to move wins once in this many turns, if it draws each order by lot among the plausible
/// ones. It is exact, and infinite if no plausible line wins.
pub fn odds(game: &Game) -> f64 {
    let chance = |side| chance(game, side, &mut HashMap::new());
    game.public().to_move().map_or(0.0, chance).recip()
}

/// None for odds that make no puzzle, or no fair one.
pub fn grade(odds: f64) -> Option<Grade> {
    let mut bands = BANDS.windows(2);
    let place = bands.position(|band| (band[0]..band[1]).contains(&odds));
    place.map(Grade::at)
}

fn chance(game: &Game, side: Side, known: &mut HashMap<u64, f64>) -> f64 {
    let view = game.public();
    if has_won(view, Some(side)) {
        return 1.0;
    }
    if !is_open(game, side) {
        return 0.0;
    }
    let key = key(view, side);
    if let Some(&chance) = known.get(&key) {
        return chance;
    }
    let orders = plausible::orders(game, side);
    let afters = orders.iter().filter_map(|&order| after(game, order));
    let total: f64 = afters.map(|after| chance(&after, side, known)).sum();
    let mean = total / orders.len().max(1) as f64;
    known.insert(key, mean);
    mean
}

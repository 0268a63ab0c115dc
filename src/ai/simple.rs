//! Play by rules of thumb: count what is on the board, and walk towards the enemy.

use rand::RngExt;

use super::beam;
use super::dice::Dice;
use super::walk::Walks;
use crate::game::{Action, PlayerView, PublicView, Side, Square, Squares, Strike};

/// Gives each unit in turn the order that the judge likes best. Ties fall by lot.
pub fn greedy_turn(
    view: &PlayerView,
    judge: fn(&PublicView, Side) -> f32,
    dice: &mut Dice,
) -> Vec<Action> {
    let game = view.imagine(dice);
    let line = beam::best_line(&game, dice, |after, dice| {
        judge(after, view.side()) + dice.random_range(0.0..0.1)
    });
    line.actions
}

/// The squire's opinion of a position, in HP.
pub fn squire(view: &PublicView, side: Side) -> f32 {
    let approach = |unit| steps_to_strike(view, unit, view.enemies(side));
    material(view, side) - 0.25 * view.units(side).map(approach).sum::<f32>()
}

/// An opinion in HP like the squire's, of a player who makes for the towers.
pub fn marcher(view: &PublicView, side: Side) -> f32 {
    let march = |unit| steps_to_strike(view, unit, view.towers(side.opponent()));
    material(view, side) - 0.75 * view.units(side).map(march).sum::<f32>()
}

/// The side's pieces and items less the enemies', in HP.
pub fn material(view: &PublicView, side: Side) -> f32 {
    let worth =
        |pieces: Squares, each: f32| f32::from(view.hp_on(pieces)) + each * pieces.len() as f32;
    let forces = |side| worth(view.units(side), 5.0) + 1.2 * worth(view.towers(side), 6.0);
    let items = view.zones(side).pouch().iter().count() as f32;
    forces(side) - forces(side.opponent()) - 0.7 * worth(view.goblins(), 4.0) + 1.5 * items
}

/// Roughly how far a unit is from being able to attack one of the targets.
pub fn steps_to_strike(view: &PublicView, unit: Square, targets: Squares) -> f32 {
    let Some(card) = view.piece(unit).and_then(|piece| piece.kind.card()) else {
        return 0.0;
    };
    // Lines of fire are mutual, so a target's own aim is where it can be attacked from.
    let posts = targets.flat_map(|target| view.aim(card, target, Strike::Attack));
    if view.ruleset().has_terrain() {
        let walks = Walks::new(view.map(), posts.collect(), unit.into());
        return f32::from(walks.from(unit));
    }
    let nearest = posts.map(|post| post.distance(unit)).min();
    f32::from(nearest.unwrap_or(0))
}

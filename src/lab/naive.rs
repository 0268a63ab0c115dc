//! Players with one idea each, against which the rules and the rivals are measured.

use rand::seq::SliceRandom;

use crate::ai::turn::whose_turn;
use crate::ai::walk::Walks;
use crate::ai::{Dice, simple};
use crate::game::{Action, PlayerView, PublicView, Side, Squares, Terrain};

/// Strikes and summons by lot, and walks each other unit towards the towers. It uses no item, and
/// knows nothing of threats, cover or catapults.
pub fn novice_turn(view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
    let mut game = view.imagine(dice);
    let (turn, mut played) = (whose_turn(&game), Vec::new());
    while whose_turn(&game) == turn {
        let towers = game.public().towers(view.side().opponent());
        let walks = Walks::new(game.public().map(), towers, Squares::ALL);
        let appeal = |action: &Action| match *action {
            Action::Strike { .. } => 200,
            Action::Summon(..) => 100,
            Action::Move { from, to } => i16::from(walks.from(from)) - i16::from(walks.from(to)),
            _ => 0,
        };
        let mut actions = game.legal_actions();
        actions.retain(|action| appeal(action) > 0);
        actions.shuffle(dice);
        let action = actions
            .into_iter()
            .max_by_key(appeal)
            .unwrap_or(Action::EndTurn);
        game.apply(action).expect("the action was listed as legal");
        played.push(action);
    }
    played
}

pub fn rush(view: &PublicView, side: Side) -> f32 {
    let towers = view.towers(side.opponent());
    let runner = |unit| 20.0 - simple::steps_to_strike(view, unit, towers);
    let left = f32::from(view.hp_on(towers)) + 4.0 * towers.len() as f32;
    view.units(side).map(runner).sum::<f32>() - 5.0 * left
}

pub fn turtle(view: &PublicView, side: Side) -> f32 {
    let strays = view.units(side) - Squares::first_row(side).grown(2);
    simple::squire(view, side) - 1e5 * strays.len() as f32
}

/// Units with no catapult of their own gather round one, to guard it and to take it over.
pub fn sitter(view: &PublicView, side: Side) -> f32 {
    let (units, catapults) = (view.units(side), view.map().squares(Terrain::Catapult));
    let wanted = Some(catapults - units).filter(|&it| it != Squares::NONE);
    let walks = Walks::new(view.map(), wanted.unwrap_or(catapults), units - catapults);
    let guard = |unit| 10.0 - 0.5 * f32::from(walks.from(unit));
    let crews = 40.0 * (units & catapults).len() as f32;
    simple::material(view, side) + crews + (units - catapults).map(guard).sum::<f32>()
}

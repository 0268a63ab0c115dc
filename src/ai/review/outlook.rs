//! A player's winning chances, from 0 to 1: what they could not see is dealt by lot, and the next
//! few turns are played out. Turns that are compared meet the same cards and the same dice.

use std::ops::Range;

use rand::SeedableRng;

use super::turns::{PlayedAction, PlayedTurn, rehearse};
use crate::ai::dice::Dice;
use crate::ai::network::{Network, expectation};
use crate::ai::solver::{self, Solution};
use crate::ai::{beam, finale};
use crate::game::{Game, Outcome, PlayerView, Setup, Side};

const TURNS_AHEAD: u8 = 3;
/// The budget of the search for a win in each turn of a play-out.
const WIN_NODES: u32 = 200;
/// Keeps an estimate apart from a result.
const DOUBT: f32 = 0.001;

/// How hard a turn is looked at.
pub(super) struct Budget {
    /// For the search for a better turn.
    pub nodes: u32,
    /// The numbers of the imagined deals in which turns are compared.
    pub worlds: Range<u64>,
}

pub(super) fn result(outcome: Outcome, side: Side) -> f32 {
    outcome
        .winner
        .map_or(0.5, |winner| f32::from(winner == side))
}

/// South's.
pub(super) fn of_opening(setup: &Setup, budget: &Budget) -> f32 {
    mean(&Game::new(setup).view(Side::South), budget, |_| {})
}

/// With what the player had drawn and looted in it.
pub(super) fn of_played(turn: &PlayedTurn, budget: &Budget) -> f32 {
    match &turn.informed {
        Some((view, done)) => of_line(view, &turn.line.deeds[*done..], budget),
        None => of_line(&turn.view, &turn.line.deeds, budget),
    }
}

pub(super) fn of_line(view: &PlayerView, deeds: &[PlayedAction], budget: &Budget) -> f32 {
    mean(view, budget, |game| {
        rehearse(game, deeds.iter().map(|deed| deed.action));
    })
}

fn mean(view: &PlayerView, budget: &Budget, begin: impl Fn(&mut Game)) -> f32 {
    let in_world = |world: u64| {
        let dice = || Dice::seed_from_u64(world << 8 | u64::from(view.public().round()));
        let mut game = view.imagine(&mut dice());
        begin(&mut game);
        play_out(game, view.side(), &mut dice())
    };
    let worlds = || budget.worlds.clone();
    worlds().map(in_world).sum::<f32>() / worlds().count() as f32
}

fn play_out(mut game: Game, side: Side, dice: &mut Dice) -> f32 {
    if let Some(outcome) = game.public().outcome() {
        return result(outcome, side);
    }
    let network = Network::trained(game.public());
    let mut total = 0.0;
    for _ in 0..TURNS_AHEAD {
        play_quickly(&mut game, network, dice);
        total += expectation(network.score(game.public(), side));
    }
    (0.5 + 0.5 * total / f32::from(TURNS_AHEAD)).clamp(DOUBT, 1.0 - DOUBT)
}

fn play_quickly(game: &mut Game, network: &Network, dice: &mut Dice) {
    let Some(mover) = game.public().to_move() else {
        return;
    };
    let decisive = match solver::solve(&game.view(mover), WIN_NODES) {
        Solution::Win(actions) => Some(actions),
        _ => finale::best_turn(game, |_| true),
    };
    match decisive {
        Some(actions) => drop(rehearse(game, actions)),
        None => {
            *game = beam::best_line(game, dice, |after, _| network.score(after, mover)).game;
        }
    }
}

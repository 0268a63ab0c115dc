//! Teaches the evaluation network by self-play, with temporal-difference learning.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::decks::random_deck;
use super::descent::Descent;
use crate::ai::features::Features;
use crate::ai::network::{Network, expectation};
use crate::ai::{Dice, beam, simple};
use crate::game::{Format, Game, Map, Ruleset, Setup, Side};

/// A result is worth this much less for each turn that it is away, so a winner presses on.
const DISCOUNT: f32 = 0.99;
/// How far a position's target follows the game as played rather than the next estimate.
const LAMBDA: f32 = 0.7;
/// The share of turns played badly on purpose, to meet positions that good play avoids.
const EXPLORATION: f64 = 0.08;
/// How many of the latest positions are learned from.
const MEMORY: usize = 80_000;
const BATCH: usize = 64;
const BATCHES_PER_GAME: usize = 6;
const FIRST_RATE: f32 = 2.5e-3;

/// A position, and the result that the player to move should expect from it.
struct Lesson {
    features: Features,
    target: f32,
}

/// Trains a network, from some weights or from nothing, on one map or on all the ruleset's.
/// It runs on one thread, so the same arguments give the same weights.
pub fn train(
    start: Option<Network>,
    ruleset: Ruleset,
    format: Format,
    map: Option<Map>,
    games: u32,
    seed: u64,
    mut after_game: impl FnMut(),
) -> Network {
    let mut dice = Dice::seed_from_u64(seed);
    let mut descent = Descent::new(start, ruleset.has_terrain(), &mut dice);
    let mut memory = std::collections::VecDeque::new();
    for played in 0..games {
        let decks = [(); 2].map(|()| random_deck(ruleset, &mut dice));
        let map = map.unwrap_or(ruleset.maps()[played as usize % ruleset.maps().len()]);
        let setup = Setup::deal(ruleset, format, decks, &mut dice).on(map);
        let game = Game::new(&setup.expect("the map is the ruleset's"));
        memory.extend(self_play(game, descent.network(), &mut dice));
        memory.drain(..memory.len().saturating_sub(MEMORY));

        let rate = FIRST_RATE * (1.0 - played as f32 / games as f32);
        for _ in 0..BATCHES_PER_GAME {
            for _ in 0..BATCH {
                let lesson: &Lesson = &memory[dice.random_range(0..memory.len())];
                descent.observe(&lesson.features, lesson.target);
            }
            descent.step(rate);
        }
        after_game();
    }
    descent.network().clone()
}

fn self_play(mut game: Game, network: &Network, dice: &mut Dice) -> Vec<Lesson> {
    let mut turns = Vec::new();
    while let Some(side) = game.public().to_move() {
        let best = beam::best_line(&game, dice, |after, _| network.score(after, side));
        let explores = dice.random_bool(EXPLORATION);
        let lesson = Lesson {
            features: network.features(game.public(), side),
            target: expectation(best.score),
        };
        turns.push((lesson, explores));
        game = match explores {
            true => stray(&game, side, network, dice),
            false => best.game,
        };
    }
    // What followed a bad turn says nothing of the position before it.
    let mut next: Option<f32> = None;
    for (lesson, explored) in turns.iter_mut().rev() {
        if let Some(next) = next.filter(|_| !*explored) {
            lesson.target += LAMBDA * (-next - lesson.target);
        }
        lesson.target *= DISCOUNT;
        next = Some(lesson.target);
    }
    turns.into_iter().map(|(lesson, _)| lesson).collect()
}

/// Plays a turn as the squire would, or with badly blurred judgement.
fn stray(game: &Game, side: Side, network: &Network, dice: &mut Dice) -> Game {
    let blur = [None, Some(0.2), Some(0.6)].choose(dice).copied().flatten();
    let line = beam::best_line(game, dice, |after, dice| match blur {
        Some(blur) => network.score(after, side) + blur * dice.random_range(-1.0..1.0f32),
        None => simple::squire(after, side),
    });
    line.game
}

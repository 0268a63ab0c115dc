//! Seeded random battles, for the properties to hold on.

use proptest::test_runner::{Config, RngSeed};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use three_towers::game::{Action, Card, Deck, Format, Game, Map, Record, Ruleset, Setup, Side};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every ruleset with each of its maps.
pub fn fields() -> impl Iterator<Item = (Ruleset, Map)> {
    let maps = |&ruleset: &Ruleset| ruleset.maps().iter().map(move |&map| (ruleset, map));
    Ruleset::ALL.iter().flat_map(maps)
}

/// A random battle on each of the [`fields`].
pub fn battles(seed: u64) -> impl Iterator<Item = Record> {
    let play = move |(offset, field)| battle_on(field, seed.wrapping_add(offset));
    (0..).zip(fields()).map(play)
}

/// A random battle. Consecutive seeds go through the [`fields`] in turn.
pub fn battle(seed: u64) -> Record {
    let fields: Vec<_> = fields().collect();
    battle_on(fields[(seed % fields.len() as u64) as usize], seed)
}

/// A battle between random decks in a random format, played to its end.
fn battle_on((ruleset, map): (Ruleset, Map), seed: u64) -> Record {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let format = *Format::ALL.choose(rng).unwrap();
    let decks = Side::BOTH.map(|_| {
        let mut cards: Vec<Card> = ruleset.cards().collect();
        cards.shuffle(rng);
        Deck::new(&cards[..Deck::SIZE]).unwrap()
    });
    let setup = Setup::deal(ruleset, format, decks, rng).on(map).unwrap();
    let mut game = Game::new(&setup);
    // Each turn can hold a summon and an order for each card, every item and its end.
    let longest = 2 * usize::from(game.public().round_limit()) * (2 * Deck::SIZE + 5);
    let mut actions = Vec::new();
    while game.public().outcome().is_none() && actions.len() < longest {
        let action = choose(&game, rng);
        game.apply(action).unwrap();
        actions.push(action);
    }
    Record::new(setup, actions)
}

/// Prefers strikes, because uniform play seldom kills anything.
fn choose(game: &Game, rng: &mut ChaCha8Rng) -> Action {
    let weight = |action: &Action| match action {
        Action::Strike { .. } => 60,
        Action::Move { from, to } if from.rank().abs_diff(to.rank()) > 1 => 4,
        _ => 1,
    };
    match rng.random_range(0..2000) {
        0 => Action::Draw,
        1 => Action::Resign(*Side::BOTH.choose(rng).unwrap()),
        2..30 => Action::Timeout,
        _ => *game.legal_actions().choose_weighted(rng, weight).unwrap(),
    }
}

/// The opening position and the one after each action.
pub fn positions(record: &Record) -> Vec<Game> {
    let mut game = Game::new(record.setup());
    let mut positions = vec![game.clone()];
    for &action in record.actions() {
        game.apply(action).unwrap();
        positions.push(game.clone());
    }
    positions
}

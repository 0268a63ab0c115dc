//! The speed of the rules, in actions a second: `cargo bench --bench engine`.

use divan::Bencher;
use divan::counter::ItemsCount;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use three_towers::game::{Format, Game, Record, Ruleset, Setup, Starter};

const BATTLES: u64 = 80;

fn main() {
    divan::main();
}

/// Lists the legal actions and plays one of them at random, until the battle ends. The seeds go
/// round the ruleset's maps.
fn random_battle(ruleset: Ruleset, seed: u64) -> Record {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let decks = [(); 2].map(|()| Starter::ALL.choose(rng).unwrap().deck());
    let map = ruleset.maps()[seed as usize % ruleset.maps().len()];
    let setup = Setup::deal(ruleset, Format::Standard, decks, rng);
    let setup = setup.on(map).unwrap();
    let mut game = Game::new(&setup);
    let (mut legal, mut played) = (game.legal_actions(), Vec::new());
    while let Some(&action) = legal.choose(rng) {
        game.apply(action).unwrap();
        played.push(action);
        legal.clear();
        game.list_actions(&mut legal);
    }
    Record::new(setup, played)
}

fn battles(ruleset: Ruleset) -> (Vec<Record>, ItemsCount) {
    let records: Vec<Record> = (0..BATTLES)
        .map(|seed| random_battle(ruleset, seed))
        .collect();
    let actions: usize = records.iter().map(|record| record.actions().len()).sum();
    (records, ItemsCount::new(actions))
}

#[divan::bench(args = [Ruleset::Two, Ruleset::Three])]
fn random_play(bencher: Bencher, ruleset: Ruleset) {
    bencher
        .counter(battles(ruleset).1)
        .bench(|| battles(ruleset));
}

/// What loading a stored battle costs.
#[divan::bench]
fn replay(bencher: Bencher) {
    let (records, actions) = battles(Ruleset::CURRENT);
    let replay_all = || records.iter().map(Record::replay).collect::<Vec<_>>();
    bencher.counter(actions).bench(replay_all);
}

#[divan::bench]
fn read_record(bencher: Bencher) {
    let (records, actions) = battles(Ruleset::CURRENT);
    let texts: Vec<String> = records.iter().map(Record::to_string).collect();
    let read_all = || -> Vec<Record> { texts.iter().map(|text| text.parse().unwrap()).collect() };
    bencher.counter(actions).bench(read_all);
}

//! The speed of the rules, in actions a second: `cargo bench --bench engine`.

use divan::Bencher;
use divan::counter::ItemsCount;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use three_towers::game::{Format, Game, Record, Ruleset, Setup, Starter};

const BATTLES: u64 = 50;

fn main() {
    divan::main();
}

/// Lists the legal actions and plays one of them at random, until the battle ends.
fn random_battle(seed: u64) -> Record {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let decks = [(); 2].map(|()| Starter::ALL.choose(rng).unwrap().deck());
    let setup = Setup::deal(Ruleset::CURRENT, Format::Standard, decks, rng);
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

fn battles() -> (Vec<Record>, ItemsCount) {
    let records: Vec<Record> = (0..BATTLES).map(random_battle).collect();
    let actions: usize = records.iter().map(|record| record.actions().len()).sum();
    (records, ItemsCount::new(actions))
}

#[divan::bench]
fn random_play(bencher: Bencher) {
    bencher.counter(battles().1).bench(battles);
}

/// What loading a stored battle costs.
#[divan::bench]
fn replay(bencher: Bencher) {
    let (records, actions) = battles();
    let replay_all = || records.iter().map(Record::replay).collect::<Vec<_>>();
    bencher.counter(actions).bench(replay_all);
}

#[divan::bench]
fn read_record(bencher: Bencher) {
    let (records, actions) = battles();
    let texts: Vec<String> = records.iter().map(Record::to_string).collect();
    let read_all = || -> Vec<Record> { texts.iter().map(|text| text.parse().unwrap()).collect() };
    bencher.counter(actions).bench(read_all);
}

//! The time to pair one round of 128 players: `cargo bench --bench pairing`.

use divan::Bencher;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use three_towers::game::Side;
use three_towers::internal::arena::{Contest, System, Verdict};

const FIELD: usize = 128;
const MOST_ROUNDS: usize = 15;
const VERDICTS: [Verdict; 3] = [
    Verdict::Won(Side::South),
    Verdict::Won(Side::North),
    Verdict::Drawn,
];

fn main() {
    divan::main();
}

/// With random results in all the rounds before this one, which counts from 1.
fn before(system: System, round: usize) -> Contest {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut contest = Contest::start(system, FIELD, Some(MOST_ROUNDS));
    for earlier in 0..round - 1 {
        for pairing in 0..contest.open_round().len() {
            contest.decide(earlier, pairing, *VERDICTS.choose(rng).unwrap());
        }
    }
    contest.rounds.pop();
    contest
}

#[divan::bench(args = [1, 2, 4, 7, MOST_ROUNDS], sample_count = 20)]
fn swiss(bencher: Bencher, round: usize) {
    let contest = before(System::Swiss, round);
    bencher.bench(|| contest.next_round().unwrap());
}

#[divan::bench(args = [1, 2])]
fn knockout(bencher: Bencher, round: usize) {
    let contest = before(System::Knockout, round);
    bencher.bench(|| contest.next_round().unwrap());
}

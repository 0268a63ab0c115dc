//! A round robin, by the circle method.

use super::contest::{Contest, Pairing, Seed, Verdict};
use crate::game::Side;

/// With an odd field, each round has a bye.
pub fn rounds_for(field: usize) -> usize {
    field.next_multiple_of(2).saturating_sub(1)
}

/// South and North of each pairing. Over all rounds, a player's sides differ by one at most.
pub fn schedule(field: usize, round: usize) -> Vec<[Option<Seed>; 2]> {
    let circle = rounds_for(field);
    let pair = |step: usize| {
        let (one, other, is_swapped) = match step {
            0 => (round, circle, round % 2 == 1),
            _ => (
                (round + step) % circle,
                (round + circle - step) % circle,
                step % 2 == 1,
            ),
        };
        let seats = if is_swapped {
            [other, one]
        } else {
            [one, other]
        };
        seats.map(|seed| (seed < field).then_some(seed))
    };
    (0..field.div_ceil(2)).map(pair).collect()
}

/// Whoever has withdrawn forfeits the rest, so that nobody loses the chance of a point.
pub fn pair(contest: &Contest) -> Vec<Pairing> {
    let pairing = |[south, north]: [Option<Seed>; 2]| {
        let mut pairing = Pairing::new(south, north);
        if let Some(players) = pairing.players() {
            pairing.verdict = match Side::BOTH.map(|side| contest.exits[players[side]].is_some()) {
                [true, true] => Some(Verdict::BothForfeited),
                [true, false] => Some(Verdict::Forfeited(Side::South)),
                [false, true] => Some(Verdict::Forfeited(Side::North)),
                [false, false] => None,
            };
        }
        pairing
    };
    let schedule = schedule(contest.field(), contest.rounds.len());
    schedule.into_iter().map(pairing).collect()
}

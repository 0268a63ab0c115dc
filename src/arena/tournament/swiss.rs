//! Swiss pairing, as a maximum-weight matching.

use std::cmp::Reverse;

use integer_blossom::max_weight_matching;

use super::contest::{Contest, Pairing, Run, Score, Seed};
use super::league;
use crate::sort::Sort;

// What a pairing costs. Each of these outweighs all that the ones below it can add up to in a round.
/// Of leaving two players unpaired.
const UNPAIRED: i64 = 100_000_000_000_000;
/// If one of them would have had one side three times more than the other.
const LOPSIDED: i64 = 1_000_000_000_000;
/// Times the square of the difference in their points.
const POINTS_APART: i64 = 2_000_000;
/// If both are due the same side. Below it, each rank between them and the ideal opponent costs 1.
const SAME_SIDE_DUE: i64 = 10_000;

/// A player or, with none, the bye.
type SeedOrBye = Option<Seed>;

struct Candidates {
    runs: Vec<Run>,
    /// Those to be paired, by points and then by seed.
    ranked: Vec<Seed>,
    /// For each seed: their place in `ranked`, and how many there have the same points.
    ranks: Vec<(usize, usize)>,
}

/// None if any round would repeat a pairing or give someone a second bye.
pub fn pair(contest: &Contest) -> Option<Vec<Pairing>> {
    let field = Candidates::of(contest);
    let mut pairs = match could_dead_end(contest) {
        true => field.best_league_round(),
        false => field.best_matching(),
    }?;
    let rank = |opponent: SeedOrBye| opponent.map_or(usize::MAX, |seed| field.ranks[seed].0);
    for pair in &mut pairs {
        pair.order_by_key(|&opponent| rank(opponent));
    }
    pairs.order_by_key(|&[higher, lower]| (lower.is_none(), rank(higher)));
    // Between equal claims to South, the higher and the lower player take turns down the list.
    let seat = |(number, [higher, lower]): (usize, [SeedOrBye; 2])| match number % 2 {
        0 => Pairing::balanced(higher, lower, &field.runs),
        _ => Pairing::balanced(lower, higher, &field.runs),
    };
    Some(pairs.into_iter().enumerate().map(seat).collect())
}

/// While everyone has still to meet half of the field, a round can always be paired. With more rounds
/// than that, free pairing may leave none, whereas a league's rounds can be played in any order.
fn could_dead_end(contest: &Contest) -> bool {
    let is_whole = contest.remaining().count() == contest.field();
    is_whole && contest.planned_rounds > contest.field().div_ceil(2)
}

impl Candidates {
    fn of(contest: &Contest) -> Candidates {
        let runs = contest.runs();
        let mut ranked: Vec<Seed> = contest.remaining().collect();
        ranked.order_by_key(|&seed| Reverse(runs[seed].points));
        let mut ranks = vec![(0, 0); runs.len()];
        for (rank, &seed) in ranked.iter().enumerate() {
            let is_level = |&&other: &&Seed| runs[other].points == runs[seed].points;
            ranks[seed] = (rank, ranked.iter().filter(is_level).count());
        }
        Candidates {
            runs,
            ranked,
            ranks,
        }
    }

    fn best_matching(&self) -> Option<Vec<[SeedOrBye; 2]>> {
        let count = self.ranked.len().next_multiple_of(2);
        let at = |rank: usize| self.ranked.get(rank).copied();
        // A weight of 0 is no edge, and only those above the diagonal are read.
        let weight = |cell: usize| {
            let (row, column) = (cell / count, cell % count);
            let cost = (row < column).then(|| self.cost([at(row), at(column)]));
            cost.flatten().map_or(0, |cost| UNPAIRED - cost)
        };
        let weights: Vec<i64> = (0..count * count).map(weight).collect();
        let mates: Option<Vec<usize>> = max_weight_matching(&weights, count).into_iter().collect();
        let pairs = mates?.into_iter().enumerate();
        let once = pairs.filter(|(rank, mate)| rank < mate);
        Some(once.map(|(rank, mate)| [at(rank), at(mate)]).collect())
    }

    fn best_league_round(&self) -> Option<Vec<[SeedOrBye; 2]>> {
        let field = self.runs.len();
        let priced = (0..league::rounds_for(field)).filter_map(|round| {
            let pairs = league::schedule(field, round);
            let cost: Option<i64> = pairs.iter().map(|&pair| self.cost(pair)).sum();
            Some((cost?, pairs))
        });
        priced.min().map(|(_, pairs)| pairs)
    }

    /// None if the rules forbid it.
    fn cost(&self, pair: [SeedOrBye; 2]) -> Option<i64> {
        match pair {
            [Some(one), Some(other)] => self.cost_of_battle(one, other),
            [one, other] => self.cost_of_bye(one.or(other)?),
        }
    }

    /// The bye is an opponent below everyone, so it falls to the last player who has had none.
    fn cost_of_bye(&self, seed: Seed) -> Option<i64> {
        let (run, from_last) = (&self.runs[seed], self.ranked.len() - self.ranks[seed].0);
        let apart = i64::from(run.points) + 1;
        let cost = POINTS_APART * apart * apart + SAME_SIDE_DUE * from_last as i64;
        (run.count(Score::Bye) == 0).then_some(cost)
    }

    fn cost_of_battle(&self, one: Seed, other: Seed) -> Option<i64> {
        let (ours, theirs) = (&self.runs[one], &self.runs[other]);
        if ours.opponents().any(|met| met == other) {
            return None;
        }
        let [(our_lean, our_last), (their_lean, their_last)] =
            [ours, theirs].map(Run::side_history);
        let is_lopsided = our_lean * their_lean > 0 && our_lean.abs().min(their_lean.abs()) >= 2;
        let due = |lean: i32, last: i32| (2 * lean + last).signum();
        let is_same_due = due(our_lean, our_last) * due(their_lean, their_last) > 0;
        let apart = i64::from(ours.points.abs_diff(theirs.points));
        // Among equals the top half meets the bottom half. Otherwise neighbours meet.
        let ((our_rank, equals), (their_rank, _)) = (self.ranks[one], self.ranks[other]);
        let ideal = if apart == 0 { equals / 2 } else { 1 };
        let astray = our_rank.abs_diff(their_rank).abs_diff(ideal) as i64;
        Some(
            LOPSIDED * i64::from(is_lopsided)
                + POINTS_APART * apart * apart
                + SAME_SIDE_DUE * i64::from(is_same_due)
                + astray,
        )
    }
}

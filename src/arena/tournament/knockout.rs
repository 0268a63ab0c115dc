//! Single elimination, in a bracket that is fixed at the start.

use super::contest::{Contest, Pairing, Seed, Verdict};

/// One of the two places of a pairing in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The pairing that fills it is not decided.
    Open,
    /// Nobody comes to it, so the other player has a bye.
    Empty,
    Taken(Seed),
}

pub fn rounds_for(field: usize) -> usize {
    field.next_power_of_two().ilog2() as usize
}

impl Pairing {
    /// Who goes on in a knockout. After a draw it is the better seed.
    pub fn survivor(&self) -> Option<Seed> {
        match self.verdict? {
            Verdict::Won(side) => self.seats[side],
            Verdict::Forfeited(side) => self.seats[side.opponent()],
            Verdict::Drawn | Verdict::Bye => self.seeds().min(),
            Verdict::BothForfeited => None,
        }
    }
}

impl Contest {
    /// A round of a knockout from top to bottom, as far as it is known, even if it is still to come.
    pub fn bracket(&self, round: usize) -> Vec<[Slot; 2]> {
        let slots = match round.checked_sub(1) {
            None => first_slots(self.field()),
            Some(before) => {
                let feeder = |number| self.rounds.get(before)?.get(number);
                let slot = |number: usize| match feeder(number) {
                    Some(
                        pairing @ &Pairing {
                            verdict: Some(_), ..
                        },
                    ) => pairing.survivor().map_or(Slot::Empty, Slot::Taken),
                    _ => Slot::Open,
                };
                let count = self.field().next_power_of_two() >> round;
                (0..count).map(slot).collect()
            }
        };
        slots.as_chunks().0.to_vec()
    }
}

/// The best seed meets the worst, so the byes fall to the best, and the two best can meet only in the final.
fn first_slots(field: usize) -> Vec<Slot> {
    let mut order = vec![0];
    while order.len() < field {
        let worst = 2 * order.len() - 1;
        order = order
            .iter()
            .flat_map(|&seed| [seed, worst - seed])
            .collect();
    }
    let slot = |seed| match seed < field {
        true => Slot::Taken(seed),
        false => Slot::Empty,
    };
    order.into_iter().map(slot).collect()
}

pub fn pair(contest: &Contest) -> Vec<Pairing> {
    let runs = contest.runs();
    let player = |slot| match slot {
        Slot::Taken(seed) if contest.exits[seed].is_none() => Some(seed),
        _ => None,
    };
    let pairing = |[one, other]: [Slot; 2]| Pairing::balanced(player(one), player(other), &runs);
    let bracket = contest.bracket(contest.rounds.len());
    bracket.into_iter().map(pairing).collect()
}

//! Looks back on a battle: the winning chances after each turn, and the turns that cost the most.
//!
//! A turn is judged from its player's view alone, and every budget is counted in positions, so the
//! same record always gives the same review.

mod cause;
mod danger;
mod outlook;
#[cfg(test)]
mod tests;
mod turns;

use std::ops::ControlFlow;

pub use cause::Cause;
pub use turns::Variation;

use crate::game::{Outcome, PlayerView, Record, Side};
use crate::sort::Sort;
use outlook::Budget;
use turns::PlayedTurn;

const MOST_POINTS: usize = 3;
/// The share of a win that a turn must give away to be a turning point.
const COSTLY: f32 = 0.1;
/// How many of the turns that look worst at a glance are studied.
const SUSPECTS: usize = 6;

const GLANCE: Budget = Budget {
    nodes: 1_500,
    worlds: 0..4,
};
/// Other worlds, so that a turn picked for looking bad by chance does not look bad again.
const STUDY: Budget = Budget {
    nodes: 12_000,
    worlds: 4..20,
};

/// What the computer makes of a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The opening, then the end of each turn that was played out.
    pub moments: Vec<Moment>,
    /// At most three, in the order of play.
    pub points: Vec<TurningPoint>,
}

/// How a battle stood between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The round of the turn before; 0 for the opening.
    pub round: u8,
    south: u8,
}

/// A turn that gave away much.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The index of the moment that it led to.
    pub moment: usize,
    /// What its player saw before it.
    pub view: PlayerView,
    /// What they did.
    pub played: Variation,
    /// What they could have done with the cards and items that they held.
    pub better: Variation,
    /// Their chances after the turn played, in percent.
    pub played_chances: u8,
    /// Their chances after the better turn, in percent.
    pub better_chances: u8,
    /// The weightiest difference between the two.
    pub cause: Cause,
}

impl Moment {
    /// The moment at which a battle has this result.
    pub fn decided(round: u8, outcome: Outcome) -> Moment {
        let south = percent(outlook::result(outcome, Side::South));
        Moment { round, south }
    }

    /// In percent, a draw counting as half a win. Only a result is 0 or 100.
    pub fn chances(self, side: Side) -> u8 {
        match side {
            Side::South => self.south,
            Side::North => 100 - self.south,
        }
    }

    fn after(turn: &PlayedTurn, chances: f32) -> Moment {
        let (round, own) = (turn.view.public().round(), percent(chances));
        let south = match turn.view.side() {
            Side::South => own,
            Side::North => 100 - own,
        };
        Moment { round, south }
    }
}

/// The [moments](Review::moments) of a review after the opening, before any turn is studied.
pub fn forecasts(record: &Record) -> Vec<Moment> {
    let moment = |turn: &PlayedTurn| Moment::after(turn, outlook::of_played(turn, &GLANCE));
    turns::split(record).iter().map(moment).collect()
}

/// A review under way. It goes a turn at a time, so that other work can come in between.
pub struct Reviewer {
    turns: Vec<PlayedTurn>,
    moments: Vec<Moment>,
    /// What each turn so far seems to have cost.
    glances: Vec<Appraisal>,
    studies: Vec<Appraisal>,
}

/// One turn beside the best that was found in its place.
struct Appraisal {
    turn: usize,
    side: Side,
    better: Variation,
    played_chances: f32,
    better_chances: f32,
    /// What the choice gave away, bad luck aside.
    cost: f32,
    missed_win: bool,
}

impl Reviewer {
    /// Starts on the record's actions, up to the first that is illegal.
    pub fn new(record: &Record) -> Reviewer {
        let south = percent(outlook::of_opening(record.setup(), &GLANCE));
        Reviewer {
            turns: turns::split(record),
            moments: vec![Moment { round: 0, south }],
            glances: Vec::new(),
            studies: Vec::new(),
        }
    }

    /// Looks at one more turn, or else concludes.
    pub fn step(mut self) -> ControlFlow<Review, Reviewer> {
        if let Some(turn) = self.turns.get(self.glances.len()) {
            let glance = self.weigh(self.glances.len(), &GLANCE);
            self.moments
                .push(Moment::after(turn, glance.played_chances));
            self.glances.push(glance);
        } else if let Some(suspect) = self.next_suspect() {
            self.studies.push(self.weigh(suspect, &STUDY));
        } else {
            return ControlFlow::Break(self.conclude());
        }
        ControlFlow::Continue(self)
    }

    fn next_suspect(&self) -> Option<usize> {
        let deciding = self.deciding_turn();
        let costly = worst(&self.glances, COSTLY / 2.0, SUSPECTS, None);
        let others = costly.iter().map(|glance| glance.turn);
        let others = others.filter(|&turn| Some(turn) != deciding);
        let mut suspects = deciding.into_iter().chain(others).take(SUSPECTS);
        suspects.nth(self.studies.len())
    }

    /// The last turn in which the side that ends up behind had even chances or better.
    fn deciding_turn(&self) -> Option<usize> {
        let last = self.moments.last()?;
        let loser = Side::BOTH.into_iter().find(|&it| last.chances(it) < 50)?;
        let open = |glance: &&Appraisal| {
            self.moments[glance.turn].chances(loser) >= 50 || glance.better_chances >= 0.5
        };
        let mut turns = self.glances.iter().filter(|glance| glance.side == loser);
        turns.rfind(open).map(|glance| glance.turn)
    }

    fn weigh(&self, index: usize, budget: &Budget) -> Appraisal {
        let turn = &self.turns[index];
        let better = Variation::best(&turn.view, budget.nodes);
        let played_chances = outlook::of_played(turn, budget);
        let better_chances = outlook::of_line(&turn.view, &better.deeds, budget);
        // Nobody is blamed for what they drew or looted.
        let deserved = match turn.informed {
            Some(_) => outlook::of_line(&turn.view, &turn.line.deeds, budget),
            None => played_chances,
        };
        Appraisal {
            turn: index,
            side: turn.view.side(),
            missed_win: better.wins() && !turn.line.wins(),
            cost: better_chances - played_chances.max(deserved),
            better,
            played_chances,
            better_chances,
        }
    }

    fn conclude(mut self) -> Review {
        let mut worst = worst(&self.studies, COSTLY, MOST_POINTS, self.deciding_turn());
        // The chart must show the figures that the text gives.
        for study in &self.studies {
            let turn = &self.turns[study.turn];
            self.moments[study.turn + 1] = Moment::after(turn, study.played_chances);
        }
        worst.order_by_key(|study| study.turn);
        let point = |study: &Appraisal| {
            let PlayedTurn { view, line, .. } = &self.turns[study.turn];
            TurningPoint {
                moment: study.turn + 1,
                view: view.clone(),
                played: line.clone(),
                better: study.better.clone(),
                played_chances: percent(study.played_chances),
                better_chances: percent(study.better_chances),
                cause: Cause::between(view, line, &study.better),
            }
        };
        Review {
            points: worst.into_iter().map(point).collect(),
            moments: self.moments,
        }
    }
}

/// The costliest turns. The deciding turn comes first, and one of each side's before any other,
/// so that both players learn something.
fn worst(
    appraisals: &[Appraisal],
    least_cost: f32,
    most: usize,
    deciding: Option<usize>,
) -> Vec<&Appraisal> {
    let counts = |appraisal: &&Appraisal| appraisal.missed_win || appraisal.cost >= least_cost;
    let mut worst: Vec<&Appraisal> = appraisals.iter().filter(counts).collect();
    worst.order_by(|a, b| b.cost.total_cmp(&a.cost));
    worst.order_by_key(|appraisal| Some(appraisal.turn) != deciding);
    if let Some(other) = worst.iter().position(|it| it.side != worst[0].side) {
        worst[1..=other].rotate_right(1);
    }
    worst.truncate(most);
    worst
}

fn percent(chances: f32) -> u8 {
    let rounded = (100.0 * chances).round() as u8;
    match chances > 0.0 && chances < 1.0 {
        true => rounded.clamp(1, 99),
        false => rounded,
    }
}

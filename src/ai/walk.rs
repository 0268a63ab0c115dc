//! Distances on foot, round rocks and water, whoever stands in the way.

use arrayvec::ArrayVec;

use crate::game::{Map, Square, Squares};

/// Longer walks all count as this.
const LONGEST: usize = 20;

/// How far some squares are from the nearest of some goals.
pub struct Walks {
    /// The squares that are 0, 1, 2… steps away at most.
    within: ArrayVec<Squares, LONGEST>,
}

impl Walks {
    /// It looks no further than it must to find all the walkers.
    pub fn new(map: Map, goals: Squares, walkers: Squares) -> Walks {
        let barred = map.impassable();
        let (mut within, mut seen) = (ArrayVec::new(), goals - barred);
        while !seen.is_empty() && within.try_push(seen).is_ok() && !(walkers - seen).is_empty() {
            seen = seen.grown(1) - barred;
        }
        Walks { within }
    }

    /// The steps of one of the walkers.
    pub fn from(&self, walker: Square) -> u8 {
        let steps = self.within.iter().position(|near| near.contains(walker));
        steps.unwrap_or(LONGEST) as u8
    }
}

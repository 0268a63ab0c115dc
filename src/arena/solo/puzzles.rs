//! The puzzles that the bot ships with.

use std::sync::LazyLock;

use super::Day;
use crate::ai::puzzle::{Difficulty, Puzzle};

/// The first so many are the daily ones. The rest are given on request, so they spoil no day.
pub const DAILY_PUZZLES: usize = 366;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/puzzles.txt").lines();
    let puzzles = lines.map(|line| line.parse().expect("embedded puzzles parse"));
    puzzles.collect()
});

pub fn all_puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

pub(super) fn daily(day: Day) -> &'static Puzzle {
    &PUZZLES[day.0 as usize % DAILY_PUZZLES]
}

pub(super) fn extra(number: u32) -> Option<&'static Puzzle> {
    PUZZLES[DAILY_PUZZLES..].get(number as usize)
}

/// The number of the extra puzzle at this place among those of a difficulty, which go round.
pub(super) fn nth_extra(difficulty: Difficulty, place: u32) -> Option<u32> {
    let numbered = (0..).zip(&PUZZLES[DAILY_PUZZLES..]);
    let mut fitting = numbered.filter(|(_, puzzle)| puzzle.difficulty == difficulty);
    let place = (place as usize).checked_rem(fitting.clone().count())?;
    fitting.nth(place).map(|(number, _)| number)
}

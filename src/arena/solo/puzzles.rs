//! The puzzles that the bot ships with. Their file has four parts, in the order of the ranges here.

use std::ops::{Range, RangeFrom};
use std::sync::LazyLock;

use super::{Day, Task};
use crate::ai::puzzle::{Difficulty, Grade, Puzzle};

/// How many daily puzzles the first release had. Only its buttons lead to them and to its extras.
pub const DAILY_PUZZLES: usize = 366;
const FIRST_EXTRAS: Range<usize> = DAILY_PUZZLES..593;
/// Whole weeks from Monday to Sunday, so that each keeps its weekday when they come round.
pub const GRADED_DAILIES: Range<usize> = FIRST_EXTRAS.end..FIRST_EXTRAS.end + 53 * Grade::COUNT;
/// In weeks as well. They are given on request, so they spoil no day.
pub const GRADED_EXTRAS: RangeFrom<usize> = GRADED_DAILIES.end..;
/// Day 0 was a Thursday.
const DAYS_SINCE_MONDAY: usize = 3;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/puzzles.txt").lines();
    let puzzles = lines.map(|line| line.parse().expect("embedded puzzles parse"));
    puzzles.collect()
});

pub fn all_puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

impl Task {
    /// None for a lesson, or a number that no puzzle has.
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        PUZZLES.get(self.place()?)
    }

    /// The puzzles of the first release have none.
    pub fn grade(self) -> Option<Grade> {
        let graded = self.place()?.checked_sub(GRADED_DAILIES.start)?;
        Some(Grade::at(graded))
    }

    /// Its line of the file, from 0.
    fn place(self) -> Option<usize> {
        match self {
            Task::Lesson(_) => None,
            Task::Daily(day) => Some(day.0 as usize % DAILY_PUZZLES),
            Task::Graded(day) => {
                let since_monday = day.0 as usize + DAYS_SINCE_MONDAY;
                Some(GRADED_DAILIES.start + since_monday % GRADED_DAILIES.len())
            }
            Task::Extra(number) => FIRST_EXTRAS.chain(GRADED_EXTRAS).nth(number as usize),
        }
    }

    /// A puzzle that has come round again is today's, so that an old button is no way to peek at it.
    pub(super) fn as_of(self, today: Day) -> Task {
        let todays = Task::Graded(today);
        match self {
            Task::Graded(day) if day < today && self.place() == todays.place() => todays,
            _ => self,
        }
    }
}

/// The graded extra at this place among those of a difficulty, which go round.
pub(super) fn nth_extra(difficulty: Difficulty, place: u32) -> Option<Task> {
    let numbered = (FIRST_EXTRAS.len() as u32..).zip(&PUZZLES[GRADED_EXTRAS]);
    let mut fitting = numbered.filter(|(_, puzzle)| puzzle.difficulty == difficulty);
    let place = (place as usize).checked_rem(fitting.clone().count())?;
    fitting.nth(place).map(|(number, _)| Task::Extra(number))
}

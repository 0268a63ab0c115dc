//! What a user has achieved, in every server.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Attempt, Exercise, Lesson, Outcome, Scores, Task};
use crate::ai::puzzle::Difficulty;
use crate::arena::document::Document;
use crate::clock::Time;
use crate::store::DocumentKind;

const DAY_IN_MILLIS: i64 = 86_400_000;

/// A UTC day, counted from the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn of(time: Time) -> Day {
        Day(u32::try_from(time.0 / DAY_IN_MILLIS).unwrap_or(0))
    }

    pub fn next(self) -> Day {
        Day(self.0.saturating_add(1))
    }

    pub fn start(self) -> Time {
        Time(i64::from(self.0) * DAY_IN_MILLIS)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    lessons: BTreeSet<String>,
    /// The latest daily puzzle that was opened on its own day.
    opened: Option<Day>,
    /// The latest whose solution was shown.
    revealed: Option<Day>,
    /// The last day of the streak.
    solved: Option<Day>,
    streak: u32,
    best_streak: u32,
    /// How many puzzles of each difficulty were given on request.
    served: [u32; Difficulty::ALL.len()],
    pub rivals: Scores,
}

impl Progress {
    pub fn has_passed(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.id)
    }

    /// The first that is not passed.
    pub fn next_lesson(&self) -> Option<u8> {
        let mut numbered = (0..).zip(Lesson::all());
        numbered.find_map(|(number, lesson)| (!self.has_passed(lesson)).then_some(number))
    }

    /// It stands until a whole day has gone by unsolved.
    pub fn streak(&self, today: Day) -> u32 {
        let alive = self.solved.is_some_and(|day| day.next() >= today);
        if alive { self.streak } else { 0 }
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    pub fn has_solved(&self, day: Day) -> bool {
        self.solved == Some(day)
    }

    /// Whether that day's puzzle is solved, or its solution was shown.
    pub fn is_done_with(&self, day: Day) -> bool {
        self.has_solved(day) || self.revealed == Some(day)
    }

    /// Whether solving that day's puzzle now adds to the streak. One begun before midnight may be
    /// finished after it.
    pub fn is_at_stake(&self, day: Day, today: Day) -> bool {
        let is_current = self.opened == Some(day) && day.next() >= today;
        is_current && self.revealed != Some(day) && !self.has_solved(day)
    }

    pub(super) fn note(&mut self, attempt: &Attempt, today: Day) {
        match (attempt.task, attempt.exercise) {
            (Task::Daily(day), _) => self.note_daily(day, attempt.outcome, today),
            (_, Exercise::Lesson(lesson)) if attempt.outcome == Some(Outcome::Passed) => {
                self.lessons.insert(lesson.id.into());
            }
            _ => {}
        }
    }

    fn note_daily(&mut self, day: Day, outcome: Option<Outcome>, today: Day) {
        if day == today {
            self.opened = self.opened.max(Some(day));
        }
        match outcome {
            _ if !self.is_at_stake(day, today) => {}
            Some(Outcome::Revealed) => self.revealed = Some(day),
            Some(Outcome::Passed) => {
                self.streak = self.streak(day) + 1;
                self.best_streak = self.best_streak.max(self.streak);
                self.solved = Some(day);
            }
            Some(Outcome::Missed) | None => {}
        }
    }

    /// Counts one more, and returns how many came before it.
    pub(super) fn serve(&mut self, difficulty: Difficulty) -> u32 {
        let served = &mut self.served[difficulty as usize];
        std::mem::replace(served, served.wrapping_add(1))
    }
}

impl Document for Progress {
    const KIND: DocumentKind = DocumentKind::Progress;
}

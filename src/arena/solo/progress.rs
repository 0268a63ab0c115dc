//! What a user has achieved, in every server.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Attempt, Effort, Exercise, Lesson, Outcome, Scores, Task, Wish};
use crate::ai::puzzle::Difficulty;
use crate::arena::denial::Denial;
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
    /// On the latest graded daily puzzle that was opened on its own day.
    effort: Option<Effort>,
    /// How many of the first release's puzzles were given on request. Only an export shows it.
    served: [u32; Difficulty::ALL.len()],
    /// How many graded puzzles of each difficulty were given on request.
    served_graded: [u32; Difficulty::ALL.len()],
    pub rivals: Scores,
}

/// A daily puzzle's result, as it is shared.
pub struct Solved {
    pub effort: Effort,
    pub streak: u32,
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
        self.is_in_play(day, today) && !self.has_solved(day)
    }

    fn is_in_play(&self, day: Day, today: Day) -> bool {
        self.opened == Some(day) && day.next() >= today && self.revealed != Some(day)
    }

    /// What that day's graded puzzle took, if it was solved. It lasts to the end of the next day,
    /// or until the next puzzle is opened.
    pub fn result(&self, day: Day, today: Day) -> Option<&Effort> {
        let effort = self.effort.as_ref().filter(|_| day.next() >= today);
        effort.filter(|effort| effort.day == day && effort.is_solved)
    }

    pub(super) fn note(&mut self, attempt: &Attempt, wish: Wish, today: Day) {
        match (attempt.task.day(), attempt.exercise) {
            (Some(day), _) => self.note_daily(day, attempt, wish, today),
            (_, Exercise::Lesson(lesson)) if attempt.outcome == Some(Outcome::Passed) => {
                self.lessons.insert(lesson.id.into());
            }
            _ => {}
        }
    }

    fn note_daily(&mut self, day: Day, attempt: &Attempt, wish: Wish, today: Day) {
        if day == today {
            self.opened = self.opened.max(Some(day));
        }
        if !self.is_in_play(day, today) || self.result(day, today).is_some() {
            return;
        }
        if attempt.outcome == Some(Outcome::Revealed) {
            self.revealed = Some(day);
            return;
        }
        if attempt.task == Task::Graded(day) {
            self.effort.take_if(|effort| effort.day != day);
            let effort = self.effort.get_or_insert_with(|| Effort::new(day));
            effort.note(attempt, wish);
        }
        if attempt.outcome == Some(Outcome::Passed) && !self.has_solved(day) {
            self.streak = self.streak(day) + 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.solved = Some(day);
        }
    }

    pub(super) fn share(&mut self, day: Day, today: Day, channel: u64) -> Result<Solved, Denial> {
        let result = self.result(day, today).cloned();
        let mut effort = result.ok_or(Denial::NothingToShare)?;
        effort.share(channel)?;
        self.effort = Some(effort.clone());
        let streak = self.streak(today);
        Ok(Solved { effort, streak })
    }

    pub(super) fn unshare(&mut self, channel: u64) {
        if let Some(effort) = &mut self.effort {
            effort.unshare(channel);
        }
    }

    /// Counts one more, and returns how many came before it.
    pub(super) fn serve(&mut self, difficulty: Difficulty) -> u32 {
        let served = &mut self.served_graded[difficulty as usize];
        std::mem::replace(served, served.wrapping_add(1))
    }
}

impl Document for Progress {
    const KIND: DocumentKind = DocumentKind::Progress;
}

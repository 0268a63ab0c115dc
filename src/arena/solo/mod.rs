//! A position played alone: a lesson, a puzzle or a mission.
//!
//! None is a battle. Each control of a lesson or a puzzle carries the task and the actions so far,
//! which are replayed on every click. A mission is too long for that, so its actions are stored.

mod attempt;
mod campaign;
mod effort;
mod ladder;
mod lesson;
mod missions;
mod progress;
mod puzzles;

pub use attempt::{Advice, Attempt, Moves, Outcome, Wish};
pub use campaign::Campaign;
pub use effort::Effort;
pub use ladder::{Score, Scores};
pub use lesson::Lesson;
pub use missions::{Change, MissionView};
pub use progress::{Day, Progress, Solved};
pub use puzzles::{DAILY_PUZZLES, GRADED_DAILIES, GRADED_EXTRAS, all_puzzles};

use super::document;
use crate::ai::puzzle::{Difficulty, Puzzle};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::thinkers::Thinkers;
use crate::arena::visit::Visit;
use crate::game::Game;
use crate::store::Store;
use crate::thread_pool::Urgency;

/// Which position is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Counted from 0.
    Lesson(u8),
    /// That day's puzzle in the first release. Hosts upgrade on different days, so a posted button
    /// may name any.
    Daily(Day),
    /// That day's puzzle.
    Graded(Day),
    /// Counted from 0 among the puzzles that are never daily.
    Extra(u32),
}

/// What a [`Task`] names.
#[derive(Clone, Copy, Debug)]
pub enum Exercise {
    Lesson(&'static Lesson),
    Puzzle(&'static Puzzle),
}

impl Task {
    /// The day of a daily puzzle of either kind.
    pub fn day(self) -> Option<Day> {
        match self {
            Task::Daily(day) | Task::Graded(day) => Some(day),
            Task::Lesson(_) | Task::Extra(_) => None,
        }
    }

    fn exercise(self, today: Day) -> Option<Exercise> {
        match self {
            Task::Lesson(number) => Lesson::all().get(usize::from(number)).map(Exercise::Lesson),
            _ if self.day() > Some(today) => None,
            _ => self.puzzle().map(Exercise::Puzzle),
        }
    }
}

impl Exercise {
    fn start(self) -> &'static Game {
        match self {
            Exercise::Lesson(lesson) => &lesson.start,
            Exercise::Puzzle(puzzle) => &puzzle.game,
        }
    }
}

#[derive(Clone)]
pub struct Solo {
    store: Store,
    thinkers: Thinkers,
    /// Apart, so that a click on a lesson or a puzzle never waits for a mission's rival.
    rivals: Thinkers,
}

impl Solo {
    pub(super) fn new(store: Store) -> Solo {
        Solo {
            store,
            thinkers: Thinkers::half_the_cores(Urgency::Usual),
            rivals: Thinkers::half_the_cores(Urgency::Usual),
        }
    }

    pub async fn progress(&self, user: u64) -> Result<Progress> {
        document::read(&self.store, user).await
    }

    /// Replays `line`, does what the visitor wishes, and keeps what that achieves.
    pub async fn attempt(
        &self,
        visit: &Visit,
        task: Task,
        line: Moves,
        wish: Wish,
    ) -> Result<(Attempt, Progress)> {
        let today = Day::of(visit.at);
        let task = task.as_of(today);
        let play = move || Attempt::play(task, task.exercise(today)?, &line, wish);
        // Judging an order and giving a hint both search.
        let attempt = self.thinkers.run(play).await?.ok_or(Denial::UnknownTask)?;
        let note = |progress: &mut Progress| {
            progress.note(&attempt, wish, today);
            Ok(())
        };
        let (progress, ()) = document::change(&self.store, visit.person.id, note).await?;
        Ok((attempt, progress))
    }

    /// A puzzle that the user has not been given yet, until they have had them all.
    pub async fn next_puzzle(&self, user: u64, difficulty: Difficulty) -> Result<Task> {
        let serve = |progress: &mut Progress| Ok(progress.serve(difficulty));
        let (_, served) = document::change(&self.store, user, serve).await?;
        Ok(puzzles::nth_extra(difficulty, served).ok_or(Denial::UnknownTask)?)
    }

    /// Takes the visitor's one chance to show that day's result in this channel.
    pub async fn share(&self, visit: &Visit, day: Day) -> Result<Solved> {
        visit.place.guild.ok_or(Denial::NobodyToShareWith)?;
        let (today, channel) = (Day::of(visit.at), visit.place.channel);
        let share = |progress: &mut Progress| progress.share(day, today, channel);
        let (_, solved) = document::change(&self.store, visit.person.id, share).await?;
        Ok(solved)
    }

    /// Gives that chance back, once it is certain that nothing was posted.
    pub async fn unshare(&self, visit: &Visit) -> Result<()> {
        let unshare = |progress: &mut Progress| {
            progress.unshare(visit.place.channel);
            Ok(())
        };
        document::change(&self.store, visit.person.id, unshare).await?;
        Ok(())
    }

    /// Whether the user has neither played a battle nor finished the tutorial.
    pub async fn is_newcomer(&self, user: u64) -> Result<bool> {
        Ok(!self.store.has_played(user).await?
            && self.progress(user).await?.next_lesson().is_some())
    }
}

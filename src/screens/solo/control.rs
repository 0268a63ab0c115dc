//! The controls of lessons and puzzles.

use crate::ai::puzzle::Difficulty;
use crate::arena::solo::{Day, Moves, Task, Wish};
use crate::game::Action;
use crate::screens::token::{Fields, Token, tokens};
use crate::screens::{Control, Page};

/// Hexadecimal digits for each action of a line. No position has 4096 legal actions.
const DIGITS: usize = 3;

tokens! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum SoloControl {
        /// The first lesson that is not passed.
        Tutorial = "tutorial",
        Lessons = "lessons",
        /// Today's, or a new one of this difficulty.
        Puzzle(difficulty: Option<Difficulty>) = "puzzle",
        Play(task: Task, line: Moves, ask: Ask) = "play",
        /// That day's result, in the channel.
        Share(day: Day) = "share",
    }
}

tokens! {
    /// What a click asks of the position.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Ask {
        Start = "start",
        Look(page: Page) = "look",
        Order(action: Action) = "order",
        Undo = "undo",
        /// Which unit acts next or, in full, what it does.
        Hint(in_full: bool) = "hint",
        ConfirmSolution = "sure",
        Solution = "solution",
    }
}

impl Ask {
    pub fn wish(self) -> Wish {
        match self {
            Ask::Start | Ask::Look(_) | Ask::ConfirmSolution => Wish::Look,
            Ask::Order(action) => Wish::Order(action),
            Ask::Undo => Wish::Undo,
            Ask::Hint(in_full) => Wish::Hint { in_full },
            Ask::Solution => Wish::Solution,
        }
    }

    pub fn of(self, task: Task, line: &Moves) -> Control {
        Control::Solo(SoloControl::Play(task, line.clone(), self))
    }
}

pub fn start(task: Task) -> Control {
    Ask::Start.of(task, &Moves::default())
}

impl Token for Task {
    fn write(&self, fields: &mut Vec<String>) {
        let (tag, number) = match *self {
            Task::Lesson(number) => ("l", number.into()),
            Task::Daily(day) => ("d", day.0),
            Task::Graded(day) => ("g", day.0),
            Task::Extra(number) => ("x", number),
        };
        fields.extend([tag.into(), number.to_string()]);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        match fields.next()? {
            "l" => u8::read(fields).map(Task::Lesson),
            "d" => Day::read(fields).map(Task::Daily),
            "g" => Day::read(fields).map(Task::Graded),
            "x" => u32::read(fields).map(Task::Extra),
            _ => None,
        }
    }
}

impl Token for Day {
    fn write(&self, fields: &mut Vec<String>) {
        self.0.write(fields);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        u32::read(fields).map(Day)
    }
}

impl Token for Moves {
    fn write(&self, fields: &mut Vec<String>) {
        let places = self.0.iter().map(|place| format!("{place:0DIGITS$x}"));
        fields.push(places.collect());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let text = fields.next()?;
        let place = |at| u16::from_str_radix(text.get(at..at + DIGITS)?, 16).ok();
        let places = (0..text.len()).step_by(DIGITS).map(place);
        places.collect::<Option<_>>().map(Moves)
    }
}

impl Token for Difficulty {
    fn write(&self, fields: &mut Vec<String>) {
        fields.push(self.id().into());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        fields.next().and_then(Difficulty::from_id)
    }
}

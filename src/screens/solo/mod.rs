//! Lessons and puzzles: their words and buttons around the battle's own panel.

mod control;
mod lesson;
mod puzzle;
mod share;

pub use control::{Ask, SoloControl};
pub use lesson::{invitation, lesson_button, lessons};
pub use share::shared_puzzle;

use super::alone::Alone;
use super::panel::{Panel, PlayedIn, Surround};
use super::parts::{button, picture};
use super::{Control, Page, remark};
use crate::ai::Level;
use crate::arena::solo::{Advice, Attempt, Day, Exercise, Moves, Progress, Task};
use crate::arena::{DeckName, DuelView, Opponent, OwnView, Remark, Visit};
use crate::game::{BySide, Event, Square};
use crate::message::{Button, Message};
use crate::render::{Board, Marks, Picture, Plan};
use crate::text::{Lang, tr};

/// The answer to one click on a lesson or a puzzle.
pub struct SoloScreen<'a> {
    pub visit: &'a Visit,
    pub attempt: &'a Attempt,
    pub progress: &'a Progress,
    pub ask: Ask,
    pub lang: Lang,
}

impl SoloScreen<'_> {
    pub fn message(&self) -> Message {
        match self.attempt.exercise {
            Exercise::Lesson(lesson) => self.lesson(lesson),
            Exercise::Puzzle(puzzle) => self.puzzle(puzzle),
        }
    }

    fn today(&self) -> Day {
        Day::of(self.visit.at)
    }

    fn control(&self, ask: Ask) -> Control {
        ask.of(self.attempt.task, &self.attempt.line)
    }

    /// Not [`Ask::Start`], which does not reopen a daily puzzle that is solved.
    fn retry_button(&self) -> Button {
        let afresh = Ask::Look(Page::MAIN).of(self.attempt.task, &Moves::default());
        button(afresh, self.lang, "button-retry")
    }

    fn page(&self) -> Page {
        match self.ask {
            Ask::Look(page) => page,
            _ => Page::MAIN,
        }
    }

    fn refusal(&self) -> String {
        match self.attempt.advice {
            Some(Advice::Refused(action, why)) => remark(self.lang, &Remark::Refused(action, why)),
            _ => String::new(),
        }
    }

    fn panel(&self, surround: &Surround, page: Page) -> Message {
        self.on_panel(surround, |panel| panel.page(page))
    }

    /// The board under this text, without controls.
    fn still(&self, text: String) -> Message {
        self.on_panel(&Surround::default(), |panel| {
            panel.with_board(text, Marks::default())
        })
    }

    /// Draws orders that are yet to be given on the message's board, unless that is in text.
    fn with_plan<'a>(
        &self,
        mut message: Message,
        selected: Option<Square>,
        events: impl IntoIterator<Item = &'a Event>,
    ) -> Message {
        let (own, duel) = self.views();
        let side = own.cards.side();
        let board = Board {
            viewer: Some(side),
            marks: Marks {
                selected,
                ..Marks::default()
            },
            ..picture(&duel, side, self.lang)
        };
        if let Some(file) = message.files.first_mut() {
            let (plan, in_text) = (Plan::new(board, events).file(), file.stand_in());
            *file = match in_text {
                Some(in_text) => plan.or_else(move || in_text.clone()),
                None => plan,
            };
        }
        message
    }

    fn on_panel(&self, surround: &Surround, show: impl FnOnce(Panel<'_>) -> Message) -> Message {
        let (own, duel) = self.views();
        show(Panel {
            played_in: PlayedIn::Solo(self.attempt, surround),
            duel: &duel,
            own: &own,
            lang: self.lang,
            note: "",
        })
    }

    /// Against a squire who stands still.
    fn views(&self) -> (OwnView, DuelView) {
        let key = match self.attempt.exercise {
            Exercise::Lesson(_) => "button-tutorial",
            Exercise::Puzzle(_) => "button-puzzle",
        };
        Alone {
            visit: self.visit,
            cards: self.attempt.view(),
            opponent: Opponent::Level(Level::Squire),
            captions: BySide::from_fn(|_| DeckName::Own(tr!(self.lang, key))),
            log: &self.attempt.log,
            position: self.attempt.log.len() as u32,
            can_undo: !self.attempt.log.is_empty(),
        }
        .views()
    }
}

pub(super) fn daily_button(day: Day, lang: Lang) -> Button {
    button(
        control::start(Task::Graded(day)),
        lang,
        "button-daily-puzzle",
    )
}

pub(super) fn tutorial_button(lang: Lang) -> Button {
    button(
        Control::Solo(SoloControl::Tutorial),
        lang,
        "button-tutorial",
    )
    .emoji("🎓")
}

pub(super) fn puzzle_button(lang: Lang) -> Button {
    let control = Control::Solo(SoloControl::Puzzle(None));
    button(control, lang, "button-puzzle").emoji("🧩")
}

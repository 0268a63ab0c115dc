//! The tutorial: a lesson, its closing line, and the list of them all.

use super::control::start;
use super::{SoloControl, SoloScreen};
use crate::ai::rival::Rival;
use crate::arena::solo::{Advice, Lesson, Outcome, Progress, Task};
use crate::game::PublicView;
use crate::message::{Button, Choice, Menu, Message, Style};
use crate::screens::Bout;
use crate::screens::links::next_step_button;
use crate::screens::panel::Surround;
use crate::screens::parts::{button, lines, menu_button, small};
use crate::screens::{Control, Focus, Page};
use crate::text::{Lang, tr};

pub fn lessons(lang: Lang, progress: &Progress) -> Message {
    let mark = |lesson| {
        if progress.has_passed(lesson) {
            "✅"
        } else {
            "⬜"
        }
    };
    let name = |number: u8, lesson| format!("{}. {}", number + 1, title(lesson, lang));
    let numbered = || (0..).zip(Lesson::all());
    let list = numbered().map(|(number, it)| format!("{} {}", mark(it), name(number, it)));
    let choices = numbered().map(|(number, lesson)| {
        Choice::new(start(Task::Lesson(number)), name(number, lesson)).emoji(mark(lesson))
    });
    let (intro, onward) = match progress.next_lesson() {
        Some(number) => ("tutorial-intro", next_button(number, lang)),
        None => ("tutorial-finished", squire_button(lang)),
    };
    let placeholder = tr!(lang, "tutorial-pick");
    Message::text(lines([tr!(lang, intro)].into_iter().chain(list)))
        .menu(Menu::new(Control::List(0), placeholder, choices))
        .buttons([onward, menu_button(lang)])
}

/// The menu's pointer to the tutorial. Someone who finished it hears of a lesson added since.
pub fn invitation(lang: Lang, is_newcomer: bool, progress: &Progress) -> String {
    let mut left = Lesson::all().iter().filter(|it| !progress.has_passed(it));
    match (left.next(), left.next()) {
        (Some(last), None) => tr!(lang, "tutorial-one-left", title = title(last, lang)),
        _ if is_newcomer => tr!(lang, "tutorial-invitation"),
        _ => String::new(),
    }
}

impl SoloScreen<'_> {
    pub(super) fn lesson(&self, lesson: &Lesson) -> Message {
        let (lang, view) = (self.lang, self.attempt.view());
        let say = |topic| saying(lesson, topic, view.public(), lang);
        let number = Lesson::all().iter().take_while(|it| it.id != lesson.id);
        let number = number.count() as u8;
        let heading = tr!(
            lang,
            "lesson-heading",
            number = number + 1,
            count = Lesson::all().len(),
            title = say("title")
        );
        match self.attempt.outcome {
            Some(Outcome::Passed) => {
                self.passed(number, lines([heading, format!("✅ {}", say("closing"))]))
            }
            Some(_) => self
                .still(lines([heading, tr!(lang, "lesson-missed")]))
                .buttons([self.retry_button(), lessons_button(lang)]),
            None => {
                let brief = match self.attempt.advice {
                    Some(Advice::Wrong(key)) => {
                        let hint = key.map(|key| tr!(lang, key)).unwrap_or_default();
                        tr!(lang, "lesson-wrong", hint = hint)
                    }
                    _ if self.opened_hand() && lesson.says("hand", view.public()).is_some() => {
                        say("hand")
                    }
                    _ => say("brief"),
                };
                let task = small(format!("🎯 {}", say("task")));
                let surround = Surround {
                    heading,
                    task: lines([small(brief), task, small(self.refusal())]),
                    tools: vec![lessons_button(lang)],
                    may_end_turn: true,
                };
                self.panel(&surround, self.page())
            }
        }
    }

    fn opened_hand(&self) -> bool {
        matches!(self.page(), Page::Board(Focus::Hand | Focus::Card(_), ..))
    }

    /// On to the next lesson; after the last, to one that was skipped, or to a battle.
    fn passed(&self, number: u8, text: String) -> Message {
        let lang = self.lang;
        let following = Some(number + 1).filter(|&next| usize::from(next) < Lesson::all().len());
        match following.or(self.progress.next_lesson()) {
            Some(next) => self.still(text).buttons([
                next_button(next, lang),
                self.retry_button(),
                lessons_button(lang),
            ]),
            None => self
                .still(lines([text, tr!(lang, "tutorial-finished")]))
                .buttons([
                    next_step_button(lang),
                    squire_button(lang).style(Style::Secondary),
                ]),
        }
    }
}

fn saying(lesson: &Lesson, topic: &str, view: &PublicView, lang: Lang) -> String {
    let key = lesson.says(topic, view);
    key.map(|key| tr!(lang, key)).unwrap_or_default()
}

fn title(lesson: &Lesson, lang: Lang) -> String {
    saying(lesson, "title", lesson.start.public(), lang)
}

/// "Lesson 3: Ranged units".
pub fn lesson_button(number: u8, lang: Lang) -> Button {
    let lesson = Lesson::all().get(usize::from(number));
    let title = lesson.map(|it| title(it, lang)).unwrap_or_default();
    let label = tr!(lang, "next-lesson", number = number + 1, title = title);
    Button::new(start(Task::Lesson(number)), label)
}

fn next_button(number: u8, lang: Lang) -> Button {
    button(start(Task::Lesson(number)), lang, "button-next-lesson").style(Style::Success)
}

fn lessons_button(lang: Lang) -> Button {
    button(Control::Solo(SoloControl::Lessons), lang, "button-lessons")
}

fn squire_button(lang: Lang) -> Button {
    let control = Control::Ladder(
        Bout {
            rival: Rival::all().next(),
            ..Bout::SUGGESTED
        },
        true,
    );
    button(control, lang, "button-fight-squire")
        .emoji("⚔️")
        .style(Style::Success)
}

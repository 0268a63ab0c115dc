//! A solved daily puzzle as one line for the channel. It tells nothing of the position.

use super::control::start;
use crate::ai::puzzle::{Difficulty, Grade};
use crate::arena::Person;
use crate::arena::solo::{Effort, Solved, Task};
use crate::message::{Message, Style};
use crate::screens::parts::{button, dotted};
use crate::text::{Lang, escape, tr};

pub fn shared_puzzle(lang: Lang, by: &Person, solved: &Solved) -> Message {
    let task = Task::Graded(solved.effort.day);
    let told = task.grade().map(|grade| {
        let (player, weekday) = (escape(&by.name), grade.number());
        let deed = tr!(lang, "puzzle-shared", player = player, weekday = weekday);
        dotted([deed, grade_name(lang, grade)])
    });
    let streak = tr!(lang, "puzzle-shared-streak", days = solved.streak);
    let line = dotted(
        told.into_iter()
            .chain([effort(lang, &solved.effort), streak]),
    );
    let invitation = button(start(task), lang, "button-try-puzzle").emoji("🧩");
    Message::text(line).buttons([invitation.style(Style::Primary)])
}

pub(super) fn effort(lang: Lang, effort: &Effort) -> String {
    dotted([
        tr!(lang, "puzzle-tries", count = effort.tries),
        tr!(lang, "puzzle-hints", count = effort.hints),
    ])
}

pub(super) fn difficulty_name(lang: Lang, difficulty: Difficulty) -> String {
    tr!(lang, format!("puzzle-{}", difficulty.id()))
}

/// "Hard 6/7".
pub(super) fn grade_name(lang: Lang, grade: Grade) -> String {
    let word = difficulty_name(lang, grade.difficulty());
    format!("{word} {}/{}", grade.number(), Grade::COUNT)
}

//! A puzzle, its hints, and how it ended.

use super::share::{difficulty_name, effort, grade_name};
use super::{Ask, SoloControl, SoloScreen};
use crate::ai::puzzle::{Difficulty, Puzzle};
use crate::arena::Entry;
use crate::arena::solo::{Advice, Day, Effort, Outcome, Task};
use crate::game::Ruleset;
use crate::message::{Button, Message, Style};
use crate::screens::fit::{Caption, Need};
use crate::screens::links::next_step_button;
use crate::screens::panel::Surround;
use crate::screens::parts::{button, confirmation, countdown, dotted, lines, menu_button, small};
use crate::screens::{Control, Focus, Page, narrate, recap};
use crate::text::{Named, tr};

impl SoloScreen<'_> {
    pub(super) fn puzzle(&self, puzzle: &Puzzle) -> Message {
        let (lang, heading) = (self.lang, self.heading(puzzle));
        if self.ask == Ask::ConfirmSolution {
            let keep_trying = self.control(Ask::Look(Page::MAIN));
            let reveal = self.control(Ask::Solution);
            return confirmation(
                self.still(lines([heading, tr!(lang, "puzzle-confirm-solution")])),
                button(reveal, lang, "button-solution"),
                button(keep_trying, lang, "button-keep-trying"),
            );
        }
        let solved = self.result().is_some();
        let told = |key| {
            vec![(
                Need::Kept,
                lines([heading.clone(), self.verdict(key), self.standing()]),
            )]
        };
        match self.attempt.outcome {
            None if solved && self.ask == Ask::Start => {
                self.finished(told("puzzle-already-solved"))
            }
            None => self.trying(heading),
            Some(Outcome::Missed) => self
                .still(lines([heading, tr!(lang, "puzzle-missed")]))
                .buttons([
                    self.retry_button().style(Style::Primary),
                    button(self.control(Ask::Undo), lang, "button-undo"),
                    self.solution_button(),
                    menu_button(lang),
                ]),
            Some(Outcome::Passed) => self.finished(told("puzzle-solved")),
            Some(Outcome::Revealed) => {
                let steps = (1..).zip(&self.attempt.log);
                let steps =
                    steps.map(|(n, entry)| small(format!("{n}. {}", recap::order(lang, entry))));
                let text = vec![
                    (Need::Wanted, heading),
                    (Need::Spare, tr!(lang, "puzzle-solution")),
                    (Need::Kept, lines(steps)),
                ];
                let events = self.attempt.log.iter().flat_map(|entry| &entry.events);
                self.with_plan(self.finished(text), None, events)
            }
        }
    }

    fn day(&self) -> Option<Day> {
        self.attempt.task.day()
    }

    /// What this puzzle took, while that can be shared.
    fn result(&self) -> Option<&Effort> {
        let Task::Graded(day) = self.attempt.task else {
            return None;
        };
        self.progress.result(day, self.today())
    }

    fn heading(&self, puzzle: &Puzzle) -> String {
        let lang = self.lang;
        let title = match self.attempt.task {
            Task::Extra(number) => tr!(lang, "puzzle-extra", number = number + 1),
            _ if self.day() == Some(self.today()) => tr!(lang, "puzzle-daily"),
            _ => tr!(lang, "puzzle-past"),
        };
        let streak = self.progress.streak(self.today());
        let streak = (streak > 0 && self.day().is_some()).then(|| format!("🔥 {streak}"));
        let difficulty = match self.attempt.task.grade() {
            Some(grade) => grade_name(lang, grade),
            None => difficulty_name(lang, puzzle.difficulty),
        };
        dotted([title, difficulty, streak.unwrap_or_default()])
    }

    fn trying(&self, heading: String) -> Message {
        let (lang, view) = (self.lang, self.attempt.view());
        let towers = view.public().towers(view.side().opponent()).len();
        let colour = tr!(lang, format!("puzzle-{}", view.side().id()));
        let goal = tr!(lang, "puzzle-goal", colour = colour, towers = towers);
        let ruleset = view.public().ruleset();
        let dated = (ruleset != Ruleset::CURRENT)
            .then(|| small(tr!(lang, "puzzle-old-ruleset", number = ruleset.number())));
        let next = self.next_order();
        let astray = self.attempt.advice == Some(Advice::Astray);
        let (hint, page) = match &next {
            Some(entry) => self.hint(entry).unzip(),
            None => (astray.then(|| tr!(lang, "puzzle-astray")), None),
        };
        let next_hint = self.control(Ask::Hint(matches!(self.ask, Ask::Hint(_))));
        // A phone's row has no room for both.
        let help = match astray {
            true => self.retry_button(),
            false => button(next_hint, lang, "button-hint"),
        };
        let surround = Surround {
            heading: lines([heading].into_iter().chain(dated)),
            task: lines([goal, hint.unwrap_or_default(), self.refusal()].map(small)),
            tools: vec![help.style(Style::Primary), self.solution_button()],
            may_end_turn: false,
        };
        let message = self.panel(&surround, page.unwrap_or(self.page()));
        match next.filter(|_| self.ask == Ask::Hint(true)) {
            Some(entry) => self.with_plan(message, entry.action.orders(), &entry.events),
            None => message,
        }
    }

    /// The order that was advised, and what it would do.
    fn next_order(&self) -> Option<Entry> {
        let Some(Advice::Next(action)) = self.attempt.advice else {
            return None;
        };
        let view = self.attempt.view();
        Some(Entry {
            side: view.side(),
            round: view.public().round(),
            action,
            events: view.forecast(action).ok()?.events().to_vec(),
        })
    }

    /// Its words, and the page that has the unit selected.
    fn hint(&self, entry: &Entry) -> Option<(String, Page)> {
        let (lang, view) = (self.lang, self.attempt.view());
        let square = entry.action.orders().or(entry.action.stand())?;
        let named = |square| {
            let kind = view.public().piece(square)?.kind;
            Some(format!("{} {square}", kind.short_name(lang)))
        };
        let text = if self.ask == Ask::Hint(true) {
            format!("💡 {}", narrate::entry(lang, entry))
        } else {
            tr!(lang, "puzzle-hint-unit", unit = named(square)?)
        };
        Some((text, Page::on(Focus::Unit(square))))
    }

    /// It asks first if the streak is at stake.
    fn solution_button(&self) -> Button {
        let at_stake = |day| self.progress.is_at_stake(day, self.today());
        let ask = match self.day().is_some_and(at_stake) {
            true => Ask::ConfirmSolution,
            false => Ask::Solution,
        };
        button(self.control(ask), self.lang, "button-solution")
    }

    /// The message with this key, and what the puzzle took.
    fn verdict(&self, key: &str) -> String {
        let took = self.result().map(|result| effort(self.lang, result));
        dotted([tr!(self.lang, key), took.unwrap_or_default()])
    }

    /// What a daily puzzle did for the streak.
    fn standing(&self) -> String {
        match self.day() {
            Some(day) if self.progress.has_solved(day) => tr!(
                self.lang,
                "puzzle-streak",
                days = self.progress.streak(self.today()),
                best = self.progress.best_streak()
            ),
            Some(_) => tr!(self.lang, "puzzle-no-streak"),
            None => String::new(),
        }
    }

    fn finished(&self, mut text: Vec<(Need, String)>) -> Message {
        let (lang, today) = (self.lang, self.today());
        let is_todays = self.attempt.task == Task::Graded(today);
        let onward = match is_todays {
            true => tr!(lang, "puzzle-next", when = countdown(today.next().start())),
            false => tr!(lang, "puzzle-another"),
        };
        let puzzle = |difficulty| Control::Solo(SoloControl::Puzzle(difficulty));
        let another = Difficulty::ALL.map(|difficulty| {
            Button::new(puzzle(Some(difficulty)), difficulty_name(lang, difficulty))
                .style(Style::Primary)
        });
        let daily = (!is_todays).then(|| button(puzzle(None), lang, "button-daily-puzzle"));
        let share = self.result().map(|result| {
            let control = Control::Solo(SoloControl::Share(result.day));
            button(control, lang, "button-share").emoji("📣")
        });
        // A phone's row has no room for all four.
        let retry = (share.is_none() || daily.is_none()).then(|| self.retry_button());
        let others = [share, retry, daily].into_iter().flatten();
        let next_step = is_todays.then(|| next_step_button(lang));
        let rows = Message::default()
            .buttons(next_step.into_iter().chain(another))
            .buttons(others.chain([menu_button(lang)]))
            .rows;
        text.push((Need::Spare, small(onward)));
        let board = self.still(Caption(text).above(&rows));
        Message { rows, ..board }
    }
}

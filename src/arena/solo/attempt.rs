//! One try at a lesson or a puzzle, rebuilt from its actions.

use super::{Exercise, Task};
use crate::ai::puzzle::Puzzle;
use crate::ai::solver::{Solution, has_won, solve};
use crate::arena::battle::Entry;
use crate::game::{Action, Game, PlayerView, Refusal, Side};
use crate::sort::Sort;

const HINT_NODES: u32 = 100_000;
/// Spent on each click once no attack is open, to tell a lost try from a quiet move.
const VERDICT_NODES: u32 = 2_000;

/// The player's actions so far, each as its place among the legal ones, sorted as written.
/// Notation would not fit in a control.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub Vec<u16>);

impl Moves {
    /// More than an order for each of seven units and every item.
    pub const LONGEST: usize = 12;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Look,
    Order(Action),
    Undo,
    Hint { in_full: bool },
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    /// The goal is out of reach.
    Missed,
    /// The log is the solution, and the position the one that it starts from.
    Revealed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Refused(Action, Refusal),
    /// The order would have failed the lesson, so it was not given. This is the key of its hint.
    Wrong(Option<&'static str>),
    /// This action leads to a win.
    Next(Action),
    /// No win was found from here.
    Astray,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub task: Task,
    pub exercise: Exercise,
    pub line: Moves,
    /// The player's own actions.
    pub log: Vec<Entry>,
    /// None while it goes on.
    pub outcome: Option<Outcome>,
    pub advice: Option<Advice>,
    side: Side,
    game: Game,
}

impl Attempt {
    pub fn view(&self) -> PlayerView {
        self.game.view(self.side)
    }

    /// None if the line cannot be played.
    pub fn play(task: Task, exercise: Exercise, line: &Moves, wish: Wish) -> Option<Attempt> {
        let game = exercise.start().clone();
        let mut attempt = Attempt {
            task,
            exercise,
            line: Moves::default(),
            log: Vec::new(),
            outcome: None,
            advice: None,
            side: game.public().to_move()?,
            game,
        };
        if let (Wish::Solution, Exercise::Puzzle(puzzle)) = (wish, exercise) {
            return attempt.reveal(puzzle);
        }
        let kept = line.0.len().saturating_sub((wish == Wish::Undo).into());
        for &place in &line.0[..kept] {
            let action = *attempt.choices().get(usize::from(place))?;
            attempt.give(action).ok()?;
        }
        match (wish, exercise) {
            (Wish::Order(action), _) => attempt.try_order(action),
            (Wish::Hint { .. }, Exercise::Puzzle(puzzle)) => {
                attempt.advice = Some(attempt.hint(puzzle))
            }
            _ => {}
        }
        attempt.outcome = attempt.judge();
        Some(attempt)
    }

    fn choices(&self) -> Vec<Action> {
        let mut actions = self.game.legal_actions();
        actions.order_by_key(Action::to_string);
        actions
    }

    fn give(&mut self, action: Action) -> Result<(), Refusal> {
        let forecast = self.view().forecast(action);
        let place = (0..).zip(self.choices()).find(|&(_, each)| each == action);
        let (place, _) = place.ok_or(forecast.err().unwrap_or(Refusal::NotYourTurn))?;
        if self.line.0.len() == Moves::LONGEST {
            return Err(Refusal::GameOver);
        }
        let round = self.game.public().round();
        let mut events = self.game.play(action)?;
        if self.game.public().to_move() == Some(self.side.opponent()) {
            // The player's catapults fire once the opponent has passed.
            events.extend(self.game.play(Action::EndTurn)?);
        }
        self.log.push(Entry {
            side: self.side,
            round,
            action,
            events,
        });
        self.line.0.push(place);
        Ok(())
    }

    fn try_order(&mut self, action: Action) {
        let mut after = self.clone();
        match (after.give(action), self.exercise) {
            (Err(refusal), _) => self.advice = Some(Advice::Refused(action, refusal)),
            (Ok(()), Exercise::Lesson(lesson)) if !lesson.can_be_passed(&after.game) => {
                self.advice = Some(Advice::Wrong(lesson.hint(action, self.game.public())));
            }
            (Ok(()), _) => *self = after,
        }
    }

    fn reveal(mut self, puzzle: &Puzzle) -> Option<Attempt> {
        for &action in &puzzle.solution {
            self.give(action).ok()?;
        }
        self.game = puzzle.game.clone();
        self.outcome = Some(Outcome::Revealed);
        Some(self)
    }

    /// It continues the player's own line if that can still win.
    fn hint(&self, puzzle: &Puzzle) -> Advice {
        let played: Vec<Action> = self.log.iter().map(|entry| entry.action).collect();
        let rest = match puzzle.solution.strip_prefix(played.as_slice()) {
            Some(rest) => Solution::Win(rest.to_vec()),
            None => solve(&self.view(), HINT_NODES),
        };
        match rest {
            Solution::Win(actions) if !actions.is_empty() => Advice::Next(actions[0]),
            _ => Advice::Astray,
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let (passed, missed) = match self.exercise {
            Exercise::Lesson(lesson) => (
                lesson.is_passed(&self.game),
                !lesson.can_be_passed(&self.game),
            ),
            Exercise::Puzzle(_) if self.log.iter().any(|it| it.action == Action::EndTurn) => {
                (false, true)
            }
            Exercise::Puzzle(_) => (
                has_won(self.game.public(), Some(self.side)),
                self.is_spent(),
            ),
        };
        match (passed, missed) {
            (true, _) => Some(Outcome::Passed),
            (_, true) => Some(Outcome::Missed),
            _ => None,
        }
    }

    /// A wrong order is not pointed out while there is anything left to hit.
    fn is_spent(&self) -> bool {
        let actions = self.game.legal_actions();
        !actions.iter().any(|it| matches!(it, Action::Strike { .. }))
            && solve(&self.view(), VERDICT_NODES) == Solution::NoWin
    }
}

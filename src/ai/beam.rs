//! Builds whole turns one decision at a time, keeping the best few after each.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::dice::Dice;
use super::steps::{Decision, Step, Steps};
use crate::game::{Action, Game, PublicView, Side, Square};

/// Above any score of a battle in progress.
pub const WON: f32 = 1e4;

/// A turn, and where it leads.
#[derive(Clone)]
pub struct Candidate {
    pub actions: Vec<Action>,
    pub game: Game,
    /// The judge's score of the position once the turn has ended, less the tolls.
    pub score: f32,
}

/// How a player picks among the steps open to them.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// What a plain move costs, on the judge's scale.
    pub toll: f32,
    /// The share of the steps that they overlook, by lot.
    pub oversight: f32,
}

/// The turn that takes the best step at each decision.
pub fn best_line(
    game: &Game,
    dice: &mut Dice,
    judge: impl FnMut(&PublicView, &mut Dice) -> f32,
) -> Candidate {
    best_lines(game, 1, Manner::default(), dice, judge).swap_remove(0)
}

/// From 1 to `width` turns of the player to move, best first. The judge scores, for that player,
/// a position in which the turn has ended and the battle has not.
pub fn best_lines(
    game: &Game,
    width: usize,
    manner: Manner,
    dice: &mut Dice,
    judge: impl FnMut(&PublicView, &mut Dice) -> f32,
) -> Vec<Candidate> {
    let view = game.public();
    let unplayed = |score| Candidate {
        actions: Vec::new(),
        game: game.clone(),
        score,
    };
    let Some(side) = view.to_move() else {
        return vec![unplayed(0.0)];
    };
    let decisions = decisions(view, side, dice);
    let mut beam = Beam {
        side,
        round: view.round(),
        width,
        manner,
        dice,
        judge,
        steps: Steps::default(),
    };
    let start = vec![unplayed(beam.score(game, &[]).unwrap_or(-WON))];
    let decide = |lines, decision| beam.decide(lines, decision);
    let mut lines = decisions.into_iter().fold(start, decide);
    for line in &mut lines {
        if beam.is_open(&line.game) && line.game.apply(Action::EndTurn).is_ok() {
            line.actions.push(Action::EndTurn);
        }
    }
    lines
}

/// Units with a target decide first, since a kill changes where the others are safe.
fn decisions(view: &PublicView, side: Side, dice: &mut Dice) -> Vec<Decision> {
    if view.orders_left().is_some() {
        return vec![Decision::Anything];
    }
    let mut units: Vec<Square> = view.units(side).collect();
    units.shuffle(dice);
    units.sort_by_key(|&unit| !super::threat::has_target(view, side, unit));
    let orders = units.into_iter().map(Decision::Order);
    let rest = orders.chain([Decision::Summon, Decision::Item]);
    std::iter::once(Decision::Item).chain(rest).collect()
}

/// The score of a battle that is over. A narrow defeat scores a little more than a wide one, so
/// that a beam can climb to a tie-break that takes several orders to win.
pub fn verdict(view: &PublicView, side: Side) -> Option<f32> {
    let winner = view.outcome()?.winner;
    let standing = |side| {
        let measures = view.standing(side).into_iter().zip([100.0, 3.0, 0.05]);
        measures
            .map(|(measure, weight)| f32::from(measure) * weight)
            .sum::<f32>()
    };
    Some(match winner {
        None => 0.0,
        Some(winner) if winner == side => WON,
        Some(_) => -WON + standing(side) - standing(side.opponent()),
    })
}

/// How many of the actions are plain moves.
pub fn moves(actions: &[Action]) -> f32 {
    let is_move = |action: &&Action| matches!(action, Action::Move { .. });
    actions.iter().filter(is_move).count() as f32
}

struct Beam<'a, J> {
    side: Side,
    round: u8,
    width: usize,
    manner: Manner,
    dice: &'a mut Dice,
    judge: J,
    steps: Steps,
}

/// A line of the beam with one more step, which may be empty.
struct Branch {
    line: usize,
    step: Step,
    score: f32,
}

impl<J: FnMut(&PublicView, &mut Dice) -> f32> Beam<'_, J> {
    fn is_open(&self, game: &Game) -> bool {
        game.public().to_move() == Some(self.side) && game.public().round() == self.round
    }

    fn overlooks(&mut self) -> bool {
        self.manner.oversight > 0.0 && self.dice.random::<f32>() < self.manner.oversight
    }

    /// The score if the turn ended after this step. A step is dropped if its first action makes
    /// the second impossible.
    fn score(&mut self, game: &Game, step: &[Action]) -> Option<f32> {
        let mut game = game.clone();
        for &action in step {
            self.is_open(&game).then_some(())?;
            game.apply(action).ok()?;
        }
        if self.is_open(&game) {
            game.apply(Action::EndTurn).ok()?;
        }
        let view = game.public();
        Some(verdict(view, self.side).unwrap_or_else(|| (self.judge)(view, self.dice)))
    }

    /// Repeats a decision on the lines that it has just extended, until it extends none.
    fn decide(&mut self, mut lines: Vec<Candidate>, decision: Decision) -> Vec<Candidate> {
        let mut growing = vec![true; lines.len()];
        while growing.contains(&true) {
            let branches = self.best_branches(&lines, &growing, decision);
            growing = branches.iter().map(|it| !it.step.is_empty()).collect();
            lines = branches.iter().map(|it| it.grow(&lines)).collect();
        }
        lines
    }

    fn best_branches(
        &mut self,
        lines: &[Candidate],
        growing: &[bool],
        decision: Decision,
    ) -> Vec<Branch> {
        let mut best = Vec::with_capacity(self.width + 1);
        let mut steps = std::mem::take(&mut self.steps);
        for (line, parent) in lines.iter().enumerate() {
            self.offer(&mut best, line, &Step::new(), parent.score);
        }
        for (line, parent) in lines.iter().enumerate() {
            if !growing[line] || !self.is_open(&parent.game) {
                continue;
            }
            for step in steps.list(&parent.game, self.side, decision) {
                if !self.overlooks()
                    && let Some(score) = self.score(&parent.game, step)
                {
                    let tolls = self.manner.toll * (moves(&parent.actions) + moves(step));
                    self.offer(&mut best, line, step, score - tolls);
                }
            }
        }
        self.steps = steps;
        best
    }

    /// Equal scores are taken for the same position reached in another order.
    fn offer(&self, best: &mut Vec<Branch>, line: usize, step: &Step, score: f32) {
        let place = best.partition_point(|branch| branch.score > score);
        if place < self.width && best.get(place).is_none_or(|next| next.score < score) {
            let step = step.clone();
            best.insert(place, Branch { line, step, score });
            best.truncate(self.width);
        }
    }
}

impl Branch {
    fn grow(&self, lines: &[Candidate]) -> Candidate {
        let mut line = lines[self.line].clone();
        line.score = self.score;
        for &action in &self.step {
            line.game.apply(action).expect("the step has been tried");
            line.actions.push(action);
        }
        line
    }
}

//! The warlord's search: propose many turns, play each out a little, and halve the field until
//! one is left.

use rand::{RngExt, SeedableRng};

use super::beam::{self, Candidate, WON};
use super::dice::Dice;
use super::finale;
use super::network::{Network, expectation};
use super::solver::{self, Solution};
use crate::game::{Action, Game, PlayerView, Side};

/// About how many positions a beam weighs for each line of its width.
const NODES_PER_LINE: u32 = 60;
/// The widest beam that proposes turns. Several narrow ones differ more than one wide one.
const WIDEST: u32 = 8;
/// The most by which later beams misjudge a position, so that they propose other plans.
const VARIETY: f32 = 0.1;
/// The budget from which a play-out goes on past the reply.
const DEEP_FROM: u32 = 4_000;

/// The best whole turn found by weighing about `nodes` positions.
pub fn best_turn(view: &PlayerView, nodes: u32, dice: &mut Dice) -> Vec<Action> {
    if let Solution::Win(actions) = solver::solve(view, nodes) {
        return actions;
    }
    if let Some(actions) = last_turn(view, dice) {
        return actions;
    }
    let mut race = Race {
        view,
        network: Network::trained(view.public().format()),
        turns_ahead: if nodes >= DEEP_FROM { 3 } else { 1 },
        spent: 0,
    };
    let mut field = race.propose(nodes / 4, dice);
    while field.len() > 1 {
        let heats_left = field.len().next_power_of_two().ilog2();
        let until = race.spent + nodes.saturating_sub(race.spent) / heats_left;
        while race.spent < until {
            race.run_lap(&mut field, dice);
        }
        field.sort_by(|a, b| b.total.total_cmp(&a.total));
        field.truncate(field.len().div_ceil(2));
    }
    field.swap_remove(0).actions
}

fn last_turn(view: &PlayerView, dice: &mut Dice) -> Option<Vec<Action>> {
    let mut game = view.imagine(dice);
    let mut actions = finale::best_turn(&game, |_| true)?;
    for &action in &actions {
        game.apply(action).ok()?;
    }
    actions.extend(game.public().to_move().map(|_| Action::EndTurn));
    Some(actions)
}

struct Runner {
    actions: Vec<Action>,
    /// The sum of its expected results. Everyone still in the field has run the same laps.
    total: f32,
}

struct Race<'a> {
    view: &'a PlayerView,
    network: &'a Network,
    turns_ahead: u32,
    spent: u32,
}

impl Race<'_> {
    /// At least one turn, best first.
    fn propose(&mut self, nodes: u32, dice: &mut Dice) -> Vec<Runner> {
        let game = self.view.imagine(dice);
        let width = (nodes / NODES_PER_LINE).clamp(1, WIDEST) as usize;
        let mut lines = self.search(&game, width, 0.0, dice);
        // A turn with few choices is exhausted long before the budget.
        for _ in 1..nodes / (NODES_PER_LINE * WIDEST) {
            if self.spent < nodes {
                lines.extend(self.search(&game, width, VARIETY, dice).into_iter().take(4));
            }
        }
        for line in &mut lines {
            line.score = self.network.score(line.game.public(), self.view.side());
        }
        lines.sort_by(|a, b| b.score.total_cmp(&a.score));
        lines.dedup_by(|a, b| a.game == b.game);
        if lines[0].score >= WON {
            lines.truncate(1);
        }
        let enter = |line: Candidate| Runner {
            total: expectation(line.score),
            actions: line.actions,
        };
        lines.into_iter().map(enter).collect()
    }

    /// Every runner meets the same hidden cards and the same dice, so that luck cancels out.
    fn run_lap(&mut self, field: &mut [Runner], dice: &mut Dice) {
        let (world, seed) = (self.view.imagine(dice), dice.random());
        for runner in field {
            let game = follow(world.clone(), &runner.actions, self.view.side());
            runner.total += self.play_out(game, &mut Dice::seed_from_u64(seed));
        }
    }

    /// The mean expected result over the next few turns.
    fn play_out(&mut self, mut game: Game, dice: &mut Dice) -> f32 {
        let mut total = 0.0;
        for _ in 0..self.turns_ahead {
            game = self.search(&game, 1, 0.0, dice).swap_remove(0).game;
            total += expectation(self.network.score(game.public(), self.view.side()));
            self.spent += 1;
        }
        total / self.turns_ahead as f32
    }

    fn search(&mut self, game: &Game, width: usize, error: f32, dice: &mut Dice) -> Vec<Candidate> {
        let mover = game.public().to_move().unwrap_or(self.view.side());
        beam::best_lines(game, width, dice, |after, dice| {
            self.spent += 1;
            self.network.score(after, mover) + error * dice.random_range(-1.0..1.0)
        })
    }
}

/// Plays a turn in a world that may deal other cards and loot than it counted on, leaving out
/// whatever is illegal there.
fn follow(mut game: Game, actions: &[Action], side: Side) -> Game {
    let round = game.public().round();
    for &action in actions.iter().chain(&[Action::EndTurn]) {
        if game.public().to_move() == Some(side) && game.public().round() == round {
            game.apply(action).ok();
        }
    }
    game
}

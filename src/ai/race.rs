//! The warlord's search: propose many turns, play each out a little, and halve the field until
//! one is left.

use rand::{RngExt, SeedableRng};

use super::beam::{self, Candidate, Manner, WON};
use super::dice::Dice;
use super::finale;
use super::network::{Network, expectation};
use super::solver::{self, Solution};
use crate::game::{Action, Game, PlayerView, PublicView, Side};

/// About how many positions a beam weighs for each line of its width.
const NODES_PER_LINE: u32 = 60;
/// The widest beam that proposes turns. Several narrow ones differ more than one wide one.
const WIDEST: u32 = 8;
/// The most by which later beams misjudge a position, so that they propose other plans.
const VARIETY: f32 = 0.1;
/// The budget from which the classic warlord's play-outs go on past the reply.
const DEEP_FROM: u32 = 4_000;

/// How to look for a turn.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub network: &'a Network,
    /// About how many positions to weigh.
    pub nodes: u32,
    /// How many of them go into proposing turns.
    pub proposing: u32,
    /// How many turns each play-out lasts. With none, the best proposal is played.
    pub turns_ahead: u32,
    /// The player's own score of a position after their turn, in place of the network's.
    pub opinion: Option<&'a dyn Fn(&PublicView) -> f32>,
    pub manner: Manner,
}

/// The best turn as the warlord of rulesets 1 and 2 finds it, whatever the ruleset.
pub fn classic_turn(view: &PlayerView, nodes: u32, dice: &mut Dice) -> Vec<Action> {
    let search = Search {
        network: Network::classic(view.public().format()),
        nodes,
        proposing: nodes / 4,
        turns_ahead: if nodes >= DEEP_FROM { 3 } else { 1 },
        opinion: None,
        manner: Manner::default(),
    };
    search.best_turn(view, dice)
}

impl Search<'_> {
    /// The best whole turn found.
    pub fn best_turn(self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        let nodes = self.nodes;
        if let Solution::Win(actions) = solver::solve(view, nodes) {
            return actions;
        }
        if let Some(actions) = last_turn(view, dice) {
            return actions;
        }
        let mut race = Race {
            view,
            search: self,
            spent: 0,
        };
        let mut field = race.propose(self.proposing, dice);
        while field.len() > 1 && self.turns_ahead > 0 {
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

struct Racer {
    actions: Vec<Action>,
    /// The sum of its expected results. Everyone still in the field has run the same laps.
    total: f32,
    /// How much better its player likes it than the network does.
    leaning: f32,
}

struct Race<'a> {
    view: &'a PlayerView,
    search: Search<'a>,
    spent: u32,
}

impl Race<'_> {
    /// At least one turn, best first.
    fn propose(&mut self, nodes: u32, dice: &mut Dice) -> Vec<Racer> {
        let game = self.view.imagine(dice);
        let width = (nodes / NODES_PER_LINE).clamp(1, WIDEST) as usize;
        let mut lines = self.beam(self.search, &game, width, 0.0, dice);
        // A turn with few choices is exhausted long before the budget.
        for _ in 1..nodes / (NODES_PER_LINE * WIDEST) {
            if self.spent < nodes {
                lines.extend(
                    self.beam(self.search, &game, width, VARIETY, dice)
                        .into_iter()
                        .take(4),
                );
            }
        }
        for line in &mut lines {
            line.score = self.score(line.game.public()) + self.leaning(line);
        }
        lines.sort_by(|a, b| b.score.total_cmp(&a.score));
        lines.dedup_by(|a, b| a.game == b.game);
        if lines[0].score >= WON {
            lines.truncate(1);
        }
        // Only differences in liking count, or a style would make every position seem won.
        let favourite = self.leaning(&lines[0]);
        let enter = |line: Candidate| Racer {
            total: expectation(line.score - favourite),
            leaning: self.leaning(&line) - favourite,
            actions: line.actions,
        };
        lines.into_iter().map(enter).collect()
    }

    /// Every racer meets the same hidden cards and the same dice, so that luck cancels out.
    fn run_lap(&mut self, field: &mut [Racer], dice: &mut Dice) {
        let (world, seed) = (self.view.imagine(dice), dice.random());
        for racer in field {
            let game = follow(world.clone(), &racer.actions, self.view.side());
            racer.total += self.play_out(game, racer.leaning, &mut Dice::seed_from_u64(seed));
        }
    }

    /// The mean expected result over the next few turns.
    fn play_out(&mut self, mut game: Game, leaning: f32, dice: &mut Dice) -> f32 {
        let neutral = Search {
            opinion: None,
            manner: Manner::default(),
            ..self.search
        };
        let mut total = 0.0;
        for _ in 0..neutral.turns_ahead {
            game = self.beam(neutral, &game, 1, 0.0, dice).swap_remove(0).game;
            total += expectation(self.score(game.public()) + leaning);
            self.spent += 1;
        }
        total / neutral.turns_ahead as f32
    }

    fn beam(
        &mut self,
        search: Search<'_>,
        game: &Game,
        width: usize,
        error: f32,
        dice: &mut Dice,
    ) -> Vec<Candidate> {
        let mover = game.public().to_move().unwrap_or(self.view.side());
        beam::best_lines(game, width, search.manner, dice, |after, dice| {
            self.spent += 1;
            let score = match search.opinion {
                Some(opinion) => opinion(after),
                None => search.network.score(after, mover),
            };
            score + error * dice.random_range(-1.0..1.0)
        })
    }

    fn score(&self, after: &PublicView) -> f32 {
        self.search.network.score(after, self.view.side())
    }

    /// How much better the player likes a turn than the network does. A result is beyond liking.
    fn leaning(&self, turn: &Candidate) -> f32 {
        let (
            after,
            Search {
                opinion, manner, ..
            },
        ) = (turn.game.public(), self.search);
        match opinion.filter(|_| after.outcome().is_none()) {
            Some(opinion) => {
                opinion(after) - self.score(after) - manner.toll * beam::moves(&turn.actions)
            }
            None => 0.0,
        }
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

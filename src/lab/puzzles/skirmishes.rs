//! Mines the rulesets with terrain: deals positions, pares each down to the pieces that matter, and
//! varies those that are puzzles in search of a better one.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use indicatif::ProgressBar;
use rand::RngExt;
use rayon::prelude::*;

use super::calendar::{Find, weeks};
use super::deal::{deal, vary};
use super::ideas::Idea;
use super::lines::{winning, wins};
use super::thoughtless::falls_to_greed;
use super::towers::tightest;
use super::{odds, plausible};
use crate::ai::puzzle::{Grade, Puzzle};
use crate::ai::solver::{Solution, solve};
use crate::game::{Action, Game, Ruleset, Side};
use crate::lab::series::dice_for;
use crate::lab::wins::Win;

/// Few enough to hold in the head.
const ACTIONS: RangeInclusive<usize> = 3..=6;
const MOST_ATTACKERS: usize = 5;
const MOST_DEFENDERS: usize = 3;
/// A small part of what a hint may spend, which leaves room for a player's own line.
const SOLVER_NODES: u32 = 10_000;
/// A puzzle is varied at least this often, and twice as often if it lacks the grade that is wanted.
const PATIENCE: u32 = 50;
/// The most variations, which only a puzzle in which terrain matters gets.
const VARIATIONS: u32 = 200;

pub struct Skirmishes {
    pub ruleset: Ruleset,
    pub seed: u64,
    pub deals: u32,
    pub weeks: usize,
}

impl Skirmishes {
    /// Week after week, each from Monday to Sunday. The last lacks the grades that ran out.
    pub fn run(&self, progress: &ProgressBar) -> Vec<Puzzle> {
        let numbers = (0..self.deals).into_par_iter();
        let families = numbers
            .inspect(|_| progress.inc(1))
            .filter_map(|number| self.family(number));
        weeks(families.collect(), self.weeks)
    }

    /// The best puzzle of each grade that came of one deal.
    fn family(&self, number: u32) -> Option<Vec<Find>> {
        let maps = self.ruleset.maps();
        let map = maps[number as usize % maps.len()];
        let dice = &mut dice_for(self.seed, number);
        let (game, side) = deal(self.ruleset, map, dice)?;
        let mut parent = pared(&game, side)?;
        let mut best = BTreeMap::from([(parent.grade, parent.clone())]);
        // Hard puzzles are scarce unless they are sought.
        let mut draw = || Grade::at(dice.random_range(0..Grade::COUNT));
        let wanted = draw().max(draw());
        for step in 0..VARIATIONS {
            let has_terrain = parent.ideas.contains(&Idea::Terrain);
            if step >= PATIENCE && (parent.grade == wanted || !has_terrain && step >= 2 * PATIENCE)
            {
                break;
            }
            let varied = vary(&parent.puzzle.game, side, dice);
            let Some(varied) = varied.and_then(|game| pared(&game, side)) else {
                continue;
            };
            let is_as_good = |other: &Find| merit(&varied, wanted) >= merit(other, wanted);
            if best.get(&varied.grade).is_none_or(is_as_good) {
                best.insert(varied.grade, varied.clone());
            }
            if is_as_good(&parent) {
                parent = varied;
            }
        }
        Some(
            best.into_values()
                .filter_map(|it| solved(it, side))
                .collect(),
        )
    }
}

fn merit(find: &Find, wanted: Grade) -> isize {
    let of_idea = |idea: &Idea| match idea {
        Idea::Terrain => 9,
        Idea::Clearing | Idea::Splash | Idea::Sacrifice => 1,
        _ => 0,
    };
    let miss = find.grade.number().abs_diff(wanted.number()).cast_signed();
    find.ideas.iter().map(of_idea).sum::<isize>() - 2 * miss
}

/// With the line that the solver finds, which has no needless action.
fn solved(Find { puzzle, grade, .. }: Find, side: Side) -> Option<Find> {
    match solve(&puzzle.game.view(side), SOLVER_NODES) {
        Solution::Win(solution) => find(puzzle.game, solution, grade),
        Solution::NoWin | Solution::Unknown => None,
    }
}

/// The puzzle in a position, if there is one.
fn pared(game: &Game, side: Side) -> Option<Find> {
    let win = tightest(game, side, plausible_win)?;
    let Win { game, actions } = without_idlers(toughened(without_spares(win, side), side), side)?;
    let count = |side| game.public().units(side).len();
    (count(side) <= MOST_ATTACKERS && count(side.opponent()) <= MOST_DEFENDERS).then_some(())?;
    let grade = odds::grade(odds::odds(&game))?;
    find(game, actions, grade)
}

fn find(game: Game, solution: Vec<Action>, grade: Grade) -> Option<Find> {
    let is_fair = ACTIONS.contains(&solution.len());
    let puzzle = Puzzle {
        difficulty: grade.difficulty(),
        solution,
        game,
    };
    is_fair.then(|| Find::new(puzzle, grade))
}

fn plausible_win(game: Game, side: Side) -> Option<Win> {
    let actions = winning(&game, side, &plausible::orders)?;
    Some(Win { game, actions })
}

/// Removes each attacker that a win can do without.
fn without_spares(win: Win, side: Side) -> Win {
    let units = win.game.public().units(side);
    units.fold(win, |win, unit| {
        plausible_win(win.game.with_hp(unit, 0), side).unwrap_or(win)
    })
}

/// Gives each defender all the HP with which the line still wins.
fn toughened(Win { mut game, actions }: Win, side: Side) -> Win {
    let dealt = game.public().clone();
    for (square, piece) in dealt.pieces() {
        if dealt.units(side.opponent()).contains(square) {
            let tougher =
                (piece.hp..=dealt.stats(piece.kind).hp).map(|hp| game.with_hp(square, hp));
            let toughest = tougher.take_while(|it| wins(it, side, &actions)).last();
            game = toughest.unwrap_or(game);
        }
    }
    Win { game, actions }
}

/// Removes each defender that neither the line nor the baffling of greed needs. None if greed wins.
fn without_idlers(Win { game, actions }: Win, side: Side) -> Option<Win> {
    let defenders = game.public().units(side.opponent());
    let pare = |game: Game, unit| {
        let fewer = game.with_hp(unit, 0);
        let holds = wins(&fewer, side, &actions) && !falls_to_greed(&fewer, side);
        if holds { fewer } else { game }
    };
    let game = (!falls_to_greed(&game, side)).then(|| defenders.fold(game, pare))?;
    Some(Win { game, actions })
}

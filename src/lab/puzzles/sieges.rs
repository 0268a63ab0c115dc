//! Mines the rulesets without terrain, from self-play. The units stand as they did in a game.

use std::collections::{BTreeMap, BTreeSet};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::towers::tightest;
use crate::ai::Level;
use crate::ai::puzzle::{Difficulty, Puzzle};
use crate::ai::solver::{Solution, solve};
use crate::game::{Action, Format, Game, Harm, Kind, Ruleset, Side};
use crate::lab::decks::Pool;
use crate::lab::player::Player;
use crate::lab::series::Series;
use crate::lab::wins::{Win, turn_starts};
use crate::sort::Sort;

const SQUIRE: Player = Player::Level(Level::Squire);
/// A puzzle must baffle both. Neither has trained weights, so training does not change what is mined.
const SIMPLE_PLAYERS: [Player; 2] = [SQUIRE, Player::Rush];
/// No card is in the solution of more than one puzzle in this many, of each difficulty.
const SPACING: usize = 3;
const SOLVER_NODES: u32 = 1_000;
const SIEGE_DISTANCE: u8 = 4;
const SIEGE_UNITS: usize = 3;
const FEWEST_ACTIONS: usize = 2;
/// Each of the players must fail with every seed below this.
const TRIES: u64 = 8;

pub struct Sieges {
    pub ruleset: Ruleset,
    pub seed: u64,
    pub games: u32,
}

impl Sieges {
    /// At most one from each game, in the games' order, so that more games only add to the end.
    pub fn run(&self, progress: &ProgressBar) -> Vec<Puzzle> {
        let numbers = (0..self.games).into_par_iter();
        let finds = numbers
            .map(|number| self.finds(number))
            .inspect(|_| progress.inc(1));
        let finds: Vec<_> = finds.filter(|finds| !finds.is_empty()).collect();
        let mut variety = Variety::default();
        let pick = |finds: Vec<Puzzle>| finds.into_iter().find(|puzzle| variety.admit(puzzle));
        finds.into_iter().filter_map(pick).collect()
    }

    /// The puzzles in one game, hardest first.
    fn finds(&self, number: u32) -> Vec<Puzzle> {
        let series = Series {
            ruleset: self.ruleset,
            format: Format::Standard,
            map: None,
            seed: self.seed,
            games: self.games,
            players: [SQUIRE; 2],
            pool: Pool::Random,
            decks: [None; 2],
            swap_sides: false,
        };
        let mut finds: Vec<Puzzle> = turn_starts(&series.battle(number).record)
            .into_iter()
            .filter(|(game, side)| is_siege(game, *side))
            .filter_map(|(game, side)| tightest(&game.laid_bare(), side, win))
            .filter(|win| win.actions.len() >= FEWEST_ACTIONS && baffles_simple_play(win))
            .map(|win| Puzzle {
                difficulty: difficulty(&win),
                solution: win.actions,
                game: win.game,
            })
            .collect();
        finds.order_by_key(|puzzle| std::cmp::Reverse(puzzle.difficulty));
        finds
    }
}

/// What has been taken so far. Without it, half of the puzzles would be won by the Jarl's War Cry.
#[derive(Default)]
struct Variety {
    /// The cards that each solution orders.
    casts: BTreeMap<BTreeSet<Kind>, Difficulty>,
}

impl Variety {
    fn admit(&mut self, puzzle: &Puzzle) -> bool {
        let ordered = puzzle.solution.iter().filter_map(|action| action.orders());
        let pieces = ordered.filter_map(|square| puzzle.game.public().piece(square));
        let cast: BTreeSet<Kind> = pieces.map(|piece| piece.kind).collect();
        let peers = || {
            self.casts
                .iter()
                .filter(|(_, level)| **level == puzzle.difficulty)
        };
        let uses = |kind| peers().filter(|(cast, _)| cast.contains(kind)).count();
        let is_fresh = !self.casts.contains_key(&cast)
            && cast
                .iter()
                .all(|kind| uses(kind) * SPACING <= peers().count());
        if is_fresh {
            self.casts.insert(cast, puzzle.difficulty);
        }
        is_fresh
    }
}

/// Whether enough units are near the towers for the position to be worth solving.
fn is_siege(game: &Game, side: Side) -> bool {
    let view = game.public();
    let near = view.towers(side.opponent()).grown(SIEGE_DISTANCE);
    (view.units(side) & near).len() >= SIEGE_UNITS
}

fn win(game: Game, side: Side) -> Option<Win> {
    match solve(&game.view(side), SOLVER_NODES) {
        Solution::Win(actions) => Some(Win { game, actions }),
        Solution::NoWin | Solution::Unknown => None,
    }
}

/// Neither taking the best trade each time nor hitting a tower as hard as possible each time wins.
fn baffles_simple_play(win: &Win) -> bool {
    let found = |seed| {
        SIMPLE_PLAYERS
            .iter()
            .any(|&player| win.is_found_by(player, seed))
    };
    !(0..TRIES).any(found)
}

/// An action counts 1, as does each tower after the first. An order that hurts no tower is harder to
/// think of, and counts 3.
fn difficulty(win: &Win) -> Difficulty {
    let mut game = win.game.clone();
    let view = win.game.public();
    let towers = view
        .to_move()
        .map_or(1, |side| view.towers(side.opponent()).len());
    let effort = |&action: &Action| {
        let harms = Harm::tally(&game.play(action).unwrap_or_default());
        let direct = harms.iter().any(|harm| harm.on.kind == Kind::Tower);
        if direct || action.orders().is_none() {
            1
        } else {
            3
        }
    };
    match win.actions.iter().map(effort).sum::<usize>() + towers - 1 {
        ..=4 => Difficulty::Easy,
        5..=6 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

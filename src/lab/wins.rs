//! Positions in which the player to move can destroy the last tower in this turn.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::player::Player;
use super::rate::Rate;
use super::series::Series;
use crate::ai::solver::{Solution, has_won, solve};
use crate::ai::turn::play_turn;
use crate::game::{Action, Game, Record, Side, diagram};

/// Far more than the warlord may spend, so the set is not just what the warlord can solve.
const SOLVER_NODES: u32 = 200_000;
/// Shorter wins are too easy to tell players apart.
const FEWEST_ACTIONS: usize = 3;
const SEPARATOR: &str = "---\n";
const SOLUTION: &str = "win:";

/// A position and a proof that it is won.
pub struct Win {
    pub game: Game,
    pub actions: Vec<Action>,
}

impl Win {
    /// Whether the player wins by three towers in this turn.
    pub fn is_found_by(&self, player: Player, seed: u64) -> bool {
        let mut game = self.game.clone();
        play_turn(&mut game, &player, seed);
        self.is_won(&game)
    }

    fn is_won(&self, after: &Game) -> bool {
        has_won(after.public(), self.game.public().to_move())
    }
}

/// Solved positions. As text, each is a diagram and a line of winning actions.
pub struct Wins(pub Vec<Win>);

impl Wins {
    /// The first long win of each game, and how many positions the solver had to give up on.
    pub fn mine(series: &Series, progress: &ProgressBar) -> (Wins, usize) {
        let search = |number| {
            let found = first_long_win(&series.battle(number).record);
            progress.inc(1);
            found
        };
        let found: Vec<_> = (0..series.games).into_par_iter().map(search).collect();
        let unsolved = found.iter().map(|(_, unsolved)| unsolved).sum();
        let wins = found.into_iter().filter_map(|(win, _)| win);
        (Wins(wins.collect()), unsolved)
    }

    pub fn found_by(&self, player: Player, seed: u64) -> Rate {
        let attempts = self.0.par_iter().map(|win| win.is_found_by(player, seed));
        let mut rate = Rate::default();
        for found in attempts.collect::<Vec<_>>() {
            rate.count(found);
        }
        rate
    }
}

fn first_long_win(record: &Record) -> (Option<Win>, usize) {
    let mut unsolved = 0;
    for (game, side) in turn_starts(record) {
        match solve(&game.view(side), SOLVER_NODES) {
            Solution::Win(actions) if actions.len() >= FEWEST_ACTIONS => {
                return (Some(Win { game, actions }), unsolved);
            }
            Solution::Unknown => unsolved += 1,
            Solution::Win(_) | Solution::NoWin => {}
        }
    }
    (None, unsolved)
}

/// The position at the start of each turn, and whose turn it is.
pub fn turn_starts(record: &Record) -> Vec<(Game, Side)> {
    let mut game = Game::new(record.setup());
    let mut starts: Vec<(Game, Side)> = Vec::new();
    for &action in record.actions() {
        let Some(side) = game.public().to_move() else {
            break;
        };
        if starts.last().is_none_or(|&(_, last)| last != side) {
            starts.push((game.clone(), side));
        }
        if game.apply(action).is_err() {
            break;
        }
    }
    starts
}

impl fmt::Display for Wins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|win| {
            let actions: Vec<_> = win.actions.iter().map(Action::to_string).collect();
            let diagram = diagram::print(&win.game);
            write!(f, "{diagram}{SOLUTION} {}\n{SEPARATOR}", actions.join(" "))
        })
    }
}

impl FromStr for Wins {
    type Err = anyhow::Error;

    /// Every solution is played, and must win.
    fn from_str(text: &str) -> anyhow::Result<Wins> {
        let entries = text
            .split(SEPARATOR.trim())
            .filter(|it| !it.trim().is_empty());
        let read = |(number, entry)| read_win(entry).with_context(|| format!("position {number}"));
        (1..)
            .zip(entries)
            .map(read)
            .collect::<Result<_, _>>()
            .map(Wins)
    }
}

fn read_win(entry: &str) -> anyhow::Result<Win> {
    let (diagram, actions) = entry
        .split_once(SOLUTION)
        .context("it has no `win:` line")?;
    let actions = actions.split_whitespace().map(str::parse);
    let win = Win {
        game: diagram::parse(diagram)?,
        actions: actions.collect::<Result<_, _>>()?,
    };
    let mut after = win.game.clone();
    for &action in &win.actions {
        after
            .apply(action)
            .with_context(|| format!("{action} is illegal"))?;
    }
    ensure!(win.is_won(&after), "its actions do not win");
    Ok(win)
}

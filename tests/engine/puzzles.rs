//! The puzzles that the bot ships with.

mod graded;
mod thoughtless;

use std::collections::HashSet;
use std::process::Command;

use three_towers::ai::{Level, plan};
use three_towers::game::{Action, Card, Event, Side};
use three_towers::internal::ai::{Puzzle, has_won};
use three_towers::internal::arena::solo::{
    DAILY_PUZZLES, Day, GRADED_DAILIES, GRADED_EXTRAS, Moves, Task, all_puzzles,
};

/// It was 28 December 2026.
const A_MONDAY: u32 = 20_815;
/// The first release had so many extras.
const FIRST_GRADED_EXTRA: u32 = 227;

/// Every puzzle of ruleset 3, as the bot asks for it.
fn graded_tasks() -> Vec<Task> {
    let days = (A_MONDAY..).take(GRADED_DAILIES.len()).map(Day);
    let extras = (FIRST_GRADED_EXTRA..).take(all_puzzles()[GRADED_EXTRAS].len());
    let tasks = days.map(Task::Graded).chain(extras.map(Task::Extra));
    tasks.collect()
}

fn mine(arguments: &str) -> Vec<Puzzle> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_three-towers"));
    let command = command.arg("puzzles").args(arguments.split(' '));
    let mined = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let mined: Vec<Puzzle> = mined.lines().map(|line| line.parse().unwrap()).collect();
    assert!(!mined.is_empty(), "{arguments}");
    mined
}

/// Panics if an action is illegal or shows something that was hidden.
fn wins(puzzle: &Puzzle, line: &[Action]) -> bool {
    let mut game = puzzle.game.clone();
    for &action in line {
        let events = game.play(action).unwrap();
        assert!(!events.iter().any(Event::reveals), "{puzzle}");
    }
    has_won(game.public(), puzzle.game.public().to_move())
}

#[test]
fn each_is_won_with_nothing_hidden_and_the_squire_fails_it() {
    for puzzle in all_puzzles() {
        let game = &puzzle.game;
        let no_cards = |&side: &Side| game.hand(side).is_empty() && game.library(side).is_empty();
        assert!(
            Side::BOTH.iter().all(no_cards) && game.loot().is_empty(),
            "{puzzle}"
        );
        assert!(!puzzle.solution.contains(&Action::EndTurn), "{puzzle}");
        assert!(puzzle.solution.len() <= Moves::LONGEST, "{puzzle}");
        assert!(wins(puzzle, &puzzle.solution), "{puzzle}");

        let view = game.view(game.public().to_move().unwrap());
        for seed in 0..2 {
            assert!(!wins(puzzle, &plan(&view, Level::Squire, seed)), "{puzzle}");
        }
    }
}

#[test]
fn there_are_more_than_a_year_of_them_and_every_card_helps_to_win_some() {
    let puzzles = all_puzzles();
    let positions: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.game).collect();
    assert_eq!(positions.len(), puzzles.len());
    assert!(puzzles.len() > DAILY_PUZZLES.max(365));

    let cast = |puzzle: &'static Puzzle| {
        let ordered = puzzle.solution.iter().filter_map(|action| action.orders());
        ordered.filter_map(|square| puzzle.game.public().piece(square)?.kind.card())
    };
    let cards: HashSet<Card> = puzzles.iter().flat_map(cast).collect();
    assert!(cards.len() >= 24);
}

#[test]
fn the_command_mines_the_start_of_the_shipped_file() {
    let mined = mine("--games 100 --ruleset 2");
    assert_eq!(mined, all_puzzles()[..mined.len()]);
}

#[test]
fn the_command_mines_the_first_ruleset_too() {
    for puzzle in mine("--games 100 --ruleset 1 --seed 1") {
        assert_eq!(puzzle.game.public().ruleset().number(), 1);
        assert!(wins(&puzzle, &puzzle.solution), "{puzzle}");
    }
}

#[test]
fn a_bridge_in_a_puzzles_diagram_is_no_separator() {
    let line = "easy = f9xf10 = ruleset: 3;format: standard;map: river;round: 7;turn: south;\
                10 | . . . . . t3;9 | . . . . . RAM;6 | ~ = =LANCER;1 | . T";
    assert_eq!(line.parse::<Puzzle>().unwrap().to_string(), line);
}

//! The puzzles of ruleset 3: their difficulty, their variety, their hints and their miner.

use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;
use three_towers::game::{Action, Ruleset};
use three_towers::internal::ai::{Difficulty, Puzzle};
use three_towers::internal::arena::solo::{
    Advice, Attempt, Day, Exercise, GRADED_DAILIES, GRADED_EXTRAS, Moves, Outcome, Task, Wish,
    all_puzzles,
};
use three_towers::internal::diagram;
use three_towers::internal::lab::ideas::{Idea, cast, ideas};
use three_towers::internal::lab::odds::{grade, odds};

use super::{A_MONDAY, graded_tasks, mine, wins};

fn graded() -> &'static [Puzzle] {
    &all_puzzles()[GRADED_DAILIES.start..]
}

#[test]
fn the_odds_are_those_of_drawing_each_plausible_order_by_lot() {
    let odds = |ranks: &str| odds(&diagram::parse(&format!("ruleset: 3\n1 | T\n{ranks}")).unwrap());
    // Of four shots, two leave the other archer only the one that wins.
    let archers = "10 | . t6 CROSSBOW TRAPPER t5";
    assert_eq!(odds(archers), 2.0);
    // A fifth shot, which also tempts the crossbow after the trapper's right one: (1 + ½) ÷ 5.
    assert!((odds(&format!("{archers}\n8 | . . ram")) - 10.0 / 3.0).abs() < 1e-9);
    // The healer shoots, or makes room with one of its many moves; the ram then has one attack.
    assert_eq!(odds("10 | t #\n9 | HEALER #\n8 | RAM #"), 2.0);
    assert_eq!(odds("10 | t\n9 | HEALER"), f64::INFINITY);
}

#[test]
fn winning_lines_get_rarer_from_monday_to_sunday_in_every_week() {
    let rate = |task: Task| {
        let puzzle = task.puzzle().unwrap();
        let odds = odds(&puzzle.game);
        assert_eq!(grade(odds), task.grade(), "{puzzle}");
        assert_eq!(puzzle.difficulty, task.grade().unwrap().difficulty());
        (&puzzle.game, odds)
    };
    let rated: HashMap<_, _> = graded_tasks().into_par_iter().map(rate).collect();
    assert_eq!(rated.len(), graded().len(), "a puzzle is never given");

    let of_day = |day| rated[&Task::Graded(Day(day)).puzzle().unwrap().game];
    for monday in (A_MONDAY..).step_by(7).take(200) {
        let week: Vec<f64> = (monday..monday + 7).map(of_day).collect();
        assert!(week.is_sorted_by(|one, next| one < next), "{week:?}");
    }
}

#[test]
fn there_are_enough_and_each_is_small() {
    let extras = &all_puzzles()[GRADED_EXTRAS];
    assert!(GRADED_DAILIES.len() >= 366 && extras.len() >= 200);
    for difficulty in Difficulty::ALL {
        let fitting = extras.iter().filter(|it| it.difficulty == difficulty);
        assert!(fitting.count() >= 60);
    }
    for puzzle in graded() {
        let view = puzzle.game.public();
        let side = view.to_move().unwrap();
        assert_eq!(view.ruleset(), Ruleset::Three);
        assert!(view.units(side).len() <= 5 && view.units(side.opponent()).len() <= 3);
        assert!((3..=6).contains(&puzzle.solution.len()), "{puzzle}");
    }
}

#[test]
fn maps_cards_and_ideas_vary_and_terrain_often_matters() {
    let all = graded().len();
    // A map that was added after the puzzles were mined has none.
    for &map in &Ruleset::Three.maps()[..8] {
        let there = graded().iter().filter(|it| it.game.public().map() == map);
        assert!(there.count() > all / 12, "{map:?}");
    }
    let casts: HashSet<_> = graded().iter().map(cast).collect();
    assert_eq!(casts.len(), all);
    for card in Ruleset::Three.cards() {
        let uses = casts.iter().filter(|cast| cast.contains(&card)).count();
        assert!((all / 20..all / 3).contains(&uses), "{card:?}: {uses}");
    }
    let mut uses = BTreeMap::<Idea, usize>::new();
    for idea in graded().par_iter().flat_map_iter(ideas).collect::<Vec<_>>() {
        *uses.entry(idea).or_default() += 1;
    }
    assert!(uses[&Idea::Terrain] > all / 3, "{uses:?}");
    assert!(
        uses.len() >= 9 && uses.values().all(|&it| it >= 10),
        "{uses:?}"
    );
}

#[test]
fn hints_lead_to_a_win_from_a_first_order_that_is_not_the_solutions() {
    let follow = |task: Task| {
        let puzzle = task.puzzle().unwrap();
        let play = |line: &Moves, wish| Attempt::play(task, Exercise::Puzzle(puzzle), line, wish);
        let still_wins = |&order: &Action| {
            let mut game = puzzle.game.clone();
            game.apply(order).unwrap();
            odds(&game).is_finite()
        };
        let mut others = puzzle.game.legal_actions().into_iter().rev();
        let other = others
            .find(|it| ![puzzle.solution[0], Action::EndTurn].contains(it) && still_wins(it))?;
        let mut attempt = play(&Moves::default(), Wish::Order(other)).unwrap();
        while attempt.outcome != Some(Outcome::Passed) {
            let hinted = play(&attempt.line, Wish::Hint { in_full: true }).unwrap();
            let Some(Advice::Next(order)) = hinted.advice else {
                panic!("no hint after {other} in {puzzle}");
            };
            attempt = play(&attempt.line, Wish::Order(order)).unwrap();
        }
        Some(())
    };
    // Every fifth takes in each weekday.
    let followed = graded_tasks().into_par_iter().step_by(5).filter_map(follow);
    assert!(followed.count() > 50);
}

#[test]
fn the_command_mines_a_week_that_gets_harder() {
    let mined = mine("--ruleset 3 --games 600 --seed 1 --weeks 1");
    let grades = Vec::from_iter(mined.iter().map(|it| grade(odds(&it.game)).unwrap()));
    assert!(grades.len() > 1 && grades.is_sorted_by(|one, next| one < next));
    assert!(mined.iter().all(|puzzle| wins(puzzle, &puzzle.solution)));
}

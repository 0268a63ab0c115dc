//! A posted button names a lesson or a puzzle by its place, and each order by its place among the
//! legal ones. `tests/bot/released/buttons.rs` presses such buttons.

use three_towers::game::{Action, Game};
use three_towers::internal::arena::solo::{Lesson, all_puzzles};

use super::digest::{Digest, choices};
use super::pins;

/// The orders as a button carries them, and the digest of playing them. The opponent passes.
fn line(start: &Game, orders: &[Action]) -> String {
    let (mut game, mut line, mut played) = (start.clone(), String::new(), Vec::new());
    for &order in orders {
        let place = choices(&game).binary_search(&order.to_string()).unwrap();
        line += &format!("{place:03x}");
        for _ in 0..1 + usize::from(order == Action::EndTurn) {
            game.apply(order).unwrap();
            played.push(order);
        }
    }
    format!("{line} {}", Digest::of(start, &played))
}

#[test]
fn lessons_keep_their_places_and_positions() {
    pins::hold("lessons.txt", |key| {
        let mut words = key.split(' ');
        let lesson = &Lesson::all()[words.next().unwrap().parse::<usize>().unwrap()];
        let orders: Vec<Action> = words.map(|word| word.parse().unwrap()).collect();
        format!("{} {}", lesson.id, line(&lesson.start, &orders))
    });
}

#[test]
fn puzzles_keep_their_places_positions_and_solutions() {
    pins::hold("puzzles.txt", |place| {
        let puzzle = &all_puzzles()[place.parse::<usize>().unwrap()];
        let line = line(&puzzle.game, &puzzle.solution);
        format!("{} {line}", puzzle.difficulty.id())
    });
}

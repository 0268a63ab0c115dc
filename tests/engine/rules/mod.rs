//! The rules, one behaviour a test, each on a board with only the pieces that it needs.
//! The notation is described in `src/game/diagram/mod.rs`.

mod archers;
mod catapults;
mod damage;
mod endings;
mod formats;
mod goblins;
mod items;
mod knights;
mod mages;
mod orders;
mod terrain;
mod turns;
mod vikings;

use std::collections::BTreeMap;

use three_towers::game::{Game, Refusal, Square};
use three_towers::internal::diagram;

#[derive(Clone)]
struct Scenario(Game);

#[track_caller]
fn scenario(text: &str) -> Scenario {
    Scenario(diagram::parse(text).unwrap())
}

/// A scenario of ruleset 3, on the ground that it draws.
#[track_caller]
fn field(text: &str) -> Scenario {
    scenario(&format!("ruleset: 3\n{text}"))
}

fn at(square: &str) -> Square {
    square.parse().unwrap()
}

impl Scenario {
    #[track_caller]
    fn play(mut self, actions: &str) -> Self {
        for action in actions.split_whitespace() {
            if let Err(refusal) = self.0.play(action.parse().unwrap()) {
                panic!("{action}: {refusal}\n{}", diagram::print(&self.0));
            }
        }
        self
    }

    #[track_caller]
    fn refuses(mut self, action: &str, why: Refusal) -> Self {
        let played = self.0.play(action.parse().unwrap());
        assert_eq!(played, Err(why), "{action}\n{}", diagram::print(&self.0));
        self
    }

    /// Compares the lines that are given and, if a rank is given, the whole board but for `spent`.
    /// A line with no value stands for an empty zone.
    #[track_caller]
    fn expect(self, wanted: &str) -> Self {
        let got = diagram::print(&self.0);
        let facts_hold = facts(wanted)
            .into_iter()
            .all(|(key, value)| facts(&got).get(key).copied().unwrap_or_default() == value);
        let board_holds = !wanted.contains('|') || pieces(wanted) == pieces(&got);
        assert!(facts_hold && board_holds, "wanted:{wanted}\ngot:\n{got}");
        self
    }
}

fn facts(text: &str) -> BTreeMap<&str, &str> {
    let facts = text.lines().filter_map(|line| line.split_once(':'));
    facts.map(|(k, value)| (k.trim(), value.trim())).collect()
}

fn pieces(text: &str) -> BTreeMap<(&str, usize), &str> {
    let ranks = text.lines().filter_map(|line| line.split_once('|'));
    let cells = ranks.flat_map(|(rank, cells)| {
        let cells = cells.split_whitespace().enumerate();
        cells.map(move |(file, cell)| ((rank.trim(), file), cell.trim_end_matches(",spent")))
    });
    let holds_piece = |cell: &str| cell.contains(char::is_alphabetic);
    cells.filter(|(_, cell)| holds_piece(cell)).collect()
}

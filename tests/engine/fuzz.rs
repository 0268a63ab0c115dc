//! Whatever a parser is given, it answers with a sound value or a short reason.

#[path = "../../.ci/fuzz/fuzz_targets/checks.rs"]
mod checks;

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use three_towers::game::Record;
use three_towers::internal::diagram;
use three_towers::internal::text::parse_orders;

use crate::random::{battle, positions, seeded};
use crate::{files, project};

const SCRAPS: &str =
    "[-@x!#~*^=:|/, \n\r\t\0é×😀a-kT0-9]{0,3}|end|timeout|loot:|map:|99|256|,slow99|RAM";
const TYPING: &str = "(([a-k](0|[1-9]|10))|[-–x×!@,; \n]|lancer|Runa de Hierro|end|draw|.){0,12}";

/// Edits of a valid text get much further into a parser than noise does.
fn edits() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    vec((any::<Index>(), 0..6_usize, SCRAPS), 1..4)
}

fn edited(text: &str, edits: Vec<(Index, usize, String)>) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for (place, cut, scrap) in edits {
        let start = place.index(letters.len());
        letters.splice(start..letters.len().min(start + cut), scrap.chars());
    }
    letters.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn edited_records(seed in 0..10_u64, edits in edits()) {
        let record = battle(seed);
        let opening = &record.actions()[..record.actions().len().min(20)];
        let text = Record::new(record.setup().clone(), opening).to_string();
        checks::record(edited(&text, edits).as_bytes());
    }

    #[test]
    fn noise_as_a_record(mark in "|\u{feff}|ruleset: ", noise in vec(any::<u8>(), 0..200)) {
        checks::record(&[mark.as_bytes(), &noise].concat());
        checks::record(&[&[0xff, 0xfe], noise.as_slice()].concat());
    }

    #[test]
    fn edited_diagrams_can_be_played_on(seed in 0..10_u64, moment: Index, edits in edits()) {
        let text = diagram::print(moment.get(&positions(&battle(seed))));
        if let Ok(game) = diagram::parse(&edited(&text, edits)) {
            checks::play_on(game);
        }
    }

    #[test]
    fn typed_orders(typed in TYPING) {
        checks::orders(typed.as_bytes());
    }

    #[test]
    fn edited_maps_and_missions(pick: Index, edits in edits()) {
        let file = |folder| fs::read_to_string(pick.get(&files(&project(folder), "txt"))).unwrap();
        checks::map(edited(&file("assets/maps"), edits.clone()).as_bytes());
        checks::mission(edited(&file("assets/missions"), edits).as_bytes());
    }

    #[test]
    fn edited_decks_and_controls(pick: Index, edits in edits()) {
        let line = |name| {
            let pins = fs::read_to_string(project("tests/released/0.1.0").join(name)).unwrap();
            pick.get(&Vec::from_iter(pins.lines())).split(" = ").next().unwrap().to_owned()
        };
        checks::deck(edited(&line("deck-codes.txt"), edits.clone()).as_bytes());
        checks::control(edited(&line("controls.txt"), edits).as_bytes());
    }

    #[test]
    fn every_legal_action_can_be_typed(seed in 0..10_u64, moment: Index, pick: Index, gap in " {0,2}") {
        let positions = positions(&battle(seed));
        let legal = moment.get(&positions[..positions.len() - 1]).legal_actions();
        let action = *pick.get(&legal);
        let spaced = ["-", "!", "@"].iter().fold(action.to_string(), |text, sign| {
            text.replace(sign, &format!("{gap}{sign}{gap}"))
        });
        prop_assert_eq!(parse_orders(&spaced.to_uppercase()), Ok(vec![action]));
    }
}

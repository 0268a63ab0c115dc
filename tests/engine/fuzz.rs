//! Whatever a parser is given, it answers with a sound value or a short reason.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use three_towers::game::{Action, Record};
use three_towers::internal::diagram;
use three_towers::internal::text::{Lang, parse_orders};

use crate::random::{battle, positions, seeded};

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

fn check_record(bytes: &[u8]) {
    match Record::from_bytes(bytes) {
        Ok(record) => assert_eq!(record.to_string().parse(), Ok(record)),
        Err(error) => {
            let told = error.to_string();
            assert!(
                told.len() < 500 && !told.contains(char::is_control),
                "{told}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn edited_records(seed in 0..10_u64, edits in edits()) {
        let record = battle(seed);
        let opening = &record.actions()[..record.actions().len().min(20)];
        let text = Record::new(record.setup().clone(), opening).to_string();
        check_record(edited(&text, edits).as_bytes());
    }

    #[test]
    fn noise_as_a_record(mark in "|\u{feff}|ruleset: ", noise in vec(any::<u8>(), 0..200)) {
        check_record(&[mark.as_bytes(), &noise].concat());
        check_record(&[&[0xff, 0xfe], noise.as_slice()].concat());
    }

    #[test]
    fn edited_diagrams_can_be_played_on(seed in 0..10_u64, moment: Index, edits in edits()) {
        let text = diagram::print(moment.get(&positions(&battle(seed))));
        if let Ok(game) = diagram::parse(&edited(&text, edits)) {
            for action in game.legal_actions() {
                prop_assert!(game.clone().play(action).is_ok());
            }
            prop_assert_eq!(diagram::parse(&diagram::print(&game)), Ok(game));
        }
    }

    #[test]
    fn typed_orders(typed in TYPING) {
        match parse_orders(&typed) {
            Ok(actions) => {
                let is_play = |a: &Action| a.stand().is_some() || *a == Action::EndTurn;
                prop_assert!(actions.iter().all(is_play));
            }
            Err(error) => for lang in Lang::ALL {
                let told = error.text(lang);
                let shown = told.chars().filter(|c| !"\\\u{200b}".contains(*c));
                prop_assert!(shown.count() < 200 && !told.contains('\n'), "{told}");
            },
        }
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

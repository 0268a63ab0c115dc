//! What must hold of each parser, whatever it is given. `tests/engine/fuzz.rs` runs these too.

use std::path::Path;

use three_towers::game::{Action, Deck, Game, Map, Record, Side, Terrain};
use three_towers::internal::mission::{FOE, HERO, MOST_STARS, Mission, Run};
use three_towers::internal::screens::Control;
use three_towers::internal::text::{
    ImportProblem, Lang, MAX_ORDERS_LENGTH, Named, deck_code, import_deck, parse_orders,
    write_orders,
};
use three_towers::internal::{diagram, map};

/// A record prints as itself and can be played on. An error is one short line.
pub fn record(bytes: &[u8]) {
    match Record::from_bytes(bytes) {
        Ok(record) => {
            play_on(record.replay().unwrap());
            assert_eq!(record.to_string().parse(), Ok(record));
        }
        Err(error) => {
            let told = error.to_string();
            let is_one_line = !told.contains(char::is_control);
            assert!(told.len() < 500 && is_one_line, "{told}");
        }
    }
}

/// A typed turn holds only orders, and reads back in each language. An error is one short line.
pub fn orders(bytes: &[u8]) {
    let parsed = parse_orders(&String::from_utf8_lossy(bytes));
    for lang in Lang::ALL {
        match &parsed {
            Ok(actions) => {
                let orders = actions.strip_suffix(&[Action::EndTurn]).unwrap_or(actions);
                assert!(!actions.is_empty() && orders.iter().all(|it| it.stand().is_some()));
                let written = write_orders(lang, actions);
                if written.len() <= MAX_ORDERS_LENGTH {
                    assert_eq!(parse_orders(&written), parsed, "{written}");
                }
            }
            Err(error) => {
                let told = error.text(lang);
                let shown = told.chars().filter(|c| !"\\\u{200b}".contains(*c));
                assert!(shown.count() < 200 && !told.contains('\n'), "{told}");
            }
        }
    }
}

/// The cards that were found come back from their names, and a whole deck from its code.
pub fn deck(bytes: &[u8]) {
    let import = import_deck(&String::from_utf8_lossy(bytes));
    for problem in &import.problems {
        match problem {
            ImportProblem::Code(_) => assert!(import.cards.is_empty()),
            ImportProblem::Repeated(card) => assert!(import.cards.contains(*card)),
            ImportProblem::Unknown { typed, .. } => {
                let is_words = typed.chars().all(|c| c.is_alphabetic() || c == ' ');
                assert!(is_words && !typed.is_empty(), "{typed:?}");
            }
        }
    }
    let cards = import.with_guesses();
    let names = Lang::ALL.map(|lang| Vec::from_iter(cards.map(|it| it.name(lang))).join(", "));
    let code = Deck::new(&Vec::from_iter(cards)).map(|deck| deck_code(&deck));
    for text in names.into_iter().chain(code) {
        let again = import_deck(&text);
        assert_eq!((again.cards, again.problems), (cards, vec![]), "{text}");
    }
}

/// A control prints as a `custom_id` that means the same.
pub fn control(bytes: &[u8]) {
    if let Some(control) = Control::parse(&String::from_utf8_lossy(bytes)) {
        let id = control.to_string();
        assert_eq!(Control::parse(&id), Some(control), "{id}");
    }
}

/// A map is what a diagram makes of the same drawing, and can be played on.
pub fn map(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Ok((_, map)) = map::parse("fuzzed", &text) else {
        return;
    };
    let is_row = |rank: u8, line: &str| {
        (line.split_once('|')).is_some_and(|(label, _)| label.trim().parse() == Ok(rank))
    };
    let rows = (1..=10).map(|rank| text.lines().find(|line| is_row(rank, line)).unwrap());
    let hands = "ruleset: 3\nsouth energy: 30\nnorth energy: 30\n\
                 south hand: gryphon-rider ram witch\nnorth hand: lancer crossbow huntress";
    let drawing = Vec::from_iter([hands].into_iter().chain(rows)).join("\n");
    // A file is held to these limits by the tests of the maps.
    let fits = map.goblins().len() <= 2 && Side::BOTH.iter().all(|&it| map.towers(it).len() <= 3);
    let game = diagram::parse(&drawing);
    assert_eq!(game.is_ok(), fits, "{game:?}");
    if let Ok(game) = game {
        let view = game.public();
        let ground = |map: Map| Vec::from_iter(Terrain::ALL.iter().map(|&it| map.squares(it)));
        assert_eq!(ground(view.map()), ground(map));
        assert_eq!(view.goblins(), map.goblins());
        for side in Side::BOTH {
            assert_eq!(view.towers(side), map.towers(side));
        }
        play_on(game);
    }
}

/// A mission starts undecided, and any play brings it to a verdict by its last round.
pub fn mission(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Ok(mission) = Mission::parse(Path::new("01-fuzzed.txt"), &text) else {
        return;
    };
    play_on(mission.start.clone());
    let mut run = Run::new(&mission);
    assert_eq!((run.verdict(), run.public().to_move()), (None, Some(HERO)));
    let mut line = mission.win.iter().copied();
    while run.verdict().is_none() {
        assert!(run.public().round() <= mission.rounds);
        // The rival's search would take nearly all of the time.
        let is_foe = run.public().to_move() == Some(FOE);
        let scripted = if is_foe { None } else { line.next() };
        if scripted.is_none_or(|action| run.play(action).is_err()) {
            run.play(some_action(run.game(), run.actions().len()))
                .unwrap();
        }
    }
    assert_eq!(run.stars() > 0, run.verdict() == Some(Ok(())));
    assert!(run.stars() <= MOST_STARS);
}

/// The position prints as itself, and the actions that it lists are accepted.
pub fn play_on(mut game: Game) {
    assert_eq!(diagram::parse(&diagram::print(&game)).as_ref(), Ok(&game));
    for action in game.legal_actions() {
        game.clone().play(action).unwrap();
    }
    for step in 0..20 {
        if game.public().outcome().is_none() {
            game.play(some_action(&game, step)).unwrap();
        }
    }
}

fn some_action(game: &Game, step: usize) -> Action {
    let legal = game.legal_actions();
    legal[step * 7 % legal.len()]
}

//! What the pictures show, read from their scenes and from their pixels.

mod board;
mod falls;
mod fidelity;
mod film;
mod last_turn;
mod result;
mod samples;
mod terrain;

use std::sync::Barrier;
use std::thread;

use three_towers::game::{Card, Ruleset, Side, Starter};
use three_towers::internal::render::{
    CardFace, DeckSheet, Hand, Picture, Plate, Podium, RatingChart, Sheet, Still, Subject,
    render_svg,
};
use three_towers::internal::text::{Lang, Named};

/// A frozen one, so that the tests can quote its numbers.
const RULESET: Ruleset = Ruleset::Two;

/// The contents of each element with this tag, in the order drawn.
fn contents(picture: &dyn Still, tag: &str) -> Vec<String> {
    let svg = picture.scene().svg();
    let end = format!("</{tag}>");
    let starts = svg.match_indices(&end).map(|(at, _)| &svg[..at]);
    starts
        .map(|start| start.rsplit('>').next().unwrap().into())
        .collect()
}

fn words(picture: &dyn Still) -> Vec<String> {
    contents(picture, "text")
}

fn writes(picture: &dyn Still, text: &str) -> bool {
    words(picture).iter().any(|line| line == text)
}

/// How many times a drawing appears, by its title.
fn drawn(picture: &dyn Still, title: &str) -> usize {
    contents(picture, "title")
        .iter()
        .filter(|it| *it == title)
        .count()
}

fn face(subject: Subject, lang: Lang) -> CardFace {
    CardFace {
        subject,
        ruleset: RULESET,
        lang,
    }
}

fn named(name: &str) -> Plate {
    Plate {
        name: name.into(),
        ..samples::plate(Side::South, Lang::English)
    }
}

#[test]
fn every_picture_is_faithful_to_its_svg() {
    for (number, picture) in samples::gallery(Lang::Spanish).iter().enumerate() {
        let scene = picture.scene();
        let psnr = fidelity::psnr(&scene.png(), &render_svg(&scene.svg()).unwrap());
        assert!(
            psnr >= 40.0,
            "{number} {}: {psnr:.1} dB; after new colours, `cargo run --example palette`",
            picture.stem()
        );
    }
}

#[test]
fn every_picture_has_alt_text_and_none_of_our_own_words_is_cut() {
    for lang in Lang::ALL {
        for picture in samples::gallery(lang) {
            assert!(
                (10..=1024).contains(&picture.alt().chars().count()),
                "{}",
                picture.alt()
            );
            let words = words(picture.as_ref());
            assert!(!words.concat().contains('…'), "{words:?}");
        }
    }
}

#[test]
fn a_card_shows_its_own_portrait_and_all_its_numbers_and_rules() {
    for card in Card::all() {
        assert_eq!(
            drawn(
                &face(Subject::Card(card), Lang::English),
                &card.name(Lang::English)
            ),
            1
        );
    }
    let lancer = face(
        Subject::Card(Card::from_id("dawn-lancer").unwrap()),
        Lang::Spanish,
    );
    let words = words(&lancer).join(" ");
    let printed = "Lancero del Alba 5 Caballero 4 Ataque 2 Defensa 8 Vida \
                   Alcance 1 Velocidad 4 Poder 2 Carga ";
    let rules = words.strip_prefix(printed).expect(&words);
    assert!(lancer.alt().ends_with(&format!("Carga: {rules}")));
    assert_eq!(lancer.file().name, "dawn-lancer.png");
}

#[test]
fn a_hand_changes_with_what_is_affordable_and_what_is_selected() {
    let lancer = Card::from_id("dawn-lancer").unwrap();
    let hand = |energy, selected| Hand {
        cards: vec![lancer],
        ruleset: RULESET,
        energy,
        selected,
        lang: Lang::English,
    };
    assert_eq!(
        words(&hand(5, None)),
        ["Lancer", "5", "4", "2", "8", "1", "4", "2", "Charge"]
    );
    let png = |energy, selected| hand(energy, selected).file().bytes();
    assert_eq!(png(5, None), png(9, None));
    assert_ne!(png(5, None), png(4, None));
    assert_ne!(png(5, None), png(5, Some(lancer)));
}

#[test]
fn a_deck_shows_its_empty_places_and_counts_its_costs() {
    let deck = DeckSheet {
        name: "Unfinished".into(),
        cards: Starter::Raiders.deck().cards()[..5].to_vec(),
        ruleset: RULESET,
        lang: Lang::English,
    };
    assert_eq!(drawn(&deck, "A place for a card"), 2);
    // Four cards cost 4 and one costs 5; a count comes before its cost.
    assert!(words(&deck).join(" ").ends_with("Cost 2 3 4 4 1 5"));
}

#[test]
fn a_deck_that_the_font_cannot_name_has_a_stand_in() {
    for (name, written) in [
        ("無敵", "Custom deck"),
        ("無敵2", "Custom deck"),
        ("🔥🔥", "Custom deck"),
        ("\u{2800}", "Custom deck"),
        ("🔥 Fire 北", "Fire"),
        ("???", "???"),
    ] {
        let sheet = DeckSheet {
            name: name.into(),
            cards: Vec::new(),
            ruleset: RULESET,
            lang: Lang::English,
        };
        assert_eq!(words(&sheet)[0], written);
        let mut board = samples::falls("meadow", Lang::English)[0].clone();
        board.plates[Side::South].deck = name.into();
        assert!(writes(&board, written), "{name}");
    }
}

#[test]
fn a_tournament_that_the_font_cannot_name_has_a_stand_in() {
    let podium = Podium {
        title: "天下一".into(),
        caption: String::new(),
        medallists: Vec::new(),
        alt: String::new(),
        lang: Lang::Spanish,
    };
    assert_eq!(words(&podium)[0], "Torneo");
}

#[test]
fn a_chart_takes_any_ratings() {
    let chart = |ratings: &[i32]| RatingChart {
        player: named("South"),
        ratings: ratings.to_vec(),
        peak: 1700,
        provisional: true,
        lang: Lang::English,
    };
    assert!(writes(&chart(&[]), "No rated battles yet"));
    assert!(writes(&chart(&[1500, 1620]), "Peak: 1700"));
    assert_eq!(
        chart(&[1500, 1620, 1480, 1510]).alt(),
        "Rating chart of South: from 1500 to 1510, still provisional. Lowest 1480, highest 1620."
    );
    for ratings in [&[1500][..], &[-40, 0], &[i32::MIN, i32::MAX, 7]] {
        assert!(writes(
            &chart(ratings),
            &ratings[ratings.len() - 1].to_string()
        ));
        assert!(chart(ratings).file().bytes().starts_with(b"\x89PNG"));
    }
}

#[test]
fn alt_text_keeps_to_discords_limit() {
    let sheet = Sheet {
        subjects: samples::subjects().collect(),
        title: "😀".repeat(2000),
        ruleset: RULESET,
        lang: Lang::English,
    };
    assert!((1000..=1024).contains(&sheet.file().alt.encode_utf16().count()));
}

#[test]
fn watchers_of_one_scene_share_one_render() {
    let start = Barrier::new(4);
    let watch = || {
        let file = face(Subject::Goblin, Lang::English).file();
        start.wait();
        file.bytes()
    };
    let frames = thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(watch))
            .map(|it| it.join().unwrap())
    });
    assert!(
        frames
            .iter()
            .all(|frame| frame.as_ptr() == frames[0].as_ptr())
    );
}

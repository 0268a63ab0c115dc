//! The picture of a result.

use three_towers::game::{Card, Side};
use three_towers::internal::diagram;
use three_towers::internal::render::{Deeds, Still, Summary};
use three_towers::internal::text::Lang;

use super::{drawn, named, samples, words, writes};

/// North wins it.
fn summary() -> Summary {
    samples::summary("standard-three-towers", Lang::English)
}

#[test]
fn the_headline_depends_on_who_looks_and_only_a_winner_is_crowned() {
    for (viewer, headline) in [
        (None, "North Player wins"),
        (Some(Side::North), "Victory"),
        (Some(Side::South), "Defeat"),
    ] {
        let summary = Summary {
            viewer,
            ..summary()
        };
        assert!(writes(&summary, headline) && summary.alt().starts_with(headline));
        assert_eq!(drawn(&summary, "Crown"), 1);
    }
    let draw = samples::summary("blitz-round-limit-draw", Lang::English);
    assert!(writes(&draw, "Draw"));
    assert_eq!(drawn(&draw, "Crown"), 0);
}

#[test]
fn it_shows_and_tells_what_each_side_did() {
    let summary = summary();
    for written in ["All three towers destroyed", "11", "130", "50 damage"] {
        assert!(writes(&summary, written), "{written}");
    }
    assert_eq!(drawn(&summary, "Ragna Redbraid"), 1);
    let alt = summary.alt();
    for told in [
        "South Player. Towers standing: 0. Kills: 8. Damage: 82.",
        "Best unit: Briar Shieldmaiden, 50 damage. Northern Raiders: Shieldmaiden, ",
        "The mead is on me.",
    ] {
        assert!(alt.contains(told), "{told}: {alt}");
    }
}

#[test]
fn deeds_count_hp_taken_and_leave_towers_out_of_the_kills() {
    let position = "10 | . t1 . . . t\n9 | . LANCER . witch2 SQUIRE\n1 | . T";
    let mut game = diagram::parse(position).unwrap();
    let play = |order: &str| game.play(order.parse().unwrap()).unwrap();
    let events: Vec<_> = ["b9xb10", "e9xd9"].into_iter().flat_map(play).collect();
    let deeds = Deeds {
        kills: 1,
        damage: 3,
        best: Card::from_id("banner-squire").zip(Some(2)),
    };
    assert_eq!(Deeds::of(Side::South, &events), deeds);
    assert_eq!(Deeds::of(Side::North, &events), Deeds::default());
}

#[test]
fn the_verb_and_the_length_survive_any_name() {
    let mut summary = summary();
    summary.plates[Side::North] = named(&"W".repeat(32));
    assert!(words(&summary)[0].ends_with("W… wins"));
    for (name, footer) in [
        (&*"W".repeat(99), "W… · 14 · 9 min"),
        ("無敵", "14 · 9 min"),
    ] {
        summary.name = name.into();
        let written = words(&summary).pop().unwrap();
        assert!(written.ends_with(footer) && !written.starts_with(['·', ' ']));
    }
}

//! Each feat and each way of not fighting, on a board with only the pieces that it needs.

use std::collections::BTreeSet;

use three_towers::game::{Game, Side};
use three_towers::internal::ai::Rival;
use three_towers::internal::arena::{Deed, Entry, Feat, Performance, Title, is_fought_out};
use three_towers::internal::diagram;
use three_towers::internal::text::{Lang, Named};

#[track_caller]
fn play(position: &str, actions: &str) -> (Vec<Entry>, Game) {
    let mut game = diagram::parse(position).unwrap();
    let mut log = Vec::new();
    for word in actions.split_whitespace() {
        let (side, round) = (game.public().to_move().unwrap(), game.public().round());
        let action = word.parse().unwrap();
        let events = game.play(action).expect(word);
        log.push(Entry {
            side,
            round,
            action,
            events,
        });
    }
    (log, game)
}

/// Whether South has done it. North never has.
#[track_caller]
fn does(feat: Feat, position: &str, actions: &str) -> bool {
    let (log, game) = play(position, actions);
    let [south, north] = Side::BOTH.map(|side| {
        let performance = Performance {
            log: &log,
            end: game.public(),
            side,
            is_in_tournament: false,
        };
        performance.includes(feat)
    });
    assert!(!north, "{feat:?}");
    south
}

#[track_caller]
fn is_fought(position: &str, actions: &str) -> bool {
    let (log, game) = play(position, actions);
    is_fought_out(&log, game.public())
}

#[test]
fn the_titles_for_rivals_climb_the_ladder_and_no_two_share_an_id_or_a_name() {
    let deeds = Vec::from_iter(Title::all().map(Title::deed));
    let beaten = deeds.iter().filter_map(|deed| match deed {
        Deed::Beat(id) => Some(Rival::from_id(id).expect(id)),
        _ => None,
    });
    let beaten = Vec::from_iter(beaten);
    assert!(beaten.len() >= 8 && beaten.is_sorted_by(|one, next| one < next));
    for lang in Lang::ALL {
        let names = BTreeSet::from_iter(Title::all().map(|title| title.name(lang)));
        assert_eq!(names.len(), deeds.len());
        // Three of them then take two lines of a phone.
        assert!(names.iter().all(|name| name.chars().count() <= 22));
    }
}

#[test]
fn three_kills_must_come_of_one_order_and_a_tower_is_none() {
    let three = Feat::KillsWithOneOrder(3);
    let flask = "south pouch: fire-flask\n1 | T g1 witch1 PYROMANCER adept1 . . t";
    assert!(does(three, flask, "fire-flask@d1"));
    let cross = |third| format!("2 | . . adept1\n1 | PYROMANCER . witch1 {third} . T . t");
    assert!(does(three, &cross("warlock1"), "a1!c1"));
    assert!(does(three, &cross("g1"), "a1!c1"));
    assert!(!does(three, &cross("t1"), "a1!c1"));
    assert!(!does(three, &cross("warlock"), "a1!c1"));
    assert!(!does(three, &cross("warlock1 LANCER"), "e1xd1 a1!c1"));
}

#[test]
fn two_towers_must_fall_in_the_same_turn_and_a_catapult_counts() {
    let (two, position) = (Feat::TowersInOneTurn(2), "1 | T RAM t1 LANCER t1 . t");
    assert!(does(two, position, "b1xc1 d1xe1"));
    assert!(!does(two, position, "b1xc1 end end d1xe1"));
    let siege = "ruleset: 3\n1 | T @RAM t1 LANCER t1 . t";
    assert!(does(two, siege, "end end d1xe1"));
    assert!(!does(two, siege, "d1xe1 end end"));
}

#[test]
fn a_comeback_is_a_win_from_two_towers_fewer() {
    let comeback = Feat::Comeback(2);
    let position = "5 | T1 ram T1 lancer . T\n1 | t1 RAM t1 LANCER t1 WARDEN";
    let (fall, rise) = ("b5xa5 d5xc5 end", "b1xa1 d1xc1 f1xe1");
    assert!(does(comeback, position, &format!("end {fall} {rise}")));
    let unfinished = format!("end {fall} b1xa1 south-resigns");
    assert!(!does(comeback, position, &unfinished));
    let struck_first = format!("b1xa1 end {fall} d1xc1 f1xe1");
    assert!(!does(comeback, position, &struck_first));
}

#[test]
fn a_last_stand_is_one_tower_with_little_left() {
    let wins = |towers| {
        does(
            Feat::LastStand(3),
            &format!("1 | RAM t1 . {towers}"),
            "a1xb1",
        )
    };
    assert_eq!(["T3", "T4", "T1 T1"].map(wins), [true, false, false]);
}

#[test]
fn a_swift_win_is_by_towers_and_not_in_blitz() {
    let wins = |heading, last| {
        let position = format!("{heading}\n1 | RAM t1 . T4");
        does(Feat::TowersByRound(5), &position, last)
    };
    assert!(wins("round: 5", "a1xb1"));
    assert!(!wins("round: 6", "a1xb1"));
    assert!(!wins("format: blitz", "a1xb1"));
    assert!(!wins("round: 5", "north-resigns"));
}

#[test]
fn one_scratch_breaks_the_wall() {
    let position = "1 | RAM t1 . T lancer WARDEN";
    assert!(does(Feat::Unscathed, position, "end e1xf1 end a1xb1"));
    assert!(!does(Feat::Unscathed, position, "end e1xd1 end a1xb1"));
    assert!(!does(Feat::Unscathed, position, "north-resigns"));
}

#[test]
fn only_the_last_tower_counts_for_the_catapult() {
    let position = "ruleset: 3\n1 | T @RAM t1 LANCER t1";
    assert!(does(Feat::LastByCatapult, position, "d1xe1 end end"));
    assert!(!does(Feat::LastByCatapult, position, "end end d1xe1"));
}

#[test]
fn one_card_must_fell_every_tower() {
    let position = "1 | t1 RAM t1 LANCER T";
    assert!(does(Feat::AllByOneCard, position, "b1xa1 end end b1xc1"));
    assert!(!does(Feat::AllByOneCard, position, "b1xa1 d1xc1"));
    assert!(!does(Feat::AllByOneCard, position, "north-resigns"));
}

/// Each side can kill a healer, and South can fell any tower.
const SIEGE: &str = "5 | HEALER berserker . T
3 | AXEMAN healer
1 | t4 RAM t4 JARL t4 BERSERKER";
const EXCHANGE: &str = "a3xb3 end b5xa5 end";

#[test]
fn giving_up_counts_only_once_two_towers_are_lost() {
    for giving_up in ["north-resigns", "end timeout end timeout"] {
        let after = |falls| is_fought(SIEGE, &format!("{EXCHANGE} {falls} {giving_up}"));
        assert!(!after("b1xa1") && after("b1xa1 d1xc1"), "{giving_up}");
    }
    let blitz = format!("format: blitz\n{SIEGE}");
    let late = format!("{EXCHANGE} b1xa1 d1xc1 end timeout f1xe1");
    assert!(is_fought(&blitz, &late));
    let early = format!("{EXCHANGE} b1xa1 end timeout d1xc1 f1xe1");
    assert!(!is_fought(&blitz, &early));
}

#[test]
fn a_walkover_an_agreed_draw_and_a_tie_break_with_every_tower_standing_are_not_fought() {
    let all = "b1xa1 d1xc1 f1xe1";
    assert!(is_fought(SIEGE, &format!("{EXCHANGE} {all}")));
    assert!(!is_fought(SIEGE, &format!("end end {all}")));
    assert!(!is_fought(SIEGE, &format!("{EXCHANGE} b1xa1 d1xc1 draw")));
    let blitz = format!("format: blitz\n{SIEGE}");
    assert!(is_fought(&blitz, &format!("{EXCHANGE} b1xa1 time-up")));
    assert!(!is_fought(&blitz, &format!("{EXCHANGE} time-up")));
}

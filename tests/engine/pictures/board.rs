use three_towers::game::{BySide, Game, Side, Square};
use three_towers::internal::diagram;
use three_towers::internal::render::{
    Board, Danger, Marks, Picture, Plan, Plate, Still, render_svg,
};
use three_towers::internal::text::Lang;
use tiny_skia::Pixmap;

use super::{drawn, named, samples, words, writes};

const SKIRMISH: &str = "
    round: 3
    south energy: 4
    south pouch: whetstone fire-flask
    north hand: warden squire

    10 | . t7 . .         .               t . . t .
     5 | . .  . witch2    ram9            . . g . .
     4 | . .  # LANCER    PALADIN/12      . # . . .
     2 | . .  . JARL,stun SQUIRE,spent    . . . . .
     1 | . T  . .         .               . . . T .";

fn game() -> Game {
    diagram::parse(SKIRMISH).unwrap()
}

fn board(game: &Game) -> Board {
    Board {
        view: game.public().clone(),
        bottom: Side::South,
        viewer: Some(Side::South),
        plates: BySide::from_fn(|side| samples::plate(side, Lang::English)),
        marks: Marks::default(),
        trail: Vec::new(),
        lang: Lang::English,
    }
}

fn with_plate(plate: Plate) -> Board {
    let mut board = board(&game());
    board.plates[Side::South] = plate;
    board
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The left, top, right and bottom of the pixels in which two boards differ.
fn difference(a: &Board, b: &Board) -> [usize; 4] {
    let [a, b] = [a, b].map(|board| Pixmap::decode_png(&board.scene().png()).unwrap());
    let width = a.width() as usize;
    let changed = (0..a.pixels().len()).filter(|&at| a.pixels()[at] != b.pixels()[at]);
    changed.fold(
        [usize::MAX, usize::MAX, 0, 0],
        |[left, top, right, bottom], at| {
            let (x, y) = (at % width, at / width);
            [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
        },
    )
}

#[test]
fn the_board_turns_to_put_either_side_below() {
    for (bottom, a1) in [
        (Side::South, [33, 569, 95, 623]),
        (Side::North, [609, 65, 671, 119]),
    ] {
        let plain = Board {
            bottom,
            ..board(&game())
        };
        let mut marked = plain.clone();
        marked.marks.reach = square("a1").into();
        assert_eq!(difference(&plain, &marked), a1);
        assert!(writes(&marked, "a1"));
    }
}

#[test]
fn it_shows_the_state_of_each_piece_and_the_pouch() {
    let board = board(&game());
    for title in [
        "Stunned",
        "Spent",
        "Defence of two digits",
        "Whetstone",
        "Fire Flask",
        "Blue tower, in ruins",
        "A fallen tower",
        "Plinth of a goblin",
        "Red tower, damaged",
    ] {
        assert_eq!(drawn(&board, title), 1, "{title}");
    }
    assert_eq!(drawn(&board, "Gate Warden"), 0, "a hand is secret");
}

#[test]
fn a_target_shows_its_wound_and_a_kill_a_skull() {
    let game = game();
    let aiming = |order: &str| {
        let forecast = game.view(Side::South).forecast(order.parse().unwrap());
        let mut board = board(&game);
        board.marks.targets = forecast.unwrap().harms();
        board
    };
    assert!(writes(&aiming("e4xe5"), "-2"));
    let defences = |board: &Board| drawn(board, "One point of Defence");
    assert_eq!(defences(&aiming("e4xe5")), defences(&board(&game)));
    assert_eq!(drawn(&aiming("e4xe5"), "Kill"), 0);
    assert_eq!(drawn(&aiming("d4xd5"), "Kill"), 1);
}

#[test]
fn a_turn_leaves_a_trail() {
    let mut game = game();
    let actions = ["d4xd5", "e4-f5xe5", "end"].into_iter();
    let trail = actions
        .flat_map(|action| game.play(action.parse().unwrap()).unwrap())
        .collect();
    let board = Board {
        trail,
        ..board(&game)
    };
    assert_eq!(drawn(&board, "Where a blue move began"), 1);
    assert_eq!(drawn(&board, "Arrowhead of a strike, pointing right"), 2);
    assert_eq!(drawn(&board, "Where a piece fell"), 1);
    assert!(writes(&board, "-2"));
    let told = "Lately: e4 to f5, e5 −2 HP, Witch fell on d5.";
    assert!(board.alt().ends_with(told), "{}", board.alt());
    assert_eq!(
        drawn(&board, "Spent"),
        0,
        "only the mover's units look spent"
    );
}

#[test]
fn a_new_unit_is_starred_where_it_has_gone() {
    let position = "south energy: 3\nsouth hand: warden\n10 | . t\n1 | . T";
    let mut game = diagram::parse(position).unwrap();
    let play = |action: &str| game.play(action.parse().unwrap()).unwrap();
    let trail: Vec<_> = ["gate-warden@c1", "c1-c3"]
        .into_iter()
        .flat_map(play)
        .collect();
    let [starred, plain] = [&trail[..], &trail[1..]].map(|trail| Board {
        trail: trail.to_vec(),
        ..board(&game)
    });
    let [_, top, _, bottom] = difference(&starred, &plain);
    assert!(
        top < 456 && (456..520).contains(&bottom),
        "{top} to {bottom}"
    );
}

#[test]
fn a_goblins_strike_is_drawn_like_any_other() {
    let mut game = diagram::parse("10 | . t\n5 | LANCER g\n1 | . T").unwrap();
    let trail = game.play("end".parse().unwrap()).unwrap();
    let board = Board {
        trail,
        ..board(&game)
    };
    assert_eq!(drawn(&board, "Arrowhead of a strike, pointing right"), 1);
}

fn endangered(dangers: &[(&str, u8, bool)]) -> Board {
    let danger = |&(name, loss, deadly)| Danger {
        square: square(name),
        loss,
        deadly,
    };
    let mut board = board(&game());
    board.marks.reach = ["d3", "e3", "f3"].map(square).into_iter().collect();
    board.marks.dangers = dangers.iter().map(danger).collect();
    board
}

#[test]
fn a_danger_is_a_number_or_a_skull_on_a_square_or_a_unit_and_is_told() {
    let board = endangered(&[
        ("d3", 12, false),
        ("e3", 9, true),
        ("f3", 0, false),
        ("d4", 4, false),
        ("e4", 8, true),
    ]);
    let mut losses = words(&board);
    losses.retain(|word| word.starts_with('-'));
    assert_eq!(losses, ["-12", "-4"]);
    assert_eq!(drawn(&board, "The unit can die here"), 2);
    assert_eq!(drawn(&board, "A square within reach"), 2);
    let told = "Could die on: e3, e4. Most HP at risk: d3 (12), d4 (4). Within reach: d3, e3, f3.";
    assert!(board.alt().ends_with(told), "{}", board.alt());
}

#[test]
fn a_units_danger_keeps_clear_of_the_numbers_in_the_cell_above() {
    // The Paladin's cell begins at 400. Its shield moves down, beside its plinth.
    for deadly in [false, true] {
        let [_, top, _, bottom] = difference(&endangered(&[]), &endangered(&[("e4", 4, deadly)]));
        assert!(top >= 400 - 4 && bottom <= 400 + 46, "{top} to {bottom}");
    }
}

#[test]
fn a_plan_shows_the_card_that_it_summons() {
    let position = "south energy: 3\nsouth hand: warden\n10 | . t\n1 | . T";
    let mut game = diagram::parse(position).unwrap();
    let before = board(&game);
    let events = game.play("gate-warden@c1".parse().unwrap()).unwrap();
    assert_eq!(drawn(&Plan::new(before, &events), "Gate Warden"), 1);
}

#[test]
fn the_plates_tell_the_round_the_turn_and_the_winner() {
    let mut game = game();
    assert!(writes(&board(&game), "3/20") && writes(&board(&game), "YOUR"));
    let watched = Board {
        viewer: None,
        ..board(&game)
    };
    assert!(writes(&watched, "MOVE") && !writes(&watched, "YOUR"));
    game.play("south-resigns".parse().unwrap()).unwrap();
    assert!(writes(&board(&game), "WINNER") && !writes(&board(&game), "YOUR"));
    assert!(board(&game).alt().contains("North Player wins"));
}

#[test]
fn its_alt_text_tells_the_position() {
    assert_eq!(
        board(&game()).file().alt,
        "The board in round 3 of 20. South Player to move. \
         South Player, with 4 energy: Tower b1 (10 HP), Tower i1 (10 HP), Jarl d2 (12 HP), \
         Squire e2 (5 HP), Lancer d4 (9 HP), Paladin e4 (8 HP). \
         North Player, with 0 energy: Witch d5 (2 HP), Ram e5 (9 HP), Tower b10 (7 HP), \
         Tower f10 (10 HP), Tower i10 (10 HP). Neutral: Goblin h5 (4 HP)."
    );
}

#[test]
fn a_name_is_normalised_or_else_replaced_by_the_username() {
    for (name, written) in [
        ("Ñandú Жук", "Ñandú Жук"),
        ("𝕊𝕠𝕦𝕥𝕙 ①", "South 1"),
        ("南のプレイヤー", "south"),
        ("Alex 🔥", "Alex"),
        ("🔥🔥", "south"),
        ("\u{3164}", "south"),
        ("\u{202e} \u{0}", "south"),
    ] {
        assert!(writes(&with_plate(named(name)), written), "{name}");
    }
    let nameless = Plate {
        username: "無".into(),
        ..named("無敵")
    };
    assert!(writes(&with_plate(nameless), "Player"));
}

#[test]
fn markup_in_a_name_is_text() {
    let board = with_plate(named("</text><g>&"));
    assert!(words(&board).contains(&"&lt;/text&gt;&lt;g&gt;&amp;".into()));
    assert!(render_svg(&board.scene().svg()).is_some());
}

#[test]
fn long_names_stay_in_their_place() {
    let long = "W".repeat(40);
    let crowded = Plate {
        deck: long.clone(),
        ..named(&long)
    };
    let [left, top, right, bottom] = difference(&with_plate(named("i")), &with_plate(crowded));
    assert!(
        left >= 54 && (220..=242).contains(&right),
        "{left} to {right}"
    );
    assert!(top >= 648 && bottom <= 698, "{top} to {bottom}");
}

use three_towers::game::{BySide, Game, Side, Square};
use three_towers::internal::diagram;
use three_towers::internal::render::{Board, Marks, Picture, Plan, Plate, Still, render_svg};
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
        (Side::South, [32, 562, 96, 618]),
        (Side::North, [608, 58, 672, 114]),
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
        "Ruined tower",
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
    let defences = |board: &Board| words(board).iter().filter(|it| *it == "2").count();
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
    assert_eq!(drawn(&board, "Where a move began"), 1);
    assert_eq!(drawn(&board, "Arrowhead of a strike, pointing right"), 2);
    assert_eq!(drawn(&board, "Where a piece fell"), 1);
    assert!(writes(&board, "-2"));
    assert_eq!(
        drawn(&board, "Spent"),
        0,
        "only the mover's units look spent"
    );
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
        ("South 🔥", "south"),
        ("\u{202e} \u{0}", "south"),
    ] {
        assert!(writes(&with_plate(named(name)), written), "{name}");
    }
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
    let [left, top, right, bottom] =
        difference(&with_plate(Plate::default()), &with_plate(crowded));
    assert!(
        left >= 54 && (230..=260).contains(&right),
        "{left} to {right}"
    );
    assert!(top >= 648 && bottom <= 698, "{top} to {bottom}");
}

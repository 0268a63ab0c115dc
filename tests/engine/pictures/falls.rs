//! A tower's fall: in full for those who look on, and clear of the field for whoever must order.

use three_towers::game::{Event, Kind, Side, Square};
use three_towers::internal::render::{Board, Plan, Still};
use three_towers::internal::text::Lang;

use super::film::pixels;
use super::{named, samples, words, writes};

fn is_full(board: &Board) -> bool {
    board.scene().svg().contains("ribbon for a headline")
}

#[test]
fn an_onlooker_is_told_the_cause_and_the_stake() {
    let [shot, blow] = samples::falls("snow", Lang::English);
    for (board, cause, stake) in [
        (
            &shot,
            "South Player's catapult brings down i10",
            "2 more to take the battle",
        ),
        (
            &blow,
            "South Player's Lancer brings down b10",
            "One more takes the battle",
        ),
    ] {
        assert!(is_full(board) && writes(board, cause) && writes(board, stake));
        let told = format!("to move. Tower destroyed! {cause}. {stake}.");
        assert!(board.alt().contains(&told), "{}", board.alt());
    }
    assert!(writes(&blow, "Last tower") && !writes(&shot, "Last tower"));
}

#[test]
fn the_square_is_named_however_long_the_name() {
    for lang in Lang::ALL {
        for (mut board, square) in samples::falls("snow", lang).into_iter().zip(["i10", "b10"]) {
            board.plates[Side::South] = named(&"W".repeat(32));
            let is_whole = |line: &String| line.contains(square) && !line.ends_with('…');
            assert!(words(&board).iter().any(is_whole), "{:?}", words(&board));
        }
    }
}

#[test]
fn it_covers_the_field_only_for_those_with_no_order_to_give() {
    let [_, blow] = samples::falls("meadow", Lang::English);
    for (viewer, full) in [(Side::North, true), (Side::South, false)] {
        let board = Board {
            viewer: Some(viewer),
            ..blow.clone()
        };
        assert_eq!(is_full(&board), full);
        assert!(writes(&board, "Tower destroyed!"));
    }
    let planned = Plan::new(blow.clone(), &blow.trail);
    assert!(!writes(&planned, "Tower destroyed!"));
}

#[test]
fn no_panel_that_must_order_has_a_square_hidden_by_a_fall() {
    let boards = samples::battlefields(Lang::English).into_iter();
    let fallen: Vec<Board> = boards
        .filter(|board| board.alt().contains("Tower destroyed!"))
        .collect();
    assert!(fallen.len() > 10);
    for board in fallen.iter().step_by(2) {
        assert!(!is_full(board));
        // Something must still die there, or a move that went round the tower would be drawn through it.
        let mut calm = board.clone();
        for event in &mut calm.trail {
            if let Event::Died { victim, .. } = event
                && victim.kind == Kind::Tower
            {
                victim.kind = Kind::Goblin;
            }
        }
        assert!(!writes(&calm, "Tower destroyed!"));
        // Only the plates differ, and the towers' own rows, where the ruin bursts.
        let middle = 4 * 680 * (64 + 64)..4 * 680 * (624 - 66);
        assert!(pixels(board)[middle.clone()] == pixels(&calm)[middle]);
        let named = |square: Square| writes(board, &square.to_string());
        assert!({ board.marks.reach }.all(named));
    }
}

#[test]
fn the_field_comes_back_with_the_next_order_and_a_final_position_is_never_covered() {
    let boards = samples::battle("standard-three-towers", Lang::English).into_iter();
    let boards: Vec<Board> = boards.map(samples::watched).collect();
    let has_fall = |board: &&Board| writes(*board, "Tower destroyed!");
    let fallen: Vec<bool> = boards.iter().filter(has_fall).map(is_full).collect();
    assert!(fallen[0], "{fallen:?}");
    assert!(fallen[..fallen.len() - 1].contains(&false), "{fallen:?}");
    assert_eq!(fallen.last(), Some(&false));
}

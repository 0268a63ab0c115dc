//! The board in words, the most important first because the end may be cut.

use super::Board;
use crate::game::{Side, Squares};
use crate::text::{Named, clip, plain, standing_text, terrain_squares, tr};

pub fn describe(board: &Board) -> String {
    let (view, lang) = (&board.view, board.lang);
    let winner = view.outcome().and_then(|outcome| outcome.winner);
    let state = match (view.to_move(), winner) {
        (Some(side), _) => tr!(lang, "picture-board-to-move", name = name(board, side)),
        (None, Some(side)) => tr!(lang, "picture-wins", name = name(board, side)),
        (None, None) => tr!(lang, "picture-draw"),
    };
    let (round, limit) = (view.round(), view.round_limit());
    let mut sentences = vec![
        tr!(
            lang,
            "picture-board-alt",
            round = round,
            limit = limit,
            state = state
        ),
        army(board, board.bottom),
        army(board, board.bottom.opponent()),
    ];
    if !view.goblins().is_empty() {
        let goblins = pieces(board, view.goblins());
        sentences.push(tr!(lang, "picture-board-neutral", pieces = goblins));
    }
    if let Some(square) = board.marks.selected {
        sentences.push(tr!(
            lang,
            "picture-board-selected",
            square = square.to_string()
        ));
    }
    if view.ruleset().has_terrain() {
        sentences.push(terrain_squares(lang, view.map()));
    }
    sentences.join(" ")
}

fn name(board: &Board, side: Side) -> String {
    clip(&plain(&board.plates[side].name), 40)
}

fn army(board: &Board, side: Side) -> String {
    let view = &board.view;
    tr!(
        board.lang,
        "picture-board-army",
        name = name(board, side),
        energy = view.zones(side).energy(),
        pieces = pieces(board, view.towers(side) | view.units(side)),
    )
}

fn pieces(board: &Board, squares: Squares) -> String {
    let describe = |square| {
        let piece = board.view.piece(square)?;
        let described = tr!(
            board.lang,
            "picture-board-piece",
            name = piece.kind.short_name(board.lang),
            square = square.to_string(),
            hp = piece.hp,
        );
        Some(match standing_text(board.lang, board.view.map(), square) {
            Some(standing) => format!("{described} {standing}"),
            None => described,
        })
    };
    let described: Vec<String> = squares.filter_map(describe).collect();
    if described.is_empty() {
        return tr!(board.lang, "picture-board-no-pieces");
    }
    described.join(", ")
}

//! What lies under the marks and the pieces.

use super::Board;
use super::grid::{Grid, LEFT, TOP};
use crate::game::{Side, Square, Squares, Terrain};
use crate::render::art::Art;
use crate::render::cell::{CELL_HEIGHT, CELL_WIDTH, FIELD_HEIGHT, FIELD_WIDTH};
use crate::render::colour::PARCHMENT;
use crate::render::field::Field;
use crate::render::label::Label;
use crate::render::scenery;
use crate::render::sprite::Sprite;

pub fn draw(board: &Board, grid: &mut Grid) {
    let (view, map) = (&board.view, board.view.map());
    if view.ruleset().has_terrain() {
        themed(board, grid);
    } else {
        classic(board, grid);
    }
    coordinates(grid);
    for square in board.marks.threats - map.impassable() - view.enemies(board.bottom) {
        grid.fill(square, Art("marks", "threat"));
    }
    for square in (map.towers(Side::South) | map.towers(Side::North)) & view.empty() {
        grid.fill(square, Art("board", "tower-ruin"));
    }
}

fn themed(board: &Board, grid: &mut Grid) {
    let (view, marks, map) = (&board.view, &board.marks, board.view.map());
    let field = Field {
        map,
        bottom: board.bottom,
        scale: 100,
    };
    grid.scene.put(Sprite::Field(field), LEFT, TOP);
    let bare = view.empty() - marks.reach - marks.threats;
    for (square, decoration) in scenery::decorations(map) {
        if bare.contains(square) {
            grid.fill(square, decoration);
        }
    }
    for square in map.squares(Terrain::Catapult) - (view.empty() - bare) {
        let piece = view.piece(square);
        grid.fill(
            square,
            scenery::catapult(piece.and_then(|piece| piece.side)),
        );
        if piece.is_none() {
            grid.fill(square, scenery::WHEELS);
        }
    }
}

/// The one field of the rulesets that have no terrain but rocks.
fn classic(board: &Board, grid: &mut Grid) {
    const RIM: i32 = 4;
    let ground = Art("board", "field").sized(FIELD_WIDTH + 2 * RIM, FIELD_HEIGHT + 2 * RIM);
    grid.scene.put(ground, LEFT - RIM, TOP - RIM);
    for side in Side::BOTH {
        for square in Squares::first_row(side).take(1) {
            let row = scenery::home_row(side).sized(FIELD_WIDTH, CELL_HEIGHT);
            grid.scene.put(row, LEFT, grid.corner(square).1);
        }
    }
    for square in board.view.map().squares(Terrain::Rock) {
        grid.fill(square, Art("board", "rock"));
    }
}

fn coordinates(grid: &mut Grid) {
    for square in (0..Square::PER_ROW).filter_map(|n| Square::new(n, n)) {
        let (x, y) = grid.corner(square);
        let file = Label::new(char::from(b'a' + square.file()), 22, PARCHMENT);
        let rank = Label::new(square.rank() + 1, 21, PARCHMENT);
        grid.scene
            .put(file, x + CELL_WIDTH / 2, TOP + FIELD_HEIGHT + 23);
        grid.scene.put(rank, 14, y + 36);
    }
}

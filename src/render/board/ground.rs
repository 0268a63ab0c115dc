//! What lies under the marks and the pieces.

use super::Board;
use super::grid::{Grid, LEFT, TOP};
use crate::game::{Square, Terrain};
use crate::render::cell::{CELL_WIDTH, FIELD_HEIGHT};
use crate::render::colour::LILAC;
use crate::render::field::Field;
use crate::render::label::Label;
use crate::render::scenery;
use crate::render::sprite::Sprite;

pub fn draw(board: &Board, grid: &mut Grid) {
    let (view, marks, map) = (&board.view, &board.marks, board.view.map());
    let field = Field {
        map,
        bottom: board.bottom,
        scale: 100,
    };
    grid.scene.put(Sprite::Field(field), LEFT, TOP);
    let bare = view.empty() - marks.reach - marks.threats - board.graves();
    for (square, decoration) in scenery::decorations(map) {
        if bare.contains(square) {
            grid.fill(square, decoration);
        }
    }
    for square in map.squares(Terrain::Catapult) {
        let holder = view.piece(square).and_then(|piece| piece.side);
        grid.fill(square, scenery::catapult(holder));
        grid.fill(square, scenery::WHEELS);
    }
    coordinates(grid);
}

fn coordinates(grid: &mut Grid) {
    for square in (0..Square::PER_ROW).filter_map(|n| Square::new(n, n)) {
        let (x, y) = grid.corner(square);
        let file = Label::new(char::from(b'a' + square.file()), 21, LILAC);
        let rank = Label::new(square.rank() + 1, 21, LILAC);
        grid.scene
            .put(file, x + CELL_WIDTH / 2, TOP + FIELD_HEIGHT + 19);
        grid.scene.put(rank, 15, y + 36);
    }
}

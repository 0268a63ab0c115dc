//! The squares that are within reach, aimed at or selected. These marks and the threats hide the
//! terrain, so it is drawn on them again, smaller.

use super::Board;
use super::grid::Grid;
use crate::game::{Square, Terrain};
use crate::render::art::Art;
use crate::render::colour::CREAM;
use crate::render::label::Label;
use crate::render::scenery;

pub fn draw(board: &Board, grid: &mut Grid) {
    let (marks, map) = (&board.marks, board.view.map());
    for square in (marks.threats & board.view.empty()) - marks.reach {
        landmark(board, grid, square, (40, 35), (12, 10));
    }
    for square in marks.reach {
        let risky = marks.risky.contains(square);
        grid.fill(square, Art("marks", if risky { "risky" } else { "reach" }));
        if scenery::landmark(map, square).is_none() {
            grid.put(square, Label::new(square, 22, CREAM), 32, 37);
        } else {
            // To the left, clear of the warning sign.
            landmark(board, grid, square, (40, 35), (3, 3));
        }
    }
    let targets = marks.targets.iter().map(|harm| (harm.on.square, "target"));
    for (square, mark) in targets.chain(marks.selected.map(|square| (square, "selected"))) {
        grid.fill(square, Art("marks", mark));
        landmark(board, grid, square, (56, 49), (4, 5));
    }
    // These lie in a corner, which those marks overstep.
    for square in marks.reach {
        if scenery::landmark(map, square).is_some() {
            coordinate(board, grid, square);
        }
    }
}

/// A square's name, outlined so that it reads over anything.
pub fn coordinate(board: &Board, grid: &mut Grid, square: Square) {
    let (x, y) = match scenery::landmark(board.view.map(), square) {
        Some(_) => (42, 49),
        None => (32, 37),
    };
    grid.put(square, Label::new(square, 22, CREAM).outlined(), x, y);
}

fn landmark(board: &Board, grid: &mut Grid, square: Square, size: (i32, i32), at: (i32, i32)) {
    let map = board.view.map();
    let is_empty_catapult =
        map.terrain(square) == Some(Terrain::Catapult) && board.view.piece(square).is_none();
    let wheels = is_empty_catapult.then_some(scenery::WHEELS);
    for art in scenery::landmark(map, square).into_iter().chain(wheels) {
        grid.put(square, art.sized(size.0, size.1), at.0, at.1);
    }
}

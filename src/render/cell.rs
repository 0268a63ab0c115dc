//! The size of a square, for which the board's drawings are made, and where each one lies.

use crate::game::{Side, Square};

pub const CELL_WIDTH: i32 = 64;
pub const CELL_HEIGHT: i32 = 56;
pub const FIELD_WIDTH: i32 = CELL_WIDTH * Square::PER_ROW as i32;
pub const FIELD_HEIGHT: i32 = CELL_HEIGHT * Square::PER_ROW as i32;

/// A square's column and row in a picture that has this side below.
pub fn position(square: Square, bottom: Side) -> (i32, i32) {
    let flip = |line: u8| Square::PER_ROW - 1 - line;
    let (column, row) = match bottom {
        Side::South => (square.file(), flip(square.rank())),
        Side::North => (flip(square.file()), square.rank()),
    };
    (column.into(), row.into())
}

/// A square's top left corner, from that of the field.
pub fn corner(square: Square, bottom: Side) -> (i32, i32) {
    let (column, row) = position(square, bottom);
    (column * CELL_WIDTH, row * CELL_HEIGHT)
}

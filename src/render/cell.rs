//! The size of a square, for which the board's drawings are made.

use crate::game::Square;

pub const CELL_WIDTH: i32 = 64;
pub const CELL_HEIGHT: i32 = 56;
pub const FIELD_WIDTH: i32 = CELL_WIDTH * Square::PER_ROW as i32;
pub const FIELD_HEIGHT: i32 = CELL_HEIGHT * Square::PER_ROW as i32;

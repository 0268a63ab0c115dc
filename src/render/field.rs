//! A map's empty field as one sprite, so that it is rasterised once and then only copied.

use super::cell::{self, CELL_HEIGHT, CELL_WIDTH, FIELD_HEIGHT, FIELD_WIDTH};
use super::colour::SLATE;
use super::livery::Livery;
use super::scenery;
use crate::game::{Map, Side, Square, Squares, Terrain};
use crate::sort::Sort;

const RIM: i32 = 3;
const LAST_LINE: i32 = Square::PER_ROW as i32 - 1;

/// All of a map that no battle changes, so not its catapults. It is placed by the top left corner
/// of its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub map: Map,
    pub bottom: Side,
    /// A percentage, in steps of 25: between them the quarters of the water would show seams.
    pub scale: i32,
}

impl Field {
    pub fn markup(self) -> String {
        let (width, height) = (FIELD_WIDTH + 2 * RIM, FIELD_HEIGHT + 2 * RIM);
        let rim = format!(
            r#"<rect x="-{RIM}" y="-{RIM}" width="{width}" height="{height}" rx="5" fill="{SLATE}"/>"#
        );
        let layers = [rim, self.ground(), self.water(), self.landmarks()].concat();
        let scale = self.scale as f32 / 100.0;
        format!(r#"<g transform="scale({scale})">{layers}</g>"#)
    }

    fn ground(self) -> String {
        let (tile, width, height) = (
            scenery::themed(self.map, "ground"),
            2 * CELL_WIDTH,
            2 * CELL_HEIGHT,
        );
        let mut markup = String::new();
        for y in (0..FIELD_HEIGHT).step_by(height as usize) {
            for x in (0..FIELD_WIDTH).step_by(width as usize) {
                markup += &tile.within(x, y, width, height);
            }
        }
        for (side, y) in [
            (self.bottom.opponent(), 0),
            (self.bottom, FIELD_HEIGHT - CELL_HEIGHT),
        ] {
            markup += &Livery::of(side)
                .home_row
                .within(0, y, FIELD_WIDTH, CELL_HEIGHT);
        }
        markup
    }

    /// Each quarter of a square is cut from the cell of the drawing that has its shores.
    fn water(self) -> String {
        const CELLS: i32 = 5;
        let (width, height) = (CELL_WIDTH / 2, CELL_HEIGHT / 2);
        let cells =
            scenery::themed(self.map, "water").within(0, 0, CELLS * CELL_WIDTH, CELL_HEIGHT);
        let squares = self.map.squares(Terrain::Water) | self.map.bridges();
        let wet: Vec<_> = squares.map(|it| cell::position(it, self.bottom)).collect();
        let mut markup = String::new();
        for &(column, row) in &wet {
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                // The water runs on beyond the board's edge.
                let beside = (column + 2 * right - 1).clamp(0, LAST_LINE);
                let over = (row + 2 * down - 1).clamp(0, LAST_LINE);
                let around = [(beside, row), (column, over), (beside, over)];
                let shores = match around.map(|it| wet.contains(&it)) {
                    [false, false, _] => 0,
                    [true, false, _] => 1,
                    [false, true, _] => 2,
                    [true, true, false] => 3,
                    [true, true, true] => 4,
                };
                let (x, y) = ((2 * column + right) * width, (2 * row + down) * height);
                let (left, top) = ((2 * shores + right) * width, down * height);
                markup += &format!(
                    r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}">{cells}</svg>"#
                );
            }
        }
        markup
    }

    /// From the top down, since drawings overstep their squares.
    fn landmarks(self) -> String {
        let fixed = Squares::ALL - self.map.squares(Terrain::Catapult);
        let mut squares: Vec<Square> = fixed.collect();
        squares.order_by_key(|&square| cell::position(square, self.bottom).1);
        let draw = |square| {
            let (x, y) = cell::corner(square, self.bottom);
            Some(scenery::landmark(self.map, square)?.within(x, y, CELL_WIDTH, CELL_HEIGHT))
        };
        squares.into_iter().filter_map(draw).collect()
    }
}

//! The line from one square to another, along which strikes, shots and steps are drawn.

use super::grid::Grid;
use crate::game::Square;
use crate::render::art::Art;
use crate::render::cell::{CELL_HEIGHT, CELL_WIDTH};
use crate::render::colour::{GOLD, PINK};
use crate::render::sprite::Sprite;

const CENTRE: (i32, i32) = (CELL_WIDTH / 2, CELL_HEIGHT / 2);
/// A stone is drawn as it reaches the tower, and leaves its badges clear.
const STONE_SHORT_BY: f32 = 40.0;

/// From the centre of a square to the centre of another, `(dx, dy)` pixels away.
pub struct Arrow {
    from: Square,
    dx: f32,
    dy: f32,
}

impl Arrow {
    pub fn between(grid: &Grid, from: Square, to: Square) -> Arrow {
        let (start, end) = (grid.corner(from), grid.corner(to));
        let (dx, dy) = ((end.0 - start.0) as f32, (end.1 - start.1) as f32);
        Arrow { from, dx, dy }
    }

    pub fn shaft(&self, grid: &mut Grid) {
        let line = Sprite::Line {
            points: vec![self.along(self.length() - 12.0), self.along(40.0)],
            colour: PINK,
            dotted: false,
        };
        self.put(grid, line, (0, 0));
    }

    pub fn head(&self, grid: &mut Grid, name: &'static str, short_by: f32) {
        let degrees = self.dy.atan2(self.dx).to_degrees().round() as i32;
        let head = Sprite::Turned(Art("marks", name), 20, degrees);
        self.put(grid, head, self.along(short_by));
    }

    /// A catapult's shot curves, which tells it from a strike along the same file.
    pub fn arc(&self, grid: &mut Grid) {
        const POINTS: u8 = 16;
        let point = |n| self.on_arc(f32::from(n) / f32::from(POINTS));
        let line = Sprite::Line {
            points: (0..=POINTS).map(point).collect(),
            colour: GOLD,
            dotted: true,
        };
        self.put(grid, line, (0, 0));
    }

    /// The stone after a part of its flight, from 0 to 1.
    pub fn stone(&self, grid: &mut Grid, part: f32) {
        let ((x, y), before) = (self.on_arc(part), self.on_arc(part - 0.1));
        let heading = ((y - before.1) as f32).atan2((x - before.0) as f32);
        let stone = Sprite::Turned(Art("marks", "stone"), 26, heading.to_degrees() as i32);
        self.put(grid, stone, (x, y));
    }

    /// Places a sprite relative to the arrow's start.
    pub fn put(&self, grid: &mut Grid, sprite: Sprite, (x, y): (i32, i32)) {
        grid.put(self.from, sprite, CENTRE.0 + x, CENTRE.1 + y);
    }

    /// The point of the curve after a part of the stone's flight.
    fn on_arc(&self, part: f32) -> (i32, i32) {
        let part = part * (1.0 - STONE_SHORT_BY / self.length());
        let bulge = 0.5 * part * (1.0 - part);
        (
            (self.dx * part - self.dy * bulge).round() as i32,
            (self.dy * part + self.dx * bulge).round() as i32,
        )
    }

    pub fn length(&self) -> f32 {
        self.dx.hypot(self.dy)
    }

    /// The point that is some pixels short of the end.
    pub fn along(&self, short_by: f32) -> (i32, i32) {
        let part = 1.0 - short_by / self.length();
        (
            (self.dx * part).round() as i32,
            (self.dy * part).round() as i32,
        )
    }
}

use crate::game::{Side, Square};
use crate::render::Scene;
use crate::render::art::Art;
use crate::render::cell::{self, CELL_HEIGHT, CELL_WIDTH};
use crate::render::sprite::Sprite;

pub const LEFT: i32 = 32;
pub const TOP: i32 = 64;

/// The top left corner of a square, in a picture that has this side below.
pub fn corner(square: Square, bottom: Side) -> (i32, i32) {
    let (x, y) = cell::corner(square, bottom);
    (LEFT + x, TOP + y)
}

/// A scene addressed by squares, seen from one side.
pub struct Grid {
    pub scene: Scene,
    bottom: Side,
}

impl Grid {
    pub fn new(scene: Scene, bottom: Side) -> Grid {
        Grid { scene, bottom }
    }

    pub fn corner(&self, square: Square) -> (i32, i32) {
        corner(square, self.bottom)
    }

    /// Places a sprite relative to a square's top left corner.
    pub fn put(&mut self, square: Square, sprite: impl Into<Sprite>, x: i32, y: i32) {
        let (left, top) = self.corner(square);
        self.scene.put(sprite, left + x, top + y);
    }

    pub fn fill(&mut self, square: Square, art: Art) {
        self.put(square, art.sized(CELL_WIDTH, CELL_HEIGHT), 0, 0);
    }
}

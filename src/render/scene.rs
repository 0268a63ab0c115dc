use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use super::canvas::Canvas;
use super::colour::{Colour, NIGHT};
use super::palette::PALETTE;
use super::rasters::Rasters;
use super::sprite::Sprite;

static RASTERS: LazyLock<Rasters> = LazyLock::new(Rasters::new);

/// Sprites and where they go, from back to front. Equal scenes give equal bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    width: u16,
    height: u16,
    sprites: Vec<(Sprite, i32, i32)>,
}

/// Only the places count. The cache of frames hashes a scene several times, and holds so few that
/// comparing those with the same places is quicker than hashing every sprite.
impl Hash for Scene {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let places = self.sprites.iter().flat_map(|&(_, x, y)| [x, y]);
        let mix = |digest: i32, place| digest.wrapping_mul(31).wrapping_add(place);
        places.fold(0, mix).hash(state);
    }
}

impl Scene {
    pub(super) fn new(width: i32, height: i32) -> Scene {
        Scene {
            width: width as u16,
            height: height as u16,
            sprites: Vec::new(),
        }
    }

    pub(super) fn put(&mut self, sprite: impl Into<Sprite>, x: i32, y: i32) {
        self.sprites.push((sprite.into(), x, y));
    }

    /// The part of this size whose top left corner is there. It may reach beyond the edges.
    pub(super) fn reframed(self, (left, top): (i32, i32), (width, height): (i32, i32)) -> Scene {
        let mut scene = Scene::new(width, height);
        for (sprite, x, y) in self.sprites {
            scene.put(sprite, x - left, y - top);
        }
        scene
    }

    /// A rounded box at `[x, y, width, height]`, inside a rim.
    pub(super) fn framed(&mut self, area: [i32; 4], radius: i32, fill: Colour, rim: Colour) {
        const RIM: i32 = 2;
        let [x, y, width, height] = area;
        let outer = Sprite::panel(width + 2 * RIM, height + 2 * RIM, radius + RIM, rim);
        self.put(outer, x - RIM, y - RIM);
        self.put(Sprite::panel(width, height, radius, fill), x, y);
    }

    /// Roughly the bytes that it holds.
    pub(super) fn weight(&self) -> usize {
        size_of_val(self.sprites.as_slice())
    }

    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new(self.width, self.height, PALETTE.index(NIGHT.rgb()));
        for (sprite, x, y) in &self.sprites {
            canvas.stamp(&RASTERS.of(sprite), *x, *y);
        }
        canvas
    }

    /// Composes and compresses it now, without looking among the finished frames.
    pub fn png(&self) -> Vec<u8> {
        self.draw().png()
    }

    /// The same picture as one document: the reference for the compositor's speed and fidelity.
    pub fn svg(&self) -> String {
        let (width, height) = (self.width, self.height);
        let place = |(sprite, x, y): &(Sprite, i32, i32)| {
            format!(
                r#"<g transform="translate({x} {y})">{}</g>"#,
                sprite.markup()
            )
        };
        let sprites: String = self.sprites.iter().map(place).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><rect width="{width}" height="{height}" fill="{NIGHT}"/>{sprites}</svg>"#
        )
    }
}

use std::f32::consts::TAU;

use super::art::Art;
use super::colour::{greyed, recoloured};
use super::livery::Livery;
use crate::game::Side;

/// A portrait in its side's halo, placed by its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token {
    pub portrait: Art,
    pub side: Side,
    pub size: i32,
    /// It is grey and tilted. The halo keeps its colour, so that it still shows whose it is.
    pub spent: bool,
}

impl Token {
    pub fn new(portrait: Art, side: Side, size: i32) -> Token {
        Token {
            portrait,
            side,
            size,
            spent: false,
        }
    }

    pub fn markup(self) -> String {
        let portrait = self.portrait.within(0, 0, self.size, self.size);
        let halo = self.halo(&portrait);
        if !self.spent {
            return halo + &portrait;
        }
        let (portrait, x, y) = (greyed(&portrait), self.size / 2, self.size * 9 / 10);
        format!(r#"<g transform="rotate(-12 {x} {y})">{halo}{portrait}</g>"#)
    }

    /// The portrait in one colour, stamped in a ring.
    fn halo(self, portrait: &str) -> String {
        let (reach, stamps): (f32, u8) = if self.size < 100 { (3.0, 8) } else { (5.0, 16) };
        let shape = recoloured(portrait, |_| Livery::of(self.side).halo);
        // Only the portrait itself goes by its title.
        let shape = shape.replace("title>", "desc>");
        let stamp = |number: u8| {
            let (sin, cos) = (TAU * f32::from(number) / f32::from(stamps)).sin_cos();
            let (x, y) = (reach * cos, reach * sin);
            format!(r#"<g transform="translate({x:.1} {y:.1})">{shape}</g>"#)
        };
        (0..stamps).map(stamp).collect()
    }
}

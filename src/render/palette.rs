//! The one palette of every picture. Sprites are reduced to it once, so no frame is ever quantised.
//!
//! `cargo run --example palette` fits `assets/palette.txt` to the art again.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::colour::Colour;

/// The index that no colour has. In a GIF it lets the frame before show through.
pub const CLEAR: u8 = u8::MAX;

/// Colours that agree in this many leading bits of each channel share an index.
const BITS: usize = 6;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::load);

pub struct Palette {
    colours: [[u8; 3]; 256],
    /// Filled as colours are met: the art uses a small part of the colour cube.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    fn load() -> Palette {
        let mut colours = [[0; 3]; 256];
        let listed = include_str!("../../assets/palette.txt").split_whitespace();
        for (colour, hex) in colours.iter_mut().zip(listed) {
            *colour = Colour::from_hex(hex).expect("the palette is hex").rgb();
        }
        let nearest = (0..1 << (3 * BITS)).map(|_| AtomicU8::new(CLEAR)).collect();
        Palette { colours, nearest }
    }

    /// Red, green and blue of each index in turn.
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    #[inline]
    pub fn index(&self, rgb: [u8; 3]) -> u8 {
        let cell = |channel: u8| usize::from(channel) >> (8 - BITS);
        let slot = &self.nearest[(cell(rgb[0]) << BITS | cell(rgb[1])) << BITS | cell(rgb[2])];
        let mut index = slot.load(Relaxed);
        if index == CLEAR {
            index = self.search(rgb);
            slot.store(index, Relaxed);
        }
        index
    }

    /// The index of a premultiplied colour laid over another index.
    #[inline]
    pub fn blend(&self, [red, green, blue, alpha]: [u8; 4], under: u8) -> u8 {
        let under = self.colours[usize::from(under)];
        let mix = |over: u8, under: u8| {
            over.saturating_add((u16::from(under) * u16::from(255 - alpha) / 255) as u8)
        };
        self.index([
            mix(red, under[0]),
            mix(green, under[1]),
            mix(blue, under[2]),
        ])
    }

    /// Measures from the middle of the cell, so the answer is the same whichever colour asks first.
    #[cold]
    fn search(&self, rgb: [u8; 3]) -> u8 {
        let step = 1 << (8 - BITS);
        let [red, green, blue] = rgb.map(|channel| i32::from(channel) / step * step + step / 2);
        let distance = |&index: &u8| {
            let [r, g, b] = self.colours[usize::from(index)];
            let (r, g, b) = (red - r as i32, green - g as i32, blue - b as i32);
            r * r + g * g + b * b
        };
        (0..CLEAR).min_by_key(distance).unwrap_or_default()
    }
}

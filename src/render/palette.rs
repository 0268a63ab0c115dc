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
    /// The same as [`lanes`].
    spread: [u64; 256],
    /// Filled as colours are met: the art uses a small part of the colour cube.
    nearest: Box<[AtomicU8; CELLS]>,
}

const CELLS: usize = 1 << (3 * BITS);
/// A one in each channel of [`lanes`].
const EACH: u64 = 1 | 1 << 16 | 1 << 32;

/// Sixteen bits for each channel, so that one multiplication serves all three.
#[inline]
fn lanes([red, green, blue]: [u8; 3]) -> u64 {
    u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32
}

/// Each block of 4 × 4 × 4 cells fills one line of the processor's cache, since the colours of an
/// edge lie near each other.
#[inline]
fn cell(lanes: u64) -> usize {
    let (block, within) = ((lanes >> 4) & (15 * EACH), (lanes >> 2) & (3 * EACH));
    let block = (block | block >> 12 | block >> 24) & 0xfff;
    let within = (within | within >> 14 | within >> 28) & 0x3f;
    (block << 6 | within) as usize
}

impl Palette {
    fn load() -> Palette {
        let mut colours = [[0; 3]; 256];
        let listed = include_str!("../../assets/palette.txt").split_whitespace();
        for (colour, hex) in colours.iter_mut().zip(listed) {
            *colour = Colour::from_hex(hex).expect("the palette is hex").rgb();
        }
        let nearest: Vec<_> = (0..CELLS).map(|_| AtomicU8::new(CLEAR)).collect();
        Palette {
            colours,
            spread: colours.map(lanes),
            nearest: nearest.try_into().expect("there is one for each cell"),
        }
    }

    /// Red, green and blue of each index in turn.
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    #[inline]
    pub fn index(&self, rgb: [u8; 3]) -> u8 {
        self.look_up(lanes(rgb))
    }

    /// The index of a premultiplied colour laid over another index.
    #[inline]
    pub fn blend(&self, [rgb @ .., alpha]: [u8; 4], under: u8) -> u8 {
        // A premultiplied channel is at most its alpha, so the sum stays below 256.
        let showing = self.spread[usize::from(under)] * (256 - u64::from(alpha));
        self.look_up(lanes(rgb) + ((showing >> 8) & (255 * EACH)))
    }

    #[inline]
    fn look_up(&self, lanes: u64) -> u8 {
        let slot = &self.nearest[cell(lanes)];
        let mut index = slot.load(Relaxed);
        if index == CLEAR {
            index = self.search([0, 16, 32].map(|shift| (lanes >> shift) as u8));
            slot.store(index, Relaxed);
        }
        index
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_share_a_cell_only_if_their_leading_bits_agree() {
        let step = 1 << (8 - BITS);
        let levels = || (0..=u8::MAX).step_by(step);
        let mut is_taken = vec![false; CELLS];
        for red in levels() {
            for rgb in levels().flat_map(|green| levels().map(move |blue| [red, green, blue])) {
                let own = cell(lanes(rgb));
                assert_eq!(own, cell(lanes(rgb.map(|it| it + (step as u8 - 1)))));
                assert!(!std::mem::replace(&mut is_taken[own], true));
            }
        }
    }
}

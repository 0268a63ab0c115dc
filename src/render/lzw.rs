//! GIF's compression, for frames that are nearly all clear.
//!
//! The gif crate's encoder looks up every pixel. With it, `cargo bench --bench render` gives a film
//! of 100 frames the cost of 3.7 usual boards at best, where the aim is 2.5; with this one it is
//! 1.3. The encoding alone is that slow, so quicker drawing could not make up for it. This one
//! remembers the codes of clear runs by their length, and crosses a run in one step.

use super::bits::Bits;
use super::palette::CLEAR;

const PIXEL_BITS: u8 = 8;
const RESET: u16 = 1 << PIXEL_BITS;
const END: u16 = RESET + 1;
const MAX_CODES: u16 = 1 << 12;

/// The data of a frame, as `gif::Encoder::write_lzw_pre_encoded_frame` takes it.
pub fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let mut dictionary = Dictionary::new();
    let mut output = Bits::after(&[PIXEL_BITS]);
    output.push(RESET, dictionary.code_width());
    while !pixels.is_empty() {
        let (code, length) = dictionary.longest_match(pixels);
        pixels = &pixels[length..];
        output.push(code, dictionary.code_width());
        if dictionary.next == MAX_CODES {
            output.push(RESET, dictionary.code_width());
            dictionary = Dictionary::new();
        } else {
            // The decoder counts an entry for the last code too, and may widen `END` for it.
            dictionary.add(code, pixels.first().copied().unwrap_or(CLEAR));
        }
    }
    output.push(END, dictionary.code_width());
    output.finish()
}

struct Dictionary {
    /// A hash table from a code and one more pixel to the code of both.
    slots: Vec<Option<(u16, u8, u16)>>,
    /// The codes of one clear pixel, of two, and so on.
    clear_runs: Vec<u16>,
    next: u16,
}

impl Dictionary {
    /// At most a quarter full, so that probes are short.
    const SLOTS: usize = 4 * MAX_CODES as usize;

    fn new() -> Dictionary {
        Dictionary {
            slots: vec![None; Dictionary::SLOTS],
            clear_runs: vec![CLEAR.into()],
            next: END + 1,
        }
    }

    fn code_width(&self) -> u32 {
        (self.next - 1).ilog2() + 1
    }

    /// The code of the longest known start of some pixels, and its length.
    fn longest_match(&self, pixels: &[u8]) -> (u16, usize) {
        let known = &pixels[..pixels.len().min(self.clear_runs.len())];
        let (mut code, mut length) = match leading_clear(known) {
            0 => (pixels[0].into(), 1),
            run => (self.clear_runs[run - 1], run),
        };
        while let Some(&pixel) = pixels.get(length)
            && let Some((.., longer)) = self.slots[self.slot(code, pixel)]
        {
            (code, length) = (longer, length + 1);
        }
        (code, length)
    }

    fn add(&mut self, code: u16, pixel: u8) {
        let slot = self.slot(code, pixel);
        self.slots[slot] = Some((code, pixel, self.next));
        if pixel == CLEAR && self.clear_runs.last() == Some(&code) {
            self.clear_runs.push(self.next);
        }
        self.next += 1;
    }

    /// Where the entry is, or else where it belongs.
    fn slot(&self, code: u16, pixel: u8) -> usize {
        let mut slot = (usize::from(code) * 3 + usize::from(pixel) * 4099) % Dictionary::SLOTS;
        while self.slots[slot].is_some_and(|entry| (entry.0, entry.1) != (code, pixel)) {
            slot = (slot + 1) % Dictionary::SLOTS;
        }
        slot
    }
}

fn leading_clear(pixels: &[u8]) -> usize {
    let blocks = pixels.as_chunks::<16>().0.iter();
    let skipped = 16 * blocks.take_while(|&&block| block == [CLEAR; 16]).count();
    skipped
        + pixels[skipped..]
            .iter()
            .take_while(|&&pixel| pixel == CLEAR)
            .count()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn by_the_gif_crate(pixels: &[u8]) -> Vec<u8> {
        let mut frame = gif::Frame {
            buffer: pixels.into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame.buffer.into()
    }

    #[test]
    fn it_writes_the_same_bytes_as_the_gif_crate() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut pixels = vec![CLEAR];
        while pixels.len() < 200_000 {
            pixels.extend((0..rng.random_range(0..300)).map(|_| rng.random::<u8>() | 0x3c));
            pixels.extend(vec![CLEAR; rng.random_range(0..700)]);
        }
        // The short ones end on each side of the first widening of the codes.
        for length in (1..1500).chain([pixels.len()]) {
            let pixels = &pixels[..length];
            assert!(
                compress(pixels) == by_the_gif_crate(pixels),
                "{length} pixels"
            );
        }
    }
}

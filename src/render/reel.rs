//! An animated GIF of a board's size in the making. Each frame holds only what changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::palette::{CLEAR, PALETTE};
use super::{Scene, board, lzw};

const WIDTH: u16 = board::WIDTH as u16;
const HEIGHT: u16 = board::HEIGHT as u16;
const CANNOT_FAIL: &str = "frames fit the canvas, and writing to memory cannot fail";

pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    shown: Canvas,
}

impl Reel {
    /// LZW spends at most 12 bits on a pixel.
    pub const LARGEST_FRAME: usize = 2 * WIDTH as usize * HEIGHT as usize;

    pub fn new() -> Reel {
        let mut encoder =
            Encoder::new(Vec::new(), WIDTH, HEIGHT, PALETTE.bytes()).expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        let shown = Canvas::new(WIDTH, HEIGHT, CLEAR);
        Reel { encoder, shown }
    }

    /// `delay` is in hundredths of a second.
    pub fn show(&mut self, scene: &Scene, delay: u16) {
        let next = scene.draw();
        let frame = change(&self.shown, &next, delay);
        let written = self.encoder.write_lzw_pre_encoded_frame(&frame);
        written.expect(CANNOT_FAIL);
        self.shown = next;
    }

    /// The size of the file if it ended here, with the one byte that closes it.
    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len() + 1
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }
}

/// The smallest rectangle around the differences, clear where there is none, and compressed.
fn change(before: &Canvas, after: &Canvas, delay: u16) -> Frame<'static> {
    let (columns, rows) = changed_area(before, after).unwrap_or((0..1, 0..1));
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    let both = before.rows().zip(after.rows());
    for (old, new) in both.take(rows.end).skip(rows.start) {
        let pairs = old[columns.clone()].iter().zip(&new[columns.clone()]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { CLEAR } else { new }));
    }
    Frame {
        delay,
        dispose: DisposalMethod::Keep,
        transparent: Some(CLEAR),
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        buffer: lzw::compress(&pixels).into(),
        ..Frame::default()
    }
}

/// The columns and the rows in which two canvases differ.
fn changed_area(before: &Canvas, after: &Canvas) -> Option<(Range<usize>, Range<usize>)> {
    let (mut left, mut right) = (usize::from(after.width), 0);
    let (mut top, mut bottom) = (None, 0);
    for (y, (old, new)) in before.rows().zip(after.rows()).enumerate() {
        if old == new {
            continue;
        }
        top.get_or_insert(y);
        bottom = y + 1;
        while old[..left] != new[..left] {
            left -= 1;
        }
        while old[right..] != new[right..] {
            right += 1;
        }
    }
    Some((left..right, top?..bottom))
}

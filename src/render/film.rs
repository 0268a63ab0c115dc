//! A replay as an animated GIF. Each frame holds only what changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::board::{self, Board};
use super::canvas::Canvas;
use super::palette::{CLEAR, PALETTE};
use super::picture::fit_alt;
use super::{Picture, Scene, Still, lzw};
use crate::message::File;
use crate::text::tr;

/// In hundredths of a second.
const STEP_DELAY: u16 = 80;
const FINAL_DELAY: u16 = 400;

#[derive(Clone, Debug)]
pub struct Film {
    pub frames: Vec<Board>,
}

impl Film {
    /// A longer film is thinned evenly.
    pub const MAX_FRAMES: usize = 300;
    /// Well under Discord's upload limit. A film that would pass it cuts to its last frame.
    pub const MAX_BYTES: usize = 8 << 20;

    pub fn gif(&self) -> Vec<u8> {
        self.encode(Film::MAX_BYTES)
            .expect("frames fit the canvas, and writing to memory cannot fail")
    }

    fn encode(&self, max_bytes: usize) -> Result<Vec<u8>, EncodingError> {
        let (width, height) = (board::WIDTH as u16, board::HEIGHT as u16);
        // LZW spends at most 12 bits on a pixel.
        let largest_frame = 2 * usize::from(width) * usize::from(height);
        let mut encoder = Encoder::new(Vec::new(), width, height, PALETTE.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;

        let mut shown = Canvas::new(width, height, CLEAR);
        for board in self.before_the_last() {
            if encoder.get_ref().len() + 2 * largest_frame > max_bytes {
                break;
            }
            let next = board.scene().draw();
            encoder.write_lzw_pre_encoded_frame(&change(&shown, &next, STEP_DELAY))?;
            shown = next;
        }
        let blank = || Scene::new(board::WIDTH, board::HEIGHT);
        let last = self.frames.last().map_or_else(blank, Board::scene);
        encoder.write_lzw_pre_encoded_frame(&change(&shown, &last.draw(), FINAL_DELAY))?;
        encoder.into_inner()
    }

    fn before_the_last(&self) -> impl Iterator<Item = &Board> {
        let available = self.frames.len().saturating_sub(1);
        let kept = available.min(Film::MAX_FRAMES - 1);
        (0..kept).map(move |step| &self.frames[step * available / kept])
    }
}

impl Picture for Film {
    fn file(self) -> File {
        let describe = |last: &Board| tr!(last.lang, "picture-film-alt", board = last.alt());
        let alt = self.frames.last().map(describe).unwrap_or_default();
        File::new("replay.gif", fit_alt(&alt), move || self.gif().into())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_film_that_would_be_too_big_cuts_to_its_last_frame() {
        let [first, last] = board::openings();
        let whole = Film {
            frames: vec![first, last.clone()],
        };
        let ending = Film { frames: vec![last] };
        assert_eq!(whole.encode(1 << 20).unwrap(), ending.gif());
        assert_ne!(whole.gif(), ending.gif());
    }
}

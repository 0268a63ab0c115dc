//! A replay as an animated GIF.

use super::board::{self, Board};
use super::picture::fit_alt;
use super::reel::Reel;
use super::{Picture, Scene, Still};
use crate::message::File;
use crate::text::tr;

/// In hundredths of a second.
const STEP_DELAY: u16 = 80;
const MOMENT_DELAY: u16 = 200;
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
    }

    fn encode(&self, max_bytes: usize) -> Vec<u8> {
        let mut reel = Reel::new();
        for board in self.before_the_last() {
            if reel.bytes() + 2 * Reel::LARGEST_FRAME > max_bytes {
                break;
            }
            let delay = match board.is_moment() {
                true => MOMENT_DELAY,
                false => STEP_DELAY,
            };
            reel.show(&scene(board), delay);
        }
        let blank = || Scene::new(board::WIDTH, board::HEIGHT);
        let last = self.frames.last().map_or_else(blank, scene);
        reel.show(&last, FINAL_DELAY);
        reel.finish()
    }

    fn before_the_last(&self) -> impl Iterator<Item = &Board> {
        let available = self.frames.len().saturating_sub(1);
        let kept = available.min(Film::MAX_FRAMES - 1);
        (0..kept).map(move |step| &self.frames[step * available / kept])
    }
}

/// Greying each unit and colouring it again would add a fifth to the file, and shading the field
/// two whole boards for each tower.
fn scene(board: &Board) -> Scene {
    let mut board = board.clone();
    board.marks.is_filmed = true;
    board.scene()
}

impl Picture for Film {
    fn file(self) -> File {
        let describe = |last: &Board| tr!(last.lang, "picture-film-alt", board = last.alt());
        let alt = self.frames.last().map(describe).unwrap_or_default();
        File::new("replay.gif", fit_alt(&alt), move || self.gif().into())
    }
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
        assert_eq!(whole.encode(1 << 20), ending.gif());
        assert_ne!(whole.gif(), ending.gif());
    }
}

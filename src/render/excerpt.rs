//! A picture in another frame, so that it leaves a phone's screen room for text.

use std::ops::RangeInclusive;

use super::cell::CELL_HEIGHT;
use super::{Board, CardFace, Scene, Still, board, card};
use crate::game::Square;

/// Towers and units overstep their squares upwards.
const HEADROOM: i32 = 12;
/// A phone scales a picture to its column, so a wider one is shown less tall.
const CARD_FRAME_WIDTH: i32 = 940;

pub struct Excerpt<T> {
    whole: T,
    /// Where the frame's top left corner lies in the whole.
    corner: (i32, i32),
    size: (i32, i32),
}

impl Excerpt<Board> {
    /// These ranks, counted from 1 at the bottom.
    pub fn ranks(whole: Board, ranks: RangeInclusive<i32>) -> Self {
        let above = i32::from(Square::PER_ROW) - ranks.end();
        let height = (ranks.end() - ranks.start() + 1) * CELL_HEIGHT;
        Excerpt {
            whole,
            corner: (0, board::FIELD_TOP + above * CELL_HEIGHT - HEADROOM),
            size: (board::WIDTH, height + HEADROOM),
        }
    }
}

impl Excerpt<CardFace> {
    /// The whole card, between wide margins.
    pub fn card(whole: CardFace) -> Self {
        Excerpt {
            whole,
            corner: ((card::WIDTH - CARD_FRAME_WIDTH) / 2, 0),
            size: (CARD_FRAME_WIDTH, card::HEIGHT),
        }
    }
}

impl<T: Still> Still for Excerpt<T> {
    fn stem(&self) -> &'static str {
        self.whole.stem()
    }

    fn alt(&self) -> String {
        self.whole.alt()
    }

    fn scene(&self) -> Scene {
        self.whole.scene().reframed(self.corner, self.size)
    }
}

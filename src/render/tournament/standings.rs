//! A page of the table of a Swiss or a league.

use super::heading::{self, Heading, WIDTH};
use crate::render::colour::{CREAM, Colour, DUSK, GOLD, INDIGO, INK, LILAC, SLATE, WINE};
use crate::render::label::Label;
use crate::render::sprite::Sprite;
use crate::render::{Plate, Scene, Still};
use crate::text::{Lang, tr};

const CAPTIONS: i32 = 34;
const ROW: i32 = 36;
const NAME_LEFT: i32 = 66;
const CHIPS_LEFT: i32 = 340;
const CHIP_PITCH: i32 = 34;
/// The rounds before these are left out.
const CHIPS: usize = 5;
const POINTS_RIGHT: i32 = 574;
const TIE_BREAK_RIGHT: i32 = 666;

#[derive(Clone, Debug)]
pub struct Standings {
    pub heading: Heading,
    pub rows: Vec<StandingsRow>,
    /// How many have been paired.
    pub rounds: usize,
    pub alt: String,
    pub lang: Lang,
}

#[derive(Clone, Debug)]
pub struct StandingsRow {
    pub place: usize,
    pub player: Plate,
    /// From the first round, until the player withdrew.
    pub chips: Vec<Chip>,
    pub points: String,
    pub tie_break: String,
    pub is_withdrawn: bool,
}

/// How a round went.
#[derive(Clone, Copy, Debug)]
pub enum Chip {
    Playing,
    Won,
    Drawn,
    Lost,
    Forfeited,
    Rested,
}

impl Chip {
    /// Its sign, the sign's colour, and its own.
    fn look(self) -> (&'static str, Colour, Colour) {
        match self {
            Chip::Playing => ("…", CREAM, INDIGO),
            Chip::Won => ("1", INK, GOLD),
            Chip::Drawn => ("½", INK, LILAC),
            Chip::Lost => ("0", CREAM, SLATE),
            Chip::Forfeited => ("×", CREAM, WINE),
            Chip::Rested => ("–", LILAC, INK),
        }
    }
}

impl Still for Standings {
    fn stem(&self) -> &'static str {
        "standings"
    }

    fn alt(&self) -> String {
        self.alt.clone()
    }

    fn scene(&self) -> Scene {
        let mut scene = self
            .heading
            .above(CAPTIONS + ROW * self.rows.len() as i32 + 6, self.lang);
        let (first, baseline) = (self.rounds.saturating_sub(CHIPS), heading::HEIGHT + 25);
        for (round, column) in (first..self.rounds).zip(0..) {
            let x = CHIPS_LEFT + column * CHIP_PITCH + 15;
            scene.put(Label::new(round + 1, 21, LILAC), x, baseline);
        }
        let captions = [
            (
                tr!(self.lang, "picture-standings-round"),
                CHIPS_LEFT - 6,
                100,
            ),
            (tr!(self.lang, "picture-standings-points"), POINTS_RIGHT, 64),
            (
                tr!(self.lang, "picture-standings-tie-break"),
                TIE_BREAK_RIGHT,
                84,
            ),
        ];
        for (caption, right, room) in captions {
            let caption = Label::new(caption, 18, LILAC).right().within(room);
            scene.put(caption, right, baseline);
        }
        for (row, number) in self.rows.iter().zip(0..) {
            let top = heading::HEIGHT + CAPTIONS + number * ROW;
            if number % 2 == 0 {
                scene.put(Sprite::panel(WIDTH - 12, ROW, 8, DUSK), 6, top);
            }
            row.draw(&mut scene, top, first, self.lang);
        }
        scene
    }
}

impl StandingsRow {
    fn draw(&self, scene: &mut Scene, top: i32, first_round: usize, lang: Lang) {
        let (ink, accent) = match self.is_withdrawn {
            true => (LILAC, LILAC),
            false => (CREAM, GOLD),
        };
        let baseline = top + 27;
        scene.put(
            Label::new(self.place, 23, LILAC).right(),
            NAME_LEFT - 12,
            baseline,
        );
        let room = CHIPS_LEFT - NAME_LEFT - 8;
        let name = Label::new(self.player.written_name(lang), 25, ink)
            .left()
            .within(room);
        scene.put(name, NAME_LEFT, baseline);
        if self.is_withdrawn {
            scene.put(Sprite::panel(room, 2, 0, SLATE), NAME_LEFT, top + 19);
        }
        for (chip, column) in self.chips.iter().skip(first_round).zip(0..) {
            let ((sign, colour, fill), x) = (chip.look(), CHIPS_LEFT + column * CHIP_PITCH);
            scene.put(Sprite::panel(30, 30, 7, fill), x, top + 3);
            scene.put(Label::new(sign, 23, colour), x + 15, baseline - 1);
        }
        scene.put(
            Label::new(&self.points, 27, accent).right(),
            POINTS_RIGHT,
            baseline + 1,
        );
        let tie_break = Label::new(&self.tie_break, 22, LILAC).right().within(84);
        scene.put(tie_break, TIE_BREAK_RIGHT, baseline);
    }
}

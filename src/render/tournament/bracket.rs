//! Some rounds of a knockout, from left to right.

use super::heading::{self, Heading, WIDTH};
use crate::render::colour::{CREAM, DUSK, GOLD, INDIGO, INK, LILAC, SLATE};
use crate::render::label::Label;
use crate::render::sprite::Sprite;
use crate::render::{Plate, Scene, Still};
use crate::text::{Lang, tr};

const CAPTIONS: i32 = 34;
const MARGIN: i32 = 6;
const GAP: i32 = 14;
const BERTH: i32 = 29;
/// From one pairing of the first column to the next.
const PITCH: i32 = 2 * BERTH + 15;

#[derive(Clone, Debug)]
pub struct Bracket {
    pub heading: Heading,
    /// Each round's name, and half as many pairings as the one before has.
    pub rounds: Vec<(String, Vec<[Berth; 2]>)>,
    pub alt: String,
    pub lang: Lang,
}

/// One of the two places of a pairing.
#[derive(Clone, Debug)]
pub enum Berth {
    /// Its player is not known yet.
    Open,
    Bye,
    Waiting(Plate),
    Through(Plate),
    Out(Plate),
}

impl Still for Bracket {
    fn stem(&self) -> &'static str {
        "bracket"
    }

    fn alt(&self) -> String {
        self.alt.clone()
    }

    fn scene(&self) -> Scene {
        let tallest = self.rounds.first().map_or(0, |(_, all)| all.len()) as i32;
        let mut scene = self
            .heading
            .above(CAPTIONS + tallest * PITCH + 2, self.lang);
        let across = (WIDTH - 2 * MARGIN + GAP) / self.rounds.len().max(1) as i32;
        let width = across - GAP;
        for ((caption, pairings), column) in self.rounds.iter().zip(0..) {
            let (left, down) = (MARGIN + column * across, PITCH << column);
            let caption = Label::new(caption, 20, LILAC).within(width);
            scene.put(caption, left + width / 2, heading::HEIGHT + 25);
            for (berths, row) in pairings.iter().zip(0..) {
                let middle = heading::HEIGHT + CAPTIONS + row * down + down / 2;
                if column > 0 {
                    fork(&mut scene, left - GAP, middle, down / 4);
                }
                scene.put(
                    Sprite::panel(width, 2 * BERTH + 2, 8, SLATE),
                    left,
                    middle - BERTH - 1,
                );
                for (berth, top) in berths.iter().zip([middle - BERTH, middle + 1]) {
                    self.berth(&mut scene, berth, (left + 1, top), width - 2);
                }
            }
        }
        scene
    }
}

impl Bracket {
    fn berth(&self, scene: &mut Scene, berth: &Berth, (left, top): (i32, i32), width: i32) {
        let (text, ink, fill) = match berth {
            Berth::Open => (String::new(), LILAC, DUSK),
            Berth::Bye => (tr!(self.lang, "picture-bracket-bye"), LILAC, INK),
            Berth::Waiting(player) => (player.written_name(self.lang), CREAM, INDIGO),
            Berth::Through(player) => (player.written_name(self.lang), INK, GOLD),
            Berth::Out(player) => (player.written_name(self.lang), LILAC, DUSK),
        };
        scene.put(Sprite::panel(width, BERTH - 1, 7, fill), left, top);
        let name = Label::new(text, 23, ink).left().within(width - 12);
        scene.put(name, left + 7, top + 22);
    }
}

/// Joins the two pairings that are `reach` above and below `middle` to the one that they feed.
fn fork(scene: &mut Scene, left: i32, middle: i32, reach: i32) {
    let mut bar =
        |x, y: i32, width, height| scene.put(Sprite::panel(width, height, 0, LILAC), x, y - 1);
    bar(left, middle - reach, GAP / 2, 2);
    bar(left, middle + reach, GAP / 2, 2);
    bar(left + GAP / 2 - 1, middle - reach, 2, 2 * reach + 2);
    bar(left + GAP / 2, middle, GAP / 2, 2);
}

//! The computer's rivals from the weakest to the strongest, with a player's record against each.

use super::art::Art;
use super::colour::{CREAM, DUSK, GOLD, INDIGO, LILAC, NIGHT};
use super::label::{Label, paragraph};
use super::sprite::Sprite;
use super::{Scene, Still};
use crate::text::{Lang, tr};

const COLUMNS: i32 = 4;
const GAP: i32 = 8;
const RUNG_WIDTH: i32 = 160;
const RUNG_HEIGHT: i32 = 188;
const PORTRAIT: i32 = 96;

#[derive(Clone, Debug)]
pub struct Ladder {
    /// The weakest first.
    pub rungs: Vec<Rung>,
    /// An index into the rungs.
    pub highlighted: usize,
    pub lang: Lang,
}

/// A rival, and how the player has fared against them. One win marks the rival as beaten.
#[derive(Clone, Debug)]
pub struct Rung {
    /// The name of the portrait in `assets/svg/rivals`.
    pub id: &'static str,
    pub name: String,
    pub wins: u32,
    pub losses: u32,
}

impl Still for Ladder {
    fn stem(&self) -> &'static str {
        "rivals"
    }

    fn alt(&self) -> String {
        let describe = |(place, rung): (usize, &Rung)| {
            tr!(
                self.lang,
                "picture-ladder-rung",
                number = place + 1,
                name = rung.name.as_str(),
                chosen = (place == self.highlighted).to_string(),
                wins = rung.wins,
                losses = rung.losses,
            )
        };
        let rungs: Vec<String> = self.rungs.iter().enumerate().map(describe).collect();
        tr!(self.lang, "picture-ladder-alt", rivals = rungs.join(" "))
    }

    fn scene(&self) -> Scene {
        let rows = self.rungs.len().div_ceil(COLUMNS as usize) as i32;
        let (across, down) = (RUNG_WIDTH + GAP, RUNG_HEIGHT + GAP);
        let mut scene = Scene::new(GAP + COLUMNS * across, GAP + rows * down);
        for (rung, place) in self.rungs.iter().zip(0..) {
            let (x, y) = (GAP + place % COLUMNS * across, GAP + place / COLUMNS * down);
            let highlighted = place as usize == self.highlighted;
            if highlighted {
                let rim = Sprite::panel(RUNG_WIDTH + 10, RUNG_HEIGHT + 10, 17, GOLD);
                scene.put(rim, x - 5, y - 5);
            }
            let fill = if highlighted { INDIGO } else { DUSK };
            scene.put(Sprite::panel(RUNG_WIDTH, RUNG_HEIGHT, 12, fill), x, y);
            scene.put(Label::new(place + 1, 24, LILAC), x + 17, y + 28);
            self.rival(&mut scene, rung, x, y);
        }
        scene
    }
}

impl Ladder {
    fn rival(&self, scene: &mut Scene, rung: &Rung, left: i32, top: i32) {
        let (centre, room) = (left + RUNG_WIDTH / 2, RUNG_WIDTH - 12);
        let portrait = Art("rivals", rung.id).square(PORTRAIT);
        scene.put(portrait, centre - PORTRAIT / 2, top + 5);
        if rung.wins > 0 {
            let badge = Art("badges", "beaten").square(36);
            scene.put(badge, left + RUNG_WIDTH - 39, top + 3);
        }
        for (line, y) in paragraph(&rung.name, 21, CREAM, (room, 50)) {
            scene.put(line, centre, top + 103 + y);
        }
        let (wins, losses) = (rung.wins, rung.losses);
        let record = tr!(
            self.lang,
            "picture-ladder-record",
            wins = wins,
            losses = losses
        );
        let colour = if wins > 0 { GOLD } else { LILAC };
        scene.put(Sprite::panel(room, 28, 8, NIGHT), left + 6, top + 154);
        scene.put(
            Label::new(record, 22, colour).within(room - 4),
            centre,
            top + 176,
        );
    }
}

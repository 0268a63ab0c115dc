//! A group of titles, one to a row: what each takes, and how far a player has come.

use super::art::Art;
use super::colour::{CREAM, DUSK, GOLD, INDIGO, LILAC, NIGHT, SLATE, STEEL};
use super::label::Label;
use super::sprite::Sprite;
use super::{Scene, Still};

const WIDTH: i32 = 680;
const GAP: i32 = 6;
const ROW: i32 = 68;
const TILE: i32 = 60;
const TEXT_LEFT: i32 = 84;
const RIGHT: i32 = WIDTH - 20;
const BAR: i32 = 110;

#[derive(Clone, Debug)]
pub struct TitleList {
    pub plaques: Vec<Plaque>,
    pub alt: String,
}

#[derive(Clone, Debug)]
pub struct Plaque {
    /// A drawing, by its folder and its name.
    pub art: (&'static str, &'static str),
    pub name: String,
    pub deed: String,
    pub is_earned: bool,
    pub is_worn: bool,
    /// So many of so many.
    pub progress: Option<(u32, u32)>,
}

impl Still for TitleList {
    fn stem(&self) -> &'static str {
        "titles"
    }

    fn alt(&self) -> String {
        self.alt.clone()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, GAP + self.plaques.len() as i32 * (ROW + GAP));
        for (plaque, row) in self.plaques.iter().zip(0..) {
            plaque.draw(&mut scene, GAP + row * (ROW + GAP));
        }
        scene
    }
}

impl Plaque {
    fn draw(&self, scene: &mut Scene, top: i32) {
        let (fill, ink, tile) = match self.is_earned {
            true => (INDIGO, GOLD, STEEL),
            false => (DUSK, CREAM, SLATE),
        };
        let rim = if self.is_worn { GOLD } else { fill };
        scene.framed(
            [GAP + 2, top + 2, WIDTH - 2 * GAP - 4, ROW - 4],
            10,
            fill,
            rim,
        );
        scene.put(Sprite::panel(TILE, TILE, 8, tile), GAP + 4, top + 4);
        let drawing = Art(self.art.0, self.art.1).square(TILE - 8);
        scene.put(drawing, GAP + 8, top + 8);
        let name = Label::new(&self.name, 28, ink).left().within(360);
        scene.put(name, TEXT_LEFT, top + 30);
        let room = RIGHT - TEXT_LEFT - 48;
        let deed = Label::new(&self.deed, 23, LILAC).left().within(room);
        scene.put(deed, TEXT_LEFT, top + 57);
        if self.is_earned {
            scene.put(Art("badges", "beaten").square(42), RIGHT - 42, top + 13);
        } else if let Some((reached, needed)) = self.progress {
            let figures = Label::new(format!("{reached}/{needed}"), 24, CREAM);
            scene.put(figures.right(), RIGHT - BAR - 10, top + 29);
            scene.put(Sprite::panel(BAR, 14, 7, NIGHT), RIGHT - BAR, top + 14);
            if reached > 0 {
                let length = (BAR * reached as i32 / needed as i32).max(14);
                scene.put(Sprite::panel(length, 14, 7, GOLD), RIGHT - BAR, top + 14);
            }
        }
    }
}

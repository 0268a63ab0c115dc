//! The campaign's map, and the banner of one mission.

use super::art::Art;
use super::cell::{CELL_HEIGHT, CELL_WIDTH};
use super::colour::{CREAM, Colour, GOLD, INDIGO, INK, LILAC, NIGHT, PARCHMENT};
use super::label::Label;
use super::scenery::of_theme;
use super::sprite::Sprite;
use super::{Scene, Still};
use crate::game::Theme;
use crate::text::{Lang, tr};

const WIDTH: i32 = 680;
const LAND_HEIGHT: i32 = 3 * CELL_HEIGHT;
const BANNER_HEIGHT: i32 = 4 * CELL_HEIGHT;
const MEDALLION: i32 = 80;
const STARS: u8 = 3;

#[derive(Clone, Debug)]
pub struct CampaignMap {
    /// The first is drawn at the bottom, and the road winds north.
    pub lands: Vec<Land>,
    pub lang: Lang,
}

/// A chapter.
#[derive(Clone, Debug)]
pub struct Land {
    pub theme: Theme,
    pub name: String,
    /// The stars that it takes, while it is locked.
    pub opens_at: Option<u32>,
    pub stops: Vec<Stop>,
}

/// A mission.
#[derive(Clone, Debug)]
pub struct Stop {
    pub number: usize,
    pub name: String,
    /// The name of the portrait in `assets/svg/rivals`.
    pub rival: &'static str,
    pub stars: u8,
    pub is_next: bool,
}

#[derive(Clone, Debug)]
pub struct MissionBanner {
    pub theme: Theme,
    pub name: String,
    pub rival: &'static str,
    pub rival_name: String,
    pub stars: u8,
    pub lang: Lang,
}

impl Still for CampaignMap {
    fn stem(&self) -> &'static str {
        "campaign"
    }

    fn alt(&self) -> String {
        let lang = self.lang;
        let stop = |stop: &Stop| {
            let (name, next) = (stop.name.as_str(), stop.is_next.to_string());
            tr!(
                lang,
                "picture-campaign-stop",
                name = name,
                stars = stop.stars,
                next = next
            )
        };
        let land = |land: &Land| {
            let name = land.name.as_str();
            match land.opens_at {
                Some(stars) => tr!(lang, "picture-campaign-locked", name = name, stars = stars),
                None => format!(
                    "{name}: {}.",
                    Vec::from_iter(land.stops.iter().map(stop)).join("; ")
                ),
            }
        };
        let lands = Vec::from_iter(self.lands.iter().map(land));
        tr!(lang, "picture-campaign-alt", lands = lands.join(" "))
    }

    fn scene(&self) -> Scene {
        let count = self.lands.len() as i32;
        let mut scene = Scene::new(WIDTH, count * LAND_HEIGHT);
        let top = |row: i32| (count - 1 - row) * LAND_HEIGHT;
        let lands = || self.lands.iter().zip(0..);
        // Each land covers what the one above it drew past its edge.
        for (land, row) in Vec::from_iter(lands()).into_iter().rev() {
            land.ground(&mut scene, top(row));
        }
        let road = lands().flat_map(|(land, row)| land.road(row, top(row)));
        let road = Sprite::Line {
            points: road.collect(),
            colour: PARCHMENT,
            dotted: true,
        };
        scene.put(road, 0, 0);
        for (land, row) in lands() {
            land.draw(&mut scene, row, top(row));
        }
        scene
    }
}

impl Land {
    fn ground(&self, scene: &mut Scene, top: i32) {
        tiles(scene, self.theme, top, LAND_HEIGHT);
        let sights = [
            ("forest", 140, 106),
            ("hill", 308, 108),
            ("forest", 476, 104),
        ];
        let skyline = [
            ("hill", 110, 2),
            ("forest", 50, 0),
            ("forest", 520, 2),
            ("forest", 568, 6),
        ];
        for (name, x, y) in skyline.into_iter().chain(sights) {
            scene.put(
                of_theme(self.theme, name).sized(CELL_WIDTH, CELL_HEIGHT),
                x,
                top + y,
            );
        }
        scene.put(Sprite::panel(WIDTH, 3, 0, INK), 0, top);
    }

    /// The centre of each stop. The road runs left and right by turns.
    fn places(&self, row: i32, top: i32) -> impl Iterator<Item = (i32, i32)> {
        let count = self.stops.len() as i32;
        (0..count).map(move |place| {
            let x = WIDTH * (2 * place + 1) / (2 * count);
            (if row % 2 == 0 { x } else { WIDTH - x }, top + 90)
        })
    }

    /// It enters and leaves by the margins, clear of the stars.
    fn road(&self, row: i32, top: i32) -> impl Iterator<Item = (i32, i32)> {
        let (near, far) = match row % 2 {
            0 => (18, WIDTH - 18),
            _ => (WIDTH - 18, 18),
        };
        let (entry, exit) = ([(near, top + 90)], [(far, top + 90)]);
        entry.into_iter().chain(self.places(row, top)).chain(exit)
    }

    fn draw(&self, scene: &mut Scene, row: i32, top: i32) {
        for (stop, (x, y)) in self.stops.iter().zip(self.places(row, top)) {
            if stop.is_next {
                disc(scene, (x, y), MEDALLION + 22, INK);
                disc(scene, (x, y), MEDALLION + 16, GOLD);
            }
            medallion(scene, stop.rival, (x, y), MEDALLION);
            disc(scene, (x - 40, y + 16), 36, INK);
            let colour = if stop.is_next { GOLD } else { CREAM };
            scene.put(Label::new(stop.number, 22, colour), x - 40, y + 24);
            if self.opens_at.is_none() {
                stars(scene, stop.stars, (x, y + 38), 34);
            }
        }
        if let Some(needed) = self.opens_at {
            let (x, y) = (WIDTH / 2, top + 96);
            scene.put(Sprite::Shade(WIDTH, LAND_HEIGHT), 0, top);
            scene.framed([x - 76, y - 30, 152, 60], 14, NIGHT, LILAC);
            scene.put(Art::icon("lock").square(42), x - 68, y - 22);
            scene.put(Label::new(needed, 34, GOLD), x + 2, y + 12);
            scene.put(Art::icon("star").square(40), x + 27, y - 21);
        }
        scene.framed([WIDTH / 2 - 150, top + 7, 300, 32], 10, NIGHT, INK);
        let colour = self.opens_at.map_or(GOLD, |_| LILAC);
        let name = Label::new(&self.name, 28, colour).title().within(288);
        scene.put(name, WIDTH / 2, top + 32);
    }
}

impl Still for MissionBanner {
    fn stem(&self) -> &'static str {
        "mission"
    }

    fn alt(&self) -> String {
        tr!(
            self.lang,
            "picture-mission-alt",
            name = self.name.as_str(),
            rival = self.rival_name.as_str(),
            stars = self.stars,
        )
    }

    fn scene(&self) -> Scene {
        const CENTRE: i32 = 440;
        let mut scene = Scene::new(WIDTH, BANNER_HEIGHT);
        tiles(&mut scene, self.theme, 0, BANNER_HEIGHT);
        for (name, x, y) in [
            ("forest", 212, 130),
            ("hill", 590, 146),
            ("forest", -14, 140),
        ] {
            scene.put(of_theme(self.theme, name).sized(96, 84), x, y);
        }
        medallion(&mut scene, self.rival, (116, BANNER_HEIGHT / 2), 180);
        scene.framed([CENTRE - 216, 18, 432, 100], 14, NIGHT, INK);
        let name = Label::new(&self.name, 50, GOLD).title().within(412);
        scene.put(name, CENTRE, 68);
        let rival = Label::new(&self.rival_name, 24, LILAC).within(412);
        scene.put(rival, CENTRE, 103);
        stars(&mut scene, self.stars, (CENTRE, 130), 80);
        scene
    }
}

fn tiles(scene: &mut Scene, theme: Theme, top: i32, height: i32) {
    let (across, down) = (2 * CELL_WIDTH, 2 * CELL_HEIGHT);
    for y in (0..height).step_by(down as usize) {
        for x in (0..WIDTH).step_by(across as usize) {
            scene.put(of_theme(theme, "ground").sized(across, down), x, top + y);
        }
    }
}

fn disc(scene: &mut Scene, (x, y): (i32, i32), size: i32, fill: Colour) {
    scene.put(
        Sprite::panel(size, size, size / 2, fill),
        x - size / 2,
        y - size / 2,
    );
}

fn medallion(scene: &mut Scene, rival: &'static str, (x, y): (i32, i32), size: i32) {
    disc(scene, (x, y), size + 6, INK);
    disc(scene, (x, y), size, INDIGO);
    let side = size * 9 / 10;
    scene.put(
        Art("rivals", rival).square(side),
        x - side / 2,
        y - side / 2 - size / 20,
    );
}

/// A row of them, placed by the middle of its top.
fn stars(scene: &mut Scene, earned: u8, (x, y): (i32, i32), size: i32) {
    for place in 0..STARS {
        let icon = if place < earned { "star" } else { "star-empty" };
        let left = x - i32::from(STARS) * size / 2 + i32::from(place) * size;
        scene.put(Art::icon(icon).square(size), left, y);
    }
}

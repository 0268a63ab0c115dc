//! A map before the battle: its field, its name and a key to its terrain.

use super::art::Art;
use super::cell::{self, CELL_HEIGHT, CELL_WIDTH, FIELD_HEIGHT, FIELD_WIDTH};
use super::colour::{CREAM, GOLD};
use super::field::Field;
use super::font::Font;
use super::label::Label;
use super::livery::Livery;
use super::sprite::Sprite;
use super::{Scene, Still, Subject, scenery};
use crate::game::{Map, Side, Square, Terrain};
use crate::text::{Lang, Named, terrain_squares, terrains_of, tr};

const SCALE: i32 = 75;
const MARGIN: i32 = 10;
const WIDTH: i32 = 680;
const HEIGHT: i32 = scaled(FIELD_HEIGHT) + 2 * MARGIN;
/// The column beside the field.
const SIDE: i32 = scaled(FIELD_WIDTH) + 2 * MARGIN;
const SIDE_WIDTH: i32 = WIDTH - SIDE - MARGIN / 2;

#[derive(Clone, Copy, Debug)]
pub struct Battlefield {
    pub map: Map,
    pub lang: Lang,
}

impl Still for Battlefield {
    fn stem(&self) -> &'static str {
        "map"
    }

    fn alt(&self) -> String {
        let (map, lang) = (self.map, self.lang);
        let goblins: Vec<String> = map.goblins().map(|it| it.to_string()).collect();
        tr!(
            lang,
            "picture-map-alt",
            name = map.name(lang.code()),
            idea = map.idea(lang.code()),
            terrain = terrain_squares(lang, map),
            count = goblins.len(),
            goblins = goblins.join(", "),
        )
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        self.field(&mut scene);
        self.name(&mut scene);
        self.key(&mut scene);
        scene
    }
}

impl Battlefield {
    fn field(&self, scene: &mut Scene) {
        let map = self.map;
        let field = Field {
            map,
            bottom: Side::South,
            scale: SCALE,
        };
        scene.put(Sprite::Field(field), MARGIN, MARGIN);
        let mut fill = |square: Square, art: Art| {
            let (x, y) = cell::corner(square, field.bottom);
            scene.put(small(art), MARGIN + scaled(x), MARGIN + scaled(y));
        };
        for (square, decoration) in scenery::decorations(map) {
            fill(square, decoration);
        }
        for square in map.squares(Terrain::Catapult) {
            fill(square, scenery::catapult(None));
            fill(square, scenery::WHEELS);
        }
        for square in map.goblins() {
            fill(square, Subject::Goblin.portrait());
        }
        for side in Side::BOTH {
            for square in map.towers(side) {
                fill(square, Livery::of(side).tower);
            }
        }
    }

    fn name(&self, scene: &mut Scene) {
        const SIZE: i32 = 40;
        let lines = Font::Title.wrap(self.map.name(self.lang.code()), SIZE, SIDE_WIDTH);
        for (line, row) in lines.into_iter().zip(1..) {
            let label = Label::new(line, SIZE, GOLD).title().within(SIDE_WIDTH);
            scene.put(label, SIDE + SIDE_WIDTH / 2, MARGIN + row * SIZE);
        }
    }

    /// It stands on the picture's lower edge, and leaves the name the rest.
    fn key(&self, scene: &mut Scene) {
        const PITCH: i32 = 52;
        let indent = scaled(CELL_WIDTH) + 8;
        let terrains: Vec<Terrain> = terrains_of(self.map).collect();
        let top = HEIGHT - terrains.len() as i32 * PITCH;
        for (terrain, row) in terrains.into_iter().zip(0..) {
            let y = top + row * PITCH;
            let sample = self.map.squares(terrain).next();
            match sample.and_then(|square| scenery::landmark(self.map, square)) {
                Some(landmark) => scene.put(small(landmark), SIDE, y),
                None => scene.put(pond(self.map), SIDE, y),
            }
            if terrain == Terrain::Catapult {
                scene.put(small(scenery::WHEELS), SIDE, y);
            }
            let name = Label::new(terrain.name(self.lang), 24, CREAM).left();
            scene.put(name.within(SIDE_WIDTH - indent), SIDE + indent, y + 30);
        }
    }
}

const fn scaled(length: i32) -> i32 {
    length * SCALE / 100
}

fn small(art: Art) -> Sprite {
    art.sized(scaled(CELL_WIDTH), scaled(CELL_HEIGHT))
}

/// The first cell of the water's drawing has a shore all round.
fn pond(map: Map) -> Sprite {
    let water = scenery::themed(map, "water");
    Sprite::Start(water, scaled(CELL_WIDTH), scaled(CELL_HEIGHT))
}

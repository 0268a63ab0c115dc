//! The fields on which battles are fought. Each but the classic one is a file in `assets/maps`.

mod field;
mod ground;
#[cfg(test)]
mod tests;
mod theme;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use include_dir::{Dir, File, include_dir};

use super::{Side, Square, Squares};
use field::{Field, fact};
pub(super) use ground::Ground;
pub use ground::Terrain;
pub(crate) use theme::Theme;

/// A battlefield: its ground, and where the towers and goblins start.
#[derive(Clone, Copy)]
pub struct Map(&'static Field);

static CLASSIC: Field = Field {
    text: "name en: Classic Field\n\
           name es: Campo Clásico\n\
           idea en: Open ground, with four rocks and two goblins.\n\
           idea es: Campo abierto, con cuatro rocas y dos goblins.",
    goblins: Squares::GOBLINS,
    ..Field::new("classic", Theme::Meadow, Ground::with_rocks(Squares::ROCKS))
};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/maps");

/// The maps that have a file, by their `number:`. A new one comes last, because a slash command
/// names a map by its place in this list.
pub(super) static FILED: LazyLock<Vec<Map>> = LazyLock::new(|| {
    let read = |file: &'static File<'_>| {
        Map::read(file).unwrap_or_else(|why| panic!("{}: {why}", file.path().display()))
    };
    let mut numbered: Vec<(u8, Map)> = FILES.files().map(read).collect();
    numbered.sort_by_key(|&(number, _)| number);
    numbered.into_iter().map(|(_, map)| map).collect()
});

const SKETCH: &str = "sketch";

impl Map {
    /// The one map of rulesets 1 and 2.
    pub const CLASSIC: Map = Map(&CLASSIC);

    /// The name used in records.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// The map with that [`id`](Self::id), of whichever ruleset.
    pub fn from_id(id: &str) -> Option<Map> {
        let mut all = FILED.iter().copied().chain([Map::CLASSIC]);
        all.find(|map| map.id() == id)
    }

    /// What a square is, unless it is plain ground.
    pub fn terrain(self, square: Square) -> Option<Terrain> {
        self.0.ground.terrain(square)
    }

    /// Every square of one terrain.
    pub fn squares(self, terrain: Terrain) -> Squares {
        self.0.ground.squares(terrain)
    }

    /// Where a side's towers stand at the start.
    pub fn towers(self, side: Side) -> Squares {
        self.0.towers[side]
    }

    /// Where the goblins stand at the start.
    pub fn goblins(self) -> Squares {
        self.0.goblins
    }

    /// The squares on the same rank and file, up to the first rock in each direction.
    pub fn sight(self, from: Square) -> Squares {
        self.0.sight[from.index()]
    }

    /// Rocks and water: no piece stands there, and only a flyer crosses.
    pub(crate) fn impassable(self) -> Squares {
        self.0.ground.impassable()
    }

    /// Plain ground that is drawn as a bridge.
    pub(crate) fn bridges(self) -> Squares {
        self.0.ground.bridges()
    }

    pub(crate) fn theme(self) -> Theme {
        self.0.theme
    }

    /// Its name in the language with this code, or else in English.
    pub(crate) fn name(self, language: &str) -> &'static str {
        self.translated("name", language)
    }

    /// One line on what the field is about.
    pub(crate) fn idea(self, language: &str) -> &'static str {
        self.translated("idea", language)
    }

    fn translated(self, key: &str, language: &str) -> &'static str {
        let line = |language| fact(self.0.text, &format!("{key} {language}"));
        line(language).or_else(|| line("en")).unwrap_or_default()
    }

    pub(super) fn ground(self) -> &'static Ground {
        &self.0.ground
    }

    /// The nameless field of a diagram that draws its own ground. No ruleset has it, and it is
    /// kept for good, once for each distinct drawing.
    pub(super) fn sketch(theme: Theme, ground: Ground) -> Map {
        static SKETCHES: Mutex<Vec<Map>> = Mutex::new(Vec::new());
        let mut known = SKETCHES.lock().unwrap_or_else(PoisonError::into_inner);
        let same = |map: &&Map| map.theme() == theme && *map.ground() == ground;
        match known.iter().find(same) {
            Some(&map) => map,
            None => *known.push_mut(Map::keep(Field::new(SKETCH, theme, ground))),
        }
    }

    pub(crate) fn is_sketch(self) -> bool {
        self.id() == SKETCH
    }

    /// The file's number and its map.
    fn read(file: &'static File<'_>) -> Result<(u8, Map), String> {
        let id = file.path().file_stem().and_then(|stem| stem.to_str());
        let (id, text) = id.zip(file.contents_utf8()).ok_or("it is not UTF-8")?;
        parse(id, text)
    }

    fn keep(field: Field) -> Map {
        Map(Box::leak(Box::new(field)))
    }
}

/// The number and the map in the text of a file. The map is kept for good.
pub fn parse(id: &'static str, text: &str) -> Result<(u8, Map), String> {
    let number = fact(text, "number").and_then(|number| number.parse().ok());
    let number = number.ok_or("it has no \"number:\" line")?;
    Ok((number, Map::keep(Field::read(id, text)?)))
}

/// Each field is built once, so its address tells it from every other.
impl PartialEq for Map {
    fn eq(&self, other: &Map) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Map {}

impl Hash for Map {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

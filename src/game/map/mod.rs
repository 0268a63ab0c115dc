//! The fields on which battles are fought.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{BySide, Side, Square, Squares};

/// A battlefield: its ground, and where the towers and goblins start.
#[derive(Clone, Copy)]
pub struct Map(&'static Field);

struct Field {
    id: &'static str,
    rocks: Squares,
    towers: BySide<Squares>,
    goblins: Squares,
    sight: [Squares; 100],
}

static CLASSIC: Field = Field {
    id: "classic",
    rocks: Squares::ROCKS,
    towers: BySide::new(Squares::towers(Side::South), Squares::towers(Side::North)),
    goblins: Squares::GOBLINS,
    sight: Squares::ROCKS.sight_table(),
};

impl Map {
    /// The one map of rulesets 1 and 2.
    pub const CLASSIC: Map = Map(&CLASSIC);

    /// The name used in records.
    pub fn id(self) -> &'static str {
        self.0.id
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

    pub(crate) fn rocks(self) -> Squares {
        self.0.rocks
    }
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

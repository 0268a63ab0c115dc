//! What the squares of a field are made of, and the marks that diagrams write for it.

use crate::game::{Square, Squares};

/// What a square is, other than plain ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// Blocks moves and attacks. A flyer crosses it.
    Rock,
    /// Blocks moves, but not attacks. A flyer crosses it.
    Water,
    /// Ends a move that enters it, except a flyer's, and adds Defence at the end of the turn.
    Forest,
    /// Adds to an attack made from it.
    Hill,
    /// Makes the unit on it hit the nearest enemy tower at the start of its owner's turn.
    Catapult,
}

impl Terrain {
    /// Every terrain.
    pub const ALL: &[Terrain] = &[
        Terrain::Rock,
        Terrain::Water,
        Terrain::Forest,
        Terrain::Hill,
        Terrain::Catapult,
    ];

    /// The name used in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Terrain::Rock => "rock",
            Terrain::Water => "water",
            Terrain::Forest => "forest",
            Terrain::Hill => "hill",
            Terrain::Catapult => "catapult",
        }
    }
}

/// One for each terrain, in order, and last the bridge's.
const MARKS: [char; Terrain::ALL.len() + 1] = ['#', '~', '*', '^', '@', '='];

/// The squares that bear each of the [`MARKS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::game) struct Ground([Squares; MARKS.len()]);

impl Ground {
    pub const PLAIN: Ground = Ground::with_rocks(Squares::NONE);

    pub const fn with_rocks(rocks: Squares) -> Ground {
        let mut marked = [Squares::NONE; MARKS.len()];
        marked[Terrain::Rock as usize] = rocks;
        Ground(marked)
    }

    pub const fn squares(&self, terrain: Terrain) -> Squares {
        self.0[terrain as usize]
    }

    pub fn terrain(&self, square: Square) -> Option<Terrain> {
        let mut all = Terrain::ALL.iter().copied();
        all.find(|&terrain| self.squares(terrain).contains(square))
    }

    pub fn bridges(&self) -> Squares {
        self.0[Terrain::ALL.len()]
    }

    pub fn impassable(&self) -> Squares {
        self.squares(Terrain::Rock) | self.squares(Terrain::Water)
    }

    pub fn mark(&self, square: Square) -> Option<char> {
        let kind = self.0.iter().position(|marked| marked.contains(square))?;
        Some(MARKS[kind])
    }

    /// Takes the mark from a diagram's cell, such as `^RAM`, and returns the piece on it, if any.
    pub fn read<'a>(&mut self, square: Square, cell: &'a str) -> Result<Option<&'a str>, String> {
        let Some(kind) = MARKS.iter().position(|&mark| cell.starts_with(mark)) else {
            return Ok((cell != ".").then_some(cell));
        };
        self.0[kind] |= square.into();
        match &cell[1..] {
            "" => Ok(None),
            _ if self.impassable().contains(square) => {
                Err(format!("nothing can stand on {square}"))
            }
            piece => Ok(Some(piece)),
        }
    }
}

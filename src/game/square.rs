use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::str::FromStr;

use super::{NotationError, Side};

/// A square of the board. Squares compare in square order: a1, b1 … j1, a2 … j10.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// How many files there are, and how many ranks.
    pub const PER_ROW: u8 = 10;

    /// The square on a file and a rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < Self::PER_ROW && rank < Self::PER_ROW {
            Some(Square(rank * Self::PER_ROW + file))
        } else {
            None
        }
    }

    /// 0 for file a.
    pub const fn file(self) -> u8 {
        self.0 % Self::PER_ROW
    }

    /// 0 for rank 1.
    pub const fn rank(self) -> u8 {
        self.0 / Self::PER_ROW
    }

    /// The place in square order, below 100.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Files apart plus ranks apart.
    pub fn distance(self, other: Square) -> u8 {
        DISTANCES[self.index()][other.index()]
    }

    /// The squares at a distance from 1 to `distance`.
    pub fn within(self, distance: u8) -> Squares {
        WITHIN[usize::from(distance).min(FARTHEST)][self.index()]
    }

    /// The squares on this rank and file, up to the first of the [classic rocks](Squares::ROCKS)
    /// in each direction. For any other map there is [`Map::sight`](super::Map::sight).
    pub fn sight(self) -> Squares {
        SIGHT[self.index()]
    }

    /// The squares in the direction of `toward`, up to the edge of the board.
    pub(super) fn ray(self, toward: Square) -> Squares {
        let step = |from: u8, to: u8| to.cmp(&from) as i8;
        let files = step(self.file(), toward.file());
        let ranks = step(self.rank(), toward.rank());
        Squares(ray(self, files, ranks, Squares::NONE))
    }
}

const fn ray(from: Square, files: i8, ranks: i8, rocks: Squares) -> u128 {
    let (mut seen, mut at) = (0, from);
    while let Some(next) = Square::new(
        at.file().wrapping_add_signed(files),
        at.rank().wrapping_add_signed(ranks),
    ) {
        if next.0 == at.0 || rocks.contains(next) {
            break;
        }
        seen |= 1 << next.0;
        at = next;
    }
    seen
}

/// A table, because the computer player asks for dozens of distances in every position.
static DISTANCES: [[u8; 100]; 100] = {
    let mut table = [[0; 100]; 100];
    let mut pair = 0;
    while pair < 100 * 100 {
        let (a, b) = (Square((pair / 100) as u8), Square((pair % 100) as u8));
        table[a.index()][b.index()] = a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank());
        pair += 1;
    }
    table
};

/// From corner to corner.
const FARTHEST: usize = 18;

/// By distance and square. A table, because listing a unit's strikes asks from each of its stands.
static WITHIN: [[Squares; 100]; FARTHEST + 1] = {
    let mut table = [[Squares::NONE; 100]; FARTHEST + 1];
    let mut entry = 0;
    while entry < FARTHEST * 100 {
        let (distance, index) = (entry / 100, entry % 100);
        let nearer = table[distance][index].0 | 1 << index;
        table[distance + 1][index] = Squares(Squares::grow(nearer) & !(1 << index));
        entry += 1;
    }
    table
};

static SIGHT: [Squares; 100] = Squares::ROCKS.sight_table();

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Square, NotationError> {
        let square = match *text.as_bytes() {
            [file @ b'a'..=b'j', rank @ b'1'..=b'9'] => Square::new(file - b'a', rank - b'1'),
            [file @ b'a'..=b'j', b'1', b'0'] => Square::new(file - b'a', 9),
            _ => None,
        };
        square.ok_or_else(|| NotationError::Square(text.into()))
    }
}

/// A set of squares. It iterates in square order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u128);

impl Squares {
    /// No square.
    pub const NONE: Squares = Squares(0);
    /// The whole board.
    pub const ALL: Squares = Squares((1 << 100) - 1);
    /// The rocks of the classic map: c4, g4, d7 and h7.
    pub const ROCKS: Squares = Squares::of(&[(b'c', 4), (b'g', 4), (b'd', 7), (b'h', 7)]);
    /// Where the goblins of the classic map stand: h5 and c6.
    pub const GOBLINS: Squares = Squares::of(&[(b'h', 5), (b'c', 6)]);

    const FILE_A: u128 = Self::ALL.0 / 0x3ff;
    const FILE_J: u128 = Self::FILE_A << 9;

    const fn of(mut names: &[(u8, u8)]) -> Squares {
        let mut bits = 0;
        while let [(file, rank), rest @ ..] = names {
            bits |= 1 << ((*rank - 1) * Square::PER_ROW + (*file - b'a'));
            names = rest;
        }
        Squares(bits)
    }

    /// Where a side's towers stand at the start on the classic map.
    pub const fn towers(side: Side) -> Squares {
        match side {
            Side::South => Squares::of(&[(b'b', 1), (b'e', 1), (b'i', 1)]),
            Side::North => Squares::of(&[(b'b', 10), (b'f', 10), (b'i', 10)]),
        }
    }

    /// The row on which a side summons.
    pub const fn first_row(side: Side) -> Squares {
        match side {
            Side::South => Squares(0x3ff),
            Side::North => Squares(0x3ff << 90),
        }
    }

    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// Whether the set has no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set, and every square within `distance` of one of its squares.
    pub fn grown(self, distance: u8) -> Squares {
        Squares((0..distance).fold(self.0, |bits, _| Self::grow(bits)))
    }

    const fn grow(bits: u128) -> u128 {
        let sideways = (bits & !Self::FILE_J) << 1 | (bits & !Self::FILE_A) >> 1;
        (bits | sideways | bits << 10 | bits >> 10) & Self::ALL.0
    }

    /// What each square sees along its rank and file when these squares are rocks.
    pub(super) const fn sight_table(self) -> [Squares; 100] {
        let mut table = [Squares::NONE; 100];
        let mut index = 0;
        while index < table.len() {
            let at = Square(index as u8);
            let along_rank = ray(at, 1, 0, self) | ray(at, -1, 0, self);
            table[index] = Squares(along_rank | ray(at, 0, 1, self) | ray(at, 0, -1, self));
            index += 1;
        }
        table
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl From<Square> for Squares {
    fn from(square: Square) -> Squares {
        Squares(1 << square.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        let add = |set, square: Square| set | Squares::from(square);
        squares.into_iter().fold(Squares::NONE, add)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Squares) {
        self.0 |= other.0;
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Squares;

    fn sub(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

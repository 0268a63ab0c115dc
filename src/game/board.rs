use super::{BySide, Kind, Piece, Side, Square, Squares};

/// The pieces by square, with sets kept in step so that searches need no scan.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pieces: [Option<Piece>; 100],
    occupied: Squares,
    owned: BySide<Squares>,
    towers: Squares,
}

impl Board {
    pub const EMPTY: Board = Board {
        pieces: [None; 100],
        occupied: Squares::NONE,
        owned: BySide::new(Squares::NONE, Squares::NONE),
        towers: Squares::NONE,
    };

    pub fn get(&self, square: Square) -> Option<&Piece> {
        self.pieces[square.index()].as_ref()
    }

    /// For changing a piece's state; its kind and side must stay.
    pub fn get_mut(&mut self, square: Square) -> Option<&mut Piece> {
        self.pieces[square.index()].as_mut()
    }

    /// Puts a piece on an empty square.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.occupied |= square.into();
        if let Some(side) = piece.side {
            self.owned[side] |= square.into();
        }
        if piece.kind == Kind::Tower {
            self.towers |= square.into();
        }
        self.pieces[square.index()] = Some(piece);
    }

    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let gone = Squares::from(square);
        self.occupied = self.occupied - gone;
        self.owned = BySide::from_fn(|side| self.owned[side] - gone);
        self.towers = self.towers - gone;
        self.pieces[square.index()].take()
    }

    pub fn occupied(&self) -> Squares {
        self.occupied
    }

    pub fn units(&self, side: Side) -> Squares {
        self.owned[side] - self.towers
    }

    pub fn towers(&self, side: Side) -> Squares {
        self.owned[side] & self.towers
    }

    pub fn enemies(&self, side: Side) -> Squares {
        self.occupied - self.owned[side]
    }

    pub fn goblins(&self) -> Squares {
        self.enemies(Side::South) & self.enemies(Side::North)
    }
}

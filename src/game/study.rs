//! Edits that turn a position from a battle into one to study.

use arrayvec::ArrayVec;

use super::{BySide, Game, Square, Squares, Zones};

impl Game {
    /// Only the units, the towers and the items in hand: no card, goblin or loot, so nothing is hidden.
    pub(crate) fn laid_bare(&self) -> Game {
        let mut public = self.public.clone();
        for goblin in public.goblins() {
            public.board.take(goblin);
        }
        public.zones = BySide::from_fn(|side| Zones {
            pouch: self.public.zones[side].pouch,
            ..Zones::default()
        });
        Game {
            public,
            hands: BySide::default(),
            libraries: BySide::default(),
            loot: ArrayVec::new(),
        }
    }

    /// With the units on these squares too slow to move in this turn.
    pub(crate) fn with_rooted(&self, units: Squares) -> Game {
        let mut game = self.clone();
        for square in units {
            if let Some(piece) = game.public.board.get_mut(square) {
                piece.slow = self.public.stats(piece.kind).speed;
            }
        }
        game
    }

    /// With the piece on that square at this HP, or gone at 0.
    pub(crate) fn with_hp(&self, square: Square, hp: u8) -> Game {
        let mut game = self.clone();
        if let Some(mut piece) = game.public.board.take(square).filter(|_| hp > 0) {
            piece.hp = hp;
            game.public.board.put(square, piece);
        }
        game
    }
}

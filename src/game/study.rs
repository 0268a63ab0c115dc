//! Edits that turn a position from a battle into one to study.

use arrayvec::ArrayVec;

use super::map::Ground;
use super::{BySide, Game, Kind, Map, Side, Square, Squares, Terrain, Zones};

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

    /// With a new piece on an empty square. In a forest, a unit that has ended its turn is sheltered.
    pub(crate) fn with_piece(&self, kind: Kind, side: Side, square: Square) -> Game {
        let mut game = self.clone();
        let view = &mut game.public;
        let mut piece = view.place(kind, Some(side), square);
        if side != view.turn && view.map.terrain(square) == Some(Terrain::Forest) {
            piece.defence += view.ruleset.forest_defence();
            view.board.put(square, piece);
        }
        game
    }

    /// The same pieces on a field without terrain.
    pub(crate) fn on_plain_ground(&self) -> Game {
        let mut game = self.clone();
        game.public.map = Map::sketch(self.public.map.theme(), Ground::PLAIN);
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

//! What each viewer may know. A view has no field that could hold a secret kept from them.

use arrayvec::ArrayVec;

use super::board::Board;
use super::{
    BySide, Card, Cards, Deck, Format, Items, Kind, Map, Outcome, Piece, Ruleset, Side, Square,
    Squares, Stats,
};

/// Everything that a spectator sees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PublicView {
    pub(super) ruleset: Ruleset,
    pub(super) format: Format,
    pub(super) map: Map,
    pub(super) board: Board,
    pub(super) zones: BySide<Zones>,
    pub(super) round: u8,
    pub(super) turn: Side,
    /// Orders and summons so far in this turn.
    pub(super) orders_given: u8,
    /// Whether this turn has had a summon, an order or an item.
    pub(super) acted: bool,
    pub(super) outcome: Option<Outcome>,
}

/// The visible part of what a player has off the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Zones {
    pub(super) energy: u16,
    pub(super) hand: u8,
    pub(super) library: u8,
    pub(super) graveyard: ArrayVec<Card, { Deck::SIZE }>,
    pub(super) pouch: Items,
    pub(super) exile: Items,
    pub(super) was_idle: bool,
    pub(super) out_of_time: bool,
}

impl Zones {
    /// Energy left to summon with.
    pub fn energy(&self) -> u16 {
        self.energy
    }

    /// How many cards are in the hand.
    pub fn hand_size(&self) -> u8 {
        self.hand
    }

    /// How many cards are still to be drawn.
    pub fn library_size(&self) -> u8 {
        self.library
    }

    /// Dead cards, oldest first.
    pub fn graveyard(&self) -> &[Card] {
        &self.graveyard
    }

    /// Items ready to use.
    pub fn pouch(&self) -> Items {
        self.pouch
    }

    /// Items already used.
    pub fn exile(&self) -> Items {
        self.exile
    }

    /// Whether the player's last turn was idle, so that another loses the battle.
    pub fn was_idle(&self) -> bool {
        self.was_idle
    }

    /// Whether the player's Blitz clock has run out, so that their turns pass.
    pub fn is_out_of_time(&self) -> bool {
        self.out_of_time
    }
}

impl PublicView {
    /// The numbers in force.
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The battle's format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The battlefield.
    pub fn map(&self) -> Map {
        self.map
    }

    /// The current round, from 1, or the one in which the battle ended.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// The round after which the tie-break decides.
    pub fn round_limit(&self) -> u8 {
        self.ruleset.round_limit(self.format)
    }

    /// Whose turn it is; nobody's once the battle is over.
    pub fn to_move(&self) -> Option<Side> {
        self.outcome.is_none().then_some(self.turn)
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Orders and summons left in this turn, in a format that limits them.
    pub fn orders_left(&self) -> Option<u8> {
        Some(
            self.format
                .orders_per_turn()?
                .saturating_sub(self.orders_given),
        )
    }

    /// A player's energy and zones.
    pub fn zones(&self, side: Side) -> &Zones {
        &self.zones[side]
    }

    /// The piece on a square.
    pub fn piece(&self, square: Square) -> Option<&Piece> {
        self.board.get(square)
    }

    /// Every piece, in square order.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, &Piece)> {
        self.board
            .occupied()
            .filter_map(|square| Some((square, self.piece(square)?)))
    }

    /// Where a side's units stand.
    pub fn units(&self, side: Side) -> Squares {
        self.board.units(side)
    }

    /// Where a side's remaining towers stand.
    pub fn towers(&self, side: Side) -> Squares {
        self.board.towers(side)
    }

    /// Where the remaining goblins stand.
    pub fn goblins(&self) -> Squares {
        self.board.goblins()
    }

    /// Where every piece stands that is not the side's own.
    pub fn enemies(&self, side: Side) -> Squares {
        self.board.enemies(side)
    }

    /// The squares with no piece, no rock and no water.
    pub fn empty(&self) -> Squares {
        Squares::ALL - self.map.impassable() - self.board.occupied()
    }

    /// The total HP of the pieces on some squares.
    pub fn hp_on(&self, squares: Squares) -> u16 {
        squares
            .filter_map(|square| self.piece(square))
            .map(|piece| u16::from(piece.hp))
            .sum()
    }

    /// The printed numbers of a kind of piece in this battle.
    pub fn stats(&self, kind: Kind) -> Stats {
        match kind {
            Kind::Unit(card) => self.ruleset.stats(card),
            Kind::Goblin => self.ruleset.goblin(),
            Kind::Tower => Stats::new([0, self.ruleset.tower_hp(self.format), 0, 0, 0, 0, 0]),
        }
    }

    /// The tie-break's figures, in the order that decides: towers, their HP, the units' HP.
    pub fn standing(&self, side: Side) -> [u16; 3] {
        let towers = self.towers(side);
        [
            towers.len() as u16,
            self.hp_on(towers),
            self.hp_on(self.units(side)),
        ]
    }

    /// Puts a new piece, as printed, on an empty square.
    pub(super) fn place(&mut self, kind: Kind, side: Option<Side>, square: Square) -> Piece {
        let piece = Piece::new(kind, side, self.stats(kind));
        self.board.put(square, piece);
        piece
    }
}

/// Everything that one player sees: the public view and their own cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayerView {
    pub(super) public: PublicView,
    pub(super) side: Side,
    pub(super) hand: Cards,
    pub(super) library: Cards,
}

impl PlayerView {
    /// What everyone sees.
    pub fn public(&self) -> &PublicView {
        &self.public
    }

    /// Whose view this is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Whether it is this player's turn.
    pub fn is_to_move(&self) -> bool {
        self.public.to_move() == Some(self.side)
    }

    /// The player's hand.
    pub fn hand(&self) -> Cards {
        self.hand
    }

    /// The player's undrawn cards. Their order is a secret even from their owner.
    pub fn library(&self) -> Cards {
        self.library
    }
}

use super::{Card, Side, Stats};

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A summoned card.
    Unit(Card),
    /// A tower.
    Tower,
    /// A goblin, everyone's enemy.
    Goblin,
}

impl Kind {
    /// The card's id, `tower` or `goblin`.
    pub fn id(self) -> &'static str {
        match self {
            Kind::Unit(card) => card.id(),
            Kind::Tower => "tower",
            Kind::Goblin => "goblin",
        }
    }

    /// The card, if this is a unit.
    pub fn card(self) -> Option<Card> {
        match self {
            Kind::Unit(card) => Some(card),
            Kind::Tower | Kind::Goblin => None,
        }
    }
}

/// A unit, tower or goblin as it stands on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// What it is.
    pub kind: Kind,
    /// Its owner; a goblin has none.
    pub side: Option<Side>,
    /// Current health, above 0.
    pub hp: u8,
    /// What is left of its barrier.
    pub defence: u8,
    /// Attack added until the end of this turn.
    pub bonus_attack: u8,
    /// Its active ability is usable at 0.
    pub cooldown: u8,
    /// Speed lost until the end of its owner's turn.
    pub slow: u8,
    /// It takes no order until the end of its owner's turn.
    pub stunned: bool,
    /// It has had its order in the current turn.
    pub spent: bool,
}

impl Piece {
    pub(super) fn new(kind: Kind, side: Option<Side>, stats: Stats) -> Piece {
        Piece {
            kind,
            side,
            hp: stats.hp,
            defence: stats.defence,
            bonus_attack: 0,
            cooldown: 0,
            slow: 0,
            stunned: false,
            spent: false,
        }
    }

    /// Whether it is a unit that may take an order in its owner's turn.
    pub fn is_ready(&self) -> bool {
        self.kind.card().is_some() && !self.spent && !self.stunned
    }
}

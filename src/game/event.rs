use super::{Card, Item, Kind, Piece, Side, Square, Strike};

/// A piece as an event names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Figure {
    /// What it is.
    pub kind: Kind,
    /// Its owner; a goblin has none.
    pub side: Option<Side>,
    /// Where it stood.
    pub square: Square,
}

impl Figure {
    pub(super) fn of(piece: &Piece, square: Square) -> Figure {
        Figure {
            kind: piece.kind,
            side: piece.side,
            square,
        }
    }
}

/// Something that happened. Events are public: none names a hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The unit entered the board.
    Summoned(Figure),
    /// The unit moved from its square to this one.
    Moved(Figure, Square),
    /// The first piece attacked the second, or aimed its active ability at it.
    Struck(Figure, Strike, Figure),
    /// The unit used the item.
    UsedItem(Figure, Item),
    /// A hit landed.
    Hit {
        /// The piece that dealt it, which may be dead.
        by: Figure,
        /// The piece that took it.
        on: Figure,
        /// Defence lost.
        absorbed: u8,
        /// HP lost, no more than it had.
        wound: u8,
    },
    /// A piece left the board.
    Died {
        /// The piece that dealt the last hit.
        by: Figure,
        /// The dead piece.
        victim: Figure,
    },
    /// The unit regained this much HP.
    Healed(Figure, u8),
    /// The unit gained this much Defence.
    Shielded(Figure, u8),
    /// The unit gained this much Attack.
    Sharpened(Figure, u8),
    /// The unit got this much Slow.
    Slowed(Figure, u8),
    /// The unit was stunned.
    Stunned(Figure),
    /// The player gained this much energy from a kill or an ability.
    GainedEnergy(Side, u8),
    /// The player drew a card.
    Drew(Side),
    /// The player took the top item of the loot pile. A forecast does not know which.
    Looted(Side, Option<Item>),
    /// The card went from the player's graveyard to their hand.
    Returned(Side, Card),
    /// The player's clock ran out.
    TimedOut(Side),
    /// The player's turn of this round began.
    TurnBegan(Side, u8),
    /// The battle is over.
    Ended(Outcome),
    /// The unit ended its owner's turn in a forest and gained this much Defence.
    Sheltered(Figure, u8),
    /// The unit attacks from a hill, which adds this much to the hit that follows.
    HighGround(Figure, u8),
    /// The unit on a catapult fired at the tower. The hit follows.
    Fired(Figure, Figure),
}

impl Event {
    /// Whether it shows someone a card or an item that was hidden, so that it cannot be taken back.
    pub fn reveals(&self) -> bool {
        matches!(self, Event::Drew(_) | Event::Looted(..))
    }
}

/// The result of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    /// How it came about.
    pub by: Ending,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The third tower fell.
    Towers,
    /// The tie-break after the last round.
    RoundLimit,
    /// Two idle turns in a row.
    Idle,
    /// A player resigned.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// The tie-break when the clock of a whole Blitz battle ran out.
    TimeUp,
}

impl Ending {
    /// Every ending.
    pub const ALL: &[Ending] = &[
        Ending::Towers,
        Ending::RoundLimit,
        Ending::Idle,
        Ending::Resignation,
        Ending::Agreement,
        Ending::TimeUp,
    ];

    /// The name used in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Ending::Towers => "towers",
            Ending::RoundLimit => "round-limit",
            Ending::Idle => "idle",
            Ending::Resignation => "resignation",
            Ending::Agreement => "agreement",
            Ending::TimeUp => "time-up",
        }
    }
}

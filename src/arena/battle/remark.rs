use crate::clock::Time;
use crate::game::{Action, Refusal};
use crate::text::OrdersError;

/// What a player is told along with their redrawn panel.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Stale,
    /// The player's open challenge was paired with one that waited.
    Paired,
    TooLate,
    /// A Blitz turn had ended by itself before this order.
    FourthOrder,
    /// Typed orders went on past the end of a Blitz turn, so none was given.
    TooManyOrders,
    NoTimeToGive,
    NotYourTurn,
    OpponentAbsent,
    Refused(Action, Refusal),
    Unreadable(OrdersError),
    /// Typed orders stopped at a draw or loot, with these still to give.
    Paused(Vec<Action>),
    NothingToUndo,
    /// The next may be sent then.
    EmoteTooSoon(Time),
    TooManyEmotes(u8),
    DrawTooSoon {
        round: u8,
    },
    NoDrawOffer,
    AutoInRated,
}

use crate::game::{Action, Refusal};
use crate::text::OrdersError;

/// What a player is told along with their redrawn panel.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Stale,
    TooLate,
    NotYourTurn,
    OpponentAbsent,
    Refused(Action, Refusal),
    Unreadable(OrdersError),
    /// Typed orders stopped at a draw or loot, with these still to give.
    Paused(Vec<Action>),
    NothingToUndo,
    DrawTooSoon {
        round: u8,
    },
    NoDrawOffer,
    AutoInRated,
}

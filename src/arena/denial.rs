//! The ways in which a request comes to nothing.

use super::MirrorLimit;
use crate::clock::Time;
use crate::game::{Action, Refusal};
use crate::store;
use crate::text::OrdersError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("denied: {0:?}")]
    Denied(Denial),
    #[error("database: {0}")]
    Store(#[from] sqlx::Error),
    #[error("unreadable stored state: {0}")]
    Corrupt(#[from] serde_json::Error),
    #[error("work off the async threads failed: {0}")]
    Panicked(#[from] tokio::task::JoinError),
    #[error("the battle kept changing under this request")]
    Contended,
}

impl Error {
    /// Whether the database as a whole is out of use: unreachable, locked or full.
    pub fn is_outage(&self) -> bool {
        matches!(self, Error::Store(error) if store::is_outage(error))
    }

    /// Whether something that is stored cannot be read.
    pub fn is_damage(&self) -> bool {
        use sqlx::Error::{ColumnDecode, Decode};
        matches!(
            self,
            Error::Corrupt(_) | Error::Store(Decode(_) | ColumnDecode { .. })
        )
    }
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Error {
        Error::Denied(denial)
    }
}

/// Why someone may not do what they asked. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    UnknownBattle,
    UnknownTask,
    NotAPlayer,
    ChallengedSelf,
    OwnChallenge,
    NotInvited,
    NotYourChallenge,
    NotAccepted,
    Taken,
    Begun,
    CalledOff,
    NotOver,
    NoReplay,
    TooManyGifs {
        limit: usize,
        until: Time,
    },
    GifsBusy,
    ExportsBusy,
    NoReview,
    TooManyReviews {
        limit: usize,
        until: Time,
    },
    ReviewsBusy,
    TooManySimulations(usize),
    SimulationsBusy,
    NoRankingsHere,
    Over,
    OtherServer,
    RematchAsked,
    TooManyBattles(usize),
    OpponentDeparted,
    NotInServer,
    TooManyChannels(usize),
    UnknownDeck,
    TooManyDecks(usize),
    /// Empty, or longer than this.
    BadDeckName(usize),
    DeckNameTaken(String),
    NotBegun,
    PrivateBattle,
    TooManyMirrors(MirrorLimit),
    NoMirror,
    NotYourMirror,
}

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

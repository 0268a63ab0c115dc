//! The ways in which a use case fails.

use super::denial::Denial;
use super::tournament_denial::TournamentDenial;
use crate::store;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("denied: {0:?}")]
    Denied(Denial),
    #[error("database: {0}")]
    Store(#[from] sqlx::Error),
    #[error("unreadable stored state: {0}")]
    Corrupt(#[from] serde_json::Error),
    #[error("damaged row in {row}: {cause}")]
    Damaged { row: String, cause: Box<Error> },
    #[error("stored by a newer version of Three Towers, in JSON version {0}: upgrade this one")]
    Newer(u32),
    #[error("a job or live message is of a kind that its parent does not have")]
    WrongParent,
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

    pub fn is_unknown_battle(&self) -> bool {
        matches!(self, Error::Denied(Denial::UnknownBattle))
    }

    /// Whether the battle or the tournament does not exist.
    pub fn is_gone(&self) -> bool {
        self.is_unknown_battle()
            || matches!(
                self,
                Error::Denied(Denial::Tournament(TournamentDenial::Unknown))
            )
    }

    /// Whether something that is stored cannot be read.
    pub fn is_damage(&self) -> bool {
        use sqlx::Error::{ColumnDecode, Decode};
        matches!(
            self,
            Error::Corrupt(_)
                | Error::Damaged { .. }
                | Error::Store(Decode(_) | ColumnDecode { .. })
        )
    }

    /// Adds to damage the table and the key of its row, so that the host can find it.
    pub(super) fn in_row(self, row: std::fmt::Arguments<'_>) -> Error {
        match self.is_damage() {
            true => Error::Damaged {
                row: row.to_string(),
                cause: Box::new(self),
            },
            false => self,
        }
    }

    /// Whether one row is of no use to this program. Unlike a damaged row, a newer one must be kept.
    pub fn is_unreadable(&self) -> bool {
        self.is_damage() || matches!(self, Error::Newer(_))
    }
}

impl From<TournamentDenial> for Error {
    fn from(denial: TournamentDenial) -> Error {
        Error::Denied(Denial::Tournament(denial))
    }
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Error {
        Error::Denied(denial)
    }
}

/// What was read or, if its row is damaged, a stand-in with which the rest of the bot carries on.
pub(super) fn salvage<T>(
    read: Result<T>,
    row: std::fmt::Arguments<'_>,
    stand_in: impl FnOnce() -> T,
) -> Result<T> {
    match read.map_err(|error| error.in_row(row)) {
        Err(error) if error.is_damage() => {
            tracing::error!(%error, "carrying on without it");
            Ok(stand_in())
        }
        read => read,
    }
}

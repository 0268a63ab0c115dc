//! All SQL. With few exceptions, a statement runs unchanged on SQLite and PostgreSQL.

mod audience;
mod battles;
mod blocks;
mod chores;
mod crowns;
mod damage;
mod decks;
mod documents;
mod heartbeats;
mod identifies;
mod jobs;
mod leaderboard;
mod listings;
mod locks;
mod migrations;
mod mirrors;
mod open;
mod opponents;
mod outage;
mod parent;
mod patience;
mod pool;
mod postgres;
mod privacy;
mod purge;
mod rankings;
mod scrub;
mod seasons;
mod sqlite;
mod statement;
mod stub;
mod surfaces;
mod tables;
mod tournaments;
mod transfer;
mod url;
mod usages;

use std::sync::Arc;
use std::time::Instant;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;

use pool::{Lease, Pool};

pub use battles::{BattleRow, Phase};
pub use blocks::Block;
pub use chores::Chore;
pub use crowns::Crown;
pub use decks::DeckRow;
pub use documents::DocumentKind;
pub use jobs::{Job, JobKind};
pub use leaderboard::Tier;
pub use listings::{Listing, ListingFilter, Rank, Walk, Word};
pub use mirrors::MirrorCount;
pub use open::{OpenError, temporary_database};
pub use opponents::Crossing;
pub use outage::is_outage;
pub use parent::Parent;
pub use rankings::{StandingRow, Tally};
pub use seasons::{ScoreRow, SeasonRow};
pub use stub::stub;
pub use surfaces::{Location, Surface, SurfaceKey, SurfaceKind, SurfaceQueue};
pub use tournaments::{TournamentFacts, TournamentRow};
pub use transfer::{Copied, TransferError, back_up, import};
pub use url::sqlite_url;
pub use usages::Usage;

pub type Result<T> = std::result::Result<T, sqlx::Error>;

#[derive(Clone)]
pub struct Store {
    readers: Pool,
    /// On SQLite a single connection, so that writers queue here instead of polling the file's lock.
    writers: Pool,
    /// Since when a heartbeat has been waiting to be written, or failing to be.
    unrecorded_since: Arc<Mutex<Option<Instant>>>,
    /// Holds a database that was asked for in memory, since readers beside a writer need a file.
    _folder: Option<Arc<tempfile::TempDir>>,
}

/// Writes that take effect together, or not at all if this is dropped.
pub struct Tx(Box<Lease>);

impl Store {
    pub fn begin(&self) -> BoxFuture<'_, Result<Tx>> {
        Box::pin(async move { self.writers.begin().await.map(Tx) })
    }

    /// For a transaction of many rows, which must not hold up an async thread.
    pub fn begin_slow(&self) -> BoxFuture<'_, Result<Tx>> {
        Box::pin(async move { self.writers.slow().begin().await.map(Tx) })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        self.0.commit().await
    }
}

/// Which shard looks after a server, once reduced modulo the shard count.
pub fn route(guild: Option<u64>) -> i64 {
    (guild.unwrap_or(0) >> 22).cast_signed()
}

/// An enum stored as text.
macro_rules! stored_as_text {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_doc])* $variant,)+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $text,)+ }
            }

            fn read(row: &sqlx::any::AnyRow, column: &str) -> $crate::store::Result<Self> {
                match sqlx::Row::try_get::<String, _>(row, column)?.as_str() {
                    $($text => Ok(Self::$variant),)+
                    other => Err(sqlx::Error::Decode(format!("unknown {column} {other:?}").into())),
                }
            }
        }
    };
}
use stored_as_text;

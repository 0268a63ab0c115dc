//! What users and servers keep: decks, preferences, blocks and settings, and the export or end of a user's data.

mod blocks;
mod decks;
mod export;
mod game_night;
mod preferences;
mod privacy;
mod server;

use std::sync::Arc;

pub use decks::{Collection, DeckOption, MAX_DECK_NAME, MAX_DECKS};
pub use export::Export;
pub use game_night::{GameNight, Outsiders, RoleTrouble};
pub use preferences::{NoticeMode, Preferences};
pub use server::{ServerChange, ServerSettings};

use crate::arena::commit::Battles;
use crate::arena::quota::Quota;
use crate::arena::ratings::Ratings;
use crate::arena::solo::Solo;
use crate::store::Store;

#[derive(Clone)]
pub struct Accounts {
    store: Store,
    battles: Battles,
    ratings: Ratings,
    solo: Solo,
    exports: Arc<Quota>,
    /// Held while the database's files are scrubbed.
    scrubbing: Arc<tokio::sync::Mutex<()>>,
}

impl Accounts {
    pub(super) fn new(battles: Battles, ratings: Ratings, solo: Solo) -> Accounts {
        Accounts {
            store: battles.store.clone(),
            exports: Arc::new(Quota::new(battles.store.clone(), export::EXPORTS)),
            battles,
            ratings,
            solo,
            scrubbing: Arc::default(),
        }
    }
}

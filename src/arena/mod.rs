//! The use cases. The arena commits rows and returns views; it never sends anything.

mod access;
mod battle;
mod challenge;
mod charge;
mod commit;
mod computer;
mod deadline;
mod decks;
mod denial;
mod duel;
mod explore;
mod films;
mod history;
mod id;
mod listing;
mod notice;
mod open;
mod outage;
mod people;
mod practice;
mod preferences;
mod privacy;
mod quota;
mod rankings;
mod replay;
mod reviews;
mod seat;
mod serial;
mod server;
mod settlement;
mod simulation;
pub mod solo;
mod standing;
mod surfaces;
mod timer;
mod view;
mod watch;

use std::ops::RangeInclusive;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};

pub use crate::store::{Job, JobKind, Queue, Spot, Surface, SurfaceKey, SurfaceKind};
pub use battle::{CallOff, CutOff};
pub use challenge::{Rematch, Terms};
pub use decks::{Collection, DeckOption, MAX_DECK_NAME, MAX_DECKS};
pub use denial::{Denial, Error, Remark};
pub use duel::Display;
pub use explore::{Bookmark, Exhibit, Findings, Query, SEARCH_LENGTH, Search, State};
pub use history::Entry;
pub use id::BattleId;
pub use notice::{Call, Posted, Reason};
pub use people::{DeckChoice, DeckName, Person, Place, Player, Visit};
pub use preferences::{NoticeMode, Preferences};
pub use rankings::{Leaderboard, Profile};
pub use replay::Replay;
pub use seat::{Intent, Window};
pub use server::{ServerChange, ServerSettings};
pub use settlement::{EARLY_LEAVES_A_DAY, PAIR_BATTLES_A_DAY, Settlement, Unrated, has_acted};
pub use simulation::Matchup;
pub use standing::{Rating, RatingChange, Results, Standing};
pub use view::{BattleView, ChallengeView, DuelView, Fighter, OwnView, SeatView, StageView};
pub use watch::{MirrorLimit, NewMirror};

use crate::clock::Clock;
use crate::store::Store;

pub type Result<T> = std::result::Result<T, Error>;

/// The shards that this process runs.
#[derive(Clone, Debug)]
pub struct Shards {
    pub ours: RangeInclusive<u32>,
    pub count: u32,
}

/// Tells the workers to look at the database now. Only a hint: they also look by themselves.
#[derive(Default)]
pub struct Wakers {
    pub jobs: Notify,
    pub surfaces: Notify,
}

#[derive(Clone)]
pub struct Arena {
    store: Store,
    clock: Clock,
    shards: Shards,
    charge: Arc<Mutex<charge::Charge>>,
    wakers: Arc<Wakers>,
    outages: Arc<outage::Outages>,
    thinkers: Arc<Semaphore>,
    /// For lessons and puzzles, whose clicks should not wait for a computer player.
    tutors: Arc<Semaphore>,
    searches: Arc<Semaphore>,
    /// Onlookers' bookkeeping queues here, so that a click waits behind one such write at most.
    onlookers: Arc<tokio::sync::Mutex<()>>,
    films: Arc<quota::Quota>,
    exports: Arc<quota::Quota>,
    reviews: Arc<reviews::Reviews>,
    simulations: Arc<simulation::Simulations>,
}

impl Arena {
    pub async fn new(store: Store, clock: Clock, shards: Shards) -> Result<Arena> {
        let arena = Arena {
            store,
            clock,
            charge: Arc::new(Mutex::new(shards.first_charge())),
            shards,
            wakers: Arc::default(),
            outages: Arc::default(),
            thinkers: Arc::new(Semaphore::new(computer::thinkers())),
            tutors: Arc::new(Semaphore::new(computer::thinkers())),
            searches: Arc::new(Semaphore::new(explore::SEARCHES_AT_ONCE)),
            onlookers: Arc::default(),
            films: Arc::new(quota::Quota::new(films::LIMITS)),
            exports: Arc::new(quota::Quota::new(privacy::EXPORTS)),
            reviews: Arc::default(),
            simulations: Arc::default(),
        };
        arena.note_downtime().await?;
        Ok(arena)
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn wakers(&self) -> &Wakers {
        &self.wakers
    }

    pub async fn count_playing(&self) -> Result<i64> {
        Ok(self.store.count_playing().await?)
    }
}

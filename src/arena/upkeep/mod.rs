//! What is done without a click: live messages, jobs, mentions, outages and failover.
//!
//! It checks nobody's right to a battle, so only the workers and delivery hold its handle.

mod follow_ups;
mod game_night;
mod heartbeat;
mod identifies;
mod jobs;
mod notices;
mod purge;
mod seasons;
mod surfaces;
mod tournaments;

use std::sync::Arc;

use parking_lot::Mutex;

use crate::arena::accounts::Accounts;
use crate::arena::battle::{BattleView, SeatView};
use crate::arena::commit::{Battles, Wakers, refold};
use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::id::BattleId;
use crate::arena::play::Computer;
use crate::arena::shards::{Charge, Shards};
use crate::arena::thinkers::Thinkers;
use crate::clock::Clock;
use crate::game::Side;
use crate::store::Store;
pub use game_night::ThreadSubject;
pub use heartbeat::BEAT;
pub use seasons::{Crowning, SeasonEnd};
pub use tournaments::Announcement;

/// Few enough to write between two heartbeats.
const REFOLDED_AT_ONCE: i64 = 2000;

#[derive(Clone)]
pub struct Upkeep {
    store: Store,
    clock: Clock,
    battles: Battles,
    accounts: Accounts,
    events: Events,
    computer: Computer,
    shards: Shards,
    charge: Arc<Mutex<Charge>>,
    /// Onlookers' bookkeeping queues here, so that a click waits behind one such write at most.
    onlookers: Arc<tokio::sync::Mutex<()>>,
}

impl Upkeep {
    pub(super) fn new(
        battles: Battles,
        accounts: Accounts,
        events: Events,
        thinkers: Thinkers,
        shards: Shards,
    ) -> Upkeep {
        Upkeep {
            store: battles.store.clone(),
            clock: battles.clock.clone(),
            computer: Computer {
                battles: battles.clone(),
                thinkers,
            },
            battles,
            accounts,
            events,
            charge: Arc::new(Mutex::new(shards.first_charge())),
            shards,
            onlookers: Arc::default(),
        }
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn wakers(&self) -> &Wakers {
        &self.battles.wakers
    }

    /// Names each job and live message that is too damaged ever to fall due.
    pub async fn lost_rows(&self) -> Result<Vec<String>> {
        Ok(self.store.lost_rows().await?)
    }

    pub async fn count_playing(&self) -> Result<i64> {
        Ok(self.store.count_playing().await?)
    }

    /// Makes some more of an older release's battles searchable as new ones are.
    pub async fn refold_listings(&self) -> Result<()> {
        Ok(self.store.refold_listings(REFOLDED_AT_ONCE, refold).await?)
    }

    pub async fn view(&self, id: BattleId) -> Result<BattleView> {
        self.battles.view(id).await
    }

    /// With the channel and language of that seat, if it has its own.
    pub async fn view_from(&self, id: BattleId, seat: Option<Side>) -> Result<BattleView> {
        Ok(self
            .battles
            .load(id)
            .await?
            .view_from(seat, self.clock.now()))
    }

    /// Has a hand only if the user is one of the players.
    pub async fn seat_view(&self, id: BattleId, user: u64) -> Result<SeatView> {
        Ok(self
            .battles
            .load(id)
            .await?
            .seat_view(user, self.clock.now()))
    }
}

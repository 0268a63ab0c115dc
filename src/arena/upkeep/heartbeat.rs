//! The heartbeat, which gives back an outage and tells who looks after which shard.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;

use super::Upkeep;
use crate::arena::battle::Battle;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::clock::Time;

/// How often a heartbeat is recorded.
pub const BEAT: Duration = Duration::from_secs(1);

impl Upkeep {
    /// Records which shards can be played on. `contact` tells that of each, and when it was last
    /// certain. Returns the first deadline that waits for more certainty, now or within a beat.
    pub async fn heartbeat(&self, contact: impl Fn(u32) -> (bool, Time)) -> Result<Option<Time>> {
        let (downtime, mut waiting) = (&self.battles.downtime, Vec::new());
        let mut outcome = Ok(());
        for shard in self.shards.ours.clone() {
            let (is_up, heard) = contact(shard);
            if !is_up {
                downtime.note_miss(shard, heard);
                continue;
            }
            match self.beat(shard, heard).await {
                Ok(deadline) => waiting.extend(deadline),
                // Without the database clicks fail too, so that is an outage as well.
                Err(error) => {
                    downtime.note_miss(shard, self.clock.now());
                    outcome = Err(error);
                }
            }
        }
        outcome?;
        self.review_charge().await?;
        Ok(waiting.into_iter().min())
    }

    /// A deadline fires once the heartbeat has passed it. So the heartbeat stops short of one
    /// after which Discord has not been `heard`, as the player's click may be stuck on its way.
    async fn beat(&self, shard: u32, heard: Time) -> Result<Option<Time>> {
        let downtime = &self.battles.downtime;
        if downtime.needs_sweep(shard) {
            // Every write gives back what is owed.
            self.sweep(shard, |_, _| {}).await?;
            downtime.note_sweep(shard);
        }
        let (now, count) = (self.clock.now(), self.shards.count);
        let waiting = self.store.first_deadline(shard, count, heard, now + BEAT);
        let waiting = waiting.await?;
        let beat = waiting.map_or(now, |due| now.min(Time(due.0 - 1)));
        self.store.beat(shard, beat).await?;
        downtime.note_beat(shard);
        Ok(waiting)
    }

    /// For a start at which the last heartbeat lies ahead. The machine's clock was set back
    /// meanwhile, and everything would wait until it had caught up.
    pub async fn rewind(&self) -> Result<()> {
        for shard in self.shards.ours.clone() {
            let now = self.clock.now();
            if self.store.last_beat(shard).await? > Some(now) {
                tracing::warn!(shard, "the clock has been set back, so deadlines are too");
                self.sweep(shard, Battle::rewind).await?;
                self.store.rewind(shard, self.shards.count, now).await?;
            }
        }
        Ok(())
    }

    /// Edits each of a shard's battles that has a deadline. It fails only if the database does: one
    /// broken battle must not stop every other.
    async fn sweep(&self, shard: u32, edit: fn(&mut Battle, Time)) -> Result<()> {
        let ids = self.store.battles_on_the_clock(shard, self.shards.count);
        for id in ids.await?.into_iter().map(BattleId) {
            let update = AssertUnwindSafe(self.battles.update(id, edit));
            match update.catch_unwind().await {
                Ok(Ok(())) => {}
                Ok(Err(error)) if error.is_outage() => return Err(error),
                Ok(Err(error)) => tracing::error!(battle = %id, %error, "cannot set its clocks"),
                Err(_) => tracing::error!(battle = %id, "setting its clocks panicked"),
            }
        }
        Ok(())
    }

    /// Takes over from shards that have fallen silent, and hands back to those that have returned.
    async fn review_charge(&self) -> Result<()> {
        if self.shards.are_all_ours() {
            return Ok(());
        }
        let beats = self.store.heartbeats(self.shards.count).await?;
        let charge = self.shards.charge(&beats);
        if std::mem::replace(&mut *self.charge.lock(), charge.clone()) != charge {
            let shards = charge.into_iter().flatten();
            let shards: Vec<u32> = shards.map(|shard| shard % self.shards.count).collect();
            tracing::info!(?shards, "keeping these shards' messages current");
            self.wakers().surfaces.notify_one();
        }
        Ok(())
    }
}

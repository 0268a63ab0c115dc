//! The heartbeat, which gives back an outage and tells who looks after which shard.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::Upkeep;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::clock::Time;

impl Upkeep {
    /// Records which shards are connected. One that has come back first refunds its battles.
    pub async fn heartbeat(&self, connected: &[u32]) -> Result<()> {
        let mut outcome = Ok(());
        for shard in self.shards.ours.clone() {
            let beat = if connected.contains(&shard) {
                self.beat(shard).await.map(Some)
            } else {
                Ok(None)
            };
            // Without the database clicks fail too, so that is an outage as well.
            self.battles
                .downtime
                .note(shard, *beat.as_ref().unwrap_or(&None));
            outcome = outcome.and(beat.map(drop));
        }
        outcome?;
        self.review_charge().await
    }

    async fn beat(&self, shard: u32) -> Result<Time> {
        if self.battles.downtime.down_since(shard).await?.is_some() {
            for id in self
                .store
                .battles_on_the_clock(shard, self.shards.count)
                .await?
            {
                self.refund_now(BattleId(id)).await?;
            }
        }
        let now = self.clock.now();
        self.store.beat(shard, now).await?;
        Ok(now)
    }

    /// Fails only if the database does: one broken battle must not stop every deadline.
    async fn refund_now(&self, id: BattleId) -> Result<()> {
        let refund = AssertUnwindSafe(self.battles.update(id, |_, _| {}));
        match refund.catch_unwind().await {
            Ok(Ok(())) => {}
            Ok(Err(error)) if error.is_outage() => return Err(error),
            Ok(Err(error)) => tracing::error!(battle = %id, %error, "cannot refund an outage"),
            Err(_) => tracing::error!(battle = %id, "refunding an outage panicked"),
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

//! Nobody is charged for the time in which the bot could not hear them.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::time::{Duration, SystemTime};

use futures_util::FutureExt;
use parking_lot::Mutex;

use super::battle::{Battle, Stage};
use super::charge::SILENCE;
use super::{Arena, BattleId, Result};
use crate::clock::Time;
use crate::store;

/// This much real time without a heartbeat means that the process, or its machine, was frozen.
const STALL: Duration = Duration::from_secs(30);

/// For each of our shards: when it was last heard, and whether the time since is an outage.
#[derive(Default)]
pub(super) struct Outages(Mutex<HashMap<u32, Pulse>>);

#[derive(Clone, Copy)]
enum Pulse {
    Up(Time, SystemTime),
    DownSince(Time),
}

impl Pulse {
    fn down_since(self) -> Option<Time> {
        match self {
            Pulse::Up(beat, real) => real.elapsed().is_ok_and(|gap| gap > STALL).then_some(beat),
            Pulse::DownSince(since) => Some(since),
        }
    }
}

impl Battle {
    fn refund(&mut self, from: Time, until: Time) {
        let from = from.max(self.refunded);
        let Some(deadline) = self
            .deadline()
            .filter(|&deadline| from < until && from <= deadline)
        else {
            return;
        };
        self.refunded = until;
        self.expires = self.expires + until.since(from);
        if let Stage::Dealt(duel) = &mut self.stage {
            duel.timer.refund(from, until);
        }
        self.notices
            .postpone_warning(self.deadline().unwrap_or(deadline).since(deadline));
    }
}

impl Arena {
    /// At start, every shard has been down since its last heartbeat.
    pub(super) async fn note_downtime(&self) -> Result<()> {
        let now = self.clock.now();
        self.store.lay_out_shards(self.shards.count, now).await?;
        for shard in self.shards.ours.clone() {
            let since = self.store.last_beat(shard).await?.unwrap_or(now);
            self.outages.0.lock().insert(shard, Pulse::DownSince(since));
        }
        Ok(())
    }

    /// Every write starts with this, so even a click that beats the sweep below is not charged.
    pub(super) async fn refund_outage(&self, battle: &mut Battle) -> Result<()> {
        let shard = store::route(battle.place.guild) % i64::from(self.shards.count);
        if let Some(since) = self.down_since(shard as u32).await? {
            battle.refund(since, self.clock.now());
        }
        Ok(())
    }

    /// Jobs and direct messages bring us other processes' battles, and for those the heartbeat tells.
    async fn down_since(&self, shard: u32) -> Result<Option<Time>> {
        if let Some(pulse) = self.outages.0.lock().get(&shard) {
            return Ok(pulse.down_since());
        }
        let beat = self.store.last_beat(shard).await?;
        Ok(beat.filter(|&beat| self.clock.now().since(beat) > SILENCE))
    }

    /// Records which shards are connected. One that has come back first refunds its battles.
    pub async fn heartbeat(&self, connected: &[u32]) -> Result<()> {
        let mut outcome = Ok(());
        for shard in self.shards.ours.clone() {
            let beat = if connected.contains(&shard) {
                self.beat(shard).await.map(Some)
            } else {
                Ok(None)
            };
            let mut pulses = self.outages.0.lock();
            let Some(pulse) = pulses.get_mut(&shard) else {
                continue;
            };
            // Without the database clicks fail too, so that is an outage as well.
            *pulse = match (&beat, *pulse) {
                (Ok(Some(now)), _) => Pulse::Up(*now, SystemTime::now()),
                (_, Pulse::Up(since, _) | Pulse::DownSince(since)) => Pulse::DownSince(since),
            };
            outcome = outcome.and(beat.map(drop));
        }
        outcome?;
        self.review_charge().await
    }

    async fn beat(&self, shard: u32) -> Result<Time> {
        if self.down_since(shard).await?.is_some() {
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
        let refund = AssertUnwindSafe(self.update(id, |_, _| {}));
        match refund.catch_unwind().await {
            Ok(Ok(())) => {}
            Ok(Err(error)) if error.is_outage() => return Err(error),
            Ok(Err(error)) => tracing::error!(battle = %id, %error, "cannot refund an outage"),
            Err(_) => tracing::error!(battle = %id, "refunding an outage panicked"),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_that_was_frozen_has_been_down_since_its_last_heartbeat() {
        let after = |gap| Pulse::Up(Time(7), SystemTime::now() - gap).down_since();
        assert_eq!(after(Duration::ZERO), None);
        assert_eq!(after(2 * STALL), Some(Time(7)));
    }
}

//! Nobody is charged for the time in which the bot could not hear them.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::battle::{Battle, Stage};
use super::{Arena, BattleId, Error, Result};
use crate::clock::Time;
use crate::store;

/// For each of our shards: when it was last heard, and whether the time since is an outage.
#[derive(Default)]
pub(super) struct Outages(Mutex<HashMap<u32, Pulse>>);

#[derive(Clone, Copy)]
enum Pulse {
    Up(Time),
    DownSince(Time),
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
        for shard in self.shards.ours.clone() {
            let since = self
                .store
                .last_beat(shard)
                .await?
                .unwrap_or(self.clock.now());
            self.outages.0.lock().insert(shard, Pulse::DownSince(since));
        }
        Ok(())
    }

    /// Every write starts with this, so even a click that beats the sweep below is not charged.
    pub(super) fn refund_outage(&self, battle: &mut Battle) {
        let shard = store::route(battle.place.guild) % i64::from(self.shards.count);
        let pulse = self.outages.0.lock().get(&(shard as u32)).copied();
        if let Some(Pulse::DownSince(since)) = pulse {
            battle.refund(since, self.clock.now());
        }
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
                (Ok(Some(now)), _) => Pulse::Up(*now),
                (_, Pulse::Up(since) | Pulse::DownSince(since)) => Pulse::DownSince(since),
            };
            outcome = outcome.and(beat.map(drop));
        }
        outcome
    }

    async fn beat(&self, shard: u32) -> Result<Time> {
        let was_down = matches!(self.outages.0.lock().get(&shard), Some(Pulse::DownSince(_)));
        if was_down {
            for id in self
                .store
                .battles_on_the_clock(shard, self.shards.count)
                .await?
            {
                match self.update(BattleId(id), |_, _| {}).await {
                    Err(Error::Corrupt(error)) => tracing::error!(battle = id, %error),
                    other => other?,
                }
            }
        }
        let now = self.clock.now();
        self.store.beat(shard, now).await?;
        Ok(now)
    }
}

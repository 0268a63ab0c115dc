//! Since when the bot has been unable to hear each shard. Nobody is charged for that time.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;

use crate::arena::battle::Battle;
use crate::arena::error::Result;
use crate::arena::shards::{SILENCE, Shards};
use crate::clock::{Clock, Time};
use crate::store::{Store, route};

/// This much real time without a heartbeat means that the process, or its machine, was frozen.
const STALL: Duration = Duration::from_secs(30);

pub struct Downtime {
    store: Store,
    clock: Clock,
    shard_count: u32,
    /// For each of our shards: when it was last heard, and whether the time since is an outage.
    pulses: Mutex<HashMap<u32, Pulse>>,
}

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

impl Downtime {
    /// At start, every shard has been down since its last heartbeat.
    pub async fn at_start(store: Store, clock: Clock, shards: &Shards) -> Result<Downtime> {
        let now = clock.now();
        store.lay_out_shards(shards.count, now).await?;
        let mut pulses = HashMap::new();
        for shard in shards.ours.clone() {
            let since = store.last_beat(shard).await?.unwrap_or(now);
            pulses.insert(shard, Pulse::DownSince(since));
        }
        Ok(Downtime {
            store,
            clock,
            shard_count: shards.count,
            pulses: pulses.into(),
        })
    }

    /// Every write starts with this, so even a click that beats the heartbeat's sweep is not charged.
    pub(super) async fn refund(&self, battle: &mut Battle) -> Result<()> {
        let shard = route(battle.guild()) % i64::from(self.shard_count);
        if let Some(since) = self.down_since(shard as u32).await? {
            battle.refund(since, self.clock.now());
        }
        Ok(())
    }

    /// Jobs and direct messages bring us other processes' battles, and for those the heartbeat tells.
    pub async fn down_since(&self, shard: u32) -> Result<Option<Time>> {
        if let Some(pulse) = self.pulses.lock().get(&shard) {
            return Ok(pulse.down_since());
        }
        let beat = self.store.last_beat(shard).await?;
        Ok(beat.filter(|&beat| self.clock.now().since(beat) > SILENCE))
    }

    /// Notes one of our shards' heartbeat, or that it has missed one.
    pub fn note(&self, shard: u32, beat: Option<Time>) {
        if let Some(pulse) = self.pulses.lock().get_mut(&shard) {
            *pulse = match (beat, *pulse) {
                (Some(now), _) => Pulse::Up(now, SystemTime::now()),
                (None, Pulse::Up(since, _) | Pulse::DownSince(since)) => Pulse::DownSince(since),
            };
        }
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

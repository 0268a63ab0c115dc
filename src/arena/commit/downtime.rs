//! When the bot was unable to serve each shard. Nobody is charged for that time.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use parking_lot::Mutex;

use crate::arena::battle::Battle;
use crate::arena::error::Result;
use crate::arena::shards::{SILENCE, Shards};
use crate::clock::{Clock, Time};
use crate::sort::Sort;
use crate::store::{Store, route};

const BRIEF_OUTAGES_KEPT: usize = 32;

pub struct Downtime {
    store: Store,
    clock: Clock,
    shard_count: u32,
    ours: Mutex<HashMap<u32, Shard>>,
}

struct Shard {
    pulse: Pulse,
    /// Outages too short to rewrite every battle for, oldest first. Each battle gets them back
    /// with its next write.
    brief: VecDeque<Range<Time>>,
}

#[derive(Clone, Copy)]
enum Pulse {
    Starting { since: Time },
    Up { beat: Time, unskipped: Time },
    Down { since: Time },
}

impl Pulse {
    fn up(clock: &Clock) -> Pulse {
        let (beat, unskipped) = (clock.now(), clock.unskipped());
        Pulse::Up { beat, unskipped }
    }

    /// The outage that is going on.
    fn outage(self, clock: &Clock) -> Option<Range<Time>> {
        match self {
            // No heartbeat for that long means that the process, or its machine, was frozen.
            Pulse::Up { beat, unskipped } => {
                let gap = clock.unskipped().since(unskipped);
                (gap > SILENCE).then(|| beat..beat + gap)
            }
            Pulse::Starting { since } | Pulse::Down { since } => Some(since..clock.now()),
        }
    }

    /// Whether the present outage should be written into every battle at once. After a start it
    /// always is, or a process that kept dying would forget it each time.
    fn needs_sweep(self, clock: &Clock) -> bool {
        let is_long = |outage: Range<Time>| outage.end.since(outage.start) > SILENCE;
        matches!(self, Pulse::Starting { .. }) || self.outage(clock).is_some_and(is_long)
    }
}

impl Downtime {
    /// At start, every shard has been down since its last heartbeat.
    pub async fn at_start(store: Store, clock: Clock, shards: &Shards) -> Result<Downtime> {
        let now = clock.now();
        store.lay_out_shards(shards.count, now).await?;
        let mut ours = HashMap::new();
        for shard in shards.ours.clone() {
            let since = store.last_beat(shard).await?.unwrap_or(now).min(now);
            let (pulse, brief) = (Pulse::Starting { since }, VecDeque::new());
            ours.insert(shard, Shard { pulse, brief });
        }
        Ok(Downtime {
            store,
            clock,
            shard_count: shards.count,
            ours: ours.into(),
        })
    }

    /// Every write starts with this, so even a click that beats the heartbeat's sweep is not charged.
    pub(super) async fn refund(&self, battle: &mut Battle) -> Result<()> {
        let mut outages = Vec::new();
        for guild in [battle.guild()]
            .into_iter()
            .chain(battle.other_server().map(Some))
        {
            let shard = route(guild) % i64::from(self.shard_count);
            outages.extend(self.outages(shard as u32).await?);
        }
        outages.order_by_key(|outage| outage.start);
        for outage in outages {
            battle.refund(outage.start, outage.end);
        }
        Ok(())
    }

    /// Jobs and direct messages bring us other processes' battles, and for those the heartbeat tells.
    async fn outages(&self, shard: u32) -> Result<Vec<Range<Time>>> {
        if let Some(Shard { pulse, brief }) = self.ours.lock().get(&shard) {
            let present = pulse.outage(&self.clock);
            return Ok(brief.iter().cloned().chain(present).collect());
        }
        let (beat, now) = (self.store.last_beat(shard).await?, self.clock.now());
        let silent_since = beat.filter(|&beat| now.since(beat) > SILENCE);
        Ok(Vec::from_iter(silent_since.map(|since| since..now)))
    }

    pub fn needs_sweep(&self, shard: u32) -> bool {
        (self.ours.lock().get(&shard)).is_some_and(|shard| shard.pulse.needs_sweep(&self.clock))
    }

    /// Every battle has got the present outage back.
    pub fn note_sweep(&self, shard: u32) {
        if let Some(Shard { pulse, .. }) = self.ours.lock().get_mut(&shard) {
            *pulse = Pulse::up(&self.clock);
        }
    }

    /// An outage that grew long during the beat goes on until the next one has swept.
    pub fn note_beat(&self, shard: u32) {
        if let Some(Shard { pulse, brief }) = self.ours.lock().get_mut(&shard)
            && !pulse.needs_sweep(&self.clock)
        {
            brief.extend(pulse.outage(&self.clock));
            if brief.len() > BRIEF_OUTAGES_KEPT {
                brief.pop_front();
            }
            *pulse = Pulse::up(&self.clock);
        }
    }

    /// A silent fault is noticed late, so the outage began when the shard was last `heard`.
    pub fn note_miss(&self, shard: u32, heard: Time) {
        if let Some(Shard { pulse, .. }) = self.ours.lock().get_mut(&shard)
            && let Pulse::Up { beat, .. } = *pulse
        {
            let since = beat.min(heard);
            *pulse = Pulse::Down { since };
        }
    }
}

//! Which shards this process runs, and whose live messages it keeps current.
//!
//! A shard that falls silent passes to the nearest live one below it, wrapping round. Every process
//! works that out from the same heartbeats, so they agree without electing anyone.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::clock::Time;

/// A shard that has missed its heartbeats for this long counts as down.
pub const SILENCE: Duration = Duration::from_secs(5);

/// Its end may lie past the last shard, and then wraps round to shard 0.
pub type Charge = Option<RangeInclusive<u32>>;

/// The shards that this process runs.
#[derive(Clone, Debug)]
pub struct Shards {
    pub ours: RangeInclusive<u32>,
    pub count: u32,
}

impl Shards {
    pub fn are_all_ours(&self) -> bool {
        self.ours == (0..=self.count - 1)
    }

    /// Until it has seen the heartbeats, only a process that runs every shard can be sure.
    pub fn first_charge(&self) -> Charge {
        self.are_all_ours().then(|| self.ours.clone())
    }

    /// `beats` is in the order of the shards. Silence is measured from the newest of them, so some
    /// shard is always live.
    pub fn charge(&self, beats: &[(u32, Time)]) -> Charge {
        let newest = beats.iter().map(|&(_, beat)| beat).max()?;
        let live: Vec<u32> = beats
            .iter()
            .filter(|&&(_, beat)| newest.since(beat) <= SILENCE)
            .map(|&(shard, _)| shard)
            .collect();
        let first = *live.iter().find(|shard| self.ours.contains(shard))?;
        let next = live.iter().find(|&shard| shard > self.ours.end());
        Some(first..=next.copied().unwrap_or(live[0] + self.count) - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COUNT: u32 = 6;
    const PROCESSES: [RangeInclusive<u32>; 3] = [0..=1, 2..=2, 3..=5];

    #[test]
    fn whichever_shards_are_silent_each_has_one_keeper_and_a_live_one_keeps_its_own() {
        for live in 1..1_u32 << COUNT {
            let is_live = |shard: u32| (live >> shard) & 1 == 1;
            let beat = |shard| Time(if is_live(shard) { 60_000 } else { 0 });
            let beats: Vec<_> = (0..COUNT).map(|shard| (shard, beat(shard))).collect();
            for shard in 0..COUNT {
                let keeps = |ours: &RangeInclusive<u32>| {
                    let (ours, count) = (ours.clone(), COUNT);
                    let charge = Shards { ours, count }.charge(&beats);
                    charge.into_iter().flatten().any(|at| at % COUNT == shard)
                };
                let keepers: Vec<_> = PROCESSES.into_iter().filter(keeps).collect();
                assert_eq!(keepers.len(), 1, "shard {shard} with {live:06b} live");
                assert!(keepers[0].clone().any(is_live));
                assert!(!is_live(shard) || keepers[0].contains(&shard));
            }
        }
    }
}

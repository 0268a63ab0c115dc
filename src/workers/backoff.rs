//! Waiting longer each time that the same piece of work fails.

use std::hash::Hash;
use std::time::Duration;

use quick_cache::sync::Cache;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const REMEMBERED: usize = 16_384;

/// Failures in a row, for each piece of work. To forget one only brings a retry forward.
pub struct Strikes<K>(Cache<K, u32>);

impl<K: Copy + Eq + Hash> Strikes<K> {
    pub fn new() -> Strikes<K> {
        Strikes(Cache::new(REMEMBERED))
    }

    /// Counts a failure, and returns how many there have been.
    pub fn add(&self, work: K) -> u32 {
        let count = self.0.get(&work).unwrap_or(0).saturating_add(1);
        self.0.insert(work, count);
        count
    }

    /// Counts a failure, and returns how long to wait: twice as long as last time.
    pub fn pause(&self, work: K) -> Duration {
        (FIRST_PAUSE * 2_u32.saturating_pow(self.add(work) - 1)).min(LONGEST_PAUSE)
    }

    pub fn clear(&self, work: K) {
        self.0.remove(&work);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_double_up_to_a_minute_and_start_again_after_a_success() {
        let strikes = Strikes::new();
        let seconds: Vec<_> = (0..100).map(|_| strikes.pause('a').as_secs()).collect();
        assert_eq!(seconds[..8], [1, 2, 4, 8, 16, 32, 60, 60]);
        assert_eq!(seconds[99], 60);
        assert_eq!(strikes.pause('b'), FIRST_PAUSE);
        strikes.clear('a');
        assert_eq!(strikes.pause('a'), FIRST_PAUSE);
    }
}

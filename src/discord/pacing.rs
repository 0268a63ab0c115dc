//! Keeps requests inside Discord's rate limits.
//!
//! Each bucket starts from the limit that Discord typically applies, so that even a first burst
//! provokes no 429, and response headers can only tighten it. A request holds its place from
//! before its picture is drawn until a whole window after its answer, which is safe however
//! long the network takes and wherever Discord's own window begins.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use parking_lot::Mutex;

use super::{Failure, Priority};
use crate::clock::{Clock, Time};

/// Discord allows 50 for all of a bot's processes together.
const GLOBAL_PER_SECOND: u64 = 45;
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const SWEEP_EVERY: Duration = Duration::from_secs(10);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Global,
    /// Each channel counts these three apart.
    Posts(u64),
    Edits(u64),
    Deletions(u64),
    /// Edits to a channel's messages that are over an hour old.
    OldEdits(u64),
    Reads(u64),
    Threads(u64),
    /// Of a server.
    Roles(u64),
    Token(String),
    /// The list of a server's.
    ActiveThreads(u64),
    OpenDm,
    Probe,
    /// The application's emoji and commands.
    Application,
}

#[derive(Clone, Copy)]
struct Rate {
    limit: usize,
    window: Duration,
}

impl Rate {
    fn new(limit: usize, seconds: u64) -> Self {
        let window = Duration::from_secs(seconds);
        Self { limit, window }
    }

    /// The part of the global limit that belongs to `ours` shards out of `all`.
    fn share(ours: u32, all: u32) -> Self {
        let (portion, all) = (
            GLOBAL_PER_SECOND * u64::from(ours.max(1)),
            all.max(1).into(),
        );
        let seconds = u64::div_ceil(all, portion);
        Self::new((portion * seconds / all) as usize, seconds)
    }
}

/// Discord's own word on a bucket: so many more requests until then.
#[derive(Clone, Copy, Default)]
struct Allowance {
    remaining: usize,
    until: Time,
}

#[derive(Default)]
struct Bucket {
    in_flight: usize,
    /// When each answered request gives up its place, soonest first.
    cooling: VecDeque<Time>,
    allowance: Allowance,
    /// Discord punishes repeated calls on a token that it has refused.
    dead_until: Time,
}

impl Bucket {
    fn ready_at(&self, rate: Rate, now: Time) -> Time {
        let by_count = match (self.in_flight + self.cooling.len()).checked_sub(rate.limit) {
            None => now,
            Some(excess) => *self.cooling.get(excess).unwrap_or(&(now + rate.window)),
        };
        match self.allowance.remaining {
            0 => by_count.max(self.allowance.until).max(now),
            _ => by_count.max(now),
        }
    }

    fn cool(&mut self, now: Time) {
        self.cooling.retain(|&free| free > now);
    }

    fn is_idle(&self, now: Time) -> bool {
        let last = self.cooling.back().copied().unwrap_or_default();
        self.in_flight == 0 && last.max(self.allowance.until).max(self.dead_until) <= now
    }
}

#[derive(Default)]
struct Buckets {
    by_key: HashMap<Key, Bucket>,
    next_sweep: Time,
}

impl Buckets {
    fn get(&mut self, key: &Key) -> &mut Bucket {
        self.by_key.entry(key.clone()).or_default()
    }

    fn sweep(&mut self, now: Time) {
        if now >= self.next_sweep {
            self.by_key.retain(|_, bucket| !bucket.is_idle(now));
            self.next_sweep = now + SWEEP_EVERY;
        }
    }
}

pub(super) struct Pacer {
    clock: Clock,
    global: Rate,
    buckets: Mutex<Buckets>,
}

impl Pacer {
    pub fn new(clock: Clock, our_shards: u32, all_shards: u32) -> Self {
        Self {
            clock,
            global: Rate::share(our_shards, all_shards),
            buckets: Mutex::default(),
        }
    }

    pub fn ready_at(&self, keys: &[Key], priority: Priority) -> Time {
        self.earliest(&self.buckets.lock(), keys, priority, self.clock.now())
    }

    /// How many places are free now.
    pub fn room(&self, key: &Key, priority: Priority) -> usize {
        let (mut buckets, now) = (self.buckets.lock(), self.clock.now());
        let (bucket, rate) = (buckets.get(key), self.rate(key, priority));
        bucket.cool(now);
        match bucket.ready_at(rate, now) > now {
            true => 0,
            false => rate
                .limit
                .saturating_sub(bucket.in_flight + bucket.cooling.len()),
        }
    }

    /// Takes a place in every one of the buckets, or in none.
    pub fn admit<'a>(&'a self, keys: &'a [Key], priority: Priority) -> Result<Permit<'a>, Failure> {
        let mut buckets = self.buckets.lock();
        let now = self.clock.now();
        buckets.sweep(now);
        if keys.iter().any(|key| buckets.get(key).dead_until > now) {
            return Err(Failure::TokenExpired);
        }
        let retry_after = self.earliest(&buckets, keys, priority, now).since(now);
        if !retry_after.is_zero() {
            return Err(Failure::Busy { retry_after });
        }
        for key in keys {
            let bucket = buckets.get(key);
            bucket.cool(now);
            bucket.in_flight += 1;
        }
        Ok(Permit {
            pacer: self,
            keys,
            used: false,
        })
    }

    /// Records that Discord allows only `remaining` more requests within `span`.
    pub fn restrict(&self, key: &Key, remaining: usize, span: Duration) {
        let now = self.clock.now();
        let mut buckets = self.buckets.lock();
        let bucket = buckets.get(key);
        // An answer that was overtaken must not reopen a bucket that a later one closed.
        let closed = bucket.allowance.remaining == 0 && bucket.allowance.until > now;
        if closed {
            if remaining == 0 {
                bucket.allowance.until = bucket.allowance.until.max(now + span);
            }
        } else {
            // One of those in flight is the request that brought this news.
            let others = bucket.in_flight.saturating_sub(1);
            bucket.allowance = Allowance {
                remaining: remaining.saturating_sub(others),
                until: now + span,
            };
        }
    }

    pub fn bury(&self, key: &Key) {
        self.buckets.lock().get(key).dead_until = self.clock.now() + TOKEN_LIFE;
    }

    fn earliest(&self, buckets: &Buckets, keys: &[Key], priority: Priority, now: Time) -> Time {
        let ready = |key| {
            let bucket = buckets.by_key.get(key)?;
            Some(bucket.ready_at(self.rate(key, priority), now))
        };
        keys.iter().filter_map(ready).max().unwrap_or(now)
    }

    fn rate(&self, key: &Key, priority: Priority) -> Rate {
        // Mirrors and single orders leave room in a channel for the ends of turns.
        let sheddable = priority == Priority::Sheddable;
        match key {
            Key::Edits(_) if sheddable => Rate::new(3, 5),
            Key::OldEdits(_) if sheddable => Rate::new(2, 6),
            Key::Posts(_) | Key::Edits(_) | Key::Deletions(_) | Key::OpenDm | Key::Probe => {
                Rate::new(5, 5)
            }
            Key::OldEdits(_) => Rate::new(3, 6),
            Key::Reads(_) | Key::Threads(_) | Key::Roles(_) => Rate::new(5, 10),
            Key::Token(_) => Rate::new(5, 2),
            Key::Application | Key::ActiveThreads(_) => Rate::new(10, 1),
            Key::Global => {
                let Rate { limit, window } = self.global;
                let kept_for_others = match priority {
                    Priority::Click => 0,
                    Priority::Background => limit / 9,
                    Priority::Sheddable => limit / 2,
                };
                let limit = limit - kept_for_others;
                Rate { limit, window }
            }
        }
    }
}

/// The right to send one request. Dropped unused, it costs nothing.
pub(super) struct Permit<'a> {
    pacer: &'a Pacer,
    keys: &'a [Key],
    used: bool,
}

impl Permit<'_> {
    pub fn spend(&mut self) {
        self.used = true;
        let mut buckets = self.pacer.buckets.lock();
        for key in self.keys {
            let allowance = &mut buckets.get(key).allowance;
            allowance.remaining = allowance.remaining.saturating_sub(1);
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut buckets = self.pacer.buckets.lock();
        let now = self.pacer.clock.now();
        for key in self.keys {
            let bucket = buckets.get(key);
            bucket.in_flight -= 1;
            if self.used {
                let window = self.pacer.rate(key, Priority::Click).window;
                bucket.cooling.push_back(now + window);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Priority::*;
    use super::*;

    const CHANNEL: [Key; 1] = [Key::Edits(1)];
    const HOUR: Duration = Duration::from_secs(3600);

    fn pacer() -> Pacer {
        Pacer::new(Clock::default(), 1, 1)
    }

    /// Takes every place that is free.
    fn fill<'a>(pacer: &'a Pacer, keys: &'a [Key], priority: Priority) -> Vec<Permit<'a>> {
        std::iter::from_fn(|| pacer.admit(keys, priority).ok()).collect()
    }

    #[test]
    fn a_place_is_held_until_a_window_after_the_answer() {
        let pacer = pacer();
        let mut places = fill(&pacer, &CHANNEL, Click);
        assert_eq!(places.len(), 5);
        places.iter_mut().for_each(Permit::spend);
        pacer.clock.skip(HOUR);
        assert!(pacer.admit(&CHANNEL, Click).is_err());

        let answered = pacer.clock.now();
        drop(places);
        assert!(pacer.ready_at(&CHANNEL, Click) >= answered + Duration::from_secs(5));
        pacer.clock.skip(Duration::from_secs(5));
        assert_eq!(fill(&pacer, &CHANNEL, Click).len(), 5);
    }

    #[test]
    fn an_unused_place_costs_nothing_and_channels_are_apart() {
        let pacer = pacer();
        drop(fill(&pacer, &CHANNEL, Click));
        let again = fill(&pacer, &CHANNEL, Click);
        assert_eq!(again.len(), 5);
        assert!(pacer.admit(&[Key::Edits(2)], Click).is_ok());
    }

    #[test]
    fn the_global_limit_keeps_room_for_the_more_urgent() {
        let pacer = pacer();
        let keys = [Key::Global];
        let all = [Sheddable, Background, Click];
        assert_eq!(
            all.map(|priority| pacer.room(&keys[0], priority)),
            [23, 40, 45]
        );
        let taken = all.map(|priority| fill(&pacer, &keys, priority));
        assert_eq!(pacer.room(&keys[0], Click), 0);
        assert_eq!(taken.each_ref().map(Vec::len), [23, 17, 5]);
    }

    #[test]
    fn processes_together_stay_within_the_global_limit() {
        for all in 1..200 {
            let Rate { limit, window } = Rate::share(1, all);
            assert!(limit >= 1);
            assert!(limit as u64 * u64::from(all) <= GLOBAL_PER_SECOND * window.as_secs());
        }
        assert_eq!(Rate::share(2, 4).limit, 22);
    }

    #[test]
    fn headers_tighten_a_bucket_and_a_late_one_does_not_reopen_it() {
        let pacer = pacer();
        pacer.restrict(&CHANNEL[0], 1, HOUR);
        pacer.admit(&CHANNEL, Click).unwrap().spend();
        pacer.restrict(&CHANNEL[0], 4, HOUR);
        assert!(pacer.admit(&CHANNEL, Click).is_err());
        pacer.clock.skip(HOUR);
        assert!(pacer.admit(&CHANNEL, Click).is_ok());
    }

    #[test]
    fn buckets_are_freed_even_those_of_dead_tokens() {
        let pacer = pacer();
        let dead = [Key::Token("dead".into())];
        pacer.bury(&dead[0]);
        assert_eq!(pacer.admit(&dead, Click).err(), Some(Failure::TokenExpired));
        for number in 0..100 {
            let keys = [Key::Token(number.to_string())];
            pacer.admit(&keys, Click).unwrap().spend();
        }
        pacer.clock.skip(TOKEN_LIFE);
        drop(pacer.admit(&CHANNEL, Click));
        assert_eq!(pacer.buckets.lock().by_key.len(), 1);
    }
}

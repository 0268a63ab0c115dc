//! Time, injected so that tests of deadlines and expiry need not wait.

use std::ops::{Add, Sub};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tokio::sync::watch;

/// A moment, in milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub i64);

impl Time {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// How long after `earlier` this is; zero if it is not after it.
    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0).unsigned_abs())
    }
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, span: Duration) -> Time {
        Time(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, span: Duration) -> Time {
        Time(self.0.saturating_sub(millis(span)))
    }
}

pub fn millis(span: Duration) -> i64 {
    i64::try_from(span.as_millis()).unwrap_or(i64::MAX)
}

/// A wall clock that is this far ahead has jumped, or the machine was asleep.
const JUMP: Duration = Duration::from_secs(5);

/// The wall clock's time at the start, run on steadily from there. So a wall clock that is set
/// back or forth moves no deadline. Clones are the same clock.
#[derive(Clone, Debug)]
pub struct Clock {
    started: Instant,
    offsets: watch::Sender<Offsets>,
}

#[derive(Debug, Default)]
struct Offsets {
    /// From the Unix epoch to the start, and whatever was caught up since.
    base: Duration,
    skipped: Duration,
    /// In milliseconds: by how much a test has set the wall clock.
    wall: i64,
}

fn wall_clock() -> Duration {
    let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH);
    since_epoch.unwrap_or_default()
}

impl Default for Clock {
    fn default() -> Clock {
        let offsets = Offsets {
            base: wall_clock(),
            ..Offsets::default()
        };
        Clock {
            started: Instant::now(),
            offsets: watch::Sender::new(offsets),
        }
    }
}

impl Clock {
    pub fn now(&self) -> Time {
        let skipped = self.offsets.borrow().skipped;
        self.unskipped() + skipped
    }

    /// Only this tells how long the process went without running.
    pub fn unskipped(&self) -> Time {
        Time(millis(self.offsets.borrow().base + self.started.elapsed()))
    }

    /// Jumps ahead, waking every sleeper whose time has come.
    pub fn skip(&self, span: Duration) {
        self.offsets.send_modify(|offsets| offsets.skipped += span);
    }

    /// Acts as if the machine's clock had been set forward or, below zero, back.
    pub fn set_wall_by(&self, millis: i64) {
        self.offsets.send_modify(|offsets| offsets.wall += millis);
    }

    /// Follows a wall clock that has run ahead, as far as another clock bears it out. The machine
    /// may have slept or started with a wrong time, and deadlines are shown by the true one.
    pub fn catch_up(&self, witness: Time) {
        self.offsets.send_if_modified(|offsets| {
            let wall = Time(millis(wall_clock()).saturating_add(offsets.wall));
            let own = Time(millis(offsets.base + self.started.elapsed()));
            let behind = wall.min(witness).since(own);
            if behind > JUMP {
                offsets.base += behind;
            }
            behind > JUMP
        });
    }

    pub async fn sleep(&self, span: Duration) {
        self.sleep_until(self.now() + span).await;
    }

    pub async fn sleep_until(&self, due: Time) {
        let mut skips = self.offsets.subscribe();
        while self.now() < due {
            tokio::select! {
                () = tokio::time::sleep(due.since(self.now())) => {}
                _ = skips.changed() => {}
            }
        }
    }
}

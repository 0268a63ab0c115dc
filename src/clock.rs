//! Time, injected so that tests of deadlines and expiry need not wait.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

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

/// The wall clock plus whatever has been skipped. Clones share the skips.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped: watch::Sender<Duration>,
}

impl Clock {
    pub fn now(&self) -> Time {
        let wall = SystemTime::now().duration_since(UNIX_EPOCH);
        Time(millis(wall.unwrap_or_default())) + *self.skipped.borrow()
    }

    /// Jumps ahead, waking every sleeper whose time has come.
    pub fn skip(&self, span: Duration) {
        self.skipped.send_modify(|skipped| *skipped += span);
    }

    pub async fn sleep(&self, span: Duration) {
        self.sleep_until(self.now() + span).await;
    }

    pub async fn sleep_until(&self, due: Time) {
        let mut skips = self.skipped.subscribe();
        while self.now() < due {
            tokio::select! {
                () = tokio::time::sleep(due.since(self.now())) => {}
                _ = skips.changed() => {}
            }
        }
    }
}

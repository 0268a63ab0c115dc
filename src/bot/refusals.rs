//! Sending a plainer message when Discord refuses the usual one.

use std::time::Duration;

use quick_cache::sync::Cache;

use crate::arena::SurfaceKey;
use crate::clock::{Clock, Time};
use crate::discord::Failure;
use crate::screens::Restraint;

/// Every refusal costs a round trip, and may alert the server's moderators.
const REMEMBERED_FOR: Duration = Duration::from_secs(10 * 60);
const REMEMBERED: usize = 4096;

/// What each live message has lately had to leave out.
pub struct Refusals {
    clock: Clock,
    lately: Cache<SurfaceKey, (Restraint, Time)>,
}

impl Refusals {
    pub fn new(clock: Clock) -> Refusals {
        Refusals {
            clock,
            lately: Cache::new(REMEMBERED),
        }
    }

    /// How to make the first attempt.
    pub fn restraint(&self, key: SurfaceKey) -> Restraint {
        let standing = (self.lately.get(&key)).filter(|&(_, until)| self.clock.now() < until);
        standing.map(|(restraint, _)| restraint).unwrap_or_default()
    }

    /// How to make the next one, if leaving more out could help.
    pub fn plainer(
        &self,
        key: SurfaceKey,
        tried: Restraint,
        failure: &Failure,
    ) -> Option<Restraint> {
        let mut next = tried;
        match failure {
            Failure::Blocked => next.no_names = true,
            Failure::TooLarge | Failure::BadRequest(_) => next.no_files = true,
            _ => {}
        }
        if next == tried {
            return None;
        }
        // A malformed message says nothing about the next one.
        if !matches!(failure, Failure::BadRequest(_)) {
            let until = self.clock.now() + REMEMBERED_FOR;
            self.lately.insert(key, (next, until));
        }
        Some(next)
    }
}

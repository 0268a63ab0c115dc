//! A share of something costly, counted in this process's memory.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::Result;
use crate::clock::Time;

const WINDOW: Duration = Duration::from_secs(10 * 60);

/// The first two are for any ten minutes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub per_user: usize,
    pub in_total: usize,
    /// More than one user's share, so that nobody can fill the queue alone.
    pub at_once: usize,
}

/// Why a request is refused. It is not counted.
#[derive(Debug, PartialEq, Eq)]
pub enum Excess {
    Own { limit: usize, until: Time },
    Everyones,
}

pub struct Quota {
    limits: Limits,
    /// Who made each request of the last window and when, oldest first.
    recent: Mutex<VecDeque<(u64, Time)>>,
    under_way: Arc<Semaphore>,
}

impl Quota {
    pub fn new(limits: Limits) -> Quota {
        Quota {
            limits,
            recent: Mutex::default(),
            under_way: Arc::new(Semaphore::new(limits.at_once)),
        }
    }

    /// A place in the queue, to be held until the work is done.
    pub fn admit(&self, user: u64, now: Time) -> Result<OwnedSemaphorePermit, Excess> {
        let mut recent = self.recent.lock();
        recent.retain(|&(_, asked)| now < asked + WINDOW);
        let limit = self.limits.per_user;
        let mut own = recent.iter().rev().filter(|&&(asker, _)| asker == user);
        if let Some(&(_, oldest)) = own.nth(limit - 1) {
            let until = oldest + WINDOW;
            return Err(Excess::Own { limit, until });
        }
        let place = Arc::clone(&self.under_way).try_acquire_owned().ok();
        let place = place.filter(|_| recent.len() < self.limits.in_total);
        let place = place.ok_or(Excess::Everyones)?;
        recent.push_back((user, now));
        Ok(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Time = Time(0);
    const LIMITS: Limits = Limits {
        per_user: 2,
        in_total: 10,
        at_once: 3,
    };

    #[test]
    fn a_full_queue_refuses_until_a_place_is_free_and_charges_nothing() {
        let quota = Quota::new(LIMITS);
        let mut places: Vec<_> = (0..LIMITS.at_once as u64)
            .map(|user| quota.admit(user, NOW).unwrap())
            .collect();
        for _ in 0..=LIMITS.per_user {
            assert_eq!(quota.admit(99, NOW).unwrap_err(), Excess::Everyones);
        }
        places.pop();
        assert!(quota.admit(99, NOW).is_ok());
    }

    #[test]
    fn many_users_together_reach_the_total_and_it_recovers() {
        let quota = Quota::new(LIMITS);
        assert!((0..LIMITS.in_total as u64).all(|user| quota.admit(user, NOW).is_ok()));
        assert_eq!(quota.admit(999, NOW).unwrap_err(), Excess::Everyones);
        assert!(quota.admit(999, NOW + WINDOW).is_ok());
    }
}

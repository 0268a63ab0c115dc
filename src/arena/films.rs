//! How many GIFs this process makes: each costs as much drawing and uploading as many boards.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Arena, Denial, Result, Visit};
use crate::clock::Time;

const WINDOW: Duration = Duration::from_secs(10 * 60);
const PER_USER: usize = 5;
const IN_TOTAL: usize = 300;
/// More than one user's share, so that nobody can fill the queue alone.
const AT_ONCE: usize = 8;

pub(super) struct Films {
    /// Who asked for each GIF of the last window and when, oldest first.
    recent: Mutex<VecDeque<(u64, Time)>>,
    under_way: Arc<Semaphore>,
}

impl Default for Films {
    fn default() -> Films {
        Films {
            recent: Mutex::default(),
            under_way: Arc::new(Semaphore::new(AT_ONCE)),
        }
    }
}

impl Films {
    fn admit(&self, user: u64, now: Time) -> std::result::Result<OwnedSemaphorePermit, Denial> {
        let mut recent = self.recent.lock();
        recent.retain(|&(_, asked)| now < asked + WINDOW);
        let mut own = recent.iter().rev().filter(|&&(asker, _)| asker == user);
        if let Some(&(_, oldest)) = own.nth(PER_USER - 1) {
            return Err(Denial::TooManyGifs {
                limit: PER_USER,
                until: oldest + WINDOW,
            });
        }
        let place = Arc::clone(&self.under_way).try_acquire_owned().ok();
        let place = place.filter(|_| recent.len() < IN_TOTAL);
        let place = place.ok_or(Denial::GifsBusy)?;
        recent.push_back((user, now));
        Ok(place)
    }
}

impl Arena {
    /// A place in the queue for one GIF, to be held until it is sent.
    pub fn admit_film(&self, visit: &Visit) -> Result<OwnedSemaphorePermit> {
        Ok(self.films.admit(visit.person.id, visit.at)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Time = Time(0);

    #[test]
    fn a_full_queue_refuses_until_a_place_is_free_and_charges_nothing() {
        let films = Films::default();
        let mut places: Vec<_> = (0..AT_ONCE as u64)
            .map(|user| films.admit(user, NOW).unwrap())
            .collect();
        for _ in 0..=PER_USER {
            assert_eq!(films.admit(99, NOW).unwrap_err(), Denial::GifsBusy);
        }
        places.pop();
        assert!(films.admit(99, NOW).is_ok());
    }

    #[test]
    fn many_users_together_reach_the_total_and_it_recovers() {
        let films = Films::default();
        assert!((0..IN_TOTAL as u64).all(|user| films.admit(user, NOW).is_ok()));
        assert_eq!(films.admit(999, NOW).unwrap_err(), Denial::GifsBusy);
        assert!(films.admit(999, NOW + WINDOW).is_ok());
    }
}

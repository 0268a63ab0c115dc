//! How many GIFs this process makes: each costs as much drawing and uploading as many boards.

use tokio::sync::OwnedSemaphorePermit;

use super::quota::{Excess, Limits};
use super::{Arena, Denial, Result, Visit};

pub(super) const LIMITS: Limits = Limits {
    per_user: 5,
    in_total: 300,
    at_once: 8,
};

impl Arena {
    /// A place in the queue for one GIF, to be held until it is sent.
    pub fn admit_film(&self, visit: &Visit) -> Result<OwnedSemaphorePermit> {
        let place = self.films.admit(visit.person.id, visit.at);
        Ok(place.map_err(|excess| match excess {
            Excess::Own { limit, until } => Denial::TooManyGifs { limit, until },
            Excess::Everyones => Denial::GifsBusy,
        })?)
    }
}

//! Moving a battle into a thread of its own, and out again.

use super::state::Battle;
use super::venue::{CutOff, Venue};
use crate::arena::tidiness::Thread;
use crate::game::Side;
use crate::store::Phase;

impl Venue {
    /// It does nothing unless a thread is still wanted in `parent`.
    pub fn enter_thread(&mut self, parent: u64, id: u64) {
        if self.tidiness.thread == Thread::Wanted && self.place.channel == parent {
            self.tidiness.thread = Thread::Made { parent, id };
            self.place.channel = id;
        }
    }

    /// The channel that it was in before, while it is in its own thread or its tournament's.
    pub fn thread_parent(&self) -> Option<u64> {
        match self.tidiness.thread {
            Thread::Made { parent, id } if id == self.place.channel => Some(parent),
            Thread::Shared { parent } => Some(parent),
            _ => None,
        }
    }

    /// Its channel has refused a message. From its own thread it goes back to where it began.
    pub fn refused(&mut self, why: CutOff) {
        match self.thread_parent() {
            Some(parent) => {
                self.place.channel = parent;
                self.tidiness.thread = Thread::Unwanted;
                (self.cut_off, self.lacking) = (None, Vec::new());
            }
            None => self.cut_off = Some(why),
        }
    }

    /// As it was before it had a thread, for the next battle there.
    pub fn anew(&self) -> Venue {
        let mut venue = self.clone();
        if let Thread::Made { .. } | Thread::Shared { .. } = self.tidiness.thread {
            venue.place.channel = self.thread_parent().unwrap_or(self.place.channel);
            venue.tidiness.thread = Thread::Wanted;
        }
        venue
    }
}

impl Battle {
    /// A challenge stays in the channel, where it can be found.
    pub fn venues_awaiting_threads(&self) -> impl Iterator<Item = (Option<Side>, &Venue)> {
        let is_playing = self.phase() == Phase::Playing;
        (self.venues_by_seat())
            .filter(move |(_, venue)| is_playing && venue.tidiness.thread == Thread::Wanted)
    }
}

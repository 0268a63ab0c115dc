//! The thread in which a tournament's players are told of its rounds and their turns.

use super::state::Tournament;
use crate::arena::battle::{CutOff, Venue};
use crate::arena::tidiness::Thread;
use crate::arena::visit::Place;

impl Tournament {
    pub fn awaits_thread(&self) -> bool {
        self.venue.tidiness.thread == Thread::Wanted && !self.view().is_final()
    }

    /// Its message stays in the channel. With no `thread`, so does everything else.
    pub fn thread_made(&mut self, channel: u64, thread: Option<u64>) {
        if self.venue.place.channel == channel && self.awaits_thread() {
            self.venue.tidiness.forgo_thread();
            self.thread = thread;
        }
    }

    /// Whoever is in its thread can see its channel too.
    pub(super) fn is_held_in(&self, place: Place) -> bool {
        place == self.venue.place || Some(place.channel) == self.thread
    }

    /// For its announcements and its battles.
    pub fn notice_venue(&self) -> Venue {
        let mut venue = self.venue.clone();
        if let Some(thread) = self.thread {
            let parent = std::mem::replace(&mut venue.place.channel, thread);
            venue.tidiness.thread = Thread::Shared { parent };
        }
        venue
    }

    /// A channel has refused a message. If it was the thread, the tournament's own takes its place.
    pub fn refused(&mut self, channel: u64, why: CutOff) {
        self.thread.take_if(|thread| *thread == channel);
        if self.venue.place.channel == channel {
            self.venue.cut_off = Some(why);
        }
    }
}

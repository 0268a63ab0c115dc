//! Which outdated live messages to send next, when there is not room for all.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::arena::{SurfaceKind, SurfaceQueue};
use crate::discord::{Priority, Sender};

/// For each queue, so that no crowd in one can keep another waiting.
const AT_ONCE: usize = 32;
/// A message that a click is answering is passed over too.
const CLICKED_MEANWHILE: usize = 4;

impl SurfaceQueue {
    /// Only a turn or a result that a player is waiting for is never put off.
    pub(super) fn priority(self) -> Priority {
        match self.urgent && self.kind.is_for_players() {
            true => Priority::Background,
            false => Priority::Sheddable,
        }
    }

    /// What it may take of Discord's global limit. An urgent mirror may be showing its last board.
    pub(super) fn pacing(self) -> Priority {
        match self.urgent {
            true => Priority::Background,
            false => Priority::Sheddable,
        }
    }

    fn is_public(self) -> bool {
        matches!(self.kind, SurfaceKind::Board | SurfaceKind::Mirror)
    }
}

/// The sends under way in each of [`SurfaceQueue::ALL`].
pub struct Slots([Arc<Semaphore>; SurfaceQueue::ALL.len()]);

impl Slots {
    pub fn new() -> Slots {
        Slots(SurfaceQueue::ALL.map(|_| Arc::new(Semaphore::new(AT_ONCE))))
    }

    fn of(&self, queue: SurfaceQueue) -> &Arc<Semaphore> {
        &self.0[queue.rank()]
    }
}

/// What one pass may start. The rest stays due, and costs nothing until there is room.
pub struct Headroom<'a> {
    slots: &'a Slots,
    sender: &'a Sender,
    public_started: usize,
    sheddable_started: usize,
}

impl<'a> Headroom<'a> {
    pub fn new(slots: &'a Slots, sender: &'a Sender) -> Headroom<'a> {
        Headroom {
            slots,
            sender,
            public_started: 0,
            sheddable_started: 0,
        }
    }

    /// How many to fetch. Those under way are still due, so it looks past them.
    pub fn to_fetch(&self, queue: SurfaceQueue) -> usize {
        let free = self.slots.of(queue).available_permits();
        match self.spare(queue).min(free) {
            0 => 0,
            room => AT_ONCE - free + room + CLICKED_MEANWHILE,
        }
    }

    pub fn take(&mut self, queue: SurfaceQueue) -> Option<OwnedSemaphorePermit> {
        let slot = Arc::clone(self.slots.of(queue)).try_acquire_owned().ok();
        let slot = slot.filter(|_| self.spare(queue) > 0)?;
        self.public_started += usize::from(queue.is_public());
        self.sheddable_started += usize::from(queue.priority() == Priority::Sheddable);
        Some(slot)
    }

    /// Whether a queue is held back by something that wakes nobody when it passes.
    pub fn is_tight(&self) -> bool {
        SurfaceQueue::ALL
            .into_iter()
            .any(|queue| self.spare(queue) == 0)
    }

    fn spare(&self, queue: SurfaceQueue) -> usize {
        let mut spare = usize::MAX;
        if queue.is_public() {
            spare = (self.sender.global_room(queue.pacing())).saturating_sub(self.public_started);
        }
        if queue.priority() == Priority::Sheddable {
            spare = spare.min((self.sender.drawing_room()).saturating_sub(self.sheddable_started));
        }
        spare
    }
}

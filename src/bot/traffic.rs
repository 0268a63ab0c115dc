//! Who is sending to which live message right now.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::arena::{self, SurfaceKey, Upkeep};
use crate::clock::Time;

/// A click never waits for another send. When two overlap, nobody knows which landed last,
/// so the message is sent once more afterwards.
pub struct Traffic {
    upkeep: Upkeep,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    busy: HashMap<SurfaceKey, Senders>,
    in_doubt: Vec<SurfaceKey>,
}

#[derive(Default)]
struct Senders {
    count: usize,
    overlapped: bool,
}

/// Marks a send as under way until it is dropped.
pub struct Sending {
    traffic: Arc<Traffic>,
    key: SurfaceKey,
}

impl Traffic {
    pub fn new(upkeep: Upkeep) -> Arc<Traffic> {
        Arc::new(Traffic {
            upkeep,
            state: Mutex::default(),
        })
    }

    pub fn enter(self: &Arc<Self>, key: SurfaceKey) -> Sending {
        let mut state = self.state.lock();
        let senders = state.busy.entry(key).or_default();
        senders.overlapped |= senders.count > 0;
        senders.count += 1;
        Sending {
            traffic: Arc::clone(self),
            key,
        }
    }

    /// For the reconciler, which gives way. A twin's slow edit could land on top of this one's.
    pub fn is_free(&self, key: SurfaceKey) -> bool {
        let (state, mut keys) = (self.state.lock(), key.twin().into_iter().chain([key]));
        !keys.any(|key| state.busy.contains_key(&key))
    }

    /// Has every message whose sends overlapped sent again. None is forgotten if that fails.
    pub async fn resend_doubtful(&self, now: Time) -> arena::Result<()> {
        let next = || self.state.lock().in_doubt.pop();
        while let Some(key) = next() {
            let resent = self.upkeep.resend(key, now).await;
            resent.inspect_err(|_| self.state.lock().in_doubt.push(key))?;
        }
        Ok(())
    }
}

impl Drop for Sending {
    fn drop(&mut self) {
        let mut state = self.traffic.state.lock();
        let Some(senders) = state.busy.get_mut(&self.key) else {
            return;
        };
        senders.count -= 1;
        if senders.count == 0
            && state
                .busy
                .remove(&self.key)
                .is_some_and(|senders| senders.overlapped)
        {
            state.in_doubt.push(self.key);
        }
        self.traffic.upkeep.wakers().surfaces.notify_one();
    }
}

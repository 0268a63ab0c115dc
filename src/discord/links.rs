//! Which of this process's shards are connected right now, and when Discord was last known to answer.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use crate::clock::{Clock, Time};

/// Clones share the state. Until the gateway runs, nothing is up.
#[derive(Clone, Debug, Default)]
pub struct Links {
    shards: watch::Sender<BTreeMap<u32, bool>>,
    clock: Clock,
    proofs: Arc<Mutex<Proofs>>,
    proved: Arc<Notify>,
}

/// A socket that is open proves nothing, so each part has the last time at which it answered.
#[derive(Debug, Default)]
struct Proofs {
    gateways: BTreeMap<u32, Time>,
    api: Time,
    is_api_down: bool,
    /// A deadline waits for every part to have answered at this time or later.
    wanted: Time,
}

impl Links {
    pub fn new(clock: Clock) -> Links {
        Links {
            clock,
            ..Links::default()
        }
    }

    /// Whether this shard's players can play, and the last time at which they certainly could.
    pub fn contact(&self, shard: u32) -> (bool, Time) {
        let is_connected = self.shards.borrow().get(&shard) == Some(&true);
        let proofs = self.proofs.lock();
        let gateway = proofs.gateways.get(&shard).copied().unwrap_or_default();
        match (is_connected, proofs.is_api_down) {
            (false, false) => (false, gateway),
            (_, is_api_down) => (!is_api_down, gateway.min(proofs.api)),
        }
    }

    pub fn is_api_down(&self) -> bool {
        self.proofs.lock().is_api_down
    }

    /// Has every part that has not answered since `time` asked at once.
    pub fn want_proof(&self, time: Time) {
        self.proofs.lock().wanted = time;
    }

    /// Completes when a part has given the answer that was wanted.
    pub async fn proved(&self) {
        self.proved.notified().await;
    }

    pub(super) fn wanted(&self) -> Time {
        self.proofs.lock().wanted
    }

    pub(super) fn clock(&self) -> &Clock {
        &self.clock
    }

    pub(super) fn gateway_answered(&self, shard: u32, at: Time) {
        let mut proofs = self.proofs.lock();
        let before = proofs.gateways.insert(shard, at).unwrap_or_default();
        if before < proofs.wanted {
            self.proved.notify_one();
        }
    }

    pub(super) fn set_api(&self, is_down: bool, answered: Time) {
        let mut proofs = self.proofs.lock();
        if proofs.api < proofs.wanted && proofs.wanted <= answered {
            self.proved.notify_one();
        }
        (proofs.is_api_down, proofs.api) = (is_down, answered);
    }

    pub fn connected(&self) -> Vec<u32> {
        let shards = self.shards.borrow();
        let up = shards.iter().filter(|(_, up)| **up);
        up.map(|(shard, _)| *shard).collect()
    }

    pub fn all_up(&self) -> bool {
        all_up(&self.shards.borrow())
    }

    /// Completes at the first change after this call, even if it is awaited later.
    pub fn changed(&self) -> impl Future<Output = ()> + use<> {
        let mut changes = self.shards.subscribe();
        async move { changes.changed().await.unwrap_or_default() }
    }

    pub async fn wait_until_up(&self) {
        let _ = self.shards.subscribe().wait_for(all_up).await;
    }

    pub(crate) fn set(&self, shard: u32, up: bool) {
        self.shards
            .send_if_modified(|shards| shards.insert(shard, up) != Some(up));
    }
}

fn all_up(shards: &BTreeMap<u32, bool>) -> bool {
    !shards.is_empty() && shards.values().all(|up| *up)
}

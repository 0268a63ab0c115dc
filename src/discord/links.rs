//! Which of this process's shards are connected right now.

use std::collections::BTreeMap;

use tokio::sync::watch;

/// Clones share the state. Until the gateway runs, nothing is up.
#[derive(Clone, Debug, Default)]
pub struct Links {
    shards: watch::Sender<BTreeMap<u32, bool>>,
}

impl Links {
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

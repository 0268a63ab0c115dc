//! Processes take turns at identifying, since Discord counts all of a bot's together.

use std::time::Duration;

use super::Upkeep;
use crate::arena::error::Result;

/// Discord's 5 s, and a second for connecting and for clocks that differ.
const GAP: Duration = Duration::from_secs(6);
const LOOK_EVERY: Duration = Duration::from_millis(500);

impl Upkeep {
    pub async fn wait_to_identify(&self, bucket: u32) -> Result<()> {
        if !self.shards.are_all_ours() {
            while !(self.store.book_identify(bucket, self.clock.now(), GAP)).await? {
                self.clock.sleep(LOOK_EVERY).await;
            }
        }
        Ok(())
    }
}

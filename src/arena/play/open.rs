//! A user's challenges and unfinished battles.

use super::Play;
use crate::arena::battle::BattleView;
use crate::arena::commit::MAX_OPEN_BATTLES;
use crate::arena::error::Result;

/// Challenges received come on top of a user's own battles.
const MAX_READ: i64 = 4 * MAX_OPEN_BATTLES as i64;

impl Play {
    /// Newest first, but with the challenges that they have received after all the rest.
    pub async fn open_battles(&self, user: u64) -> Result<Vec<BattleView>> {
        Ok(self
            .battles
            .readable_views(&self.battles.store.open_battles(user, MAX_READ).await?))
    }
}

//! A user's challenges and unfinished battles, and how many they may have.

use super::Play;
use crate::arena::battle::BattleView;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::visit::Visit;
use crate::store::Phase;

/// As many as one menu can list.
const MAX_OPEN_BATTLES: usize = 25;
/// Challenges received come on top of that.
const MAX_READ: i64 = 4 * MAX_OPEN_BATTLES as i64;

impl Play {
    /// Newest first.
    pub async fn open_battles(&self, user: u64) -> Result<Vec<BattleView>> {
        Ok(self
            .battles
            .readable_views(&self.battles.store.open_battles(user, MAX_READ).await?))
    }

    /// Challenges received do not count, or anyone could fill someone else's quota.
    pub(super) async fn require_room(&self, visit: &Visit) -> Result<()> {
        let user = visit.person.id;
        let mut rows = self.battles.store.open_battles(user, MAX_READ).await?;
        rows.retain(|row| row.phase == Phase::Playing || row.players[0] == Some(user));
        if rows.len() >= MAX_OPEN_BATTLES
            && self.battles.readable_views(&rows).len() >= MAX_OPEN_BATTLES
        {
            return Err(Denial::TooManyBattles(MAX_OPEN_BATTLES).into());
        }
        Ok(())
    }
}

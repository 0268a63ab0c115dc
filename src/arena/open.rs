//! A user's challenges and unfinished battles, and how many they may have.

use super::battle::Battle;
use super::{Arena, BattleView, Denial, Result, Visit};
use crate::store::{BattleRow, Phase};

/// As many as one menu can list.
const MAX_OPEN_BATTLES: usize = 25;
/// Challenges received come on top of that.
const MAX_READ: i64 = 4 * MAX_OPEN_BATTLES as i64;

impl Arena {
    /// Newest first.
    pub async fn open_battles(&self, user: u64) -> Result<Vec<BattleView>> {
        Ok(self.readable_views(&self.store.open_battles(user, MAX_READ).await?))
    }

    /// One unreadable battle must not lock anyone out of the others.
    pub(super) fn readable_views(&self, rows: &[BattleRow]) -> Vec<BattleView> {
        let now = self.clock.now();
        let readable = rows.iter().filter_map(|row| {
            Battle::from_row(row)
                .inspect_err(|error| tracing::error!(battle = row.id, %error))
                .ok()
        });
        readable.map(|battle| battle.view(now)).collect()
    }

    /// Challenges received do not count, or anyone could fill someone else's quota.
    pub(super) async fn require_room(&self, visit: &Visit) -> Result<()> {
        let user = visit.person.id;
        let mut rows = self.store.open_battles(user, MAX_READ).await?;
        rows.retain(|row| row.phase == Phase::Playing || row.players[0] == Some(user));
        if rows.len() >= MAX_OPEN_BATTLES && self.readable_views(&rows).len() >= MAX_OPEN_BATTLES {
            return Err(Denial::TooManyBattles(MAX_OPEN_BATTLES).into());
        }
        Ok(())
    }
}

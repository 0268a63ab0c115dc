//! What is done with a result after the commit that records it.

use super::Upkeep;
use crate::arena::battle::{Battle, FollowUp};
use crate::arena::document;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::solo::Progress;
use crate::game::Side;
use crate::store::Tx;

impl Upkeep {
    pub async fn follow_up(&self, id: BattleId) -> Result<()> {
        // Each lost race is another writer's progress, and a battle that is over has few of those.
        while !self.try_follow_up(id).await? {}
        Ok(())
    }

    /// They commit together with the battle's note that they are done, so each takes effect once.
    async fn try_follow_up(&self, id: BattleId) -> Result<bool> {
        let before = self.battles.load(id).await?;
        if !before.is_final() || before.follow_ups.is_empty() {
            return Ok(true);
        }
        let (mut battle, mut tx) = (before.clone(), self.store.begin().await?);
        for follow_up in std::mem::take(&mut battle.follow_ups) {
            match follow_up {
                FollowUp::RivalRecord => add_to_record(&mut tx, &battle).await?,
                FollowUp::Tournament => self.report_to_tournament(&mut tx, &battle).await?,
            }
        }
        let is_done = self.battles.commit(tx, &before, &mut battle, None).await?;
        self.wakers().surfaces.notify_one();
        Ok(is_done)
    }
}

/// A battle that was called off, or whose player has deleted their data, adds nothing.
async fn add_to_record(tx: &mut Tx, battle: &Battle) -> Result<()> {
    let Some(duel) = battle.duel() else {
        return Ok(());
    };
    let player = |side: Side| &duel.seats[side].entrant.player;
    for side in Side::BOTH {
        if let Some((user, rival)) = player(side).user().zip(player(side.opponent()).rival())
            && let Some(outcome) = duel.history.game().public().outcome()
        {
            let add = |progress: &mut Progress| {
                let by_auto = duel.seats[side].has_used_auto;
                progress.rivals.add(rival, side, outcome, by_auto);
                Ok(())
            };
            document::change_in(tx, user, add).await?;
        }
    }
    Ok(())
}

//! The mentions that are owed, and those to be deleted.

use super::Upkeep;
use crate::arena::battle::{BattleView, Call, Posted};
use crate::arena::error::{Error, Result};
use crate::arena::id::BattleId;
use crate::arena::tournament_id::TournamentId;
use crate::store::Parent;

impl Upkeep {
    /// The mention that is due, if one still is.
    pub async fn due_call(&self, id: BattleId) -> Result<Option<(Call, BattleView)>> {
        let (battle, now) = (self.battles.load(id).await?, self.clock.now());
        let due = battle.notices.next().filter(|call| call.due <= now);
        Ok(due.map(|call| (call, battle.view_from(Some(call.side), now))))
    }

    /// Records that a mention went out, or (with no message) that it cannot.
    pub async fn call_made(&self, id: BattleId, call: Call, posted: Option<Posted>) -> Result<()> {
        self.battles
            .update(id, |battle, now| battle.notices.sent(call, posted, now))
            .await
    }

    /// Mentions that have served and are still in their channel.
    pub async fn litter(&self, parent: Parent) -> Result<Vec<Posted>> {
        if let Parent::Tournament(id) = parent {
            let tournament = self.battles.tournaments().load(TournamentId(id)).await?;
            return Ok(tournament.herald.litter.messages().to_vec());
        }
        let id = parent.battle().ok_or(Error::WrongParent)?;
        let battle = self.battles.load(id).await?;
        Ok(battle.notices.litter.messages().to_vec())
    }

    pub async fn tidied(&self, parent: Parent, gone: &[Posted]) -> Result<()> {
        if let Parent::Tournament(id) = parent {
            return (self.tell_tournament(TournamentId(id), |it, now| {
                it.herald.litter.remove(gone, now)
            }))
            .await;
        }
        let id = parent.battle().ok_or(Error::WrongParent)?;
        self.battles
            .update(id, |battle, now| battle.notices.litter.remove(gone, now))
            .await
    }
}

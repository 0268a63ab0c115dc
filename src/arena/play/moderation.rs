//! A manager's view of a server's battles, and ending one.

use super::Play;
use crate::arena::battle::{Battle, BattleView, CallOff};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Manager;
use crate::store::Phase;

impl Battle {
    fn require_open_in(&self, guild: u64) -> Result<(), Denial> {
        match self.phase() {
            _ if ![self.guild(), self.other_server()].contains(&Some(guild)) => {
                Err(Denial::NotInServer)
            }
            Phase::Offered | Phase::Playing => Ok(()),
            Phase::Over | Phase::CalledOff => Err(Denial::NothingToEnd),
        }
    }
}

impl Play {
    /// A server's challenges and unfinished battles, private ones too, newest first.
    pub async fn open_in_server(
        &self,
        by: Manager,
        skip: usize,
        limit: usize,
    ) -> Result<Vec<BattleView>> {
        let rows = self
            .battles
            .store
            .open_in_server(by.guild, skip as i64, limit as i64);
        Ok(self.battles.readable_views(&rows.await?))
    }

    pub async fn battle_to_end(&self, by: Manager, id: BattleId) -> Result<BattleView> {
        let battle = self.battles.load(id).await?;
        battle.require_open_in(by.guild)?;
        Ok(battle.view(self.battles.clock.now()))
    }

    /// Calls it off, so that it has no result to rate. Returns whether it was a resignation instead.
    pub async fn end_battle(&self, by: Manager, id: BattleId) -> Result<bool> {
        let end = |battle: &mut Battle| {
            battle.require_open_in(by.guild)?;
            let now = self.battles.clock.now();
            let resigns = battle.view(now).is_rated_for(by.user);
            match resigns {
                true => battle.leave(by.user, now),
                false => battle.call_off(CallOff::Moderator, now),
            }
            Ok(resigns)
        };
        match self.battles.change(id, None, end).await {
            Err(error) if error.is_damage() => {
                let mut tx = self.battles.store.begin().await?;
                if !tx.shelve_battle(id.0, by.guild).await? {
                    return Err(Denial::NotInServer.into());
                }
                tx.commit().await?;
                Ok(false)
            }
            ended => Ok(ended?.1),
        }
    }
}

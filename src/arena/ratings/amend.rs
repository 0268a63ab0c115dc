//! What changes in a standing between battles: its name, whether it is ranked, and a peak that was not kept.

use super::standing::Standing;
use super::tables::Ratings;
use crate::arena::battle::{Battle, Settlement};
use crate::arena::error::Result;
use crate::arena::json;
use crate::arena::visit::Person;
use crate::clock::Time;
use crate::sort::Sort;
use crate::store::StandingRow;

/// Few enough that a click never waits long behind their transaction.
const BATCH: i64 = 200;

impl Ratings {
    /// Gives a player's standing the name that they have now. It writes only if that has changed.
    pub async fn note_name(&self, guild: u64, person: &Person) -> Result<()> {
        let Some(row) = self.store.standing(guild, person.id).await? else {
            return Ok(());
        };
        let mut standing = Standing::from_row(&row)?;
        if standing.person != *person {
            standing.person = person.clone();
            self.store
                .amend_standing(&row, &json::write(&standing)?)
                .await?;
        }
        Ok(())
    }

    /// Moves those whose time among the ranked has passed to the list apart.
    pub(super) async fn rerank(&self, guild: u64, now: Time) -> Result<()> {
        loop {
            let mut lapsed = self.store.lapsed(guild, now, BATCH).await?;
            if lapsed.is_empty() {
                return Ok(());
            }
            lapsed.order_by_key(|row| row.player);
            let mut judged = Vec::new();
            for row in lapsed {
                let until = Standing::from_row(&row)?.ranked_until();
                judged.push((row, until.filter(|&until| now < until)));
            }
            let mut tx = self.store.begin().await?;
            tx.rerank(judged).await?;
            tx.commit().await?;
        }
    }

    /// Finds in the player's battles a peak that their standing does not tell, once, and keeps it.
    pub(super) async fn recover_peak(
        &self,
        row: &StandingRow,
        standing: &mut Standing,
    ) -> Result<()> {
        if standing.results.rated() == 0 || standing.peak().is_some() {
            return Ok(());
        }
        let mut peak = standing.history.iter().copied().max();
        for id in self.store.battle_ids_of(row.player).await? {
            let here = (self.store.battle(id).await?).filter(|it| it.guild == Some(row.guild));
            let battle = here.and_then(|battle| Battle::from_row(&battle).ok());
            peak = peak.max(battle.and_then(|battle| rating_after(&battle, row.player)));
        }
        standing.peak = peak;
        Ok(self
            .store
            .amend_standing(row, &json::write(standing)?)
            .await?)
    }
}

fn rating_after(battle: &Battle, user: u64) -> Option<i32> {
    match battle.duel()?.settlement? {
        Settlement::Rated { changes, .. } => Some(changes[battle.side_of(user)?].after.points),
        Settlement::Unrated(_) => None,
    }
}

//! Deleting rows that are of no more use. `docs/hosts/privacy.md` states these times.

use std::time::Duration;

use super::Upkeep;
use crate::arena::battle::{Battle, CallOff, Player, Stage};
use crate::arena::error::Result;
use crate::arena::tournament_id::TournamentId;
use crate::clock::Time;
use crate::store::{BattleRow, Chore};

const DAY: Duration = Duration::from_hours(24);
const CALLED_OFF: Duration = Duration::from_hours(7 * 24);
const SIMULATIONS: Duration = Duration::from_hours(30 * 24);
const STUCK_JOBS: Duration = Duration::from_hours(7 * 24);
/// Few enough that a click never waits long behind their deletion.
const BATCH: i64 = 50;

impl Upkeep {
    /// Any number of processes may do this at once.
    pub async fn purge(&self) -> Result<()> {
        let (store, now) = (&self.store, self.clock.now());
        match store.chore_allowed_at(Chore::Purge).await? {
            // After an upgrade, a host has a day in which to back up what was kept for good before.
            None => return Ok(store.put_off_chore(Chore::Purge, now + DAY).await?),
            Some(allowed) if now < allowed => return Ok(()),
            Some(_) => {}
        }
        store.purge_usages(now - DAY).await?;
        store.purge_tallies(now - DAY).await?;
        store.purge_jobs(now - STUCK_JOBS).await?;
        for id in store.spent_tournaments(now - CALLED_OFF).await? {
            self.battles.tournaments().delete(TournamentId(id)).await?;
        }

        let mut after = (Time(i64::MIN), 0);
        loop {
            let rows = store.spent_battles(after, now - CALLED_OFF, BATCH).await?;
            let Some(last) = rows.last() else {
                return Ok(());
            };
            after = (last.created, last.id);
            let spent: Vec<i64> = (rows.iter())
                .filter(|row| kept_for(row).is_some_and(|kept| row.created + kept < now))
                .map(|row| row.id)
                .collect();
            let mut tx = store.begin().await?;
            for id in spent {
                tx.delete_battle(id).await?;
            }
            tx.commit().await?;
        }
    }
}

/// None for a battle that people played, or that cannot be read and so may be one.
fn kept_for(row: &BattleRow) -> Option<Duration> {
    let battle = Battle::from_row(row).ok()?;
    let is_simulation = matches!(battle.players().first(), Some(Player::Simulated(..)));
    match battle.stage {
        _ if is_simulation => Some(SIMULATIONS),
        Stage::CalledOff {
            why: CallOff::Moderator | CallOff::Abandoned,
            ..
        } => None,
        Stage::CalledOff { .. } => Some(CALLED_OFF),
        _ => None,
    }
}

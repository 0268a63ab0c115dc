//! The end of a user's data.

use std::time::{Duration, Instant};

use super::Accounts;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::store::{Chore, Job, JobKind, Parent, route};

/// An erasure that has not finished by then was interrupted, and the workers take it up.
const ERASURE_GRACE: Duration = Duration::from_secs(30);

/// Rebuilding the file stops every write, so this many times as long passes before the next.
/// However often people delete their data, it then costs the others a thousandth of the time.
const REST_AFTER_REBUILD: u32 = 1000;
const LONGEST_REST: Duration = Duration::from_hours(24);

impl Accounts {
    /// Ends the user's open battles, takes them out of all their battles and deletes the rest.
    pub async fn erase(&self, user: u64) -> Result<()> {
        let job = Job {
            parent: Parent::User(user),
            kind: JobKind::Erase,
            due: self.battles.clock.now() + ERASURE_GRACE,
        };
        let mut tx = self.store.begin().await?;
        tx.put_job(job, route(None)).await?;
        tx.commit().await?;
        self.finish_erasure(user, job).await
    }

    /// Doing it again is harmless. Its last step deletes its own job.
    pub(in crate::arena) async fn finish_erasure(&self, user: u64, job: Job) -> Result<()> {
        // The user may have begun anew since another worker finished it.
        if !self.store.has_job(job).await? {
            return Ok(());
        }
        // First, so that no tournament deals them another battle.
        self.battles.tournaments().erase(user).await?;
        for id in self.store.battle_ids_of(user).await? {
            match self.erase_from(BattleId(id), user).await {
                // The user cannot be taken out of it, and nobody can play or replay it.
                Err(error) if error.is_damage() => {
                    let mut tx = self.store.begin().await?;
                    tx.delete_battle(id).await?;
                    tx.commit().await?;
                }
                // It was purged meanwhile.
                Err(error) if error.is_unknown_battle() => {}
                erased => erased?,
            }
        }
        let scrub = Job {
            // It must not name the user, as it outlives their last row.
            parent: Parent::Server(0),
            kind: JobKind::Scrub,
            due: self.battles.clock.now() + ERASURE_GRACE,
        };
        if self.store.erase_user(user, job, scrub).await?
            && let Err(error) = self.scrub(scrub).await
        {
            tracing::warn!(%error, "the database's files will be scrubbed later");
        }
        Ok(())
    }

    /// The commit that ends a battle rates it like any other, and then forgets the user by itself.
    async fn erase_from(&self, id: BattleId, user: u64) -> Result<()> {
        self.battles
            .update(id, |battle, now| battle.leave(user, now))
            .await?;
        self.battles
            .update(id, |battle, now| battle.forget(user, now))
            .await
    }

    /// Removes what SQLite's files still hold of deleted data, or moves the job to when that can be done.
    pub(in crate::arena) async fn scrub(&self, job: Job) -> Result<()> {
        let _turn = self.scrubbing.lock().await;
        let (store, clock) = (&self.store, &self.battles.clock);
        let mut tx = store.begin().await?;
        // The job has come to PostgreSQL with an imported database.
        if !tx.needs_scrubbing() {
            tx.take_job(job).await?;
            return Ok(tx.commit().await?);
        }
        tx.commit().await?;
        let mut allowed = (store.chore_allowed_at(Chore::Rebuild).await?).unwrap_or_default();
        let rebuilds = allowed <= clock.now();
        if rebuilds {
            let began = Instant::now();
            let rebuilt = store.rebuild_file().await;
            allowed = clock.now() + (began.elapsed() * REST_AFTER_REBUILD).min(LONGEST_REST);
            store.put_off_chore(Chore::Rebuild, allowed).await?;
            rebuilt?;
        }
        let is_clean = store.empty_log().await? && rebuilds;
        let mut tx = store.begin().await?;
        if is_clean {
            tx.take_job(job).await?;
        } else {
            let due = allowed.max(clock.now() + ERASURE_GRACE);
            tx.put_job(Job { due, ..job }, route(None)).await?;
        }
        Ok(tx.commit().await?)
    }
}

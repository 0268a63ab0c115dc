//! Taking jobs as they fall due, and doing those that need no message sent.

use std::time::Duration;

use super::Upkeep;
use crate::arena::battle::Battle;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::clock::Time;
use crate::store::{Job, JobKind};

/// A job that its worker has not finished by then goes to the next one who asks.
const LEASE: Duration = Duration::from_secs(15);

impl Upkeep {
    /// Up to `limit` of each kind that are due and that nobody holds, the most pressing first.
    pub async fn due_jobs(&self, limit: impl Fn(JobKind) -> usize) -> Result<Vec<Job>> {
        Ok(self
            .store
            .due_jobs(self.clock.now(), self.shards.count, limit)
            .await?)
    }

    /// Makes a job this process's until its lease ends. False if another has taken it.
    pub async fn claim_job(&self, job: Job) -> Result<bool> {
        let now = self.clock.now();
        Ok(self.store.lease_job(job, now, now + LEASE).await?)
    }

    /// Has a job that could not be finished come round again after `pause`.
    pub async fn postpone_job(&self, job: Job, pause: Duration) -> Result<()> {
        Ok(self.store.hold_job(job, self.clock.now() + pause).await?)
    }

    pub async fn next_job_due(&self, after: Time) -> Result<Option<Time>> {
        Ok(self.store.next_job_due(after).await?)
    }

    /// Expires the challenge or ends the turn, if its deadline has passed.
    pub async fn enforce_deadline(&self, id: BattleId) -> Result<()> {
        self.battles.update(id, Battle::enforce_deadline).await
    }

    pub async fn computer_step(&self, id: BattleId) -> Result<()> {
        self.computer.step(id).await
    }

    pub async fn finish_erasure(&self, user: u64, job: Job) -> Result<()> {
        self.accounts.finish_erasure(user, job).await
    }

    pub async fn scrub(&self, job: Job) -> Result<()> {
        self.accounts.scrub(job).await
    }
}

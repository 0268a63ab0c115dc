//! Jobs, and what happens when time runs out.

use std::time::Duration;

use super::battle::{Battle, Stage};
use super::{Arena, BattleId, CallOff, Job, Result};
use crate::clock::Time;
use crate::game::{Action, Side};

/// A job that its worker has not finished by then goes to the next one who asks.
const LEASE: Duration = Duration::from_secs(15);
const JOBS_AT_A_LOOK: i64 = 128;

impl Battle {
    fn enforce_deadline(&mut self, now: Time) {
        if self.deadline().is_none_or(|deadline| now <= deadline) {
            return;
        }
        match &mut self.stage {
            // Not coming to a rated battle is leaving it, which its settlement may excuse.
            Stage::Dealt(duel) if duel.is_gathering() && self.rated => {
                let absent = Side::BOTH[usize::from(duel.seats[Side::South].present)];
                duel.play(Action::Resign(absent), &mut self.notices, now)
                    .ok();
            }
            Stage::Dealt(duel) if duel.is_gathering() => self.call_off(CallOff::NoShow, now),
            Stage::Dealt(duel) => drop(duel.play(Action::Timeout, &mut self.notices, now)),
            _ => self.call_off(CallOff::Expired, now),
        }
    }
}

impl Arena {
    /// Jobs that are due and that nobody holds, the most pressing first.
    pub async fn due_jobs(&self) -> Result<Vec<Job>> {
        Ok(self
            .store
            .due_jobs(self.clock.now(), self.shards.count, JOBS_AT_A_LOOK)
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
        self.update(id, Battle::enforce_deadline).await
    }

    /// Starts a Blitz clock that was waiting for this player's panel.
    pub async fn panel_sent(&self, id: BattleId, side: Side) -> Result<()> {
        self.update(id, |battle, now| {
            if let Stage::Dealt(duel) = &mut battle.stage {
                duel.timer.panel_sent(side, now);
            }
        })
        .await
    }
}

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Result, Store, Tx, stored_as_text};
use crate::clock::Time;

stored_as_text! {
    pub enum JobKind {
        /// A challenge expires or a turn runs out.
        Deadline = "deadline",
        /// A player is mentioned.
        Notice = "notice",
        /// Mentions that have served are deleted.
        Tidy = "tidy",
        /// The computer gives its next order.
        Computer = "computer",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    pub battle: i64,
    pub kind: JobKind,
    pub due: Time,
}

impl Job {
    fn read(row: AnyRow) -> Result<Job> {
        Ok(Job {
            battle: row.try_get("battle")?,
            kind: JobKind::read(&row, "kind")?,
            due: Time(row.try_get("due_at")?),
        })
    }
}

impl Store {
    /// Jobs that are due and that nobody holds. A deadline waits for its shard's heartbeat to pass it.
    pub async fn due_jobs(&self, now: Time, shard_count: u32, limit: i64) -> Result<Vec<Job>> {
        sqlx::query(
            "SELECT battle, kind, due_at FROM jobs
             WHERE due_at <= $1 AND leased_until <= $1
               AND (kind <> 'deadline' OR due_at <= (SELECT beat_at FROM heartbeats WHERE shard = route % $2))
             ORDER BY kind <> 'deadline', kind = 'computer', due_at LIMIT $3",
        )
        .bind(now.0)
        .bind(i64::from(shard_count))
        .bind(limit)
        .try_map(Job::read)
        .fetch_all(&self.readers)
        .await
    }

    /// Takes a job until `until`. False if it has moved, or someone else holds it.
    pub async fn lease_job(&self, job: Job, now: Time, until: Time) -> Result<bool> {
        let done = sqlx::query(
            "UPDATE jobs SET leased_until = $5 WHERE battle = $1 AND kind = $2 AND due_at = $3 AND leased_until <= $4",
        )
        .bind(job.battle)
        .bind(job.kind.as_str())
        .bind(job.due.0)
        .bind(now.0)
        .bind(until.0)
        .execute(&self.writers)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Moves the end of a job's lease, unless the job itself has moved.
    pub async fn hold_job(&self, job: Job, until: Time) -> Result<()> {
        sqlx::query(
            "UPDATE jobs SET leased_until = $4 WHERE battle = $1 AND kind = $2 AND due_at = $3",
        )
        .bind(job.battle)
        .bind(job.kind.as_str())
        .bind(job.due.0)
        .bind(until.0)
        .execute(&self.writers)
        .await
        .map(drop)
    }

    /// When the first job after `now` falls due.
    pub async fn next_job_due(&self, now: Time) -> Result<Option<Time>> {
        let due =
            sqlx::query_scalar("SELECT due_at FROM jobs WHERE due_at > $1 ORDER BY due_at LIMIT 1");
        Ok(due
            .bind(now.0)
            .fetch_optional(&self.readers)
            .await?
            .map(Time))
    }

    /// The battles of a shard that have a deadline.
    pub async fn battles_on_the_clock(&self, shard: u32, shard_count: u32) -> Result<Vec<i64>> {
        sqlx::query_scalar("SELECT battle FROM jobs WHERE kind = 'deadline' AND route % $1 = $2")
            .bind(i64::from(shard_count))
            .bind(i64::from(shard))
            .fetch_all(&self.readers)
            .await
    }
}

impl Tx {
    /// Sets when a battle's job of this kind is due, and frees its lease.
    pub async fn put_job(&mut self, job: Job, route: i64) -> Result<()> {
        sqlx::query(
            "INSERT INTO jobs (battle, kind, route, due_at, leased_until) VALUES ($1, $2, $3, $4, 0)
             ON CONFLICT (battle, kind) DO UPDATE SET due_at = excluded.due_at, leased_until = 0",
        )
        .bind(job.battle)
        .bind(job.kind.as_str())
        .bind(route)
        .bind(job.due.0)
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    pub async fn delete_job(&mut self, job: Job) -> Result<()> {
        sqlx::query("DELETE FROM jobs WHERE battle = $1 AND kind = $2")
            .bind(job.battle)
            .bind(job.kind.as_str())
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}

use std::sync::LazyLock;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, Row};

use super::damage::{LARGEST, has_parent, readable};
use super::{Parent, Result, Store, Tx, stored_as_text};
use crate::clock::Time;
use crate::sort::Sort;

stored_as_text! {
    /// The most pressing first.
    pub enum JobKind {
        /// A challenge expires or a turn runs out.
        Deadline = "deadline",
        /// A player is mentioned.
        Notice = "notice",
        /// Mentions that have served are deleted.
        Tidy = "tidy",
        /// Those who asked are told that someone is looking for a battle.
        Alert = "alert",
        /// A thread is made.
        Thread = "thread",
        /// A season's end is announced.
        Season = "season",
        /// The champion's role is moved.
        Crown = "crown",
        /// The computer gives its next order.
        Computer = "computer",
        /// What was to follow a result is done.
        FollowUp = "follow-up",
        /// A tournament starts, or its battles are created or stopped.
        Tournament = "tournament",
        /// A deletion of a user's data that was interrupted is finished.
        Erase = "erase",
        /// What SQLite's files still hold of deleted data is removed.
        Scrub = "scrub",
    }
}

/// Each kind is one run of an index, so that a backlog in one costs the others nothing.
/// With a bare parameter as its limit, SQLite would compile the statement again for each call.
static DUE_JOBS: LazyLock<String> = LazyLock::new(|| {
    let run = |(limit, &kind): (usize, &JobKind)| {
        let condition = match kind {
            // A deadline waits for its shard's heartbeat to pass it, and for that of a guest's.
            JobKind::Deadline => {
                "AND due_at <= (SELECT beat_at FROM heartbeats WHERE shard = route % $2)
                 AND NOT EXISTS (
                     SELECT 1 FROM crossings JOIN heartbeats ON shard = crossings.route % $2
                     WHERE battle = parent AND guild <> 0 AND beat_at < due_at)"
            }
            _ => "",
        };
        let (kind, has_parent) = (kind.as_str(), has_parent());
        format!(
            "SELECT * FROM (
                 SELECT parent_kind, parent, kind, due_at FROM jobs
                 WHERE kind = '{kind}' AND due_at <= $1 AND leased_until <= $1 AND {has_parent} {condition}
                 ORDER BY due_at LIMIT ${limit} + 0
             ) AS run"
        )
    };
    Vec::from_iter((3..).zip(JobKind::ALL).map(run)).join(" UNION ALL ")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    pub parent: Parent,
    pub kind: JobKind,
    pub due: Time,
}

impl Job {
    /// A statement whose first three parameters name the job.
    fn query(self, sql: &'static str) -> Query<'static, Any, AnyArguments> {
        self.parent.query(sql).bind(self.kind.as_str())
    }

    fn read(row: AnyRow) -> Result<Job> {
        Ok(Job {
            parent: Parent::read(&row)?,
            kind: JobKind::read(&row, "kind")?,
            due: Time(row.try_get("due_at")?),
        })
    }
}

impl Store {
    /// The head of each kind's queue, of the jobs that nobody holds, in the order of [`JobKind::ALL`].
    pub async fn due_jobs(
        &self,
        now: Time,
        shard_count: u32,
        limit: impl Fn(JobKind) -> usize,
    ) -> Result<Vec<Job>> {
        let mut query = sqlx::query(DUE_JOBS.as_str())
            .bind(now.0)
            .bind(i64::from(shard_count));
        for &kind in JobKind::ALL {
            query = query.bind(limit(kind) as i64);
        }
        let mut due = query.try_map(Job::read).fetch_all(&self.readers).await?;
        due.order_by_key(|job| (job.kind, job.due));
        Ok(due)
    }

    /// Takes a job until `until`. False if it has moved, or someone else holds it.
    pub async fn lease_job(&self, job: Job, now: Time, until: Time) -> Result<bool> {
        let done = job.query(
            "UPDATE jobs SET leased_until = $6 WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND due_at = $4 AND leased_until <= $5",
        )
        .bind(job.due.0)
        .bind(now.0)
        .bind(until.0)
        .execute(&self.writers.unflushed())
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Moves the end of a job's lease, unless the job itself has moved.
    pub async fn hold_job(&self, job: Job, until: Time) -> Result<()> {
        job.query(
            "UPDATE jobs SET leased_until = $5 WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND due_at = $4",
        )
        .bind(job.due.0)
        .bind(until.0)
        .execute(&self.writers)
        .await
        .map(drop)
    }

    /// False if it is done or has moved.
    pub async fn has_job(&self, job: Job) -> Result<bool> {
        let found = job
            .query("SELECT kind FROM jobs WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND due_at = $4")
            .bind(job.due.0)
            .fetch_optional(&self.readers)
            .await?;
        Ok(found.is_some())
    }

    /// When the first job after `now` falls due.
    pub async fn next_job_due(&self, now: Time) -> Result<Option<Time>> {
        self.next_due("jobs", now).await
    }

    /// When the first of a table's rows after `now` falls due.
    pub(super) async fn next_due(&self, table: &'static str, now: Time) -> Result<Option<Time>> {
        let sql = format!(
            "SELECT due_at FROM {table} WHERE due_at > $1 AND due_at <= $2 ORDER BY due_at LIMIT 1"
        );
        let due = sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
            .bind(now.0)
            .bind(LARGEST);
        Ok(due.fetch_optional(&self.readers).await?.map(Time))
    }

    /// When a shard's first deadline after `after` falls due, if that is by `until`.
    pub async fn first_deadline(
        &self,
        shard: u32,
        shard_count: u32,
        after: Time,
        until: Time,
    ) -> Result<Option<Time>> {
        let due = sqlx::query_scalar(
            "SELECT due_at FROM jobs WHERE kind = 'deadline' AND due_at > $3 AND due_at <= $4
                 AND (route % $1 = $2 OR parent IN (SELECT battle FROM crossings WHERE guild <> 0 AND crossings.route % $1 = $2))
             ORDER BY due_at LIMIT 1",
        )
        .bind(i64::from(shard_count))
        .bind(i64::from(shard))
        .bind(after.0)
        .bind(until.0);
        Ok(due.fetch_optional(&self.readers).await?.map(Time))
    }

    /// The battles with a player on a shard that have a deadline.
    pub async fn battles_on_the_clock(&self, shard: u32, shard_count: u32) -> Result<Vec<i64>> {
        let rows = sqlx::query("SELECT parent FROM jobs WHERE parent_kind = 'battle' AND kind = 'deadline' AND (route % $1 = $2 OR parent IN (SELECT battle FROM crossings WHERE guild <> 0 AND crossings.route % $1 = $2))")
            .bind(i64::from(shard_count))
            .bind(i64::from(shard))
            .fetch_all(&self.readers)
            .await?;
        Ok(readable(rows, ("jobs", "parent"), |row| {
            row.try_get("parent")
        }))
    }
}

impl Tx {
    /// Sets when a parent's job of this kind is due, and frees its lease.
    pub async fn put_job(&mut self, job: Job, route: i64) -> Result<()> {
        job.query(
            "INSERT INTO jobs (parent_kind, parent, kind, route, due_at, leased_until) VALUES ($1, $2, $3, $4, $5, 0)
             ON CONFLICT (parent_kind, parent, kind) DO UPDATE SET due_at = excluded.due_at, leased_until = 0",
        )
        .bind(route)
        .bind(job.due.0)
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    /// Deletes a job, unless it is gone or has moved. False if it is or has.
    pub async fn take_job(&mut self, job: Job) -> Result<bool> {
        let deletion =
            "DELETE FROM jobs WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND due_at = $4";
        let done = job
            .query(deletion)
            .bind(job.due.0)
            .execute(&mut *self.0)
            .await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn delete_job(&mut self, job: Job) -> Result<()> {
        job.query("DELETE FROM jobs WHERE parent_kind = $1 AND parent = $2 AND kind = $3")
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}

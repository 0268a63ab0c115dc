//! When each shard was last connected. There is one row for each, so the table also tells their number.

use std::time::{Duration, Instant};

use super::damage::LARGEST;
use super::{Result, Store};
use crate::clock::Time;

/// As long as a write waits for a lock.
const WRITE_PATIENCE: Duration = Duration::from_secs(5);

impl Store {
    /// A new shard count deals the servers out afresh, so every shard then takes the oldest heartbeat.
    pub async fn lay_out_shards(&self, count: u32, now: Time) -> Result<()> {
        let mut tx = self.writers.begin().await?;
        // Writing this row makes processes that start together take turns.
        sqlx::query(
            "INSERT INTO heartbeats (shard, beat_at) VALUES (0, $1) ON CONFLICT (shard) DO UPDATE SET shard = 0",
        )
        .bind(now.0)
        .execute(&mut *tx)
        .await?;
        let damaged: Vec<i64> = sqlx::query_scalar(
            "UPDATE heartbeats SET beat_at = $1 WHERE beat_at > $2 RETURNING shard",
        )
        .bind(now.0)
        .bind(LARGEST)
        .fetch_all(&mut *tx)
        .await?;
        for shard in damaged {
            tracing::error!("damaged row in heartbeats, shard {shard}: its downtime is unknown");
        }
        let (known, oldest): (i64, i64) =
            sqlx::query_as("SELECT COUNT(*), MIN(beat_at) FROM heartbeats")
                .fetch_one(&mut *tx)
                .await?;
        if known != i64::from(count) {
            sqlx::query("DELETE FROM heartbeats WHERE shard >= $1")
                .bind(i64::from(count))
                .execute(&mut *tx)
                .await?;
            for shard in 0..count {
                sqlx::query(
                    "INSERT INTO heartbeats (shard, beat_at) VALUES ($1, $2) ON CONFLICT (shard) DO UPDATE SET beat_at = $2",
                )
                .bind(i64::from(shard))
                .bind(oldest)
                .execute(&mut *tx)
                .await?;
            }
        }
        tx.commit().await
    }

    pub async fn beat(&self, shard: u32, now: Time) -> Result<()> {
        self.unrecorded_since
            .lock()
            .get_or_insert_with(Instant::now);
        sqlx::query(
            "INSERT INTO heartbeats (shard, beat_at) VALUES ($1, $2) ON CONFLICT (shard) DO UPDATE SET beat_at = $2",
        )
        .bind(i64::from(shard))
        .bind(now.0)
        .execute(&self.writers)
        .await?;
        *self.unrecorded_since.lock() = None;
        Ok(())
    }

    /// Whether it answers a read and takes the heartbeats. A read alone misses a full disk, a
    /// lock, and a connection that has gone silent beside others that work.
    pub async fn is_healthy(&self) -> bool {
        let unrecorded_since = *self.unrecorded_since.lock();
        let read = sqlx::query("SELECT 1 FROM heartbeats LIMIT 1");
        unrecorded_since.is_none_or(|since| since.elapsed() < WRITE_PATIENCE)
            && read.execute(&self.readers).await.is_ok()
    }

    /// After the clock was set back, nothing of a shard's waits for a time that now lies far ahead.
    /// Its deadlines and mentions follow from their battles.
    pub async fn rewind(&self, shard: u32, shard_count: u32, now: Time) -> Result<()> {
        for statement in [
            "UPDATE jobs SET leased_until = $3 WHERE route % $2 = $1 AND leased_until > $3",
            "UPDATE jobs SET due_at = $3 WHERE route % $2 = $1 AND due_at > $3 AND parent_kind = 'battle' AND kind IN ('computer', 'tidy', 'follow-up')",
            "UPDATE surfaces SET due_at = $3 WHERE route % $2 = $1 AND due_at > $3",
        ] {
            sqlx::query(statement)
                .bind(i64::from(shard))
                .bind(i64::from(shard_count))
                .bind(now.0)
                .execute(&self.writers.slow())
                .await?;
        }
        self.beat(shard, now).await
    }

    pub async fn last_beat(&self, shard: u32) -> Result<Option<Time>> {
        let beat =
            sqlx::query_scalar("SELECT beat_at FROM heartbeats WHERE shard = $1 AND beat_at <= $2");
        Ok(beat
            .bind(i64::from(shard))
            .bind(LARGEST)
            .fetch_optional(&self.readers)
            .await?
            .map(Time))
    }

    /// Each shard's last heartbeat, in the order of the shards.
    pub async fn heartbeats(&self, count: u32) -> Result<Vec<(u32, Time)>> {
        let rows: Vec<(i64, i64)> =
            sqlx::query_as("SELECT shard, beat_at FROM heartbeats WHERE shard < $1 AND beat_at <= $2 ORDER BY shard")
                .bind(i64::from(count))
                .bind(LARGEST)
                .fetch_all(&self.readers)
                .await?;
        let beats = rows.into_iter().map(|(shard, at)| (shard as u32, Time(at)));
        Ok(beats.collect())
    }
}

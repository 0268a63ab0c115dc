//! When each shard was last connected. There is one row for each, so the table also tells their number.

use super::{Result, Store};
use crate::clock::Time;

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
        sqlx::query(
            "INSERT INTO heartbeats (shard, beat_at) VALUES ($1, $2)
             ON CONFLICT (shard) DO UPDATE SET beat_at = excluded.beat_at WHERE heartbeats.beat_at < excluded.beat_at",
        )
        .bind(i64::from(shard))
        .bind(now.0)
        .execute(&self.writers)
        .await
        .map(drop)
    }

    pub async fn last_beat(&self, shard: u32) -> Result<Option<Time>> {
        let beat = sqlx::query_scalar("SELECT beat_at FROM heartbeats WHERE shard = $1");
        Ok(beat
            .bind(i64::from(shard))
            .fetch_optional(&self.readers)
            .await?
            .map(Time))
    }

    /// Each shard's last heartbeat, in the order of the shards.
    pub async fn heartbeats(&self, count: u32) -> Result<Vec<(u32, Time)>> {
        let rows: Vec<(i64, i64)> =
            sqlx::query_as("SELECT shard, beat_at FROM heartbeats WHERE shard < $1 ORDER BY shard")
                .bind(i64::from(count))
                .fetch_all(&self.readers)
                .await?;
        let beats = rows.into_iter().map(|(shard, at)| (shard as u32, Time(at)));
        Ok(beats.collect())
    }
}

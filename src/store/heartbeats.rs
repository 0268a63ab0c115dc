use super::{Result, Store};
use crate::clock::Time;

impl Store {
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

    /// When the shard was last connected. A shard that is new takes the oldest heartbeat of the others.
    pub async fn last_beat(&self, shard: u32) -> Result<Option<Time>> {
        let beat = sqlx::query_scalar(
            "SELECT beat_at FROM heartbeats ORDER BY shard <> $1, beat_at LIMIT 1",
        );
        Ok(beat
            .bind(i64::from(shard))
            .fetch_optional(&self.readers)
            .await?
            .map(Time))
    }
}

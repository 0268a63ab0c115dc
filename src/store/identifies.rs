//! Turns at identifying on the gateway.

use std::time::Duration;

use super::{Result, Store};
use crate::clock::Time;

impl Store {
    /// Takes the turn unless another lies within `gap` of now. One far ahead comes from a wrong clock.
    pub async fn book_identify(&self, bucket: u32, now: Time, gap: Duration) -> Result<bool> {
        let booked = sqlx::query(
            "INSERT INTO identifies (bucket, booked_at) VALUES ($1, $2)
             ON CONFLICT (bucket) DO UPDATE SET booked_at = excluded.booked_at
             WHERE identifies.booked_at NOT BETWEEN $3 AND $4",
        )
        .bind(i64::from(bucket))
        .bind(now.0)
        .bind((now - gap).0)
        .bind((now + gap).0)
        .execute(&self.writers)
        .await?;
        Ok(booked.rows_affected() == 1)
    }
}

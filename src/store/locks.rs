//! Named locks, which make the transactions that count towards one limit take turns.

use std::collections::BTreeSet;

use super::{Result, Tx};

/// Users share the locks, so that the table neither grows nor names anyone.
const USER_LOCKS: u64 = 61;

impl Tx {
    /// Holds it against every other transaction until this one ends.
    pub async fn lock(&mut self, name: &str) -> Result<()> {
        sqlx::query(
            "INSERT INTO locks (name) VALUES ($1) ON CONFLICT (name) DO UPDATE SET name = $1",
        )
        .bind(name)
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    /// Give all of a transaction's in one call, so that they are taken in order.
    pub async fn lock_users(&mut self, users: &[u64]) -> Result<()> {
        let numbers: BTreeSet<u64> = users.iter().map(|user| user % USER_LOCKS).collect();
        for number in numbers {
            self.lock(&format!("users {number}")).await?;
        }
        Ok(())
    }
}

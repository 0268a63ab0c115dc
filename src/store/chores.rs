//! When work on the whole database may next be done.

use super::damage::spare;
use super::{Result, Store};
use crate::clock::Time;

#[derive(Clone, Copy, Debug)]
pub enum Chore {
    Purge,
    Rebuild,
}

impl Chore {
    fn name(self) -> &'static str {
        match self {
            Chore::Purge => "purge",
            Chore::Rebuild => "rebuild",
        }
    }
}

impl Store {
    /// None if it was never put off.
    pub async fn chore_allowed_at(&self, chore: Chore) -> Result<Option<Time>> {
        let row = sqlx::query("SELECT * FROM chores WHERE name = $1")
            .bind(chore.name())
            .fetch_optional(&self.readers)
            .await?;
        let time = row.and_then(|row| spare(&row, "not_before", ("chores", "name")));
        Ok(time.map(Time))
    }

    pub async fn put_off_chore(&self, chore: Chore, until: Time) -> Result<()> {
        sqlx::query(
            "INSERT INTO chores (name, not_before) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET not_before = $2",
        )
        .bind(chore.name())
        .bind(until.0)
        .execute(&self.writers)
        .await
        .map(drop)
    }
}

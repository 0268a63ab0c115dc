//! Finding and deleting rows that are of no more use.

use super::damage::numbers;
use super::{BattleRow, Result, Store};
use crate::clock::Time;

impl Store {
    /// Battles created before `before` that were called off, or are over with no user in a seat,
    /// and for which no work is waiting. Oldest first, from the one that follows `after`.
    pub async fn spent_battles(
        &self,
        after: (Time, i64),
        before: Time,
        limit: i64,
    ) -> Result<Vec<BattleRow>> {
        sqlx::query(
            "SELECT * FROM battles
             WHERE (phase = 'off' OR (phase = 'over' AND player_a IS NULL AND player_b IS NULL))
                 AND (created_at, id) > ($1, $2) AND created_at < $3
                 AND NOT EXISTS (SELECT 1 FROM jobs WHERE parent = id AND parent_kind = 'battle')
                 AND NOT EXISTS (SELECT 1 FROM surfaces WHERE parent = id AND parent_kind = 'battle' AND due_at IS NOT NULL)
             ORDER BY created_at, id LIMIT $4",
        )
        .bind(after.0.0)
        .bind(after.1)
        .bind(before.0)
        .bind(limit)
        .fetch_all(&self.readers).await.map(BattleRow::read_all)
    }

    /// Tournaments created before `before` that were called off, and for which no work is waiting.
    pub async fn spent_tournaments(&self, before: Time) -> Result<Vec<i64>> {
        sqlx::query(
            "SELECT id FROM tournaments WHERE phase = 'off' AND created_at < $1
                 AND NOT EXISTS (SELECT 1 FROM jobs WHERE parent = id AND parent_kind = 'tournament')
                 AND NOT EXISTS (SELECT 1 FROM surfaces WHERE parent = id AND parent_kind = 'tournament' AND due_at IS NOT NULL)",
        )
        .bind(before.0)
        .fetch_all(&self.readers)
        .await
        .map(|rows| numbers(rows, ("tournaments", "id")))
    }

    /// Those due before `before` whose battle is gone or has ended. A result is still followed up.
    pub async fn purge_jobs(&self, before: Time) -> Result<()> {
        let deletion = "DELETE FROM jobs WHERE due_at < $1 AND parent_kind = 'battle' AND NOT EXISTS (
             SELECT 1 FROM battles
             WHERE id = parent AND (phase IN ('offered', 'playing') OR (phase = 'over' AND kind = 'follow-up')))";
        self.purge(deletion, before).await
    }

    pub async fn purge_tallies(&self, before: Time) -> Result<()> {
        (self.purge("DELETE FROM tallies WHERE ended_at < $1", before)).await
    }

    pub async fn purge_usages(&self, before: Time) -> Result<()> {
        (self.purge("DELETE FROM usages WHERE used_at < $1", before)).await
    }

    async fn purge(&self, deletion: &'static str, before: Time) -> Result<()> {
        let deletion = sqlx::query(deletion).bind(before.0);
        deletion.execute(&self.writers.slow()).await.map(drop)
    }
}

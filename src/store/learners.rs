//! Progress in the tutorial and the puzzles.

use super::{Result, Store};

impl Store {
    pub async fn progress(&self, user: u64) -> Result<Option<String>> {
        sqlx::query_scalar("SELECT progress FROM learners WHERE id = $1")
            .bind(user.cast_signed())
            .fetch_optional(&self.readers)
            .await
    }

    /// False if what is stored is no longer `old`.
    pub async fn swap_progress(&self, user: u64, old: Option<&str>, new: &str) -> Result<bool> {
        let user = user.cast_signed();
        let query = match old {
            Some(old) => {
                sqlx::query("UPDATE learners SET progress = $3 WHERE progress = $1 AND id = $2")
                    .bind(old)
            }
            None => sqlx::query(
                "INSERT INTO learners (id, progress) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            ),
        };
        let done = query.bind(user).bind(new).execute(&self.writers).await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn has_played(&self, user: u64) -> Result<bool> {
        let found = sqlx::query(
            "SELECT id FROM battles WHERE player_a = $1 AND phase IN ('playing', 'over')
             UNION ALL
             SELECT id FROM battles WHERE player_b = $1 AND phase IN ('playing', 'over')
             LIMIT 1",
        )
        .bind(user.cast_signed())
        .fetch_optional(&self.readers)
        .await?;
        Ok(found.is_some())
    }
}

//! Finding and deleting all that is kept about one user.

use super::{DocumentKind, Job, Result, Store};

/// What names a user outside their battles and rankings. A test searches all tables for what these miss.
const ERASURES: &[&str] = &[
    "DELETE FROM surfaces WHERE owner = $1",
    "UPDATE surfaces SET poster = NULL WHERE kind = 'mirror' AND poster = $1",
    "UPDATE listings SET views = views - 1 WHERE battle IN (SELECT battle FROM viewers WHERE viewer = $1)",
    "DELETE FROM viewers WHERE viewer = $1",
    "DELETE FROM decks WHERE owner = $1",
    "DELETE FROM learners WHERE id = $1",
    "DELETE FROM players WHERE id = $1",
    "DELETE FROM jobs WHERE parent_kind = 'user' AND parent = $1",
    "DELETE FROM surfaces WHERE parent_kind = 'user' AND parent = $1",
];

impl Store {
    /// The ids of all of a user's battles, oldest first.
    pub async fn battle_ids_of(&self, user: u64) -> Result<Vec<i64>> {
        sqlx::query_scalar(
            "SELECT id FROM battles WHERE player_a = $1 OR player_b = $1 OR patron = $1 ORDER BY created_at, id",
        )
        .bind(user.cast_signed())
        .fetch_all(&self.readers)
        .await
    }

    pub async fn battle_ids_viewed_by(&self, user: u64) -> Result<Vec<i64>> {
        sqlx::query_scalar("SELECT battle FROM viewers WHERE viewer = $1 ORDER BY battle")
            .bind(user.cast_signed())
            .fetch_all(&self.readers)
            .await
    }

    /// Nothing happens if `job` is done or replaced, since the user may have begun anew by now.
    pub async fn erase_user(&self, user: u64, job: Job) -> Result<()> {
        let mut tx = self.begin().await?;
        tx.hold_document(DocumentKind::Preferences, user).await?;
        if !tx.take_job(job).await? {
            return Ok(());
        }
        tx.delete_rankings(user).await?;
        for &erasure in ERASURES {
            let query = sqlx::query(erasure).bind(user.cast_signed());
            query.execute(&mut *tx.0).await?;
        }
        tx.commit().await
    }
}

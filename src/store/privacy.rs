//! Finding and deleting all that is kept about one user.

use super::damage::numbers;
use super::stub::stub;
use super::{DocumentKind, Job, Result, Store, Tx, route};

/// What names a user outside their battles and rankings. A test searches all tables for what these miss.
const ERASURES: &[&str] = &[
    "DELETE FROM surfaces WHERE owner = $1",
    "UPDATE surfaces SET poster = NULL WHERE kind = 'mirror' AND poster = $1",
    "UPDATE listings SET views = views - 1 WHERE battle IN (SELECT battle FROM viewers WHERE viewer = $1)",
    "DELETE FROM viewers WHERE viewer = $1",
    "DELETE FROM blocks WHERE owner = $1",
    "DELETE FROM lookouts WHERE player = $1",
    "DELETE FROM tournament_users WHERE member = $1",
    "DELETE FROM season_scores WHERE player = $1",
    "UPDATE crowns SET departed = 1 WHERE player = $1",
    "INSERT INTO jobs (parent_kind, parent, kind, route, due_at, leased_until)
     SELECT DISTINCT 'server', guild, 'crown', guild / 4194304, 0, 0 FROM crowns WHERE player = $1
     ON CONFLICT (parent_kind, parent, kind) DO UPDATE SET due_at = jobs.due_at - 1, leased_until = 0",
    "DELETE FROM decks WHERE owner = $1",
    "DELETE FROM campaigns WHERE id = $1",
    "DELETE FROM learners WHERE id = $1",
    // After the progress, which is held by whoever awards a title for it.
    "DELETE FROM titles WHERE id = $1",
    "DELETE FROM players WHERE id = $1",
    "DELETE FROM jobs WHERE parent_kind = 'user' AND parent = $1",
    "DELETE FROM surfaces WHERE parent_kind = 'user' AND parent = $1",
];

/// What protects other people goes on counting, with the user's [`stub`] in place of their id.
const STUBBINGS: &[&str] = &[
    "UPDATE tallies SET player = $2 WHERE player = $1",
    "UPDATE tallies SET opponent = $2 WHERE opponent = $1",
    "UPDATE usages SET actor = $2 WHERE actor = $1",
    "UPDATE usages SET target = $2 WHERE target = $1",
    "DELETE FROM blocks WHERE blocked = $1 AND owner IN (SELECT owner FROM blocks WHERE blocked = $2)",
    "UPDATE blocks SET blocked = $2, name = NULL WHERE blocked IN ($1, $2)",
];

impl Store {
    /// The ids of all of a user's battles, oldest first.
    pub async fn battle_ids_of(&self, user: u64) -> Result<Vec<i64>> {
        sqlx::query(
            "SELECT id FROM battles WHERE player_a = $1 OR player_b = $1 OR patron = $1 ORDER BY created_at, id",
        )
        .bind(user.cast_signed())
        .fetch_all(&self.readers)
        .await
        .map(|rows| numbers(rows, ("battles", "id")))
    }

    pub async fn battle_ids_viewed_by(&self, user: u64) -> Result<Vec<i64>> {
        sqlx::query("SELECT battle, viewer FROM viewers WHERE viewer = $1 ORDER BY battle")
            .bind(user.cast_signed())
            .fetch_all(&self.readers)
            .await
            .map(|rows| numbers(rows, ("viewers", "battle, viewer")))
    }

    /// Nothing happens if `job` is done or replaced, since the user may have begun anew by now.
    /// True if it has left the job `scrub` to be done.
    pub async fn erase_user(&self, user: u64, job: Job, scrub: Job) -> Result<bool> {
        let mut tx = self.begin_slow().await?;
        tx.hold_document(DocumentKind::Preferences, user).await?;
        if !tx.take_job(job).await? {
            return Ok(false);
        }
        tx.delete_standings(user).await?;
        for &erasure in ERASURES {
            let query = sqlx::query(erasure).bind(user.cast_signed());
            query.execute(&mut *tx.0).await?;
        }
        for &stubbing in STUBBINGS {
            let query = sqlx::query(stubbing).bind(user.cast_signed());
            query.bind(stub(user)).execute(&mut *tx.0).await?;
        }
        let needs_scrubbing = tx.needs_scrubbing();
        if needs_scrubbing {
            tx.put_job(scrub, route(None)).await?;
        }
        tx.commit().await?;
        Ok(needs_scrubbing)
    }
}

impl Tx {
    /// Whether the user has asked for their data to be deleted, and that is not finished yet.
    pub async fn is_erasing(&mut self, user: u64) -> Result<bool> {
        let job = sqlx::query(
            "SELECT kind FROM jobs WHERE parent = $1 AND parent_kind = 'user' AND kind = 'erase'",
        )
        .bind(user.cast_signed())
        .fetch_optional(&mut *self.0)
        .await?;
        Ok(job.is_some())
    }
}

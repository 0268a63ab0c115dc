//! Recent uses of whatever is rationed. [Lock](Tx::lock_users) the users before counting.

use super::damage::{Key, numbers, tuples};
use super::stub::stub;
use super::{Result, Store, Tx};
use crate::clock::Time;

const USAGES: Key = ("usages", "actor, kind");

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub kind: &'static str,
    pub actor: u64,
    /// The user at whom it was aimed, or the server in which it counts.
    pub target: Option<u64>,
    pub at: Time,
}

impl Store {
    /// The kind and time of each that a user made or was the target of, and whether they made it.
    pub async fn usages_of(&self, user: u64) -> Result<Vec<(String, Time, bool)>> {
        let rows = sqlx::query(
            "SELECT kind, used_at, actor FROM usages WHERE actor = $1 OR target = $1 ORDER BY used_at",
        )
        .bind(user.cast_signed())
        .fetch_all(&self.readers)
        .await?;
        let rows: Vec<(String, i64, i64)> = tuples(rows, USAGES);
        let read = |(kind, at, actor)| (kind, Time(at), actor == user.cast_signed());
        Ok(rows.into_iter().map(read).collect())
    }
}

impl Tx {
    /// When the actor made each of this kind after `since`, newest first.
    pub async fn usages_by(&mut self, kind: &str, actor: u64, since: Time) -> Result<Vec<Time>> {
        let rows = sqlx::query(
            "SELECT used_at, actor, kind FROM usages WHERE actor IN ($1, $2) AND kind = $3 AND used_at > $4 ORDER BY used_at DESC",
        )
        .bind(actor.cast_signed())
        .bind(stub(actor))
        .bind(kind)
        .bind(since.0)
        .fetch_all(&mut *self.0)
        .await?;
        Ok(numbers(rows, USAGES).into_iter().map(Time).collect())
    }

    /// How many of this kind were aimed at the target after `since`: by the actor, and by anyone.
    pub async fn count_usages_at(
        &mut self,
        kind: &str,
        actor: u64,
        target: u64,
        since: Time,
    ) -> Result<(i64, i64)> {
        sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE actor IN ($1, $2)), COUNT(*) FROM usages
             WHERE target IS NOT NULL AND target IN ($3, $4) AND kind = $5 AND used_at > $6",
        )
        .bind(actor.cast_signed())
        .bind(stub(actor))
        .bind(target.cast_signed())
        .bind(stub(target))
        .bind(kind)
        .bind(since.0)
        .fetch_one(&mut *self.0)
        .await
    }

    pub async fn add_usage(&mut self, usage: Usage) -> Result<()> {
        sqlx::query("INSERT INTO usages (kind, actor, target, used_at) VALUES ($1, $2, $3, $4)")
            .bind(usage.kind)
            .bind(usage.actor.cast_signed())
            .bind(usage.target.map(u64::cast_signed))
            .bind(usage.at.0)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }

    pub async fn forgive_usages(&mut self, kind: &str, actor: u64, target: u64) -> Result<()> {
        sqlx::query("DELETE FROM usages WHERE actor = $1 AND kind = $2 AND target = $3")
            .bind(actor.cast_signed())
            .bind(kind)
            .bind(target.cast_signed())
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}

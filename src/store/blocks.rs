//! Whom each user refuses to meet.

use sqlx::{Any, Executor};

use super::damage::tuples;
use super::stub::stub;
use super::{Result, Store, Tx};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Their id, or what stands for it: for a stranger from another server, or after they deleted their data.
    pub user: u64,
    /// As they were called when they were blocked. None once they have deleted their data.
    pub name: Option<String>,
}

impl Block {
    pub fn has_id(&self) -> bool {
        self.user.cast_signed() >= 0
    }

    pub fn is_of(&self, user: u64) -> bool {
        self.user == user || self.user.cast_signed() == stub(user)
    }
}

async fn has_blocked(
    from: impl Executor<'_, Database = Any>,
    owner: u64,
    other: u64,
) -> Result<bool> {
    let found = sqlx::query("SELECT owner FROM blocks WHERE owner = $1 AND blocked IN ($2, $3)")
        .bind(owner.cast_signed())
        .bind(other.cast_signed())
        .bind(stub(other))
        .fetch_all(from)
        .await?;
    Ok(!found.is_empty())
}

impl Store {
    pub async fn has_blocked(&self, owner: u64, other: u64) -> Result<bool> {
        has_blocked(&self.readers, owner, other).await
    }

    pub async fn blocks(&self, owner: u64) -> Result<Vec<Block>> {
        let rows = sqlx::query(
            "SELECT blocked, name, owner FROM blocks WHERE owner = $1 ORDER BY blocked",
        )
        .bind(owner.cast_signed())
        .fetch_all(&self.readers)
        .await?;
        let block = |(user, name): (i64, _)| Block {
            user: user.cast_unsigned(),
            name,
        };
        let rows = tuples(rows, ("blocks", "owner, blocked"));
        Ok(rows.into_iter().map(block).collect())
    }

    pub async fn delete_block(&self, owner: u64, blocked: u64) -> Result<()> {
        sqlx::query("DELETE FROM blocks WHERE owner = $1 AND blocked = $2")
            .bind(owner.cast_signed())
            .bind(blocked.cast_signed())
            .execute(&self.writers)
            .await
            .map(drop)
    }
}

impl Tx {
    pub async fn has_blocked(&mut self, owner: u64, other: u64) -> Result<bool> {
        has_blocked(&mut *self.0, owner, other).await
    }

    /// Takes the place of any earlier block of that user. Returns how many the owner then has.
    pub async fn put_block(
        &mut self,
        owner: u64,
        blocked: u64,
        name: &str,
        hides_id: bool,
    ) -> Result<usize> {
        sqlx::query("DELETE FROM blocks WHERE owner = $1 AND blocked IN ($2, $3)")
            .bind(owner.cast_signed())
            .bind(blocked.cast_signed())
            .bind(stub(blocked))
            .execute(&mut *self.0)
            .await?;
        sqlx::query("INSERT INTO blocks (owner, blocked, name) VALUES ($1, $2, $3)")
            .bind(owner.cast_signed())
            .bind(if hides_id {
                stub(blocked)
            } else {
                blocked.cast_signed()
            })
            .bind(name)
            .execute(&mut *self.0)
            .await?;
        let count: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM blocks WHERE owner = $1")
            .bind(owner.cast_signed())
            .fetch_one(&mut *self.0)
            .await?;
        Ok(count as usize)
    }
}

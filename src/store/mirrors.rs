//! The surfaces that `/watch` posts: who asked for each, and how many there are.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::damage::readable;
use super::surfaces::keyed;
use super::{Result, Store, Surface, SurfaceKey, Tx};

/// How many mirrors there are.
#[derive(Clone, Copy, Debug)]
pub struct MirrorCount {
    pub by_poster: i64,
    pub in_guild: i64,
    pub in_all: i64,
}

impl Store {
    pub async fn mirrors_by(&self, poster: u64) -> Result<Vec<Surface>> {
        sqlx::query(
            "SELECT * FROM surfaces WHERE kind = 'mirror' AND poster = $1 ORDER BY parent, owner",
        )
        .bind(poster.cast_signed())
        .fetch_all(&self.readers)
        .await
        .map(|rows| readable(rows, ("surfaces", "parent, kind, owner"), Surface::read))
    }

    /// Removes a mirror and returns it. With a `poster`, only if it is theirs.
    pub async fn take_mirror(
        &self,
        key: SurfaceKey,
        poster: Option<u64>,
    ) -> Result<Option<Surface>> {
        let taken = keyed(
            "DELETE FROM surfaces WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4 AND $5 IN (0, poster)
             RETURNING *",
            key,
        )
        .bind(poster.unwrap_or(0).cast_signed())
        .try_map(|row| Surface::read(&row));
        // Read to the end, since SQLite commits only then.
        Ok(taken.fetch_all(&self.writers).await?.pop())
    }
}

impl Tx {
    /// A surface as it is now and, if it is a mirror, who posted it.
    pub async fn surface_and_poster(
        &mut self,
        key: SurfaceKey,
    ) -> Result<Option<(Surface, Option<u64>)>> {
        let read = |row: AnyRow| {
            let poster: Option<i64> = row.try_get("poster")?;
            Ok((Surface::read(&row)?, poster.map(i64::cast_unsigned)))
        };
        keyed(
            "SELECT * FROM surfaces WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4",
            key,
        )
        .try_map(read)
        .fetch_optional(&mut *self.0)
        .await
    }

    /// Counts all mirrors but this one. No other can be added until the transaction ends.
    pub async fn count_other_mirrors(
        &mut self,
        key: SurfaceKey,
        poster: u64,
        guild: u64,
    ) -> Result<MirrorCount> {
        self.lock("mirrors").await?;
        let row = key.parent.query(
            "SELECT COUNT(*) FILTER (WHERE poster = $4) AS by_poster,
                    COUNT(*) FILTER (WHERE (SELECT guild FROM battles WHERE id = parent) = $5) AS in_guild,
                    COUNT(*) AS in_all
             FROM surfaces WHERE kind = 'mirror' AND NOT (parent_kind = $1 AND parent = $2 AND owner = $3)",
        )
        .bind(key.owner.cast_signed())
        .bind(poster.cast_signed())
        .bind(guild.cast_signed())
        .fetch_one(&mut *self.0)
        .await?;
        Ok(MirrorCount {
            by_poster: row.try_get("by_poster")?,
            in_guild: row.try_get("in_guild")?,
            in_all: row.try_get("in_all")?,
        })
    }

    pub async fn put_mirror(&mut self, mirror: &Surface, poster: u64) -> Result<()> {
        self.put_surface(mirror).await?;
        keyed(
            "UPDATE surfaces SET poster = $5 WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4",
            mirror.key,
        )
        .bind(poster.cast_signed())
        .execute(&mut *self.0)
        .await
        .map(drop)
    }
}

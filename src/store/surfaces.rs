use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, Row};

use super::damage::{LARGEST, has_parent, readable};
use super::{Parent, Result, Store, Tx, stored_as_text};
use crate::clock::Time;
use crate::sort::Sort;

stored_as_text! {
    pub enum SurfaceKind {
        /// The public message that began as the challenge.
        Board = "board",
        /// A player's private panel.
        Panel = "panel",
        /// An onlooker's private live view.
        View = "view",
        /// A public live board that `/watch` posted.
        Mirror = "mirror",
    }
}

impl SurfaceKind {
    /// The others are for onlookers.
    pub fn is_for_players(self) -> bool {
        matches!(self, SurfaceKind::Board | SurfaceKind::Panel)
    }
}

/// Outdated surfaces that take turns with each other, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SurfaceQueue {
    pub kind: SurfaceKind,
    pub urgent: bool,
}

impl SurfaceQueue {
    /// The most pressing first.
    pub const ALL: [SurfaceQueue; 8] = [
        SurfaceQueue::new(SurfaceKind::Panel, true),
        SurfaceQueue::new(SurfaceKind::Board, true),
        SurfaceQueue::new(SurfaceKind::Panel, false),
        SurfaceQueue::new(SurfaceKind::View, true),
        SurfaceQueue::new(SurfaceKind::Mirror, true),
        SurfaceQueue::new(SurfaceKind::View, false),
        SurfaceQueue::new(SurfaceKind::Mirror, false),
        SurfaceQueue::new(SurfaceKind::Board, false),
    ];

    const fn new(kind: SurfaceKind, urgent: bool) -> SurfaceQueue {
        SurfaceQueue { kind, urgent }
    }

    /// Its place in [`ALL`](Self::ALL).
    pub fn rank(self) -> usize {
        (SurfaceQueue::ALL
            .into_iter()
            .take_while(|&other| other != self))
        .count()
    }
}

/// Each queue is one run of an index, so that a backlog in one costs the others nothing.
/// With a bare parameter as its limit, SQLite would compile the statement again for each call.
static DUE_SURFACES: LazyLock<String> = LazyLock::new(|| {
    let is_whole = format!("{} AND +owner <= {LARGEST}", has_parent());
    let run = |queue: SurfaceQueue| {
        let (kind, urgent, limit) = (
            queue.kind.as_str(),
            u8::from(queue.urgent),
            queue.rank() + 5,
        );
        format!(
            "SELECT * FROM (
                 SELECT parent_kind, parent, kind, owner, urgent FROM surfaces
                 WHERE kind = '{kind}' AND urgent = {urgent} AND due_at <= $1 AND (route + $2 - $3) % $2 <= $4 - $3 AND {is_whole}
                 ORDER BY due_at LIMIT ${limit} + 0
             ) AS run"
        )
    };
    SurfaceQueue::ALL.map(run).join(" UNION ALL ")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SurfaceKey {
    pub parent: Parent,
    pub kind: SurfaceKind,
    /// Tells apart a parent's surfaces of one kind: a user, a mirror's channel, or a board's seat.
    pub owner: u64,
}

impl SurfaceKey {
    fn read(row: &AnyRow) -> Result<SurfaceKey> {
        Ok(SurfaceKey {
            parent: Parent::read(row)?,
            kind: SurfaceKind::read(row, "kind")?,
            owner: row.try_get::<i64, _>("owner")?.cast_unsigned(),
        })
    }
}

/// Where a message is. With neither token nor message it is still to be posted.
#[derive(Clone, PartialEq, Eq)]
pub struct Location {
    pub channel: u64,
    pub message: Option<u64>,
    /// An interaction's token and its expiry: the only way to edit a private message.
    pub token: Option<(String, Time)>,
}

impl Location {
    pub fn unposted(channel: u64) -> Location {
        Location {
            channel,
            message: None,
            token: None,
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "message {:?} in {}", self.message, self.channel)
    }
}

/// A message that is kept current.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surface {
    pub key: SurfaceKey,
    pub route: i64,
    pub location: Location,
    pub lang: String,
    /// Which screen it shows, in the screens' own notation.
    pub screen: String,
    /// As read. A write that names it does nothing if the surface has changed since.
    pub changes: i64,
    /// None while it is current.
    pub due: Option<Time>,
    pub urgent: bool,
    pub nonce: i64,
}

impl Surface {
    pub fn queue(&self) -> SurfaceQueue {
        SurfaceQueue::new(self.key.kind, self.urgent)
    }

    pub(super) fn read(row: &AnyRow) -> Result<Surface> {
        let token: Option<String> = row.try_get("token")?;
        let expiry: Option<i64> = row.try_get("expires_at")?;
        Ok(Surface {
            key: SurfaceKey::read(row)?,
            route: row.try_get("route")?,
            location: Location {
                channel: row.try_get::<i64, _>("channel")?.cast_unsigned(),
                message: row
                    .try_get::<Option<i64>, _>("message")?
                    .map(i64::cast_unsigned),
                token: token.zip(expiry.map(Time)),
            },
            lang: row.try_get("lang")?,
            screen: row.try_get("screen")?,
            changes: row.try_get("changes")?,
            due: row.try_get::<Option<i64>, _>("due_at")?.map(Time),
            urgent: row.try_get::<i64, _>("urgent")? != 0,
            nonce: row.try_get("nonce")?,
        })
    }
}

/// A statement whose first four parameters are the key. The frequent ones cast the kind: SQLite
/// would compile them again for each call, to see whether the index of mirrors applies.
pub(super) fn keyed(sql: &'static str, key: SurfaceKey) -> Query<'static, Any, AnyArguments> {
    key.parent
        .query(sql)
        .bind(key.kind.as_str())
        .bind(key.owner.cast_signed())
}

impl Store {
    pub async fn surface(&self, key: SurfaceKey) -> Result<Option<Surface>> {
        keyed(
            "SELECT * FROM surfaces WHERE parent_kind = $1 AND parent = $2 AND kind = CAST($3 AS TEXT) AND owner = $4",
            key,
        )
        .try_map(|row| Surface::read(&row))
        .fetch_optional(&self.readers)
        .await
    }

    /// The message of each of a parent's public surfaces. None is one that is still to be posted.
    pub async fn public_messages(&self, parent: Parent) -> Result<Vec<Option<u64>>> {
        let read = |row: AnyRow| Ok(row.try_get::<Option<i64>, _>(0)?.map(i64::cast_unsigned));
        parent
            .query("SELECT message FROM surfaces WHERE parent_kind = $1 AND parent = $2 AND token IS NULL")
            .try_map(read)
            .fetch_all(&self.readers)
            .await
    }

    pub async fn unposted_surfaces(&self) -> Result<Vec<SurfaceKey>> {
        let rows = sqlx::query(
            "SELECT * FROM surfaces WHERE due_at IS NOT NULL AND message IS NULL AND token IS NULL",
        );
        let rows = rows.fetch_all(&self.readers).await?;
        Ok(readable(rows, ("surfaces", "parent"), SurfaceKey::read))
    }

    /// The head of each queue, of the surfaces that some shards look after. The range may wrap round.
    pub async fn due_surfaces(
        &self,
        now: Time,
        shards: &RangeInclusive<u32>,
        shard_count: u32,
        limit: impl Fn(SurfaceQueue) -> usize,
    ) -> Result<Vec<(SurfaceQueue, SurfaceKey)>> {
        let mut query = sqlx::query(DUE_SURFACES.as_str())
            .bind(now.0)
            .bind(i64::from(shard_count))
            .bind(i64::from(*shards.start()))
            .bind(i64::from(*shards.end()));
        for queue in SurfaceQueue::ALL {
            query = query.bind(limit(queue) as i64);
        }
        let read = |row: AnyRow| {
            let key = SurfaceKey::read(&row)?;
            Ok((
                SurfaceQueue::new(key.kind, row.try_get::<i64, _>("urgent")? != 0),
                key,
            ))
        };
        let mut due = query.try_map(read).fetch_all(&self.readers).await?;
        due.order_by_key(|(queue, _)| queue.rank());
        Ok(due)
    }

    /// When the first surface after `now` falls due.
    pub async fn next_surface_due(&self, now: Time) -> Result<Option<Time>> {
        self.next_due("surfaces", now).await
    }

    /// Records a delivery. If the surface changed meanwhile it stays due: at once if urgent, else at `later`.
    /// That counts as a change too, since this delivery may have landed on top of another process's newer one.
    /// Otherwise it is next due at `next`, if ever. False if the surface is gone.
    pub async fn surface_shown(
        &self,
        surface: &Surface,
        later: Time,
        next: Option<Time>,
    ) -> Result<bool> {
        keyed(
            "UPDATE surfaces SET
                 due_at = CASE WHEN changes = $5 THEN $7 WHEN urgent = 1 THEN due_at ELSE $6 END,
                 changes = CASE WHEN changes = $5 THEN changes ELSE changes + 1 END,
                 urgent = CASE WHEN changes = $5 THEN 0 ELSE urgent END
             WHERE parent_kind = $1 AND parent = $2 AND kind = CAST($3 AS TEXT) AND owner = $4",
            surface.key,
        )
        .bind(surface.changes)
        .bind(later.0)
        .bind(next.map(|next| next.0))
        .execute(&self.writers.unflushed())
        .await
        .map(|done| done.rows_affected() == 1)
    }

    /// Makes a surface due at `due`, whatever it is thought to show.
    pub async fn resend_surface(&self, key: SurfaceKey, due: Time) -> Result<()> {
        keyed("UPDATE surfaces SET due_at = $5, changes = changes + 1 WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4", key)
            .bind(due.0)
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// Puts a surface off, unless it has changed since it was read: that may be more pressing.
    pub async fn postpone_surface(&self, surface: &Surface, due: Time) -> Result<()> {
        keyed("UPDATE surfaces SET due_at = $6 WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4 AND changes = $5", surface.key)
            .bind(surface.changes)
            .bind(due.0)
            .execute(&self.writers.unflushed())
            .await
            .map(drop)
    }

    /// Records which message a surface now is, or that it must be posted again.
    pub async fn set_surface_message(&self, key: SurfaceKey, message: Option<u64>) -> Result<()> {
        keyed("UPDATE surfaces SET message = $5, nonce = nonce + 1 WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4", key)
            .bind(message.map(u64::cast_signed))
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// Records the outcome of one posting. False if the surface no longer waits for it.
    pub async fn set_posted_message(&self, surface: &Surface, message: u64) -> Result<bool> {
        let done = keyed(
            "UPDATE surfaces SET message = $5, nonce = nonce + 1
             WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4 AND (nonce = $6 OR message = $5)",
            surface.key,
        )
        .bind(message.cast_signed())
        .bind(surface.nonce)
        .execute(&self.writers)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Stops following with this surface, unless it has changed since it was read.
    pub async fn delete_surface(&self, surface: &Surface) -> Result<()> {
        keyed(
            "DELETE FROM surfaces WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4 AND changes = $5",
            surface.key,
        )
        .bind(surface.changes)
        .execute(&self.writers)
        .await
        .map(drop)
    }

    /// Stops following with a message that is gone, whatever it should show by now. One that has taken its place stays.
    pub async fn delete_lost_surface(&self, surface: &Surface) -> Result<()> {
        let token = surface.location.token.clone().unwrap_or_default().0;
        keyed(
            "DELETE FROM surfaces WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4 AND nonce = $5 AND COALESCE(token, '') = $6",
            surface.key,
        )
        .bind(surface.nonce)
        .bind(token)
        .execute(&self.writers)
        .await
        .map(drop)
    }

    pub async fn purge_expired_tokens(&self, now: Time) -> Result<()> {
        sqlx::query("DELETE FROM surfaces WHERE expires_at <= $1")
            .bind(now.0)
            .execute(&self.writers.slow())
            .await
            .map(drop)
    }
}

impl Tx {
    pub async fn put_surface(&mut self, surface: &Surface) -> Result<()> {
        let token = surface.location.token.as_ref();
        keyed(
            "INSERT INTO surfaces (parent_kind, parent, kind, owner, route, channel, message, token, expires_at, lang, screen, due_at, urgent, nonce, changes)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 0)
             ON CONFLICT (parent_kind, parent, kind, owner) DO UPDATE SET
                 route = $5, channel = $6, message = $7, token = $8, expires_at = $9, lang = $10, screen = $11,
                 due_at = $12, urgent = $13, nonce = $14, changes = surfaces.changes + 1",
            surface.key,
        )
        .bind(surface.route)
        .bind(surface.location.channel.cast_signed())
        .bind(surface.location.message.map(u64::cast_signed))
        .bind(token.map(|(token, _)| token.clone()))
        .bind(token.map(|(_, expiry)| expiry.0))
        .bind(&surface.lang)
        .bind(&surface.screen)
        .bind(surface.due.map(|due| due.0))
        .bind(i64::from(surface.urgent))
        .bind(surface.nonce)
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    /// Removes a surface, and returns it as it was.
    pub async fn take_surface(&mut self, key: SurfaceKey) -> Result<Option<Surface>> {
        keyed("DELETE FROM surfaces WHERE parent_kind = $1 AND parent = $2 AND kind = $3 AND owner = $4 RETURNING *", key)
            .try_map(|row| Surface::read(&row))
            .fetch_all(&mut *self.0)
            .await
            .map(|mut taken| taken.pop())
    }

    /// Makes all of a parent's surfaces due by `due`.
    pub async fn outdate_surfaces(
        &mut self,
        parent: Parent,
        due: Time,
        urgent: bool,
    ) -> Result<()> {
        parent
            .query(
                "UPDATE surfaces SET changes = changes + 1, urgent = urgent | $4,
                 due_at = CASE WHEN due_at < $3 THEN due_at ELSE $3 END
             WHERE parent_kind = $1 AND parent = $2",
            )
            .bind(due.0)
            .bind(i64::from(urgent))
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}

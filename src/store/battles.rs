use sqlx::Row;
use sqlx::any::AnyRow;

use super::damage::{numbers, readable};
use super::{Result, Store, Tx, stored_as_text};
use crate::clock::Time;

stored_as_text! {
    pub enum Phase {
        Offered = "offered",
        Playing = "playing",
        Over = "over",
        CalledOff = "off",
    }
}

/// A battle's state, with the parts of it that queries need.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleRow {
    pub id: i64,
    pub revision: i64,
    pub guild: Option<u64>,
    pub format: String,
    pub phase: Phase,
    pub listed: bool,
    pub players: [Option<u64>; 2],
    pub patron: Option<u64>,
    pub created: Time,
    pub state: String,
}

impl BattleRow {
    pub(super) fn read_all(rows: Vec<AnyRow>) -> Vec<BattleRow> {
        readable(rows, ("battles", "id"), BattleRow::read)
    }

    pub(super) fn read(row: &AnyRow) -> Result<BattleRow> {
        let user = |column| {
            Ok::<_, sqlx::Error>(
                row.try_get::<Option<i64>, _>(column)?
                    .map(i64::cast_unsigned),
            )
        };
        Ok(BattleRow {
            id: row.try_get("id")?,
            revision: row.try_get("revision")?,
            guild: user("guild")?.filter(|&guild| guild != 0),
            format: row.try_get("format")?,
            phase: Phase::read(row, "phase")?,
            listed: row.try_get::<i64, _>("listed")? != 0,
            players: [user("player_a")?, user("player_b")?],
            patron: user("patron")?,
            created: Time(row.try_get("created_at")?),
            state: row.try_get("state")?,
        })
    }
}

impl Store {
    pub async fn battle(&self, id: i64) -> Result<Option<BattleRow>> {
        sqlx::query("SELECT * FROM battles WHERE id = $1")
            .bind(id)
            .try_map(|row| BattleRow::read(&row))
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn battle_from(&self, origin: &str) -> Result<Option<BattleRow>> {
        sqlx::query("SELECT * FROM battles WHERE origin = $1")
            .bind(origin)
            .try_map(|row| BattleRow::read(&row))
            .fetch_optional(&self.readers)
            .await
    }

    /// A user's challenges and unfinished battles, newest first. The challenges that they have
    /// received come after all the rest, since others decide how many of those there are.
    pub async fn open_battles(&self, user: u64, limit: i64) -> Result<Vec<BattleRow>> {
        sqlx::query(
            "SELECT *, 0 AS received FROM battles WHERE player_a = $1 AND phase IN ('offered', 'playing')
             UNION ALL
             SELECT *, 0 AS received FROM battles WHERE player_b = $1 AND phase = 'playing'
             UNION ALL
             SELECT *, 1 AS received FROM battles WHERE player_b = $1 AND phase = 'offered'
             ORDER BY received, created_at DESC LIMIT $2",
        )
        .bind(user.cast_signed())
        .bind(limit)
        .fetch_all(&self.readers)
        .await
        .map(BattleRow::read_all)
    }

    /// A server's challenges and unfinished battles, listed or not, newest first.
    pub async fn open_in_server(
        &self,
        guild: u64,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<BattleRow>> {
        sqlx::query(
            "SELECT * FROM battles WHERE guild = $1 AND phase IN ('offered', 'playing')
             UNION ALL
             SELECT battles.* FROM crossings JOIN battles ON id = battle
             WHERE crossings.guild = $1 AND phase IN ('offered', 'playing')
             ORDER BY created_at DESC, id LIMIT $3 OFFSET $2",
        )
        .bind(guild.cast_signed())
        .bind(skip)
        .bind(limit)
        .fetch_all(&self.readers)
        .await
        .map(BattleRow::read_all)
    }

    /// The challenges that one user has made to another and that are still open.
    pub async fn challenges_between(&self, host: u64, invited: u64) -> Result<Vec<i64>> {
        sqlx::query(
            "SELECT id FROM battles WHERE player_a = $1 AND phase = 'offered' AND player_b = $2",
        )
        .bind(host.cast_signed())
        .bind(invited.cast_signed())
        .fetch_all(&self.readers)
        .await
        .map(|rows| numbers(rows, ("battles", "id")))
    }

    /// The latest battle or challenge with each other user whom this one has met, newest first.
    pub async fn latest_meetings(&self, user: u64, limit: i64) -> Result<Vec<BattleRow>> {
        sqlx::query(
            "SELECT * FROM battles WHERE id IN (
                 SELECT id FROM (
                     SELECT id, created_at, ROW_NUMBER() OVER (PARTITION BY other ORDER BY created_at DESC) AS recency FROM (
                         SELECT id, created_at, player_b AS other FROM battles WHERE player_a = $1
                         UNION ALL
                         SELECT id, created_at, player_a AS other FROM battles WHERE player_b = $1
                     ) AS met WHERE other IS NOT NULL
                 ) AS numbered WHERE recency = 1 ORDER BY created_at DESC LIMIT $2
             ) ORDER BY created_at DESC",
        )
        .bind(user.cast_signed())
        .bind(limit)
        .fetch_all(&self.readers).await.map(BattleRow::read_all)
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

    pub async fn count_playing(&self) -> Result<i64> {
        sqlx::query_scalar("SELECT COUNT(*) FROM battles WHERE phase = 'playing'")
            .fetch_one(&self.readers)
            .await
    }
}

impl Tx {
    /// A user's unfinished battles, and the challenges that they have made.
    pub async fn own_open_battles(&mut self, user: u64) -> Result<Vec<BattleRow>> {
        sqlx::query(
            "SELECT * FROM battles WHERE player_a = $1 AND phase IN ('offered', 'playing')
             UNION ALL
             SELECT * FROM battles WHERE player_b = $1 AND phase = 'playing'",
        )
        .bind(user.cast_signed())
        .fetch_all(&mut *self.0)
        .await
        .map(BattleRow::read_all)
    }

    /// How many are running: for this patron, and for anyone.
    pub async fn count_simulations(&mut self, patron: u64) -> Result<(i64, i64)> {
        sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE patron = $1), COUNT(*) FROM battles
             WHERE player_a IS NULL AND phase = 'playing' AND player_b IS NULL",
        )
        .bind(patron.cast_signed())
        .fetch_one(&mut *self.0)
        .await
    }

    /// False if the id or the origin is taken.
    pub async fn insert_battle(&mut self, row: &BattleRow, origin: &str) -> Result<bool> {
        let done = sqlx::query(
            "INSERT INTO battles (id, origin, revision, guild, format, phase, listed, player_a, player_b, created_at, state, patron)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING",
        )
        .bind(row.id)
        .bind(origin)
        .bind(row.revision)
        .bind(row.guild.unwrap_or(0).cast_signed())
        .bind(&row.format)
        .bind(row.phase.as_str())
        .bind(i64::from(row.listed))
        .bind(row.players[0].map(u64::cast_signed))
        .bind(row.players[1].map(u64::cast_signed))
        .bind(row.created.0).bind(&row.state).bind(row.patron.map(u64::cast_signed))
        .execute(&mut *self.0)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Holds the battle against other writers until the commit. False if it has left that revision.
    pub async fn hold_battle(&mut self, id: i64, revision: i64) -> Result<bool> {
        let done =
            sqlx::query("UPDATE battles SET revision = revision WHERE id = $1 AND revision = $2")
                .bind(id)
                .bind(revision)
                .execute(&mut *self.0)
                .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Holds the battle against other writers until the commit, at whatever revision.
    pub async fn lock_battle(&mut self, id: i64) -> Result<()> {
        sqlx::query("UPDATE battles SET revision = revision WHERE id = $1")
            .bind(id)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }

    /// Calls off an open battle of this server without reading it. False if there is none.
    pub async fn shelve_battle(&mut self, id: i64, guild: u64) -> Result<bool> {
        let done = sqlx::query(
            "UPDATE battles SET phase = 'off', revision = revision + 1 WHERE id = $1 AND guild = $2 AND phase NOT IN ('over', 'off')",
        )
        .bind(id)
        .bind(guild.cast_signed())
        .execute(&mut *self.0)
        .await?;
        if done.rows_affected() == 1 {
            self.delete_dependants(id).await?;
        }
        Ok(done.rows_affected() == 1)
    }

    pub async fn delete_battle(&mut self, id: i64) -> Result<()> {
        self.delete_dependants(id).await?;
        let deletion = sqlx::query("DELETE FROM battles WHERE id = $1").bind(id);
        deletion.execute(&mut *self.0).await.map(drop)
    }

    async fn delete_dependants(&mut self, id: i64) -> Result<()> {
        for deletion in [
            "DELETE FROM jobs WHERE parent_kind = 'battle' AND parent = $1",
            "DELETE FROM surfaces WHERE parent_kind = 'battle' AND parent = $1",
        ] {
            sqlx::query(deletion).bind(id).execute(&mut *self.0).await?;
        }
        self.unlist(id).await
    }

    /// Replaces the revision before the row's. False if someone else already has.
    pub async fn update_battle(&mut self, row: &BattleRow) -> Result<bool> {
        // SQLite rewrites every index of a column that is set, and an order changes none of those.
        for update in [
            "UPDATE battles SET revision = $2, state = $3 WHERE id = $1 AND revision = $2 - 1
                 AND (phase, player_a, player_b, patron, listed) IS NOT DISTINCT FROM ($4, $5, $6, $7, $8)",
            "UPDATE battles SET revision = $2, state = $3, phase = $4, player_a = $5, player_b = $6, patron = $7, listed = $8
             WHERE id = $1 AND revision = $2 - 1",
        ] {
            let done = sqlx::query(update)
                .bind(row.id)
                .bind(row.revision)
                .bind(&row.state)
                .bind(row.phase.as_str())
                .bind(row.players[0].map(u64::cast_signed))
                .bind(row.players[1].map(u64::cast_signed))
                .bind(row.patron.map(u64::cast_signed))
                .bind(i64::from(row.listed))
                .execute(&mut *self.0)
                .await?;
            if done.rows_affected() == 1 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

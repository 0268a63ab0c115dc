use sqlx::any::AnyRow;
use sqlx::{Any, Executor, Row};

use super::damage::{Key, numbers, readable, tuples};
use super::{Phase, Result, Store, Tx};
use crate::clock::Time;

const USERS: Key = ("tournament_users", "member, tournament");

/// All that is read of a tournament, so that no other column can make it unreadable.
#[derive(Clone, Debug)]
pub struct TournamentRow {
    pub id: i64,
    pub state: String,
}

/// The parts of a tournament's state that queries need.
#[derive(Clone, Copy, Debug)]
pub struct TournamentFacts {
    pub guild: u64,
    pub organiser: Option<u64>,
    pub phase: Phase,
    pub created: Time,
}

impl TournamentRow {
    fn read_all(rows: Vec<AnyRow>) -> Vec<TournamentRow> {
        readable(rows, ("tournaments", "id"), TournamentRow::read)
    }

    fn read(row: &AnyRow) -> Result<TournamentRow> {
        Ok(TournamentRow {
            id: row.try_get("id")?,
            state: row.try_get("state")?,
        })
    }
}

async fn open_in_server(
    database: impl Executor<'_, Database = Any>,
    guild: u64,
) -> Result<Vec<TournamentRow>> {
    sqlx::query(
        "SELECT id, state FROM tournaments
         WHERE guild = $1 AND phase IN ('offered', 'playing') ORDER BY created_at, id",
    )
    .bind(guild.cast_signed())
    .fetch_all(database)
    .await
    .map(TournamentRow::read_all)
}

impl Store {
    pub async fn tournament(&self, id: i64) -> Result<Option<TournamentRow>> {
        sqlx::query("SELECT id, state FROM tournaments WHERE id = $1")
            .bind(id)
            .try_map(|row| TournamentRow::read(&row))
            .fetch_optional(&self.readers)
            .await
    }

    /// A server's unfinished tournaments and then its finished ones, each newest first.
    pub async fn tournaments_in(
        &self,
        guild: u64,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<TournamentRow>> {
        sqlx::query(
            "SELECT id, state FROM tournaments WHERE guild = $1 AND phase <> 'off'
             ORDER BY phase = 'over', created_at DESC, id LIMIT $3 OFFSET $2",
        )
        .bind(guild.cast_signed())
        .bind(skip)
        .bind(limit)
        .fetch_all(&self.readers)
        .await
        .map(TournamentRow::read_all)
    }

    pub async fn open_tournaments_in(&self, guild: u64) -> Result<Vec<TournamentRow>> {
        open_in_server(&self.readers, guild).await
    }

    /// The unfinished tournaments that name a user, oldest first.
    pub async fn open_tournaments_of(&self, user: u64) -> Result<Vec<TournamentRow>> {
        sqlx::query(
            "SELECT id, state FROM tournament_users JOIN tournaments ON id = tournament
             WHERE member = $1 AND phase IN ('offered', 'playing') ORDER BY created_at, id",
        )
        .bind(user.cast_signed())
        .fetch_all(&self.readers)
        .await
        .map(TournamentRow::read_all)
    }

    pub async fn tournament_ids_of(&self, user: u64) -> Result<Vec<i64>> {
        sqlx::query("SELECT tournament, member FROM tournament_users WHERE member = $1 ORDER BY 1")
            .bind(user.cast_signed())
            .fetch_all(&self.readers)
            .await
            .map(|rows| numbers(rows, USERS))
    }

    /// Each tournament of a server in which a user won a medal, with the medal, newest first.
    pub async fn medals(&self, guild: u64, user: u64) -> Result<Vec<(i64, i64)>> {
        sqlx::query(
            "SELECT tournament, medal, member FROM tournament_users JOIN tournaments ON id = tournament
             WHERE member = $1 AND guild = $2 AND medal IS NOT NULL ORDER BY created_at DESC, id",
        )
        .bind(user.cast_signed())
        .bind(guild.cast_signed())
        .fetch_all(&self.readers)
        .await
        .map(|rows| tuples(rows, USERS))
    }
}

impl Tx {
    pub async fn open_tournaments_in(&mut self, guild: u64) -> Result<Vec<TournamentRow>> {
        open_in_server(&mut *self.0, guild).await
    }

    pub async fn has_tournament_from(&mut self, origin: &str) -> Result<bool> {
        let found = sqlx::query("SELECT id FROM tournaments WHERE origin = $1").bind(origin);
        Ok(found.fetch_optional(&mut *self.0).await?.is_some())
    }

    /// False if the id or the origin is taken.
    pub async fn insert_tournament(
        &mut self,
        row: &TournamentRow,
        facts: TournamentFacts,
        origin: &str,
    ) -> Result<bool> {
        let done = sqlx::query(
            "INSERT INTO tournaments (id, origin, guild, organiser, phase, created_at, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        )
        .bind(row.id)
        .bind(origin)
        .bind(facts.guild.cast_signed())
        .bind(facts.organiser.map(u64::cast_signed))
        .bind(facts.phase.as_str())
        .bind(facts.created.0)
        .bind(&row.state)
        .execute(&mut *self.0)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Holds it against other writers until the commit, and returns it.
    pub async fn hold_tournament(&mut self, id: i64) -> Result<Option<TournamentRow>> {
        sqlx::query("UPDATE tournaments SET phase = phase WHERE id = $1 RETURNING id, state")
            .bind(id)
            .try_map(|row| TournamentRow::read(&row))
            .fetch_optional(&mut *self.0)
            .await
    }

    /// It must be [held](Tx::hold_tournament).
    pub async fn update_tournament(
        &mut self,
        row: &TournamentRow,
        facts: TournamentFacts,
    ) -> Result<()> {
        sqlx::query("UPDATE tournaments SET organiser = $2, phase = $3, state = $4 WHERE id = $1")
            .bind(row.id)
            .bind(facts.organiser.map(u64::cast_signed))
            .bind(facts.phase.as_str())
            .bind(&row.state)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }

    pub async fn put_tournament_user(
        &mut self,
        id: i64,
        user: u64,
        medal: Option<i64>,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO tournament_users (member, tournament, medal) VALUES ($1, $2, $3)
             ON CONFLICT (member, tournament) DO UPDATE SET medal = excluded.medal",
        )
        .bind(user.cast_signed())
        .bind(id)
        .bind(medal)
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    pub async fn delete_tournament_user(&mut self, id: i64, user: u64) -> Result<()> {
        sqlx::query("DELETE FROM tournament_users WHERE member = $1 AND tournament = $2")
            .bind(user.cast_signed())
            .bind(id)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }

    pub async fn delete_tournament(&mut self, id: i64) -> Result<()> {
        for deletion in [
            "DELETE FROM jobs WHERE parent_kind = 'tournament' AND parent = $1",
            "DELETE FROM surfaces WHERE parent_kind = 'tournament' AND parent = $1",
            "DELETE FROM tournament_users WHERE tournament = $1",
            "DELETE FROM tournaments WHERE id = $1",
        ] {
            sqlx::query(deletion).bind(id).execute(&mut *self.0).await?;
        }
        Ok(())
    }
}

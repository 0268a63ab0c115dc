//! Challenges that wait for an opponent, battles between servers, and who wants to hear of a challenge.

use super::damage::{Key, numbers, tuples};
use super::{BattleRow, Phase, Result, Store, Tx, route};
use crate::clock::Time;

/// The oldest so many, of a server's and of those from anywhere.
const WAITING_READ: i64 = 200;
const LOOKOUTS: Key = ("lookouts", "player, guild");

/// How an open battle reaches beyond its own server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    /// It waits for an opponent from anywhere.
    Sought,
    /// The other player is in this server.
    To(u64),
}

impl Tx {
    /// The server's challenges that name nobody and, with `anywhere`, other servers' that allow that.
    /// No other transaction can ask until this one ends, so of two challenges one always sees the other.
    pub async fn hold_waiting(
        &mut self,
        guild: u64,
        format: &str,
        anywhere: bool,
    ) -> Result<Vec<BattleRow>> {
        self.lock("pairing").await?;
        sqlx::query(
            "SELECT * FROM (
                 SELECT * FROM battles
                 WHERE guild = $1 AND phase IN ('offered', 'playing') AND player_b IS NULL AND phase = 'offered' AND format = $2
                 ORDER BY created_at LIMIT $3
             ) AS here UNION ALL SELECT * FROM (
                 SELECT battles.* FROM crossings JOIN battles ON id = battle
                 WHERE crossings.guild = 0 AND battles.guild <> $1 AND phase = 'offered' AND format = $2
                 ORDER BY created_at LIMIT $4
             ) AS elsewhere",
        )
        .bind(guild.cast_signed())
        .bind(format)
        .bind(WAITING_READ)
        .bind(if anywhere { WAITING_READ } else { 0 })
        .fetch_all(&mut *self.0).await.map(BattleRow::read_all)
    }

    pub async fn duels_of(&mut self, user: u64) -> Result<Vec<BattleRow>> {
        sqlx::query(
            "SELECT * FROM battles WHERE player_a = $1 AND phase = 'playing' AND player_b IS NOT NULL
             UNION ALL
             SELECT * FROM battles WHERE player_b = $1 AND phase = 'playing' AND player_a IS NOT NULL",
        )
        .bind(user.cast_signed())
        .fetch_all(&mut *self.0).await.map(BattleRow::read_all)
    }

    pub async fn set_crossing(&mut self, battle: i64, crossing: Option<Crossing>) -> Result<()> {
        let put = |guild: Option<u64>| {
            sqlx::query(
                "INSERT INTO crossings (battle, guild, route) VALUES ($1, $2, $3)
                 ON CONFLICT (battle) DO UPDATE SET guild = $2, route = $3",
            )
            .bind(battle)
            .bind(guild.unwrap_or(0).cast_signed())
            .bind(route(guild))
        };
        let query = match crossing {
            Some(Crossing::Sought) => put(None),
            Some(Crossing::To(guild)) => put(Some(guild)),
            None => sqlx::query("DELETE FROM crossings WHERE battle = $1").bind(battle),
        };
        query.execute(&mut *self.0).await.map(drop)
    }
}

impl Store {
    /// The newest of a server's listed open challenges, or battles between two people, and how many there are.
    pub async fn in_lobby(
        &self,
        guild: u64,
        phase: Phase,
        limit: i64,
    ) -> Result<(Vec<BattleRow>, i64)> {
        let rows = sqlx::query(
            "SELECT *, COUNT(*) OVER () AS found FROM battles
             WHERE guild = $1 AND phase IN ('offered', 'playing') AND phase = $2 AND listed = 1
                 AND player_a IS NOT NULL AND (player_b IS NULL) = (phase = 'offered')
             ORDER BY created_at DESC, id LIMIT $3",
        )
        .bind(guild.cast_signed())
        .bind(phase.as_str())
        .bind(limit)
        .fetch_all(&self.readers)
        .await?;
        let found = (rows.first()).map_or(Ok(0), |row| sqlx::Row::try_get(row, "found"))?;
        Ok((BattleRow::read_all(rows), found))
    }

    /// The servers in which a user is on the lookout, and when they were last told in each.
    pub async fn lookouts_of(&self, player: u64) -> Result<Vec<(u64, Time)>> {
        let rows = sqlx::query(
            "SELECT guild, told_at, player FROM lookouts WHERE player = $1 ORDER BY guild",
        )
        .bind(player.cast_signed())
        .fetch_all(&self.readers)
        .await?;
        let read = |(guild, told): (i64, i64)| (guild.cast_unsigned(), Time(told));
        Ok(tuples(rows, LOOKOUTS).into_iter().map(read).collect())
    }

    pub async fn set_lookout(&self, guild: u64, player: u64, on: bool) -> Result<()> {
        sqlx::query(match on {
            true => {
                "INSERT INTO lookouts (guild, player, told_at) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM lookouts WHERE guild = $1 AND player = $2",
        })
        .bind(guild.cast_signed())
        .bind(player.cast_signed())
        .execute(&self.writers)
        .await
        .map(drop)
    }

    /// Those already picked for this battle, and then those who have heard nothing since `since`, longest first.
    pub async fn lookouts_to_tell(
        &self,
        guild: u64,
        battle: i64,
        since: Time,
        limit: i64,
    ) -> Result<Vec<u64>> {
        let rows = sqlx::query(
            "SELECT player, guild FROM lookouts WHERE guild = $1 AND (told_of = $2 OR told_at <= $3)
             ORDER BY CASE WHEN told_of = $2 THEN 0 ELSE 1 END, told_at, player LIMIT $4",
        )
        .bind(guild.cast_signed())
        .bind(battle)
        .bind(since.0)
        .bind(limit)
        .fetch_all(&self.readers)
        .await?;
        let players = numbers(rows, LOOKOUTS).into_iter();
        Ok(players.map(i64::cast_unsigned).collect())
    }

    /// Spends a lookout's turn on this battle. False if another battle has had it since `since`.
    pub async fn pick_lookout(
        &self,
        (guild, player): (u64, u64),
        battle: i64,
        since: Time,
        now: Time,
    ) -> Result<bool> {
        let done = sqlx::query(
            "UPDATE lookouts SET told_at = $5, told_of = $3
             WHERE guild = $1 AND player = $2 AND (told_of = $3 OR told_at <= $4)",
        )
        .bind(guild.cast_signed())
        .bind(player.cast_signed())
        .bind(battle)
        .bind(since.0)
        .bind(now.0)
        .execute(&self.writers)
        .await?;
        Ok(done.rows_affected() == 1)
    }
}

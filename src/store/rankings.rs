use std::collections::BTreeMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::damage::{Key, readable, spare};
use super::stub::stub;
use super::{Result, Store, Tx};
use crate::clock::Time;

/// Twenty rating points. The stored counts depend on it.
const BAND_WIDTH: i64 = 20_000;
const STANDINGS: Key = ("standings", "guild, player");

#[derive(Clone, Debug, PartialEq)]
pub struct StandingRow {
    pub guild: u64,
    pub player: u64,
    /// None for a player who is not on the leaderboard.
    pub score: Option<i64>,
    /// None for a player who is listed apart from the ranked, or not at all.
    pub ranked_until: Option<Time>,
    pub state: String,
}

impl StandingRow {
    pub(super) fn read_all(rows: Vec<AnyRow>) -> Vec<StandingRow> {
        readable(rows, STANDINGS, StandingRow::read)
    }

    fn read(row: &AnyRow) -> Result<StandingRow> {
        Ok(StandingRow {
            guild: row.try_get::<i64, _>("guild")?.cast_unsigned(),
            player: row.try_get::<i64, _>("player")?.cast_unsigned(),
            score: spare(row, "score", STANDINGS),
            ranked_until: spare(row, "ranked_until", STANDINGS).map(Time),
            state: row.try_get("state")?,
        })
    }
}

/// One battle that counts toward a daily limit of a player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub guild: u64,
    pub player: u64,
    pub battle: i64,
    /// Whom it was rated against. None if the player left it early.
    pub opponent: Option<u64>,
    pub ended: Time,
}

impl Tally {
    fn read(row: &AnyRow) -> Result<Tally> {
        let id = |column| row.try_get(column).map(i64::cast_unsigned);
        Ok(Tally {
            guild: id("guild")?,
            player: id("player")?,
            battle: row.try_get("battle")?,
            opponent: Some(id("opponent")?).filter(|&opponent| opponent != 0),
            ended: Time(row.try_get("ended_at")?),
        })
    }
}

impl Store {
    pub async fn standing(&self, guild: u64, player: u64) -> Result<Option<StandingRow>> {
        sqlx::query("SELECT * FROM standings WHERE player = $1 AND guild = $2")
            .bind(player.cast_signed())
            .bind(guild.cast_signed())
            .try_map(|row| StandingRow::read(&row))
            .fetch_optional(&self.readers)
            .await
    }

    /// Replaces a standing's JSON with one of the same rating, unless it has changed since it was read.
    pub async fn amend_standing(&self, row: &StandingRow, state: &str) -> Result<()> {
        sqlx::query(
            "UPDATE standings SET state = $4 WHERE player = $1 AND guild = $2 AND state = $3",
        )
        .bind(row.player.cast_signed())
        .bind(row.guild.cast_signed())
        .bind(&row.state)
        .bind(state)
        .execute(&self.writers)
        .await
        .map(drop)
    }

    /// In every server.
    pub async fn standings_of(&self, player: u64) -> Result<Vec<StandingRow>> {
        sqlx::query("SELECT * FROM standings WHERE player = $1 ORDER BY guild")
            .bind(player.cast_signed())
            .fetch_all(&self.readers)
            .await
            .map(StandingRow::read_all)
    }

    /// In every server.
    pub async fn tallies_of(&self, player: u64) -> Result<Vec<Tally>> {
        sqlx::query("SELECT * FROM tallies WHERE player = $1 ORDER BY ended_at")
            .bind(player.cast_signed())
            .fetch_all(&self.readers)
            .await
            .map(|rows| readable(rows, ("tallies", "player, guild, battle"), Tally::read))
    }
}

impl Tx {
    /// A player's standing, held against other writers until the commit.
    /// If they have none, `first` is stored, without a score.
    pub async fn hold_standing(&mut self, first: &StandingRow) -> Result<StandingRow> {
        sqlx::query(
            "INSERT INTO standings (guild, player, state) VALUES ($1, $2, $3)
             ON CONFLICT (player, guild) DO UPDATE SET score = standings.score
             RETURNING guild, player, score, ranked_until, state",
        )
        .bind(first.guild.cast_signed())
        .bind(first.player.cast_signed())
        .bind(&first.state)
        .try_map(|row| StandingRow::read(&row))
        .fetch_one(&mut *self.0)
        .await
    }

    /// Adds or replaces them. Give all of a transaction's in one call, so that bands are locked in order.
    pub async fn put_standings(&mut self, rows: &[StandingRow]) -> Result<()> {
        let mut old = Vec::new();
        for row in rows {
            old.push(self.hold_standing(row).await?);
            sqlx::query(
                "UPDATE standings SET score = $3, state = $4, ranked_until = $5 WHERE guild = $1 AND player = $2",
            )
            .bind(row.guild.cast_signed())
            .bind(row.player.cast_signed())
            .bind(row.score)
            .bind(&row.state)
            .bind(row.ranked_until.map(|until| until.0))
            .execute(&mut *self.0)
            .await?;
        }
        self.recount(&old, rows).await
    }

    /// Gives each row its new `ranked_until`, unless it has changed since it was read.
    /// They must be in the order of their players, as every transaction locks them in that.
    pub async fn rerank(&mut self, rows: Vec<(StandingRow, Option<Time>)>) -> Result<()> {
        let (mut old, mut new) = (Vec::new(), Vec::new());
        for (row, ranked_until) in rows {
            let done = sqlx::query(
                "UPDATE standings SET ranked_until = $5 WHERE player = $1 AND guild = $2 AND state = $3 AND ranked_until = $4",
            )
            .bind(row.player.cast_signed())
            .bind(row.guild.cast_signed())
            .bind(&row.state)
            .bind(row.ranked_until.map(|until| until.0))
            .bind(ranked_until.map(|until| until.0))
            .execute(&mut *self.0)
            .await?;
            if done.rows_affected() == 1 {
                old.push(row.clone());
                new.push(StandingRow {
                    ranked_until,
                    ..row
                });
            }
        }
        self.recount(&old, &new).await
    }

    /// Keeps the bands' counts true when the `old` rows give way to the `new`.
    async fn recount(&mut self, old: &[StandingRow], new: &[StandingRow]) -> Result<()> {
        let mut gains: BTreeMap<(u64, i64), (i64, i64)> = BTreeMap::new();
        for (rows, gain) in [(old, -1), (new, 1)] {
            for (row, score) in rows.iter().filter_map(|row| Some((row, row.score?))) {
                let (players, ranked) = gains.entry((row.guild, band(score))).or_default();
                *players += gain;
                *ranked += gain * i64::from(row.ranked_until.is_some());
            }
        }
        gains.retain(|_, gain| *gain != (0, 0));
        for ((guild, band), (players, ranked)) in gains {
            sqlx::query(
                "INSERT INTO score_bands (guild, band, players, ranked) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (guild, band) DO UPDATE SET players = score_bands.players + $3, ranked = score_bands.ranked + $4",
            )
            .bind(guild.cast_signed())
            .bind(band)
            .bind(players)
            .bind(ranked)
            .execute(&mut *self.0)
            .await?;
        }
        Ok(())
    }

    /// Adds the tally, unless its player has `limit` like it after `since`.
    /// Hold the player's standing first, so that two battles cannot both take the last one.
    pub async fn add_tally(&mut self, tally: Tally, since: Time, limit: i64) -> Result<bool> {
        let done = sqlx::query(
            "INSERT INTO tallies (player, guild, battle, opponent, ended_at)
             SELECT $1, $2, $3, $4, $5
             WHERE (SELECT COUNT(*) FROM tallies
                    WHERE player IN ($1, $7) AND guild = $2 AND opponent IN ($4, $8) AND ended_at > $9) < $6",
        )
        .bind(tally.player.cast_signed())
        .bind(tally.guild.cast_signed())
        .bind(tally.battle)
        .bind(tally.opponent.unwrap_or(0).cast_signed())
        .bind(tally.ended.0)
        .bind(limit)
        .bind(stub(tally.player))
        .bind(tally.opponent.map_or(0, stub))
        .bind(since.0)
        .execute(&mut *self.0)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Their opponents' standings name nobody, and stay whole.
    pub(super) async fn delete_standings(&mut self, player: u64) -> Result<()> {
        let old = sqlx::query(
            "DELETE FROM standings WHERE player = $1 RETURNING guild, player, score, ranked_until, state",
        )
        .bind(player.cast_signed())
        .fetch_all(&mut *self.0).await.map(StandingRow::read_all)?;
        self.recount(&old, &[]).await
    }
}

pub(super) fn band(score: i64) -> i64 {
    score.div_euclid(BAND_WIDTH)
}

/// The lowest score above a band.
pub(super) fn ceiling(band: i64) -> i64 {
    (band + 1) * BAND_WIDTH
}

use std::collections::BTreeMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Result, Store, Tx};
use crate::clock::Time;

/// Twenty rating points. The stored counts depend on it.
const BAND_WIDTH: i64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct StandingRow {
    pub guild: u64,
    pub player: u64,
    /// None for a player who is not on the leaderboard.
    pub score: Option<i64>,
    pub state: String,
}

impl StandingRow {
    fn read(row: AnyRow) -> Result<StandingRow> {
        Ok(StandingRow {
            guild: row.try_get::<i64, _>("guild")?.cast_unsigned(),
            player: row.try_get::<i64, _>("player")?.cast_unsigned(),
            score: row.try_get("score")?,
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
    fn read(row: AnyRow) -> Result<Tally> {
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
            .try_map(StandingRow::read)
            .fetch_optional(&self.readers)
            .await
    }

    /// A stretch of the leaderboard, best first. Whole bands are skipped by their counts.
    pub async fn leaders(&self, guild: u64, skip: i64, limit: i64) -> Result<Vec<StandingRow>> {
        let start: Option<(i64, i64)> = sqlx::query_as(
            "SELECT band, CAST(through - players AS BIGINT) FROM (
                 SELECT band, players, SUM(players) OVER (ORDER BY band DESC) AS through
                 FROM score_bands WHERE guild = $1
             ) AS running WHERE through > $2 ORDER BY band DESC LIMIT 1",
        )
        .bind(guild.cast_signed())
        .bind(skip)
        .fetch_optional(&self.readers)
        .await?;
        let Some((band, above)) = start else {
            return Ok(Vec::new());
        };
        sqlx::query(
            "SELECT * FROM standings WHERE guild = $1 AND score < $2
             ORDER BY score DESC, player DESC LIMIT $3 OFFSET $4",
        )
        .bind(guild.cast_signed())
        .bind(ceiling(band))
        .bind(limit)
        .bind(skip - above)
        .try_map(StandingRow::read)
        .fetch_all(&self.readers)
        .await
    }

    pub async fn count_ranked(&self, guild: u64) -> Result<i64> {
        sqlx::query_scalar(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM score_bands WHERE guild = $1",
        )
        .bind(guild.cast_signed())
        .fetch_one(&self.readers)
        .await
    }

    /// Counted from 1, in the order of [`leaders`](Self::leaders).
    pub async fn place(&self, row: &StandingRow) -> Result<Option<i64>> {
        let Some(score) = row.score else {
            return Ok(None);
        };
        sqlx::query_scalar(
            "SELECT CAST(1
                 + (SELECT COALESCE(SUM(players), 0) FROM score_bands WHERE guild = $1 AND band > $2)
                 + (SELECT COUNT(*) FROM standings
                    WHERE guild = $1 AND score >= $3 AND score < $4 AND (score > $3 OR player > $5))
             AS BIGINT)",
        )
        .bind(row.guild.cast_signed())
        .bind(band(score))
        .bind(score)
        .bind(ceiling(band(score)))
        .bind(row.player.cast_signed())
        .fetch_optional(&self.readers)
        .await
    }

    /// In every server.
    pub async fn standings_of(&self, player: u64) -> Result<Vec<StandingRow>> {
        sqlx::query("SELECT * FROM standings WHERE player = $1 ORDER BY guild")
            .bind(player.cast_signed())
            .try_map(StandingRow::read)
            .fetch_all(&self.readers)
            .await
    }

    /// In every server.
    pub async fn tallies_of(&self, player: u64) -> Result<Vec<Tally>> {
        sqlx::query("SELECT * FROM tallies WHERE player = $1 ORDER BY ended_at")
            .bind(player.cast_signed())
            .try_map(Tally::read)
            .fetch_all(&self.readers)
            .await
    }
}

impl Tx {
    /// A player's standing, held against other writers until the commit.
    /// If they have none, `first` is stored, without a score.
    pub async fn hold_standing(&mut self, first: &StandingRow) -> Result<StandingRow> {
        sqlx::query(
            "INSERT INTO standings (guild, player, state) VALUES ($1, $2, $3)
             ON CONFLICT (player, guild) DO UPDATE SET score = standings.score
             RETURNING guild, player, score, state",
        )
        .bind(first.guild.cast_signed())
        .bind(first.player.cast_signed())
        .bind(&first.state)
        .try_map(StandingRow::read)
        .fetch_one(&mut *self.0)
        .await
    }

    /// Adds or replaces them. Give all of a transaction's in one call, so that bands are locked in order.
    pub async fn put_standings(&mut self, rows: &[StandingRow]) -> Result<()> {
        let mut old = Vec::new();
        for row in rows {
            old.push(self.hold_standing(row).await?);
            sqlx::query(
                "UPDATE standings SET score = $3, state = $4 WHERE guild = $1 AND player = $2",
            )
            .bind(row.guild.cast_signed())
            .bind(row.player.cast_signed())
            .bind(row.score)
            .bind(&row.state)
            .execute(&mut *self.0)
            .await?;
        }
        self.recount(&old, rows).await
    }

    /// Keeps the bands' counts true when the `old` rows give way to the `new`.
    async fn recount(&mut self, old: &[StandingRow], new: &[StandingRow]) -> Result<()> {
        let mut gains: BTreeMap<(u64, i64), i64> = BTreeMap::new();
        for (rows, gain) in [(old, -1), (new, 1)] {
            for key in rows
                .iter()
                .filter_map(|row| Some((row.guild, band(row.score?))))
            {
                *gains.entry(key).or_default() += gain;
            }
        }
        for ((guild, band), gain) in gains.into_iter().filter(|&(_, gain)| gain != 0) {
            sqlx::query(
                "INSERT INTO score_bands (guild, band, players) VALUES ($1, $2, $3)
                 ON CONFLICT (guild, band) DO UPDATE SET players = score_bands.players + $3",
            )
            .bind(guild.cast_signed())
            .bind(band)
            .bind(gain)
            .execute(&mut *self.0)
            .await?;
        }
        Ok(())
    }

    /// Adds the tally, unless its player has `limit` like it after `since`. Older ones are dropped.
    /// Hold the player's standing first, so that two battles cannot both take the last one.
    pub async fn add_tally(&mut self, tally: Tally, since: Time, limit: i64) -> Result<bool> {
        let (player, guild) = (tally.player.cast_signed(), tally.guild.cast_signed());
        sqlx::query("DELETE FROM tallies WHERE player = $1 AND guild = $2 AND ended_at <= $3")
            .bind(player)
            .bind(guild)
            .bind(since.0)
            .execute(&mut *self.0)
            .await?;
        let done = sqlx::query(
            "INSERT INTO tallies (player, guild, battle, opponent, ended_at)
             SELECT $1, $2, $3, $4, $5
             WHERE (SELECT COUNT(*) FROM tallies WHERE player = $1 AND guild = $2 AND opponent = $4) < $6",
        )
        .bind(player)
        .bind(guild)
        .bind(tally.battle)
        .bind(tally.opponent.unwrap_or(0).cast_signed())
        .bind(tally.ended.0)
        .bind(limit)
        .execute(&mut *self.0)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Every row that names the player. Their opponents' standings name nobody, and stay whole.
    pub async fn delete_rankings(&mut self, player: u64) -> Result<()> {
        let old = sqlx::query(
            "DELETE FROM standings WHERE player = $1 RETURNING guild, player, score, state",
        )
        .bind(player.cast_signed())
        .try_map(StandingRow::read)
        .fetch_all(&mut *self.0)
        .await?;
        sqlx::query("DELETE FROM tallies WHERE player = $1 OR opponent = $1")
            .bind(player.cast_signed())
            .execute(&mut *self.0)
            .await?;
        self.recount(&old, &[]).await
    }
}

fn band(score: i64) -> i64 {
    score.div_euclid(BAND_WIDTH)
}

/// The lowest score above a band.
fn ceiling(band: i64) -> i64 {
    (band + 1) * BAND_WIDTH
}

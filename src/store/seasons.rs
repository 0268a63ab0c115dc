//! A server's seasons, and its players' points in each.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::damage::{Key, LARGEST, numbers, readable, spare};
use super::{Result, Store, Tx};
use crate::clock::Time;

const SEASONS: Key = ("seasons", "guild, season");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonRow {
    pub season: i64,
    /// Where it was last played, and in which language.
    pub channel: Option<u64>,
    pub lang: String,
    /// None until it is closed.
    pub players: Option<i64>,
    /// When its end was last sent, if that may have arrived.
    pub tried: Option<Time>,
}

impl SeasonRow {
    fn read(row: &AnyRow) -> Result<SeasonRow> {
        Ok(SeasonRow {
            season: row.try_get("season")?,
            channel: spare(row, "channel", SEASONS).map(i64::cast_unsigned),
            lang: row.try_get("lang")?,
            players: spare(row, "players", SEASONS),
            tried: spare(row, "tried_at", SEASONS).map(Time),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScoreRow {
    pub guild: u64,
    pub season: i64,
    pub player: u64,
    pub points: i64,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// When the points last rose.
    pub scored: Time,
    /// None until the season is closed.
    pub place: Option<i64>,
}

impl ScoreRow {
    fn read_all(rows: Vec<AnyRow>) -> Vec<ScoreRow> {
        readable(
            rows,
            ("season_scores", "player, guild, season"),
            ScoreRow::read,
        )
    }

    fn read(row: &AnyRow) -> Result<ScoreRow> {
        Ok(ScoreRow {
            guild: row.try_get::<i64, _>("guild")?.cast_unsigned(),
            season: row.try_get("season")?,
            player: row.try_get::<i64, _>("player")?.cast_unsigned(),
            points: row.try_get("points")?,
            wins: row.try_get("wins")?,
            losses: row.try_get("losses")?,
            draws: row.try_get("draws")?,
            scored: Time(row.try_get("scored_at")?),
            place: row.try_get("place")?,
        })
    }
}

impl Store {
    /// A stretch of a season's table, best first.
    pub async fn season_scores(
        &self,
        guild: u64,
        season: i64,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<ScoreRow>> {
        sqlx::query(
            "SELECT * FROM season_scores WHERE guild = $1 AND season = $2
             ORDER BY points DESC, wins DESC, scored_at, player LIMIT $3 OFFSET $4",
        )
        .bind(guild.cast_signed())
        .bind(season)
        .bind(limit)
        .bind(skip)
        .fetch_all(&self.readers)
        .await
        .map(ScoreRow::read_all)
    }

    pub async fn count_season_scores(&self, guild: u64, season: i64) -> Result<i64> {
        sqlx::query_scalar("SELECT COUNT(*) FROM season_scores WHERE guild = $1 AND season = $2")
            .bind(guild.cast_signed())
            .bind(season)
            .fetch_one(&self.readers)
            .await
    }

    /// Counted from 1, in the order of [`season_scores`](Self::season_scores).
    pub async fn season_place(&self, score: &ScoreRow) -> Result<i64> {
        sqlx::query_scalar(
            "SELECT COUNT(*) + 1 FROM season_scores WHERE guild = $1 AND season = $2 AND points >= $3
                 AND (points, wins, -scored_at, -player) > ($3, $4, $5, $6)",
        )
        .bind(score.guild.cast_signed())
        .bind(score.season)
        .bind(score.points)
        .bind(score.wins)
        .bind(score.scored.0.saturating_neg())
        .bind(score.player.cast_signed().saturating_neg())
        .fetch_one(&self.readers)
        .await
    }

    /// In every server and season.
    pub async fn season_scores_of(&self, player: u64) -> Result<Vec<ScoreRow>> {
        sqlx::query("SELECT * FROM season_scores WHERE player = $1 ORDER BY guild, season")
            .bind(player.cast_signed())
            .fetch_all(&self.readers)
            .await
            .map(ScoreRow::read_all)
    }

    /// Newest first.
    pub async fn closed_seasons(&self, guild: u64, skip: i64, limit: i64) -> Result<Vec<i64>> {
        sqlx::query(
            "SELECT season, guild FROM seasons WHERE guild = $1 AND players IS NOT NULL
             ORDER BY season DESC LIMIT $2 OFFSET $3",
        )
        .bind(guild.cast_signed())
        .bind(limit)
        .bind(skip)
        .fetch_all(&self.readers)
        .await
        .map(|rows| numbers(rows, SEASONS))
    }

    pub async fn season_tried(&self, guild: u64, season: i64, now: Time) -> Result<()> {
        sqlx::query("UPDATE seasons SET tried_at = $3 WHERE guild = $1 AND season = $2")
            .bind(guild.cast_signed())
            .bind(season)
            .bind(now.0)
            .execute(&self.writers)
            .await
            .map(drop)
    }
}

impl Tx {
    /// Holds a server's seasons against other writers until the commit. Returns the last that is closed.
    pub async fn hold_seasons(&mut self, guild: u64) -> Result<Option<i64>> {
        self.lock(&format!("seasons {guild}")).await?;
        sqlx::query_scalar(
            "SELECT CAST(season AS BIGINT) FROM seasons WHERE guild = $1 AND players IS NOT NULL ORDER BY season DESC LIMIT 1",
        )
        .bind(guild.cast_signed())
        .fetch_optional(&mut *self.0)
        .await
    }

    /// False if it had begun before. Then it only moves to the row's channel, if `moves` says so.
    pub async fn begin_season(&mut self, guild: u64, row: &SeasonRow, moves: bool) -> Result<bool> {
        let query = |sql: &'static str| {
            sqlx::query(sql)
                .bind(guild.cast_signed())
                .bind(row.season)
                .bind(row.channel.map(u64::cast_signed))
                .bind(row.lang.clone())
        };
        let insertion = query(
            "INSERT INTO seasons (guild, season, channel, lang, announced) VALUES ($1, $2, $3, $4, 0)
             ON CONFLICT DO NOTHING",
        );
        let is_new = insertion.execute(&mut *self.0).await?.rows_affected() == 1;
        if !is_new && moves {
            query("UPDATE seasons SET channel = $3, lang = $4 WHERE guild = $1 AND season = $2")
                .execute(&mut *self.0)
                .await?;
        }
        Ok(is_new)
    }

    /// Adds the row's numbers to the player's.
    pub async fn add_score(&mut self, gain: &ScoreRow) -> Result<()> {
        sqlx::query(
            "INSERT INTO season_scores (guild, season, player, points, wins, losses, draws, scored_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (player, guild, season) DO UPDATE SET
                 points = season_scores.points + $4, wins = season_scores.wins + $5,
                 losses = season_scores.losses + $6, draws = season_scores.draws + $7,
                 scored_at = CASE WHEN $4 > 0 THEN $8 ELSE season_scores.scored_at END",
        )
        .bind(gain.guild.cast_signed())
        .bind(gain.season)
        .bind(gain.player.cast_signed())
        .bind(gain.points)
        .bind(gain.wins)
        .bind(gain.losses)
        .bind(gain.draws)
        .bind(gain.scored.0)
        .execute(&mut *self.0)
        .await
        .map(drop)
    }

    /// It reads no more than the number, so that a damaged row cannot keep a battle from ending.
    pub async fn next_season_to_announce(&mut self, guild: u64) -> Result<Option<i64>> {
        sqlx::query_scalar(
            "SELECT CAST(MIN(season) AS BIGINT) FROM seasons WHERE guild = $1 AND announced = 0 AND season <= $2",
        )
        .bind(guild.cast_signed())
        .bind(LARGEST)
        .fetch_one(&mut *self.0)
        .await
    }

    pub async fn first_unannounced_season(&mut self, guild: u64) -> Result<Option<SeasonRow>> {
        sqlx::query(
            "SELECT * FROM seasons WHERE guild = $1 AND announced = 0 AND season <= $2 ORDER BY season LIMIT 1",
        )
        .bind(guild.cast_signed())
        .bind(LARGEST)
        .try_map(|row| SeasonRow::read(&row))
        .fetch_optional(&mut *self.0)
        .await
    }

    /// Fixes every player's place.
    pub async fn close_season(&mut self, guild: u64, season: i64) -> Result<()> {
        for statement in [
            "UPDATE season_scores SET place = final.number FROM (
                 SELECT player AS who, ROW_NUMBER() OVER (ORDER BY points DESC, wins DESC, scored_at, player) AS number
                 FROM season_scores WHERE guild = $1 AND season = $2 AND points <= 9223372036854775807
             ) AS final WHERE player = final.who AND guild = $1 AND season = $2",
            "UPDATE seasons SET players = (SELECT COUNT(*) FROM season_scores WHERE guild = $1 AND season = $2)
             WHERE guild = $1 AND season = $2",
        ] {
            let query = sqlx::query(statement).bind(guild.cast_signed());
            query.bind(season).execute(&mut *self.0).await?;
        }
        Ok(())
    }

    pub async fn season_announced(&mut self, guild: u64, season: i64) -> Result<()> {
        sqlx::query("UPDATE seasons SET announced = 1 WHERE guild = $1 AND season = $2")
            .bind(guild.cast_signed())
            .bind(season)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}

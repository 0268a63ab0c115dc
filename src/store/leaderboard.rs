//! Reading a server's standings in order. Whole bands of scores are skipped by their counts.

use sqlx::AssertSqlSafe;

use super::damage::LARGEST;
use super::rankings::{StandingRow, band, ceiling};
use super::{Result, Store};
use crate::clock::Time;

/// One of the leaderboard's two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Ranked,
    Apart,
}

impl Tier {
    pub fn of(row: &StandingRow) -> Tier {
        match row.ranked_until {
            Some(_) => Tier::Ranked,
            None => Tier::Apart,
        }
    }

    /// A band's count of its players, and the condition that their standings meet.
    fn sql(self) -> (&'static str, &'static str) {
        match self {
            Tier::Ranked => ("ranked", "score IS NOT NULL AND ranked_until IS NOT NULL"),
            Tier::Apart => (
                "(players - ranked)",
                "score IS NOT NULL AND ranked_until IS NULL",
            ),
        }
    }
}

impl Store {
    /// A stretch of one list, best first.
    pub async fn leaders(
        &self,
        guild: u64,
        tier: Tier,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<StandingRow>> {
        let (count, is_listed) = tier.sql();
        let start: Option<(i64, i64)> = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT band, CAST(through - listed AS BIGINT) FROM (
                 SELECT band, {count} AS listed, SUM({count}) OVER (ORDER BY band DESC) AS through
                 FROM score_bands WHERE guild = $1 AND band <= {LARGEST}
             ) AS running WHERE through > $2 ORDER BY band DESC LIMIT 1"
        )))
        .bind(guild.cast_signed())
        .bind(skip)
        .fetch_optional(&self.readers)
        .await?;
        let Some((band, above)) = start else {
            return Ok(Vec::new());
        };
        sqlx::query(AssertSqlSafe(format!(
            "SELECT * FROM standings WHERE guild = $1 AND {is_listed} AND score < $2
             ORDER BY score DESC, player DESC LIMIT $3 OFFSET $4"
        )))
        .bind(guild.cast_signed())
        .bind(ceiling(band))
        .bind(limit)
        .bind(skip - above)
        .fetch_all(&self.readers)
        .await
        .map(StandingRow::read_all)
    }

    /// How many players both lists have, and how many of those are ranked.
    pub async fn count_listed(&self, guild: u64) -> Result<(i64, i64)> {
        sqlx::query_as(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT), CAST(COALESCE(SUM(ranked), 0) AS BIGINT)
             FROM score_bands WHERE guild = $1",
        )
        .bind(guild.cast_signed())
        .fetch_one(&self.readers)
        .await
    }

    /// In its own list, counted from 1, in the order of [`leaders`](Self::leaders).
    pub async fn place(&self, row: &StandingRow) -> Result<Option<i64>> {
        let Some(score) = row.score else {
            return Ok(None);
        };
        let (count, is_listed) = Tier::of(row).sql();
        sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT CAST(1
                 + (SELECT COALESCE(SUM({count}), 0) FROM score_bands WHERE guild = $1 AND band > $2)
                 + (SELECT COUNT(*) FROM standings
                    WHERE guild = $1 AND {is_listed} AND score >= $3 AND score < $4 AND (score > $3 OR player > $5))
             AS BIGINT)"
        )))
        .bind(row.guild.cast_signed())
        .bind(band(score))
        .bind(score)
        .bind(ceiling(band(score)))
        .bind(row.player.cast_signed())
        .fetch_optional(&self.readers)
        .await
    }

    /// Some of the standings that are filed as ranked although their time for that has passed.
    pub async fn lapsed(&self, guild: u64, now: Time, limit: i64) -> Result<Vec<StandingRow>> {
        sqlx::query("SELECT * FROM standings WHERE guild = $1 AND ranked_until <= $2 ORDER BY ranked_until LIMIT $3")
            .bind(guild.cast_signed())
            .bind(now.0)
            .bind(limit)
            .fetch_all(&self.readers).await.map(StandingRow::read_all)
    }
}

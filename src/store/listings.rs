//! The explorer's index of a server's battles, and who has viewed them.

use std::ops::Range;

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::damage::readable;
use super::{Phase, Result, Store, Tx};
use crate::clock::Time;
use crate::game::Format;

/// What a battle is found by.
#[derive(Clone, Debug)]
pub struct Listing {
    pub battle: i64,
    pub guild: u64,
    pub players: Vec<u64>,
    pub phase: Phase,
    pub format: Format,
    pub created: Time,
    pub search: String,
}

/// Which of a server's listings to read, and in what order.
#[derive(Clone, Debug)]
pub struct ListingFilter {
    pub guild: u64,
    /// Users who must all be in it.
    pub players: Vec<u64>,
    pub phases: Vec<Phase>,
    pub formats: Vec<Format>,
    pub words: Vec<Word>,
    pub by_views: bool,
}

/// A word of a search, which a listing must match in one way or the other.
#[derive(Clone, Debug)]
pub struct Word {
    /// Folded text that one of the names contains.
    pub text: String,
    /// The IDs that start with it.
    pub battles: Range<i64>,
}

/// A listing's place in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub views: i64,
    pub created: Time,
    pub battle: i64,
}

impl Rank {
    /// Ahead of every listing.
    pub const TOP: Rank = Rank {
        views: i64::MAX,
        created: Time(i64::MAX),
        battle: i64::MAX,
    };

    fn read(row: &AnyRow) -> Result<Rank> {
        Ok(Rank {
            views: row.try_get("views")?,
            created: Time(row.try_get("created_at")?),
            battle: row.try_get("battle")?,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Walk {
    /// Down the list, from this place.
    From(Rank),
    /// Up the list, from the place before this one.
    Before(Rank),
}

/// How many matches are read from each run and from all together, and how many are returned.
#[derive(Clone, Copy)]
struct Bounds {
    each: usize,
    all: usize,
    take: usize,
}

impl ListingFilter {
    /// Each phase and format is one run of an index, entered at the walk's start and left after
    /// a bounded number of matches. So neither a rare filter nor a deep page costs more, and no
    /// planner needs statistics to see it. The text holds nothing that a user wrote.
    fn sql(&self, walk: Walk, bounds: Bounds) -> String {
        let Bounds { each, all, take } = bounds;
        let (key, start) = match self.by_views {
            true => ("views, created_at, battle", "$3, $4, $5"),
            false => ("created_at, battle", "$4, $5"),
        };
        let (beyond, order) = match walk {
            Walk::From(_) => ("<=", key.replace(',', " DESC,") + " DESC"),
            Walk::Before(_) => (">", key.into()),
        };
        let matches = self.conditions();
        let run = |phase: Phase, format: Format| {
            let (phase, format) = (phase.as_str(), format.id());
            format!(
                "SELECT * FROM (
                      SELECT views, created_at, battle FROM listings
                      WHERE guild = $1 AND player = $2 AND phase = '{phase}' AND format = '{format}'
                          AND ({key}) {beyond} ({start}){matches}
                      ORDER BY {order} LIMIT {each}
                  ) AS run"
            )
        };
        let runs: Vec<String> = (self.phases.iter())
            .flat_map(|&phase| self.formats.iter().map(move |&format| run(phase, format)))
            .collect();
        let runs = runs.join(" UNION ALL ");
        format!(
            "WITH runs AS MATERIALIZED ({runs} LIMIT {all})
             SELECT *, (SELECT COUNT(*) FROM runs) AS found FROM runs ORDER BY {order} LIMIT {take}"
        )
    }

    /// Their parameters follow the five of every list: three for each word, then each further player.
    fn conditions(&self) -> String {
        let word = |number: usize| {
            let [text, first, end] = [6, 7, 8].map(|at| at + 3 * number);
            format!(
                r" AND (search LIKE ${text} ESCAPE '\' OR (battle >= ${first} AND battle < ${end}))"
            )
        };
        let player = |number: usize| {
            let at = 5 + 3 * self.words.len() + number;
            format!(
                " AND EXISTS (SELECT 1 FROM listings AS seat WHERE seat.battle = listings.battle AND seat.player = ${at})"
            )
        };
        let words = (0..self.words.len()).map(word);
        words.chain((1..self.players.len()).map(player)).collect()
    }
}

/// A text as it stands for itself in a pattern of LIKE.
fn literal(text: &str) -> String {
    (text.replace('\\', r"\\"))
        .replace('%', r"\%")
        .replace('_', r"\_")
}

impl Store {
    /// The first `take` matches along a walk, and how many there are, counting no further than `count`.
    pub async fn listings(
        &self,
        filter: &ListingFilter,
        walk: Walk,
        take: usize,
        count: usize,
    ) -> Result<(Vec<Rank>, usize)> {
        let read = |each, all| self.read_runs(filter, walk, Bounds { each, all, take });
        // Counting may stop before the last run, which could hold the very first match.
        if count > take {
            let (ranks, found) = read(count, count).await?;
            if found < count {
                return Ok((ranks, found));
            }
        }
        let runs = filter.phases.len() * filter.formats.len();
        let (ranks, found) = read(take, take * runs).await?;
        Ok((ranks, if found < take { found } else { count }))
    }

    async fn read_runs(
        &self,
        filter: &ListingFilter,
        walk: Walk,
        bounds: Bounds,
    ) -> Result<(Vec<Rank>, usize)> {
        let (Walk::From(start) | Walk::Before(start)) = walk;
        let mut players = filter.players.iter().map(|player| player.cast_signed());
        let mut query = sqlx::query(AssertSqlSafe(filter.sql(walk, bounds)))
            // Only for a plan made anew does PostgreSQL see whether a word is rare, and worth the trigrams.
            .persistent(filter.words.is_empty())
            .bind(filter.guild.cast_signed())
            .bind(players.next().unwrap_or(0))
            .bind(start.views)
            .bind(start.created.0)
            .bind(start.battle);
        for Word { text, battles } in &filter.words {
            let text = format!("%{}%", literal(text));
            query = query.bind(text).bind(battles.start).bind(battles.end);
        }
        let query = players.fold(query, |query, player| query.bind(player));
        let rows = query.fetch_all(&self.readers).await?;
        let found: i64 = rows.first().map_or(Ok(0), |row| row.try_get("found"))?;
        let ranks = readable(rows, ("listings", "battle"), Rank::read);
        Ok((ranks, found as usize))
    }

    /// Its place in this server's list or, if it has been called off, the place that it had.
    pub async fn rank_of(&self, guild: u64, battle: i64) -> Result<Option<Rank>> {
        let row = sqlx::query(
            "SELECT id AS battle, created_at,
                 COALESCE((SELECT views FROM listings WHERE battle = $1 AND player = 0), 0) AS views
             FROM battles WHERE id = $1 AND guild = $2 AND listed = 1",
        )
        .bind(battle)
        .bind(guild.cast_signed())
        .fetch_optional(&self.readers)
        .await?;
        row.as_ref().map(Rank::read).transpose()
    }

    /// Passes the search text of up to `limit` listings of an older release through `fold`.
    pub async fn refold_listings(&self, limit: i64, fold: impl Fn(&str) -> String) -> Result<()> {
        let old: Vec<(i64, String)> = sqlx::query_as(
            "SELECT battle, search FROM listings WHERE refolded = 0 ORDER BY battle LIMIT $1",
        )
        .bind(limit)
        .fetch_all(&self.readers)
        .await?;
        let Some(&(last, _)) = old.last() else {
            return Ok(());
        };
        let mut tx = self.begin_slow().await?;
        for (battle, search) in &old {
            let folded = fold(search);
            if folded != *search {
                // A listing that has been written since may have lost a name, which must not come back.
                sqlx::query("UPDATE listings SET search = $2 WHERE battle = $1 AND search = $3")
                    .bind(*battle)
                    .bind(folded)
                    .bind(search)
                    .execute(&mut *tx.0)
                    .await?;
            }
        }
        sqlx::query("UPDATE listings SET refolded = 1 WHERE refolded = 0 AND battle <= $1")
            .bind(last)
            .execute(&mut *tx.0)
            .await?;
        tx.commit().await
    }

    pub async fn views(&self, battle: i64) -> Result<i64> {
        sqlx::query_scalar("SELECT COUNT(*) FROM viewers WHERE battle = $1")
            .bind(battle)
            .fetch_one(&self.readers)
            .await
    }
}

impl Tx {
    /// The search text of a server's unfinished battles, where it begins with `start`.
    /// Nobody else can ask until this transaction ends, so two battles cannot take one name.
    pub async fn live_listings(&mut self, guild: u64, start: &str) -> Result<Vec<String>> {
        self.lock("names").await?;
        sqlx::query_scalar(
            r"SELECT search FROM listings
              WHERE guild = $1 AND player = 0 AND phase IN ('offered', 'playing') AND search LIKE $2 ESCAPE '\'",
        )
        .bind(guild.cast_signed())
        .bind(format!("{}%", literal(start)))
        .fetch_all(&mut *self.0)
        .await
    }

    pub async fn unlist(&mut self, battle: i64) -> Result<()> {
        sqlx::query("DELETE FROM listings WHERE battle = $1")
            .bind(battle)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }

    pub async fn list(&mut self, listing: &Listing) -> Result<()> {
        for player in [0].iter().chain(&listing.players) {
            sqlx::query(
                "INSERT INTO listings (battle, player, guild, phase, format, created_at, search, refolded, views)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, 1, (SELECT COUNT(*) FROM viewers WHERE battle = $1))
                 ON CONFLICT DO NOTHING",
            )
            .bind(listing.battle)
            .bind(player.cast_signed())
            .bind(listing.guild.cast_signed())
            .bind(listing.phase.as_str())
            .bind(listing.format.id())
            .bind(listing.created.0)
            .bind(&listing.search)
            .execute(&mut *self.0)
            .await?;
        }
        Ok(())
    }

    /// Counts a person the first time only. The battle must be [locked](Tx::lock_battle).
    pub async fn add_viewer(&mut self, battle: i64, viewer: u64) -> Result<()> {
        let added = sqlx::query(
            "INSERT INTO viewers (battle, viewer) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        )
        .bind(battle)
        .bind(viewer.cast_signed())
        .execute(&mut *self.0)
        .await?;
        if added.rows_affected() == 1 {
            sqlx::query("UPDATE listings SET views = views + 1 WHERE battle = $1")
                .bind(battle)
                .execute(&mut *self.0)
                .await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn sqlite_reads_every_list_from_one_range_of_a_covering_index() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("plans.db").display());
        let store = Store::open(&url).await.unwrap();
        let (each, all, take) = (1000, 1000, 9);
        let bounds = Bounds { each, all, take };
        for (by_views, index) in [(false, "listings_recent"), (true, "listings_popular")] {
            let filter = ListingFilter {
                guild: 1,
                players: Vec::new(),
                phases: vec![Phase::Playing, Phase::Over],
                formats: Format::ALL.to_vec(),
                words: Vec::new(),
                by_views,
            };
            for walk in [Walk::From(Rank::TOP), Walk::Before(Rank::TOP)] {
                let explain = format!("EXPLAIN QUERY PLAN {}", filter.sql(walk, bounds));
                let query = (0..5).fold(sqlx::query(AssertSqlSafe(explain)), |query, n: i64| {
                    query.bind(n)
                });
                let plan = query.fetch_all(&store.readers).await.unwrap();
                let steps: Vec<String> = plan.iter().map(|row| row.get("detail")).collect();
                let range = format!(
                    "USING COVERING INDEX {index} (guild=? AND player=? AND phase=? AND format=? AND ("
                );
                let count = |text: &str| steps.iter().filter(|step| step.contains(text)).count();
                assert_eq!(count(&range), 2 * Format::ALL.len(), "{steps:#?}");
                assert_eq!(count("TEMP B-TREE"), 1, "{steps:#?}");
            }
        }
    }
}

//! Keeping a damaged row out of the queries that many rows share, and naming it.
//!
//! SQLite lets text into a column of numbers, where it compares as greater than any.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::{JobKind, Parent, Result, Store, SurfaceKind};

pub(super) const LARGEST: i64 = i64::MAX;

/// A condition that a job or a live message meets if it can be told what it belongs to. The sign
/// keeps a query on the index of its queue.
pub(super) fn has_parent() -> String {
    format!(
        "parent_kind IN ({}) AND +parent <= {LARGEST}",
        Parent::KINDS
    )
}

/// The rows that can be read. The others are logged by their `key` column.
pub(super) fn readable<T>(
    rows: Vec<AnyRow>,
    (table, key): (&str, &str),
    read: impl Fn(AnyRow) -> Result<T>,
) -> Vec<T> {
    let read = |row: AnyRow| {
        let id = row.try_get::<i64, _>(key).unwrap_or_default();
        let log =
            |error: &sqlx::Error| tracing::error!("damaged row in {table}, {key} {id}: {error}");
        read(row).inspect_err(log).ok()
    };
    rows.into_iter().filter_map(read).collect()
}

impl Store {
    /// Names each job and live message that no queue will ever return.
    pub async fn lost_rows(&self) -> Result<Vec<String>> {
        let jobs = Vec::from_iter(JobKind::ALL.iter().map(|kind| kind.as_str()));
        let surfaces = Vec::from_iter(SurfaceKind::ALL.iter().map(|kind| kind.as_str()));
        let mut lost = Vec::new();
        for (table, kinds, number) in [
            ("jobs", jobs, "leased_until"),
            ("surfaces", surfaces, "owner"),
        ] {
            let (has_parent, kinds) = (has_parent(), kinds.join("', '"));
            let sql = format!(
                "SELECT '{table}, parent ' || CAST(parent AS TEXT) || ', kind ' || kind FROM {table}
                 WHERE NOT ({has_parent} AND kind IN ('{kinds}') AND {number} <= {LARGEST} AND COALESCE(due_at, 0) <= {LARGEST})"
            );
            let names = sqlx::query_scalar::<_, String>(AssertSqlSafe(sql));
            lost.extend(names.fetch_all(&self.readers).await?);
        }
        Ok(lost)
    }
}

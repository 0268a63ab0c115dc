//! Keeping a damaged row out of the queries that many rows share, and naming it.
//!
//! SQLite lets text into a column of numbers, where it compares as greater than any.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, FromRow, Row};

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

/// A table, and the columns that tell its rows apart, with commas between them.
pub(super) type Key = (&'static str, &'static str);

fn report(row: &AnyRow, (table, columns): Key, error: &sqlx::Error) {
    let cell = |column| {
        let number = row.try_get(column).map(|number: i64| number.to_string());
        let value = number.or_else(|_| row.try_get(column)).unwrap_or_default();
        format!("{column} {value}")
    };
    let key = Vec::from_iter(columns.split(", ").map(cell)).join(", ");
    tracing::error!("damaged row in {table}, {key}: {error}");
}

/// The rows that can be read. The others are logged.
pub(super) fn readable<T>(
    rows: Vec<AnyRow>,
    key: Key,
    read: impl Fn(&AnyRow) -> Result<T>,
) -> Vec<T> {
    let read = |row: AnyRow| {
        read(&row)
            .inspect_err(|error| report(&row, key, error))
            .ok()
    };
    rows.into_iter().filter_map(read).collect()
}

/// As [`readable`], for the first columns of each row.
pub(super) fn tuples<T: for<'r> FromRow<'r, AnyRow>>(rows: Vec<AnyRow>, key: Key) -> Vec<T> {
    readable(rows, key, |row| T::from_row(row))
}

/// As [`readable`], for the first column of each row.
pub(super) fn numbers(rows: Vec<AnyRow>, key: Key) -> Vec<i64> {
    readable(rows, key, |row| row.try_get(0))
}

/// A number that its row can do without. One that is damaged is logged, and reads as missing.
pub(super) fn spare(row: &AnyRow, column: &str, key: Key) -> Option<i64> {
    let number = row.try_get(column);
    (number.inspect_err(|error| report(row, key, error))).unwrap_or_default()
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

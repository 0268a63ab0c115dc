//! Tables as the schema describes them, so that a copy needs no list that could fall behind.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::Result;
use super::patience::within;

/// For each step of a copy, so that a server that goes silent fails it instead of hanging it.
pub(super) const STEP_PATIENCE: Duration = Duration::from_secs(60);
const ROWS_PER_INSERT: usize = 50;
/// A row with a value in a column of this name holds an interaction's token.
const SECRET_COLUMN: &str = "token";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rows {
    All,
    WithoutTokens,
}

pub(super) struct Table {
    pub name: String,
    columns: Vec<Column>,
    parents: Vec<String>,
}

struct Column {
    name: String,
    is_text: bool,
}

#[derive(Hash)]
enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

/// Of some rows, in whatever order they come.
#[derive(Default, PartialEq)]
pub(super) struct Fingerprint {
    pub rows: u64,
    digest: u64,
}

impl Fingerprint {
    fn add(&mut self, row: &[Value]) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        self.rows += 1;
        self.digest = self.digest.wrapping_add(hasher.finish());
    }
}

/// The tables of an SQLite database, each after those that it refers to.
pub(super) async fn tables(sqlite: &mut AnyConnection) -> Result<Vec<Table>> {
    let names: Vec<String> = sqlx::query_scalar(
        "SELECT name FROM sqlite_schema
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations' ORDER BY name",
    )
    .fetch_all(&mut *sqlite)
    .await?;
    let mut waiting = Vec::new();
    for name in names {
        waiting.push(Table::describe(sqlite, name).await?);
    }
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_free = |table: &Table| {
            let mut others = waiting.iter().filter(|other| other.name != table.name);
            others.all(|other| !table.parents.contains(&other.name))
        };
        let next = waiting.iter().position(is_free).unwrap_or(0);
        ordered.push(waiting.remove(next));
    }
    Ok(ordered)
}

impl Table {
    async fn describe(sqlite: &mut AnyConnection, name: String) -> Result<Table> {
        let columns: Vec<(String, String)> =
            sqlx::query_as("SELECT name, type FROM pragma_table_info($1)")
                .bind(&name)
                .fetch_all(&mut *sqlite)
                .await?;
        let parents = sqlx::query_scalar(r#"SELECT "table" FROM pragma_foreign_key_list($1)"#)
            .bind(&name)
            .fetch_all(&mut *sqlite)
            .await?;
        // Migrations use only TEXT and BIGINT. Any other value fails to be read, and stops the copy.
        let columns = columns.into_iter().map(|(name, declared)| Column {
            name,
            is_text: declared == "TEXT",
        });
        Ok(Table {
            name,
            columns: columns.collect(),
            parents,
        })
    }

    pub async fn clear(&self, database: &mut AnyConnection) -> Result<()> {
        let sql = format!("DELETE FROM {}", quoted(&self.name));
        let delete = sqlx::query(AssertSqlSafe(sql));
        within(STEP_PATIENCE, delete.execute(database))
            .await
            .map(drop)
    }

    /// Holds only a few rows in memory at a time. Returns the fingerprint of those that it read.
    pub async fn copy(
        &self,
        which: Rows,
        from: &mut AnyConnection,
        to: &mut AnyConnection,
    ) -> Result<Fingerprint> {
        let (mut fingerprint, mut batch) = (Fingerprint::default(), Vec::new());
        let mut rows = sqlx::query(self.select(which)).fetch(from);
        while let Some(row) = within(STEP_PATIENCE, rows.try_next()).await? {
            let values = self.read(&row)?;
            fingerprint.add(&values);
            batch.push(values);
            if batch.len() == ROWS_PER_INSERT {
                self.insert(std::mem::take(&mut batch), to).await?;
            }
        }
        if !batch.is_empty() {
            self.insert(batch, to).await?;
        }
        Ok(fingerprint)
    }

    pub async fn fingerprint(&self, database: &mut AnyConnection) -> Result<Fingerprint> {
        let mut fingerprint = Fingerprint::default();
        let mut rows = sqlx::query(self.select(Rows::All)).fetch(database);
        while let Some(row) = within(STEP_PATIENCE, rows.try_next()).await? {
            fingerprint.add(&self.read(&row)?);
        }
        Ok(fingerprint)
    }

    fn select(&self, which: Rows) -> AssertSqlSafe<String> {
        let mut sql = format!("SELECT {} FROM {}", self.column_list(), quoted(&self.name));
        let is_secret = |column: &Column| column.name == SECRET_COLUMN;
        if which == Rows::WithoutTokens && self.columns.iter().any(is_secret) {
            sql += &format!(" WHERE {SECRET_COLUMN} IS NULL");
        }
        AssertSqlSafe(sql)
    }

    fn read(&self, row: &AnyRow) -> Result<Vec<Value>> {
        let value = |(at, column): (usize, &Column)| match column.is_text {
            true => row.try_get(at).map(Value::Text),
            false => row.try_get(at).map(Value::Number),
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    async fn insert(&self, rows: Vec<Vec<Value>>, to: &mut AnyConnection) -> Result<()> {
        let width = self.columns.len();
        let slots: Vec<String> = (1..=rows.len() * width).map(|n| format!("${n}")).collect();
        let tuples: Vec<String> = slots.chunks(width).map(|row| row.join(", ")).collect();
        let mut insert = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO {} ({}) VALUES ({})",
            quoted(&self.name),
            self.column_list(),
            tuples.join("), (")
        )));
        for value in rows.into_iter().flatten() {
            insert = match value {
                Value::Number(number) => insert.bind(number),
                Value::Text(text) => insert.bind(text),
            };
        }
        within(STEP_PATIENCE, insert.execute(to)).await.map(drop)
    }

    fn column_list(&self) -> String {
        let names = self.columns.iter().map(|column| quoted(&column.name));
        names.collect::<Vec<_>>().join(", ")
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

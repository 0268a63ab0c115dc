//! Reading and changing a database without the program's own code.

use std::collections::BTreeMap;

use futures_util::future::BoxFuture;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Row};

use crate::harness::World;

/// It waits long for SQLite's lock, which is not taken in turn and which a slow disk seldom frees.
pub fn connect(url: &str) -> BoxFuture<'_, AnyConnection> {
    Box::pin(async move {
        sqlx::any::install_default_drivers();
        let mut database = AnyConnection::connect(url).await.unwrap();
        if url.starts_with("sqlite:") {
            let wait = sqlx::query("PRAGMA busy_timeout = 60000");
            wait.execute(&mut database).await.unwrap();
        }
        database
    })
}

/// Runs a statement, and returns its rows with each column by name.
pub fn sql<'a>(url: &'a str, statement: &'a str) -> BoxFuture<'a, Vec<BTreeMap<String, String>>> {
    Box::pin(async move {
        let mut database = connect(url).await;
        let query = sqlx::query(AssertSqlSafe(statement));
        let rows = query.fetch_all(&mut database).await.unwrap();
        database.close().await.unwrap();
        rows.iter().map(cells).collect()
    })
}

/// `rows` is what follows FROM.
pub async fn count(world: &World, rows: &str) -> usize {
    let query = format!("SELECT COUNT(*) AS n FROM {rows}");
    let counted = sql(&world.database.url, &query).await;
    counted[0]["n"].parse().unwrap()
}

/// A NULL is left out.
fn cells(row: &AnyRow) -> BTreeMap<String, String> {
    let cell = |at| match row.try_get::<Option<i64>, _>(at) {
        Ok(number) => number.map(|number| number.to_string()),
        Err(_) => row.get(at),
    };
    let columns = row.columns().iter();
    let named = columns.filter_map(|column| Some((column.name().into(), cell(column.ordinal())?)));
    named.collect()
}

pub async fn tables(url: &str) -> Vec<String> {
    let list = match url.starts_with("sqlite:") {
        true => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        false => "SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'",
    };
    let rows = sql(url, list).await;
    rows.into_iter().map(|row| row["name"].clone()).collect()
}

/// Every row of every table but the record of migrations.
pub async fn dump(url: &str) -> BTreeMap<String, Vec<BTreeMap<String, String>>> {
    let mut dump = BTreeMap::new();
    for table in tables(url).await {
        if table != "_sqlx_migrations" {
            let mut rows = sql(url, &format!("SELECT * FROM {table}")).await;
            rows.sort();
            dump.insert(table, rows);
        }
    }
    dump
}

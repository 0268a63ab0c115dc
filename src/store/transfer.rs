//! Copying a whole database: out to a backup, or in from an SQLite file.
//!
//! The copy gets the schema of its source, which is never upgraded. It is written in one
//! transaction, and read back before that commits.

use futures_util::FutureExt;
use sqlx::{Any, AnyConnection, Connection, Executor, Transaction};

use super::OpenError;
use super::migrations::migrator;
use super::open::{FileMode, connect, schema_version, table_names};
use super::patience::within;
use super::tables::{Rows, STEP_PATIENCE, Table, tables};
use super::url::{is_in_memory, is_sqlite};

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("cannot read it as an SQLite database: {0}")]
    Unreadable(sqlx::Error),
    #[error("it is not a Three Towers database")]
    Foreign,
    #[error("it is in use ({0}). Stop the bot first, or its next moves would be left behind.")]
    InUse(sqlx::Error),
    #[error(
        "the database at DATABASE_URL already has tables, and was left untouched. Set DATABASE_URL \
         to a newly created PostgreSQL database, or to an SQLite file that does not exist yet."
    )]
    NotEmpty,
    #[error("DATABASE_URL names a database in memory, which only a running bot has. Name a file.")]
    InMemory,
    #[error("nothing was copied, because of the table {table}: {cause}")]
    Table { table: String, cause: sqlx::Error },
    #[error("nothing was copied, because the table {0} read back differently")]
    Differs(String),
    #[error("{0}")]
    Database(sqlx::Error),
}

impl From<sqlx::Error> for TransferError {
    fn from(error: sqlx::Error) -> TransferError {
        TransferError::Database(error)
    }
}

type Result<T> = std::result::Result<T, TransferError>;

/// Each table's name and how many rows it received.
pub type Copied = Vec<(String, u64)>;

/// Copies one moment of a database that may be in use into an empty SQLite file. Rows that hold a
/// token are never written, so none can linger in a free page.
pub async fn back_up(url: &str, file_url: &str) -> Result<Copied> {
    require_lasting(url)?;
    let source = connect(url, FileMode::Read).await;
    let mut source = source.map_err(OpenError::Unusable)?;
    let begin = match is_sqlite(url) {
        true => "BEGIN",
        false => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    };
    let mut snapshot = within(STEP_PATIENCE, source.begin_with(begin)).await?;
    let version = version_of(&mut snapshot).await?;

    let mut file = connect(file_url, FileMode::Write).await?;
    // A copy that fails is thrown away, and a journal on disk could be left beside it.
    file.execute("PRAGMA journal_mode = MEMORY").await?;
    let mut tx = begin_schema(&mut file, version).await?;
    let tables = tables(&mut tx).await?;
    let copied = copy(&tables, Rows::WithoutTokens, &mut snapshot, &mut tx).await?;
    // By the time this is restored, its boards will be showing a later state.
    tx.execute("UPDATE surfaces SET due_at = 0").await?;
    tx.commit().await?;
    file.close().await?;
    Ok(copied)
}

/// Copies every row of an SQLite file that nobody is using into a database that has no tables.
pub async fn import(file_url: &str, url: &str) -> Result<Copied> {
    require_lasting(url)?;
    let preview = connect(file_url, FileMode::Read).await;
    let mut preview = preview.map_err(TransferError::Unreadable)?;
    let version = match version_of(&mut preview).await {
        Err(TransferError::Open(OpenError::Unusable(error))) => {
            Err(TransferError::Unreadable(error))
        }
        other => other,
    }?;
    preview.close().await?;

    let target = connect(url, FileMode::Create).await;
    let mut target = target.map_err(OpenError::Unusable)?;
    let mut tx = begin_schema(&mut target, version).await?;

    let mut source = connect(file_url, FileMode::Write).await?;
    // Only granted if nobody else has the file open, and held until this connection closes.
    source
        .execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        .await
        .map_err(TransferError::InUse)?;
    let tables = tables(&mut source).await?;
    let copied = copy(&tables, Rows::All, &mut source, &mut tx).await?;
    within(STEP_PATIENCE, tx.commit()).await?;
    source.close().await?;
    Ok(copied)
}

fn require_lasting(url: &str) -> Result<()> {
    match is_in_memory(url) {
        true => Err(TransferError::InMemory),
        false => Ok(()),
    }
}

async fn version_of(source: &mut AnyConnection) -> Result<i64> {
    schema_version(source).await?.ok_or(TransferError::Foreign)
}

/// Creates the tables inside the transaction, so that a failure leaves not even those.
async fn begin_schema(target: &mut AnyConnection, version: i64) -> Result<Transaction<'_, Any>> {
    if !table_names(target).await?.is_empty() {
        return Err(TransferError::NotEmpty);
    }
    let (migrator, mut tx) = (migrator()?, within(STEP_PATIENCE, target.begin()).await?);
    let creating = migrator.run_to(version, &mut *tx).map(Ok);
    let created = within(STEP_PATIENCE, creating).await?;
    created.map_err(OpenError::Migration)?;
    Ok(tx)
}

async fn copy(
    tables: &[Table],
    rows: Rows,
    from: &mut AnyConnection,
    to: &mut AnyConnection,
) -> Result<Copied> {
    let blame = |table: &Table| {
        let table = table.name.clone();
        |cause| TransferError::Table { table, cause }
    };
    // A migration may have put in rows that the source has too.
    for table in tables.iter().rev() {
        table.clear(to).await.map_err(blame(table))?;
    }
    let mut copied = Copied::new();
    for table in tables {
        let sent = table.copy(rows, from, to).await.map_err(blame(table))?;
        if table.fingerprint(to).await.map_err(blame(table))? != sent {
            return Err(TransferError::Differs(table.name.clone()));
        }
        copied.push((table.name.clone(), sent.rows));
    }
    Ok(copied)
}

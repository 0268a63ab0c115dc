//! Connecting and migrating.

use std::io::{self, ErrorKind};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, Connection, Executor};

use super::Store;
use super::migrations::migrator;

/// A click waits no longer than this for a connection before its player is told to try again.
const PATIENCE: Duration = Duration::from_secs(8);

/// The last overwrites deleted rows, which hold tokens and the names of those who asked to be erased.
const WRITER_PRAGMAS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

/// No variant repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "cannot open the database: {0}\nCheck DATABASE_URL: an SQLite file needs an existing, writable folder, and PostgreSQL a running server, an existing database, the right password and, with sslmode=verify-full, a trusted certificate."
    )]
    Unusable(sqlx::Error),
    #[error(
        "the database was written by a newer version of Three Towers, and was left untouched.\nUpgrade the program, or restore a backup made with this version."
    )]
    Newer,
    #[error(
        "cannot bring the database up to date: {0}\nCheck that DATABASE_URL names a Three Towers database, or an empty one, that this user may write to."
    )]
    Migration(MigrateError),
    #[error(
        "this program was built with migrations/{0}, which is not a migration.\nEach must be a UTF-8 file named like 0001_what.sql, with a number of its own. Rename or remove it, and build again."
    )]
    Misnamed(String),
}

impl OpenError {
    /// Whether starting again is pointless until something is mended. A server that is down may come back.
    pub fn is_configuration(&self) -> bool {
        match self {
            OpenError::Unusable(error)
            | OpenError::Migration(
                MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _),
            ) => !may_pass(error),
            OpenError::Newer | OpenError::Migration(_) | OpenError::Misnamed(_) => true,
        }
    }
}

fn may_pass(error: &sqlx::Error) -> bool {
    // SQLite: locked, full. PostgreSQL: locked, full, too many clients, stopping, starting.
    const PASSING: [&str; 7] = ["5", "13", "55P03", "53100", "53300", "57P01", "57P03"];
    match error {
        // These come of a certificate that is refused, missing or unreadable.
        sqlx::Error::Io(error) => !matches!(
            error.kind(),
            ErrorKind::InvalidData | ErrorKind::NotFound | ErrorKind::PermissionDenied
        ),
        sqlx::Error::Database(error) => error.code().is_some_and(|code| PASSING.contains(&&*code)),
        other => matches!(other, sqlx::Error::PoolTimedOut),
    }
}

impl Store {
    /// Opens `sqlite://PATH`, creating the file, or `postgres://…`, and brings its schema up to date.
    pub async fn open(url: &str) -> Result<Store, OpenError> {
        let migrator = migrator()?;
        if is_sqlite(url) && is_newer_file(url).await {
            return Err(OpenError::Newer);
        }
        let store = if is_sqlite(url) {
            Store::sqlite(url).await
        } else {
            Store::postgres(url).await
        };
        let store = store.map_err(OpenError::Unusable)?;
        match migrator.run(&store.writers).await {
            Ok(()) => Ok(store),
            Err(MigrateError::VersionMissing(_)) => Err(OpenError::Newer),
            Err(error) => Err(OpenError::Migration(error)),
        }
    }

    async fn sqlite(url: &str) -> sqlx::Result<Store> {
        let writers = pool(1).after_connect(|connection, _| {
            Box::pin(async move { connection.execute(WRITER_PRAGMAS).await.map(drop) })
        });
        // The pool would retry a failing pragma until it timed out, hiding the cause.
        let mut probe = connect(url, Access::Create).await?;
        probe.execute("PRAGMA journal_mode = WAL").await?;
        probe.close().await?;
        Ok(Store {
            writers: writers.test_before_acquire(false).connect(url).await?,
            readers: pool(4).test_before_acquire(false).connect_lazy(url)?,
        })
    }

    async fn postgres(url: &str) -> sqlx::Result<Store> {
        connect(url, Access::Write).await?.close().await?;
        // As long as SQLite waits for a lock. Otherwise a click would wait for ever.
        let pool = pool(10).after_connect(|connection, _| {
            Box::pin(async move {
                connection
                    .execute("SET lock_timeout = '5s'")
                    .await
                    .map(drop)
            })
        });
        let pool = pool.connect(url).await?;
        Ok(Store {
            readers: pool.clone(),
            writers: pool,
        })
    }
}

/// Asked first, since opening a file for writing changes it. Any other trouble is met again then.
async fn is_newer_file(url: &str) -> bool {
    let Ok(mut file) = connect(url, Access::Read).await else {
        return false;
    };
    let version = schema_version(&mut file).await;
    let _ = file.close().await;
    matches!(version, Err(OpenError::Newer))
}

/// How an SQLite file is opened. Only reading leaves every byte of it as it was.
#[derive(Clone, Copy)]
pub(super) enum Access {
    Read,
    Write,
    Create,
}

pub(super) fn is_sqlite(url: &str) -> bool {
    url.starts_with("sqlite:")
}

/// One attempt. A pool would keep trying, and then report only that it timed out.
pub(super) async fn connect(url: &str, access: Access) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let mut url = url.to_owned();
    if is_sqlite(&url) {
        url.push(if url.contains('?') { '&' } else { '?' });
        url.push_str(match access {
            Access::Read => "mode=ro",
            Access::Write => "mode=rw",
            Access::Create => "mode=rwc",
        });
    }
    let silent = |_| io::Error::new(ErrorKind::TimedOut, "the server did not answer");
    let attempt = tokio::time::timeout(PATIENCE, AnyConnection::connect(&url));
    attempt.await.map_err(silent)?
}

pub(super) async fn table_names(database: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let sql = match database.backend_name() {
        "SQLite" => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
    };
    sqlx::query_scalar(sql).fetch_all(database).await
}

/// The database's last migration, if it has had any. One that this program lacks is an error.
pub(super) async fn schema_version(database: &mut AnyConnection) -> Result<Option<i64>, OpenError> {
    let tables = table_names(database).await.map_err(OpenError::Unusable)?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return Ok(None);
    }
    let applied: Vec<i64> = sqlx::query_scalar("SELECT version FROM _sqlx_migrations")
        .fetch_all(database)
        .await
        .map_err(OpenError::Unusable)?;
    let known = migrator()?;
    if applied
        .iter()
        .any(|&version| !known.version_exists(version))
    {
        return Err(OpenError::Newer);
    }
    Ok(applied.into_iter().max())
}

fn pool(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
}

//! Connecting and migrating.

use std::time::Duration;

use include_dir::{Dir, include_dir};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Executor, SqlSafeStr};

use super::Store;

static MIGRATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/migrations");

/// A click waits no longer than this for a connection before its player is told to try again.
const PATIENCE: Duration = Duration::from_secs(8);

/// No variant repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "cannot open the database: {0}\nCheck DATABASE_URL: an SQLite file needs an existing, writable folder, and PostgreSQL a running server, an existing database and the right password."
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
}

impl OpenError {
    /// Whether starting again is pointless until something is mended. A server that is down may come back.
    pub fn is_configuration(&self) -> bool {
        !matches!(
            self,
            OpenError::Unusable(sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut)
        )
    }
}

impl Store {
    /// Opens `sqlite://PATH`, creating the file, or `postgres://…`, and brings its schema up to date.
    pub async fn open(url: &str) -> Result<Store, OpenError> {
        sqlx::any::install_default_drivers();
        let store = if url.starts_with("sqlite:") {
            Store::sqlite(url).await
        } else {
            Store::postgres(url).await
        };
        let store = store.map_err(OpenError::Unusable)?;
        match migrator().run(&store.writers).await {
            Ok(()) => Ok(store),
            Err(MigrateError::VersionMissing(_)) => Err(OpenError::Newer),
            Err(error) => Err(OpenError::Migration(error)),
        }
    }

    async fn sqlite(url: &str) -> sqlx::Result<Store> {
        let url = if url.contains('?') {
            url.into()
        } else {
            format!("{url}?mode=rwc")
        };
        let writers = pool(1).after_connect(|connection, _| {
            Box::pin(async move {
                connection
                    .execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
                    .await
                    .map(drop)
            })
        });
        // The pool would retry a failing pragma until it timed out, hiding the cause.
        let probe: AnyPool = pool(1).connect(&url).await?;
        probe.execute("PRAGMA journal_mode = WAL").await?;
        probe.close().await;
        Ok(Store {
            writers: writers.test_before_acquire(false).connect(&url).await?,
            readers: pool(4).test_before_acquire(false).connect_lazy(&url)?,
        })
    }

    async fn postgres(url: &str) -> sqlx::Result<Store> {
        let pool = pool(10).connect(url).await?;
        Ok(Store {
            readers: pool.clone(),
            writers: pool,
        })
    }
}

fn pool(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
}

/// Files are named `0001_what.sql`.
fn migrator() -> Migrator {
    let migrations = MIGRATIONS.files().filter_map(|file| {
        let (version, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        let sql = file.contents_utf8()?.into_sql_str();
        Some(Migration::new(
            version.parse().ok()?,
            name.into(),
            MigrationType::Simple,
            sql,
            false,
        ))
    });
    Migrator::with_migrations(migrations.collect())
}

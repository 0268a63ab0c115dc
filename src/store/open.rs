//! Connecting and migrating.

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};

use super::Store;
use super::bounded::{Pool, silence, within};
use super::migrations::migrator;
use super::outage::may_pass;
use super::shelf::Shelf;

/// A click waits no longer than this for a connection, or for PostgreSQL to answer a statement,
/// before its player is told to try again.
const PATIENCE: Duration = Duration::from_secs(8);
/// An idle connection that takes longer to answer is replaced, within the same wait.
const PING_PATIENCE: Duration = Duration::from_secs(2);
/// Checking the schema takes a moment, but changing it may rewrite every table.
const CHECK_PATIENCE: Duration = Duration::from_secs(30);
const UPGRADE_PATIENCE: Duration = Duration::from_hours(1);

/// A lock is waited for as long as on SQLite. The rest frees the locks and the connections of a
/// process that has frozen or vanished.
const POSTGRES_SETTINGS: &str =
    "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

/// The last overwrites deleted rows, which hold tokens and the names of those who asked to be erased.
const WRITER_PRAGMAS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

/// No variant repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "cannot open the database: {0}\nCheck DATABASE_URL: an SQLite file needs an existing, writable folder on a disk with room, and PostgreSQL a running server, an existing database, the right password and, with sslmode=verify-full, a trusted certificate."
    )]
    Unusable(sqlx::Error),
    #[error(
        "cannot write to the database: {0}\nCheck DATABASE_URL: this user must be able to write to an SQLite file and its folder, and PostgreSQL must not be a read-only server or role."
    )]
    Unwritable(sqlx::Error),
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
            | OpenError::Unwritable(error)
            | OpenError::Migration(
                MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _),
            ) => !may_pass(error),
            OpenError::Newer | OpenError::Migration(_) | OpenError::Misnamed(_) => true,
        }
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
        let applied = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM _sqlx_migrations");
        let patience = match applied.fetch_one(&store.readers).await {
            Ok(applied) if applied as usize >= migrator.iter().count() => CHECK_PATIENCE,
            _ => UPGRADE_PATIENCE,
        };
        match tokio::time::timeout(patience, migrator.run(&store.writers.unbounded)).await {
            Ok(Ok(())) => Ok(store),
            Ok(Err(MigrateError::VersionMissing(_))) => Err(OpenError::Newer),
            Ok(Err(error)) => Err(OpenError::Migration(error)),
            Err(_) => Err(OpenError::Unusable(silence())),
        }
    }

    /// A database that is up to date opens without a write, so this tries one that changes nothing.
    pub async fn require_writable(&self) -> Result<(), OpenError> {
        let write = sqlx::query("UPDATE heartbeats SET beat_at = 0 WHERE shard < 0");
        let written = write.execute(&self.writers).await;
        written.map(drop).map_err(OpenError::Unwritable)
    }

    fn new(readers: Pool, writers: Pool) -> Store {
        Store {
            readers,
            writers,
            unrecorded_since: Arc::default(),
        }
    }

    async fn sqlite(url: &str) -> sqlx::Result<Store> {
        let writers = pool(1).after_connect(|connection, _| {
            Box::pin(async move { connection.execute(WRITER_PRAGMAS).await.map(drop) })
        });
        // The pool would retry a failing pragma until it timed out, hiding the cause.
        let mut probe = connect(url, FileMode::Create).await?;
        probe.execute(WRITER_PRAGMAS).await?;
        // Only a read makes the log's index, which a full disk has no room for.
        table_names(&mut probe).await?;
        probe.close().await?;
        let writers = writers.connect(url).await?;
        let bound = |unbounded: AnyPool| Pool {
            shelf: Some(Shelf::new(unbounded.clone())),
            unbounded,
            // A file cannot go silent, and rebuilding a large one takes minutes.
            patience: Duration::MAX,
        };
        Ok(Store::new(
            bound(pool(4).connect_lazy(url)?),
            bound(writers),
        ))
    }

    async fn postgres(url: &str) -> sqlx::Result<Store> {
        within(PATIENCE, connect(url, FileMode::Write).await?.close()).await?;
        let pool = pool(10)
            .after_connect(|connection, _| {
                Box::pin(async move { connection.execute(POSTGRES_SETTINGS).await.map(drop) })
            })
            .before_acquire(|connection, _| {
                Box::pin(async move {
                    within(PING_PATIENCE, connection.ping())
                        .await
                        .map(|()| true)
                })
            });
        let pool = Pool {
            unbounded: pool.connect(url).await?,
            patience: PATIENCE,
            shelf: None,
        };
        Ok(Store::new(pool.clone(), pool))
    }
}

/// Asked first, since opening a file for writing changes it. Any other trouble is met again then.
async fn is_newer_file(url: &str) -> bool {
    let Ok(mut file) = connect(url, FileMode::Read).await else {
        return false;
    };
    let version = schema_version(&mut file).await;
    let _ = file.close().await;
    matches!(version, Err(OpenError::Newer))
}

/// How an SQLite file is opened. Only reading leaves every byte of it as it was.
#[derive(Clone, Copy)]
pub(super) enum FileMode {
    Read,
    Write,
    Create,
}

pub(super) fn is_sqlite(url: &str) -> bool {
    url.starts_with("sqlite:")
}

/// One attempt. A pool would keep trying, and then report only that it timed out.
pub(super) async fn connect(url: &str, access: FileMode) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let mut url = url.to_owned();
    if is_sqlite(&url) {
        if matches!(access, FileMode::Create) {
            create_privately(&url)?;
        }
        url.push(if url.contains('?') { '&' } else { '?' });
        url.push_str(match access {
            FileMode::Read => "mode=ro",
            FileMode::Write => "mode=rw",
            FileMode::Create => "mode=rwc",
        });
    }
    within(PATIENCE, AnyConnection::connect(&url)).await
}

/// SQLite would let everyone read a new file. It gives the log and its index the file's own mode.
fn create_privately(url: &str) -> sqlx::Result<()> {
    let options: SqliteConnectOptions = url.parse()?;
    let path = options.get_filename();
    // That is a name in SQLite's own notation, such as that of a database in memory.
    if path.to_string_lossy().starts_with("file:") {
        return Ok(());
    }
    let mut file = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    match file.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

pub(super) async fn table_names(database: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let sql = match database.backend_name() {
        "SQLite" => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
    };
    within(PATIENCE, sqlx::query_scalar(sql).fetch_all(database)).await
}

/// The database's last migration, if it has had any. One that this program lacks is an error.
pub(super) async fn schema_version(database: &mut AnyConnection) -> Result<Option<i64>, OpenError> {
    let tables = table_names(database).await.map_err(OpenError::Unusable)?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return Ok(None);
    }
    let applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(database);
    let applied: Vec<i64> = within(PATIENCE, applied)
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
        .test_before_acquire(false)
}

//! Connecting and migrating.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;

use super::migrations::migrator;
use super::outage::may_pass;
use super::patience::{CHECK_PATIENCE, PATIENCE, UPGRADE_PATIENCE, silence, within};
use super::pool::Pool;
use super::url::{is_in_memory, is_read_only, is_sqlite, sqlite_url, values_of};
use super::{Store, postgres, sqlite};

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
        let stand_in = is_in_memory(url).then(temporary_database).transpose();
        let stand_in = stand_in.map_err(|error| OpenError::Unusable(error.into()))?;
        let [readers, writers] = match &stand_in {
            Some((_, url)) => open_sqlite(url).await?,
            None if is_sqlite(url) => open_sqlite(url).await?,
            None => open_postgres(url).await?,
        };
        Ok(Store {
            readers,
            writers,
            unrecorded_since: Arc::default(),
            _folder: stand_in.map(|(folder, _)| Arc::new(folder)),
        })
    }

    /// A database that is up to date opens without a write, so this tries one that changes nothing.
    pub async fn require_writable(&self) -> Result<(), OpenError> {
        let write = sqlx::query("UPDATE heartbeats SET beat_at = 0 WHERE shard < 0");
        let written = write.execute(&self.writers).await;
        written.map(drop).map_err(OpenError::Unwritable)
    }
}

/// A folder, and the URL of a new database that goes when that does.
pub fn temporary_database() -> io::Result<(TempDir, String)> {
    let folder = tempfile::tempdir()?;
    let url = format!("{}/game.db", sqlite_url(folder.path())?);
    Ok((folder, url))
}

async fn open_sqlite(url: &str) -> Result<[Pool; 2], OpenError> {
    if is_newer_file(url).await {
        return Err(OpenError::Newer);
    }
    let prepare = async {
        let mut file = connect(url, FileMode::Create).await?;
        (file.execute("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")).await?;
        // Only a read makes the log's index, which a full disk has no room for.
        table_names(&mut file).await?;
        Ok((file, url.parse::<SqliteConnectOptions>()?))
    };
    let (mut file, options) = prepare.await.map_err(OpenError::Unusable)?;
    migrate(&mut file).await?;
    file.close().await.map_err(OpenError::Unusable)?;
    let source = sqlite::Source {
        path: options.get_filename(),
        is_read_only: is_read_only(url),
        vfs: values_of("vfs=", url).last(),
    };
    let opened = sqlite::open(source).map_err(OpenError::Unusable)?;
    Ok(opened.map(|connections| Pool::Sqlite(connections, sqlite::Manner::Usual)))
}

async fn open_postgres(url: &str) -> Result<[Pool; 2], OpenError> {
    let reach = async {
        within(PATIENCE, connect(url, FileMode::Write).await?.close()).await?;
        let pool = postgres::pool(url).await?;
        Ok((pool.acquire().await?, pool))
    };
    let (mut connection, pool) = reach.await.map_err(OpenError::Unusable)?;
    migrate(&mut connection).await?;
    if let Err(error) = postgres::index_trigrams(&mut connection).await {
        tracing::warn!(%error, "without pg_trgm, a search by name reads all of a server's battles");
    }
    Ok([pool.clone(), pool].map(Pool::Postgres))
}

async fn migrate(database: &mut AnyConnection) -> Result<(), OpenError> {
    let migrator = migrator()?;
    let applied = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM _sqlx_migrations");
    let patience = match within(PATIENCE, applied.fetch_one(&mut *database)).await {
        Ok(applied) if applied as usize >= migrator.iter().count() => CHECK_PATIENCE,
        _ => UPGRADE_PATIENCE,
    };
    // The future of `run` is not `Send` for a borrowed connection.
    match tokio::time::timeout(patience, migrator.run_direct(None, database, false)).await {
        Ok(Ok(())) => Ok(()),
        Ok(Err(MigrateError::VersionMissing(_))) => Err(OpenError::Newer),
        Ok(Err(error)) => Err(OpenError::Migration(error)),
        Err(_) => Err(OpenError::Unusable(silence())),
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

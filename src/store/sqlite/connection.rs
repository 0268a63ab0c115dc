//! One connection, and the two ways to run a statement on it.

use std::path::Path;
use std::time::Duration;

use rusqlite::fallible_iterator::FallibleIterator;
use rusqlite::{Batch, ErrorCode, OpenFlags};

use super::values::{bind, steps};
use crate::store::statement::{Statement, Step};

/// How long another process's lock is waited for.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// About a quarter of a millisecond. Reading a row by its key takes under a hundred.
const HURRIED_STEPS: i32 = 5000;
const CACHED_STATEMENTS: usize = 200;

/// `secure_delete` overwrites deleted rows, which hold tokens and the names of those who asked to
/// be erased. The [log](super::log) does the flushing and the checkpoints. Only a read opens it.
const SETTINGS: &str = "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
    PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA schema_version";

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub is_read_only: bool,
    /// One of SQLite's other ways to lock and read a file, such as `unix-excl`.
    pub vfs: Option<&'a str>,
}

#[derive(Debug)]
pub struct Connection(rusqlite::Connection);

impl Connection {
    pub fn open(source: Source) -> rusqlite::Result<Connection> {
        let access = match source.is_read_only {
            true => OpenFlags::SQLITE_OPEN_READ_ONLY,
            false => OpenFlags::SQLITE_OPEN_READ_WRITE,
        };
        let flags = access | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = match source.vfs {
            Some(vfs) => rusqlite::Connection::open_with_flags_and_vfs(source.path, flags, vfs)?,
            None => rusqlite::Connection::open_with_flags(source.path, flags)?,
        };
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        connection.execute_batch(SETTINGS)?;
        let connection = Connection(connection);
        if connection.log_path()?.is_none() {
            connection.0.execute_batch("PRAGMA synchronous = FULL")?;
        }
        Ok(connection)
    }

    /// It lies beside the file as SQLite names that, with links resolved. A `vfs` without shared
    /// memory keeps none.
    pub fn log_path(&self) -> rusqlite::Result<Option<String>> {
        let mode: String = (self.0).query_row("PRAGMA journal_mode", [], |row| row.get(0))?;
        Ok((mode == "wal").then(|| format!("{}-wal", self.0.path().unwrap_or_default())))
    }

    /// None, with nothing done, if it would have to wait for a lock or is a long read.
    /// A write is never cut short, as SQLite may report that after it has committed.
    pub fn hurry(
        &mut self,
        statement: &Statement,
        is_read: bool,
    ) -> Option<rusqlite::Result<Vec<Step>>> {
        // Raw SQL may be several statements, which could not be begun again.
        statement.arguments.as_ref()?;
        let done = self.run(statement, Duration::ZERO, is_read);
        match done
            .as_ref()
            .err()
            .and_then(rusqlite::Error::sqlite_error_code)
        {
            Some(ErrorCode::DatabaseBusy | ErrorCode::OperationInterrupted) => None,
            _ => Some(done),
        }
    }

    /// It blocks for as long as the statement takes.
    pub fn finish(&mut self, statement: &Statement) -> rusqlite::Result<Vec<Step>> {
        self.run(statement, LOCK_PATIENCE, false)
    }

    fn run(
        &mut self,
        statement: &Statement,
        lock_patience: Duration,
        is_cut_short: bool,
    ) -> rusqlite::Result<Vec<Step>> {
        let connection = &mut self.0;
        connection.busy_timeout(lock_patience)?;
        connection.progress_handler(HURRIED_STEPS, is_cut_short.then_some(|| true))?;
        let sql = statement.sql.as_str();
        let Some(arguments) = &statement.arguments else {
            let each = Batch::new(connection, sql).map(|mut it| steps(connection, &mut it));
            return Ok(each.collect::<Vec<_>>()?.into_iter().flatten().collect());
        };
        let mut prepared = connection.prepare_cached(sql)?;
        // The handler is called by the count over all of a statement's runs.
        prepared.reset_status(rusqlite::StatementStatus::VmStep);
        bind(&mut prepared, arguments)?;
        steps(connection, &mut prepared)
    }

    /// Undoes a transaction, if one is open.
    pub fn roll_back(&self) {
        if !self.0.is_autocommit()
            && let Err(error) = self.0.execute_batch("ROLLBACK")
        {
            tracing::error!(%error, "cannot roll a transaction back");
        }
    }
}

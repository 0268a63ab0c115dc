//! Removing what SQLite's files still hold of deleted rows. PostgreSQL takes neither statement.

use sqlx::Row;

use super::{Result, Store, Tx};

/// Every other write waits meanwhile, so it gives a reader less time than the usual 5 s.
const EMPTY_LOG: &str =
    "PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000";

impl Store {
    /// Writes the file anew. `secure_delete` misses the copies that are left where a row was moved.
    pub async fn rebuild_file(&self) -> Result<()> {
        sqlx::raw_sql("VACUUM")
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// The log holds earlier versions of pages. False if a reader, such as a backup, still needs it.
    pub async fn empty_log(&self) -> Result<bool> {
        let rows = sqlx::raw_sql(EMPTY_LOG).fetch_all(&self.writers).await?;
        let mut busy = rows
            .iter()
            .filter_map(|row| row.try_get::<i64, _>("busy").ok());
        Ok(busy.next() == Some(0))
    }
}

impl Tx {
    pub fn needs_scrubbing(&self) -> bool {
        self.0.backend_name() == "SQLite"
    }
}

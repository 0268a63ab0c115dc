//! Removing what SQLite's files still hold of deleted rows.

use super::{Pool, Result, Store, Tx};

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
        match &self.writers {
            Pool::Sqlite(writer, _) => writer.empty_log().await,
            Pool::Postgres(_) => Ok(true),
        }
    }
}

impl Tx {
    pub fn needs_scrubbing(&self) -> bool {
        self.0.is_sqlite()
    }
}

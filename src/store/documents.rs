//! The rows that are one JSON text for a user or a server.

use sqlx::AssertSqlSafe;

use super::{Result, Store, Tx};

#[derive(Clone, Copy, Debug)]
pub enum DocumentKind {
    /// Holding a user's preferences also holds their decks.
    Preferences,
    ServerSettings,
    Progress,
    Titles,
    Campaign,
}

impl DocumentKind {
    pub fn table_and_column(self) -> (&'static str, &'static str) {
        match self {
            DocumentKind::Preferences => ("players", "preferences"),
            DocumentKind::ServerSettings => ("servers", "settings"),
            DocumentKind::Progress => ("learners", "progress"),
            DocumentKind::Titles => ("titles", "state"),
            DocumentKind::Campaign => ("campaigns", "missions"),
        }
    }

    fn select(self) -> AssertSqlSafe<String> {
        let (table, column) = self.table_and_column();
        AssertSqlSafe(format!("SELECT {column} FROM {table} WHERE id = $1"))
    }
}

impl Store {
    pub async fn document(&self, kind: DocumentKind, id: u64) -> Result<Option<String>> {
        sqlx::query_scalar(kind.select())
            .bind(id.cast_signed())
            .fetch_optional(&self.readers)
            .await
    }
}

impl Tx {
    pub async fn document(&mut self, kind: DocumentKind, id: u64) -> Result<Option<String>> {
        sqlx::query_scalar(kind.select())
            .bind(id.cast_signed())
            .fetch_optional(&mut *self.0)
            .await
    }

    /// Holds it against other writers until the commit, and returns it. A new one is empty.
    pub async fn hold_document(&mut self, kind: DocumentKind, id: u64) -> Result<String> {
        let (table, column) = kind.table_and_column();
        let sql = format!(
            "INSERT INTO {table} (id, {column}) VALUES ($1, '{{}}')
             ON CONFLICT (id) DO UPDATE SET {column} = {table}.{column} RETURNING {column}"
        );
        sqlx::query_scalar(AssertSqlSafe(sql))
            .bind(id.cast_signed())
            .fetch_one(&mut *self.0)
            .await
    }

    /// It must be [held](Tx::hold_document).
    pub async fn put_document(&mut self, kind: DocumentKind, id: u64, text: &str) -> Result<()> {
        let (table, column) = kind.table_and_column();
        let sql = format!("UPDATE {table} SET {column} = $2 WHERE id = $1");
        sqlx::query(AssertSqlSafe(sql))
            .bind(id.cast_signed())
            .bind(text)
            .execute(&mut *self.0)
            .await
            .map(drop)
    }
}

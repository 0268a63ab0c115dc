use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

/// An empty database: an SQLite file or, if `TEST_POSTGRES_URL` names a server, one on that.
pub struct Database {
    pub url: String,
    /// A scratch folder, which also holds the SQLite file.
    pub folder: Arc<TempDir>,
}

impl Database {
    pub fn empty() -> BoxFuture<'static, Database> {
        Box::pin(async move {
            let mut database = Database::sqlite();
            if let Ok(server) = std::env::var("TEST_POSTGRES_URL") {
                let name = format!("test_{:x}", rand::random::<u64>());
                let mut admin = PgConnection::connect(&format!("{server}/postgres"))
                    .await
                    .unwrap();
                sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
                    .execute(&mut admin)
                    .await
                    .unwrap();
                database.url = format!("{server}/{name}");
            }
            database
        })
    }

    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database {
            url: format!("sqlite://{}", folder.path().join("test.db").display()),
            folder: Arc::new(folder),
        }
    }
}

//! What only PostgreSQL has: connections that are given up if they go silent, and an index of trigrams.

use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::any::AnyPoolOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};
use tokio::time::timeout;

use super::Result;
use super::patience::{PATIENCE, UPGRADE_PATIENCE, silence, within};
use super::statement::{Statement, Step};

const CONNECTIONS: u32 = 10;
/// An idle connection that takes longer to answer is replaced, within the same wait.
const PING_PATIENCE: Duration = Duration::from_secs(2);

/// A lock is waited for as long as on SQLite. The rest frees the locks and the connections of a
/// process that has frozen or vanished.
const SETTINGS: &str = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

/// Processes that start together take turns. Every search reads the list of pending entries, so that is kept short.
const TRIGRAMS: &str =
    "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('listings_trigrams'));
    CREATE EXTENSION IF NOT EXISTS pg_trgm;
    CREATE INDEX IF NOT EXISTS listings_trigrams ON listings USING gin (search gin_trgm_ops)
    WITH (gin_pending_list_limit = 256) WHERE player = 0";

const HELD: &str = "it is there until the drop";

pub(super) async fn pool(url: &str) -> Result<AnyPool> {
    let options = AnyPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async move { connection.execute(SETTINGS).await.map(drop) })
        })
        .before_acquire(|connection, _| {
            let ping = within(PING_PATIENCE, connection.ping());
            Box::pin(async move { ping.await.map(|()| true) })
        });
    options.connect(url).await
}

/// It is no migration, since SQLite has nothing like it and a host's PostgreSQL may lack the extension.
pub(super) async fn index_trigrams(database: &mut AnyConnection) -> Result<()> {
    // Even with IF NOT EXISTS, creating it would wait for other processes' writes.
    let find = sqlx::query("SELECT 1 WHERE to_regclass('listings_trigrams') IS NOT NULL");
    if within(PATIENCE, find.fetch_optional(&mut *database))
        .await?
        .is_none()
    {
        within(UPGRADE_PATIENCE, database.execute(TRIGRAMS)).await?;
    }
    Ok(())
}

#[derive(Debug)]
pub(super) struct Lease {
    connection: Option<PoolConnection<Any>>,
    is_in_transaction: bool,
    is_silent: bool,
}

impl Lease {
    pub async fn take(pool: &AnyPool) -> Result<Lease> {
        Ok(Lease {
            connection: Some(pool.acquire().await?),
            is_in_transaction: false,
            is_silent: false,
        })
    }

    /// sqlx's own transaction would wait for ever to roll back on a silent connection.
    pub async fn begin(pool: &AnyPool) -> Result<Lease> {
        let mut lease = Lease::take(pool).await?;
        lease.is_in_transaction = true;
        let begun = lease.run(Statement::raw("BEGIN")).await;
        lease.is_in_transaction = begun.is_ok();
        begun.map(|_| lease)
    }

    pub async fn commit(mut self) -> Result<()> {
        self.run(Statement::raw("COMMIT")).await?;
        self.is_in_transaction = false;
        Ok(())
    }

    pub async fn run(&mut self, statement: Statement) -> Result<Vec<Step>> {
        let connection = self.connection.as_mut().expect(HELD);
        let steps = connection.fetch_many(statement);
        let answer = timeout(PATIENCE, steps.try_collect()).await;
        self.is_silent |= answer.is_err();
        answer.map_err(|_| silence())?
    }
}

/// The pool pings a connection that comes back, with no time limit. One that is silent would keep
/// its place for ever, so the return is made here, where it can be given up.
impl Drop for Lease {
    fn drop(&mut self) {
        let mut connection = self.connection.take().expect(HELD);
        if self.is_silent {
            return drop(connection.detach());
        }
        let must_roll_back = self.is_in_transaction;
        tokio::spawn(async move {
            if must_roll_back && (within(PATIENCE, connection.execute("ROLLBACK")).await).is_err() {
                return drop(connection.detach());
            }
            timeout(PATIENCE, connection.return_to_pool()).await.ok();
        });
    }
}

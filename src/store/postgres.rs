//! PostgreSQL's connections, each of which is given up if it goes silent.

use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::any::AnyPoolOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, Connection, Executor};
use tokio::time::timeout;

use super::Result;
use super::patience::{PATIENCE, silence, within};
use super::statement::{Statement, Step};

const CONNECTIONS: u32 = 10;
/// An idle connection that takes longer to answer is replaced, within the same wait.
const PING_PATIENCE: Duration = Duration::from_secs(2);

/// A lock is waited for as long as on SQLite. The rest frees the locks and the connections of a
/// process that has frozen or vanished.
const SETTINGS: &str = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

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

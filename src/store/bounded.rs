//! Connections on which no wait is endless. A server that goes silent raises no error by itself.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Either, Execute, Executor, SqlStr};
use tokio::time::timeout;

use super::Result;
use super::shelf::{Shelf, Turn};

type Step = Either<AnyQueryResult, AnyRow>;

const HELD: &str = "it is there until the drop";

pub(super) fn silence() -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, "the server did not answer").into()
}

pub(super) async fn within<T>(
    patience: Duration,
    wait: impl Future<Output = Result<T>>,
) -> Result<T> {
    timeout(patience, wait).await.map_err(|_| silence())?
}

#[derive(Clone, Debug)]
pub(super) struct Pool {
    pub unbounded: AnyPool,
    /// For each statement.
    pub patience: Duration,
    /// Only on SQLite.
    pub shelf: Option<Arc<Shelf>>,
}

/// A connection out of the pool. Dropping it rolls back what it has not committed.
#[derive(Debug)]
pub(super) struct Lease {
    connection: Option<PoolConnection<Any>>,
    patience: Duration,
    is_in_transaction: bool,
    is_silent: bool,
    /// Kept while every statement has succeeded. The pool checks a connection on which one has not.
    turn: Option<Turn>,
}

impl Pool {
    fn lease(&self) -> BoxFuture<'_, Result<Lease>> {
        Box::pin(async move {
            let (connection, turn) = match &self.shelf {
                Some(shelf) => shelf.take().await.map(|(it, turn)| (it, Some(turn)))?,
                None => (self.unbounded.acquire().await?, None),
            };
            Ok(Lease {
                connection: Some(connection),
                turn,
                patience: self.patience,
                is_in_transaction: false,
                is_silent: false,
            })
        })
    }

    /// sqlx's own transaction would wait for ever to roll back on a silent connection.
    pub async fn begin(&self) -> Result<Box<Lease>> {
        let mut lease = Box::new(self.lease().await?);
        let begin = match lease.backend_name() {
            // Otherwise one that reads first would fail at once, where it should wait for another writer.
            "SQLite" => "BEGIN IMMEDIATE",
            _ => "BEGIN",
        };
        lease.is_in_transaction = true;
        let begun = lease.execute(begin).await;
        lease.is_in_transaction = begun.is_ok();
        begun.map(|_| lease)
    }

    pub fn is_sqlite(&self) -> bool {
        self.shelf.is_some()
    }

    pub async fn close(&self) {
        if let Some(shelf) = &self.shelf {
            shelf.close();
        }
        self.unbounded.close().await;
    }
}

impl Lease {
    pub async fn commit(mut self) -> Result<()> {
        self.execute("COMMIT").await?;
        self.is_in_transaction = false;
        Ok(())
    }

    pub fn backend_name(&self) -> &str {
        self.connection.as_ref().expect(HELD).backend_name()
    }

    fn bound<'a, T: Send + 'a>(
        &'a mut self,
        ask: impl FnOnce(&'a mut AnyConnection) -> BoxFuture<'a, Result<T>>,
    ) -> BoxFuture<'a, Result<T>> {
        let connection: &'a mut AnyConnection = self.connection.as_mut().expect(HELD);
        let (answer, is_silent) = (timeout(self.patience, ask(connection)), &mut self.is_silent);
        let (turn, kept) = (self.turn.take(), &mut self.turn);
        Box::pin(answer.map(move |answer| {
            *is_silent |= answer.is_err();
            *kept = turn.filter(|_| matches!(answer, Ok(Ok(_))));
            answer.map_err(|_| silence())?
        }))
    }

    fn steps<'e, 'q: 'e>(
        &'e mut self,
        query: impl Execute<'q, Any> + 'q,
    ) -> BoxFuture<'e, Result<Vec<Step>>> {
        self.bound(move |connection| connection.fetch_many(query).try_collect().boxed())
    }
}

/// The pool pings a connection that comes back, with no time limit. One that is silent would keep
/// its place for ever, so the return is made here, where it can be given up.
impl Drop for Lease {
    fn drop(&mut self) {
        let mut connection = self.connection.take().expect(HELD);
        let (patience, must_roll_back) = (self.patience, self.is_in_transaction);
        if let Some(turn) = self.turn.take().filter(|_| !must_roll_back) {
            return turn.end(connection);
        }
        if self.is_silent {
            return drop(connection.detach());
        }
        tokio::spawn(async move {
            if must_roll_back
                && within(patience, connection.execute("ROLLBACK"))
                    .await
                    .is_err()
            {
                return drop(connection.detach());
            }
            timeout(patience, connection.return_to_pool()).await.ok();
        });
    }
}

fn one_by_one(steps: BoxFuture<'_, Result<Vec<Step>>>) -> BoxStream<'_, Result<Step>> {
    let each = |steps: Vec<Step>| stream::iter(steps).map(Ok);
    steps.map_ok(each).try_flatten_stream().boxed()
}

impl<'c> Executor<'c> for &'c mut Lease {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Step>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        one_by_one(self.steps(query))
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        self.bound(move |connection| connection.fetch_optional(query))
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        types: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.bound(move |connection| connection.prepare_with(sql, types))
    }
}

impl<'p> Executor<'p> for &'_ Pool {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Step>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let pool = self.clone();
        one_by_one(Box::pin(
            async move { pool.lease().await?.steps(query).await },
        ))
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<AnyRow>>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let pool = self.clone();
        Box::pin(async move { pool.lease().await?.fetch_optional(query).await })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        types: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, Result<AnyStatement>>
    where
        'p: 'e,
    {
        let pool = self.clone();
        Box::pin(async move { pool.lease().await?.prepare_with(sql, types).await })
    }
}

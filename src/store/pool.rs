//! Either database's connections, behind sqlx's `Executor`.
//!
//! Their futures are boxed so that they are compiled once, and not into every caller.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt};
use sqlx::any::{AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{Any, AnyPool, Execute, Executor, SqlStr};

use super::statement::{Statement, Step};
use super::{Result, postgres, sqlite};

#[derive(Clone, Debug)]
pub(super) enum Pool {
    Sqlite(Arc<sqlite::Connections>, sqlite::Manner),
    Postgres(AnyPool),
}

/// A connection out of the pool. Dropping it rolls back what it has not committed.
#[derive(Debug)]
pub(super) enum Lease {
    Sqlite(sqlite::Lease),
    Postgres(postgres::Lease),
}

impl Pool {
    /// For writes that may scan a whole table.
    pub fn slow(&self) -> Pool {
        self.in_manner(sqlite::Manner::Slow)
    }

    /// For writes whose loss in a power cut would only have some work done twice.
    pub fn unflushed(&self) -> Pool {
        self.in_manner(sqlite::Manner::Unflushed)
    }

    fn in_manner(&self, manner: sqlite::Manner) -> Pool {
        match self {
            Pool::Sqlite(connections, _) => Pool::Sqlite(Arc::clone(connections), manner),
            Pool::Postgres(_) => self.clone(),
        }
    }

    pub fn begin(&self) -> BoxFuture<'_, Result<Box<Lease>>> {
        Box::pin(async move {
            Ok(Box::new(match self {
                Pool::Sqlite(connections, manner) => {
                    Lease::Sqlite(connections.begin(*manner).await?)
                }
                Pool::Postgres(pool) => Lease::Postgres(postgres::Lease::begin(pool).await?),
            }))
        })
    }

    pub async fn close(&self) {
        match self {
            Pool::Sqlite(connections, _) => connections.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }

    fn run(&self, statement: Result<Statement>) -> BoxFuture<'static, Result<Vec<Step>>> {
        let pool = self.clone();
        Box::pin(async move {
            match pool {
                Pool::Sqlite(connections, manner) => connections.run(statement?, manner).await,
                Pool::Postgres(pool) => postgres::Lease::take(&pool).await?.run(statement?).await,
            }
        })
    }
}

impl Lease {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Lease::Sqlite(_))
    }

    pub fn commit(self) -> BoxFuture<'static, Result<()>> {
        match self {
            Lease::Sqlite(lease) => lease.commit().boxed(),
            Lease::Postgres(lease) => lease.commit().boxed(),
        }
    }

    fn run(&mut self, statement: Result<Statement>) -> BoxFuture<'_, Result<Vec<Step>>> {
        Box::pin(async move {
            match self {
                Lease::Sqlite(lease) => lease.run(statement?).await,
                Lease::Postgres(lease) => lease.run(statement?).await,
            }
        })
    }
}

fn one_by_one(steps: BoxFuture<'_, Result<Vec<Step>>>) -> BoxStream<'_, Result<Step>> {
    let each = |steps: Vec<Step>| stream::iter(steps).map(Ok);
    steps.map_ok(each).try_flatten_stream().boxed()
}

fn first_row(steps: BoxFuture<'_, Result<Vec<Step>>>) -> BoxFuture<'_, Result<Option<AnyRow>>> {
    let first = |steps: Vec<Step>| steps.into_iter().find_map(Step::right);
    steps.map_ok(first).boxed()
}

macro_rules! executor {
    ($type:ty) => {
        impl<'c> Executor<'c> for $type {
            type Database = Any;

            fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Step>>
            where
                'c: 'e,
                E: 'q + Execute<'q, Any>,
            {
                one_by_one(self.run(Statement::of(query)))
            }

            fn fetch_optional<'e, 'q: 'e, E>(
                self,
                query: E,
            ) -> BoxFuture<'e, Result<Option<AnyRow>>>
            where
                'c: 'e,
                E: 'q + Execute<'q, Any>,
            {
                first_row(self.run(Statement::of(query)))
            }

            fn prepare_with<'e>(
                self,
                _: SqlStr,
                _: &'e [AnyTypeInfo],
            ) -> BoxFuture<'e, Result<AnyStatement>>
            where
                'c: 'e,
            {
                let refusal = "each connection prepares its own statements".into();
                Box::pin(async { Err(sqlx::Error::InvalidArgument(refusal)) })
            }
        }
    };
}

executor!(&'c Pool);
executor!(&'c mut Lease);

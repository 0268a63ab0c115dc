//! Where SQLite's connections wait between statements.
//!
//! sqlx's pool pings each connection that comes back. For a file that proves nothing, and it wakes
//! as many threads as the statement did.

use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, Error};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::Result;

#[derive(Debug)]
pub(super) struct Shelf {
    pool: AnyPool,
    /// One for each of the pool's connections, so that nobody waits there for one that is here.
    turns: Arc<Semaphore>,
    idle: Mutex<Vec<PoolConnection<Any>>>,
}

/// The right to hold a connection. If it is dropped, the connection must go back to the pool.
#[derive(Debug)]
pub(super) struct Turn {
    shelf: Arc<Shelf>,
    _permit: OwnedSemaphorePermit,
}

impl Shelf {
    pub fn new(pool: AnyPool) -> Arc<Shelf> {
        let connections = pool.options().get_max_connections();
        Arc::new(Shelf {
            pool,
            turns: Arc::new(Semaphore::new(connections as usize)),
            idle: Mutex::default(),
        })
    }

    pub async fn take(self: &Arc<Self>) -> Result<(PoolConnection<Any>, Turn)> {
        let patience = self.pool.options().get_acquire_timeout();
        let permit = timeout(patience, Arc::clone(&self.turns).acquire_owned()).await;
        let permit = permit.map_err(|_| Error::PoolTimedOut)?;
        let turn = Turn {
            shelf: Arc::clone(self),
            _permit: permit.map_err(|_| Error::PoolClosed)?,
        };
        let idle = self.idle.lock().pop();
        match idle {
            Some(connection) => Ok((connection, turn)),
            None => Ok((self.pool.acquire().await?, turn)),
        }
    }

    /// Gives every connection back to the pool, which cannot close without them.
    pub fn close(&self) {
        self.turns.close();
        self.idle.lock().clear();
    }
}

/// Going back to the pool would need a runtime, which may be gone by now.
impl Drop for Shelf {
    fn drop(&mut self) {
        for connection in self.idle.get_mut().drain(..) {
            drop(connection.detach());
        }
    }
}

impl Turn {
    pub fn end(self, connection: PoolConnection<Any>) {
        let mut idle = self.shelf.idle.lock();
        if !self.shelf.turns.is_closed() {
            idle.push(connection);
        }
    }
}

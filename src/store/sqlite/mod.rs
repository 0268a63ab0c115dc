//! SQLite's connections. A statement runs on the thread that asks, unless it is long or must wait.
//!
//! sqlx gives each connection a thread, and waking that costs more than most statements. There is
//! one writer, so on a busy machine a transaction's wake-ups would hold up every click.

mod connection;
mod log;
#[cfg(test)]
mod tests;
mod values;

use std::io;
use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::Error;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::Result;
use super::patience::PATIENCE;
use super::statement::{Statement, Step};
use connection::Connection;
use log::Log;
use values::failure;

pub(super) use connection::Source;
pub(super) use values::SqliteFailure;

const READERS: usize = 4;

/// How to write. A read needs no telling: it is moved to another thread if it turns out long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    Usual,
    /// On another thread.
    Slow,
    /// Without waiting for the disk. The next usual write's flush covers it.
    Unflushed,
}

#[derive(Debug)]
pub(super) struct Connections {
    idle: Mutex<Vec<Connection>>,
    /// One for each connection.
    turns: Arc<Semaphore>,
    count: usize,
    is_writer: bool,
    /// Only the writer has it, and only where SQLite can share memory.
    log: Option<Log>,
}

/// The readers and the writer of a file that is already in WAL mode, if it can be.
pub(super) fn open(source: Source) -> Result<[Arc<Connections>; 2]> {
    let connect = || Connection::open(source).map_err(failure);
    let writer = connect()?;
    let readers = (0..READERS).map(|_| connect()).collect::<Result<_>>()?;
    let readers = Connections::new(readers, false, None);
    let log = writer.log_path().map_err(failure)?;
    let log = log.map(|path| Log::open(&path, Arc::clone(&readers)));
    let writer = Connections::new(vec![writer], true, log.transpose()?);
    Ok([readers, writer])
}

impl Connections {
    fn new(connections: Vec<Connection>, is_writer: bool, log: Option<Log>) -> Arc<Connections> {
        Arc::new(Connections {
            turns: Arc::new(Semaphore::new(connections.len())),
            count: connections.len(),
            idle: Mutex::new(connections),
            is_writer,
            log,
        })
    }

    /// A statement that is a transaction by itself.
    pub async fn run(self: &Arc<Self>, statement: Statement, manner: Manner) -> Result<Vec<Step>> {
        self.take(manner).await?.end_with(statement).await
    }

    pub async fn begin(self: &Arc<Self>, manner: Manner) -> Result<Lease> {
        let mut lease = self.take(manner).await?;
        // Otherwise one that reads first would fail at once, where it should wait for another writer.
        lease.run(Statement::single("BEGIN IMMEDIATE")).await?;
        Ok(lease)
    }

    /// False if a reader, such as a backup, still needs it.
    pub async fn empty_log(self: &Arc<Self>) -> Result<bool> {
        match &self.log {
            Some(log) => log.empty(self).await,
            None => Ok(true),
        }
    }

    /// Waits for those that are in use. Closing the last copies the log into the database.
    pub async fn close(&self) {
        let _all = self.turns.acquire_many(self.count as u32).await;
        self.turns.close();
        self.idle.lock().clear();
    }

    async fn take(self: &Arc<Self>, manner: Manner) -> Result<Lease> {
        let turn = timeout(PATIENCE, Arc::clone(&self.turns).acquire_owned()).await;
        let turn = turn.map_err(|_| Error::PoolTimedOut)?;
        let held = Held {
            _turn: turn.map_err(|_| Error::PoolClosed)?,
            connection: self.idle.lock().pop(),
            home: Arc::clone(self),
        };
        Ok(Lease {
            held: Some(held),
            home: Arc::clone(self),
            manner,
        })
    }
}

#[derive(Debug)]
pub(super) struct Lease {
    /// None while another thread has it, and for good if that wait was given up.
    held: Option<Held>,
    home: Arc<Connections>,
    manner: Manner,
}

impl Lease {
    pub async fn run(&mut self, statement: Statement) -> Result<Vec<Step>> {
        let mut held = self.held.take().ok_or(Error::WorkerCrashed)?;
        let hurried = match self.manner {
            Manner::Slow => None,
            _ => (held.connection()).hurry(&statement, !self.home.is_writer),
        };
        let (done, held) = match hurried {
            Some(done) => (done, held),
            None => spawn_blocking(move || (held.connection().finish(&statement), held))
                .await
                .map_err(io::Error::from)?,
        };
        self.held = Some(held);
        done.map_err(failure)
    }

    pub async fn commit(self) -> Result<()> {
        self.end_with(Statement::single("COMMIT")).await.map(drop)
    }

    async fn end_with(mut self, statement: Statement) -> Result<Vec<Step>> {
        let steps = self.run(statement).await?;
        drop(self.held);
        if let Some(log) = &self.home.log {
            log.note_commit(&self.home);
            if self.manner != Manner::Unflushed {
                log.flush(&self.home).await?;
            }
        }
        Ok(steps)
    }
}

/// A connection that goes home, with nothing left open, on whichever thread drops it.
#[derive(Debug)]
struct Held {
    connection: Option<Connection>,
    home: Arc<Connections>,
    _turn: OwnedSemaphorePermit,
}

impl Held {
    fn connection(&mut self) -> &mut Connection {
        (self.connection.as_mut()).expect("each turn has a connection until the drop")
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.roll_back();
            self.home.idle.lock().push(connection);
        }
    }
}

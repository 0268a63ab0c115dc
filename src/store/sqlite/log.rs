//! The write-ahead log's dealings with the disk. Most are made after a writer has let go, so that
//! the next one need not wait for them.

use std::fs::File;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use sqlx::Row;
use tokio::sync::Mutex;

use super::{Connections, Manner};
use crate::store::Result;
use crate::store::statement::{Statement, Step};

/// Some 1,000 pages, which is SQLite's own custom.
const COMMITS_A_CHECKPOINT: usize = 256;
/// Every other write waits meanwhile, so it gives a reader less time than the usual 5 s.
const EMPTY: &str = "PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(TRUNCATE)";

#[derive(Debug)]
pub struct Log {
    /// SQLite takes no lock on this file, so another handle on it disturbs nothing.
    file: Arc<File>,
    commits: AtomicUsize,
    /// How many of them are on the disk. It is held during a flush, and the next serves all who waited.
    flushed: Mutex<usize>,
    /// Since a flush failed. After a power cut SQLite would read the log only as far as the gap.
    may_have_a_gap: AtomicBool,
    /// Of two checkpoints at once, SQLite refuses one.
    checkpointing: Arc<Mutex<()>>,
    readers: Arc<Connections>,
}

impl Log {
    pub fn open(path: &str, readers: Arc<Connections>) -> io::Result<Log> {
        // Only Windows needs the right to write in order to flush.
        let file = File::options().read(true).write(cfg!(windows)).open(path)?;
        Ok(Log {
            file: Arc::new(file),
            commits: AtomicUsize::new(0),
            flushed: Mutex::new(0),
            may_have_a_gap: AtomicBool::new(false),
            checkpointing: Arc::default(),
            readers,
        })
    }

    /// Returns once all that has been committed would survive a power cut.
    pub async fn flush(&self, writer: &Arc<Connections>) -> Result<()> {
        let ours = self.commits.load(SeqCst);
        let mut flushed = self.flushed.lock().await;
        if *flushed >= ours {
            return Ok(());
        }
        let (covered, file) = (self.commits.load(SeqCst), Arc::clone(&self.file));
        let synced = tokio::task::spawn_blocking(move || file.sync_data()).await;
        if let Err(error) = synced.map_err(io::Error::from)? {
            tracing::warn!(%error, "cannot flush the database's log, so it is emptied");
            self.may_have_a_gap.store(true, SeqCst);
        }
        if self.may_have_a_gap.load(SeqCst) && !self.empty(writer).await? {
            return Err(io::Error::other("the log can be neither flushed nor emptied").into());
        }
        *flushed = covered;
        Ok(())
    }

    /// Copies all of it into the database. False if a reader, such as a backup, still needs it.
    pub async fn empty(&self, writer: &Arc<Connections>) -> Result<bool> {
        let _alone = self.checkpointing.lock().await;
        let mut lease = writer.take(Manner::Slow).await?;
        let steps = lease.run(Statement::raw(EMPTY)).await?;
        let mut rows = steps.into_iter().filter_map(Step::right);
        let is_empty = rows.find_map(|row| row.try_get::<i64, _>("busy").ok()) == Some(0);
        self.may_have_a_gap.fetch_and(!is_empty, SeqCst);
        Ok(is_empty)
    }

    /// Counts a commit, and now and then has the log copied into the database.
    pub fn note_commit(&self, writer: &Arc<Connections>) {
        let commits = self.commits.fetch_add(1, SeqCst) + 1;
        if commits.is_multiple_of(COMMITS_A_CHECKPOINT)
            && let Ok(alone) = Arc::clone(&self.checkpointing).try_lock_owned()
        {
            // The log starts afresh only if all of it is copied, so the writer finishes what came meanwhile.
            let in_turn = [&self.readers, writer].map(Arc::clone);
            tokio::spawn(async move {
                if let Err(error) = checkpoint(in_turn).await {
                    tracing::debug!(%error, "the log is left to the next checkpoint");
                }
                drop(alone);
            });
        }
    }
}

async fn checkpoint(in_turn: [Arc<Connections>; 2]) -> Result<()> {
    for connections in in_turn {
        let mut lease = connections.take(Manner::Slow).await?;
        lease.run(Statement::raw("PRAGMA wal_checkpoint")).await?;
    }
    Ok(())
}

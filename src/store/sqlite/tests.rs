//! Each runs on one thread, so whatever blocks it stops everything else.

use std::path::PathBuf;

use futures_util::FutureExt;
use tempfile::TempDir;

use super::*;
use crate::clock::Time;
use crate::store::{Pool, Store};

struct Fixture {
    store: Store,
    folder: TempDir,
}

impl Fixture {
    async fn new() -> Fixture {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("game.db").display());
        let store = Store::open(&url).await.unwrap();
        Fixture { store, folder }
    }

    fn log(&self) -> PathBuf {
        self.folder.path().join("game.db-wal")
    }

    /// Another process's, which has the write lock until it is dropped.
    fn lock(&self) -> rusqlite::Connection {
        let other = rusqlite::Connection::open(self.folder.path().join("game.db")).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        other
    }
}

#[tokio::test]
async fn a_short_read_is_done_at_once_however_often_and_a_long_one_on_another_thread() {
    let Fixture { store, .. } = &Fixture::new().await;
    let count = |to: i64| {
        let sql = "WITH RECURSIVE up (n) AS (SELECT $2 UNION ALL SELECT n + 1 FROM up WHERE n < $1)
                   SELECT COUNT(*) FROM up";
        let query = sqlx::query_scalar::<_, i64>(sql).bind(to).bind(1_i64);
        tokio::task::unconstrained(query.fetch_one(&store.readers))
    };
    count(1).await.unwrap();
    for _ in 0..1000 {
        assert_eq!(count(10).now_or_never().unwrap().unwrap(), 10);
    }
    let mut long = Box::pin(count(1_000_000));
    assert!((&mut long).now_or_never().is_none());
    assert_eq!(long.await.unwrap(), 1_000_000);
}

#[tokio::test]
async fn a_write_waits_for_a_lock_on_another_thread() {
    let fixture = Fixture::new().await;
    let lock = fixture.lock();
    let (written, ()) = tokio::join!(biased; fixture.store.beat(0, Time(7)), async { drop(lock) });
    written.unwrap();
    assert_eq!(fixture.store.last_beat(0).await.unwrap(), Some(Time(7)));
}

#[tokio::test]
async fn a_transaction_that_is_given_up_while_it_waits_leaves_the_writer_free() {
    let fixture = Fixture::new().await;
    let lock = fixture.lock();
    assert!(fixture.store.begin().now_or_never().is_none());
    drop(lock);
    fixture.store.beat(0, Time(7)).await.unwrap();
    assert_eq!(fixture.store.last_beat(0).await.unwrap(), Some(Time(7)));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_write_whose_log_cannot_be_flushed_is_copied_to_the_database_or_fails() {
    let mut fixture = Fixture::new().await;
    let path = fixture.folder.path().join("game.db");
    let source = Source {
        path: &path,
        is_read_only: false,
        vfs: None,
    };
    let [readers, _] = open(source).unwrap();
    let log = Log::open("/dev/null", readers).unwrap();
    let writer = Connections::new(vec![Connection::open(source).unwrap()], true, Some(log));
    fixture.store.writers = Pool::Sqlite(writer, Manner::Usual);

    fixture.store.beat(0, Time(7)).await.unwrap();
    assert_eq!(std::fs::metadata(fixture.log()).unwrap().len(), 0);

    let backup = rusqlite::Connection::open(&path).unwrap();
    backup
        .execute_batch("BEGIN; PRAGMA schema_version")
        .unwrap();
    assert!(fixture.store.beat(0, Time(8)).await.is_err());
}

#[tokio::test]
async fn the_log_starts_afresh_under_steady_writes() {
    let (fixture, writes) = (Fixture::new().await, 2000);
    for time in 0..writes {
        fixture.store.beat(0, Time(time)).await.unwrap();
    }
    let pages = std::fs::metadata(fixture.log()).unwrap().len() / 4096;
    assert!(pages < writes.cast_unsigned(), "{pages} pages");
}

#[tokio::test]
async fn a_database_in_memory_works_until_it_is_closed_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let named = format!("sqlite://{}/game?mode=memory", folder.path().display());
    for url in [
        &named,
        &named,
        "sqlite::memory:",
        "sqlite:file::memory:?cache=shared",
    ] {
        let store = Store::open(url).await.unwrap();
        assert_eq!(store.last_beat(0).await.unwrap(), None, "{url}");
        store.beat(0, Time(7)).await.unwrap();
        assert_eq!(store.last_beat(0).await.unwrap(), Some(Time(7)), "{url}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// A host chooses it for a disk that cannot share memory.
#[cfg(unix)]
#[tokio::test]
async fn the_vfs_that_the_url_names_is_used() {
    // SQLite's levels of flushing: 1 leaves it to our log, and 2 flushes each commit.
    for (vfs, level) in [("unix-excl", 1), ("unix-dotfile", 2), ("unix-none", 2)] {
        let (folder, url) = crate::store::temporary_database().unwrap();
        let store = Store::open(&format!("{url}?vfs={vfs}")).await.unwrap();
        store.beat(0, Time(7)).await.unwrap();
        assert_eq!(store.last_beat(0).await.unwrap(), Some(Time(7)), "{vfs}");
        assert!(store.empty_log().await.unwrap(), "{vfs}");
        assert!(!folder.path().join("game.db-shm").exists(), "{vfs}");
        let flushing = sqlx::query_scalar::<_, i64>("PRAGMA synchronous");
        assert_eq!(flushing.fetch_one(&store.writers).await.unwrap(), level);
    }
}

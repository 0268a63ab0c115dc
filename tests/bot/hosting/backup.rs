//! `three-towers backup`, and restoring what it wrote.

use std::cell::Cell;
use std::fs;

use super::play_a_little;
use super::program::{run, serve};
use super::rows::{dump, sql};
use crate::harness::{Database, World};

const TOKEN: &[u8] = b"interaction-token-";
/// It would not survive being pasted into a URL.
const FILE: &str = "día 1 #100%20?.db";

#[tokio::test]
async fn a_backup_of_a_busy_bot_holds_no_token_and_is_played_on_once_restored() {
    let mut world = World::without_bot().await;
    let bot = serve(&world, &[]).await;
    let mut duel = play_a_little(&world).await;
    let (url, file) = (&world.database.url, world.database.folder.path().join(FILE));
    let live_tokens = sql(url, "SELECT token FROM surfaces WHERE token IS NOT NULL").await;
    assert!(live_tokens[0]["token"].as_bytes().starts_with(TOKEN));

    let done = Cell::new(false);
    let backup = async {
        run(&world, url, &["backup", FILE])
            .await
            .assert(0, "3  battles");
        done.set(true);
    };
    let clicks = async {
        while !done.get() {
            duel.north.redraw().await;
        }
    };
    tokio::join!(backup, clicks);
    let bytes = fs::read(&file).unwrap();
    assert!(!bytes.windows(TOKEN.len()).any(|bytes| bytes == TOKEN));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077,
        0
    );

    // The battle ends after the backup, so restoring must bring its board back to life.
    let actions = world.actions(duel.id).await;
    duel.north.resign().await;
    let onlooker = world.user("Onlooker");
    onlooker
        .wait_on(&duel.board, |board| board.contains("wins"))
        .await
        .unwrap();
    drop(bot);
    world.sandbox.wait_until_offline().await.unwrap();

    let _lost = std::mem::replace(&mut world.database, Database::empty().await);
    let restore = ["restore", file.to_str().unwrap()];
    run(&world, &world.database.url, &restore)
        .await
        .assert(0, "3  battles");
    assert_eq!(fs::read(&file).unwrap(), bytes);
    let _bot = serve(&world, &[]).await;
    onlooker
        .wait_on(&duel.board, |board| board.can_press("Play"))
        .await
        .unwrap();
    duel.north.redraw().await;
    duel.north.end_turn().await;
    assert_eq!(world.actions(duel.id).await, format!("{actions} end"));
}

#[tokio::test]
async fn a_backup_overwrites_nothing_and_leaves_nothing_when_it_fails() {
    let world = World::without_bot().await;
    let (url, folder) = (&world.database.url, world.database.folder.path());
    let backup = ["backup", "copy.db"];
    run(&world, "sqlite://mistyped.db", &backup)
        .await
        .assert(1, "DATABASE_URL");
    assert_eq!(folder.read_dir().unwrap().count(), 0);

    world.store().await.close().await;
    run(&world, url, &["backup", "missing/copy.db"])
        .await
        .assert(1, "missing/copy.db");
    fs::write(folder.join("copy.db"), "precious").unwrap();
    run(&world, url, &backup).await.assert(1, "already exists");
    assert_eq!(fs::read(folder.join("copy.db")).unwrap(), b"precious");
}

#[tokio::test]
async fn a_database_in_memory_is_neither_backed_up_nor_imported_into() {
    let world = World::without_bot().await;
    world.store().await.close().await;
    let backup = run(&world, &world.database.url, &["backup", "copy.db"]);
    backup.await.assert(0, "Backed up");
    for command in [["backup", "other.db"], ["import", "copy.db"]] {
        let ran = run(&world, "sqlite://game?mode=memory", &command).await;
        ran.assert(1, "in memory");
    }
}

#[tokio::test]
async fn a_backup_before_an_upgrade_keeps_the_old_schema() {
    let world = World::without_bot().await;
    let folder = world.database.folder.path();
    let [old, copy] =
        ["old", "copy"].map(|name| format!("sqlite://{}/{name}.db", folder.display()));
    sqlx::any::install_default_drivers();
    let pool = sqlx::AnyPool::connect(&format!("{old}?mode=rwc"))
        .await
        .unwrap();
    let migrations = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"));
    let migrator = sqlx::migrate::Migrator::new(migrations).await.unwrap();
    migrator.run_to(1, &pool).await.unwrap();
    pool.close().await;
    sql(&old, "INSERT INTO players VALUES (7, '{}')").await;
    let before = dump(&old).await;

    run(&world, &old, &["backup", "copy.db"])
        .await
        .assert(0, "1  players");
    assert_eq!(dump(&old).await, before);
    assert_eq!(dump(&copy).await, before);
}

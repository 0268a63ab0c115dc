//! `three-towers import`: from SQLite into the test's database.

use std::fs;

use super::play_a_little;
use super::program::{Ended, run, serve};
use super::rows::{dump, sql, tables};
use crate::harness::{Database, World};

async fn on_sqlite() -> World {
    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    world
}

async fn import(world: &World, into: &Database) -> Ended {
    run(world, &into.url, &["import", "test.db"]).await
}

#[tokio::test]
async fn a_stopped_bots_database_moves_whole_and_its_panels_carry_on() {
    let (mut world, target) = (on_sqlite().await, Database::empty().await);
    let bot = serve(&world, &[]).await;
    let mut duel = play_a_little(&world).await;
    let many = "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 1234)
                INSERT INTO players (id, preferences) SELECT 9223372036854775807 - i, '{}' FROM n";
    sql(&world.database.url, many).await;
    import(&world, &target)
        .await
        .assert(1, "Stop the bot first");

    // After a kill, the latest moves are only in SQLite's log.
    drop(bot);
    world.sandbox.wait_until_offline().await.unwrap();
    import(&world, &target).await.assert(0, "3  battles");
    assert_eq!(dump(&target.url).await, dump(&world.database.url).await);

    let _old = std::mem::replace(&mut world.database, target);
    let _bot = serve(&world, &[]).await;
    duel.north.end_turn().await;
    duel.south.wait_for("Your turn").await;
}

#[tokio::test]
async fn a_failure_midway_leaves_nothing_and_a_used_database_is_refused() {
    let (world, target) = (on_sqlite().await, Database::empty().await);
    let source = &world.database.url;
    world.store().await.close().await;
    sql(
        source,
        "INSERT INTO players (id, preferences) VALUES (1, '{}')",
    )
    .await;
    sql(source, "INSERT INTO heartbeats VALUES (0, 1)").await;
    sql(
        source,
        "INSERT INTO players (id, preferences) VALUES ('no number', '{}')",
    )
    .await;
    import(&world, &target).await.assert(1, "the table players");
    assert_eq!(tables(&target.url).await, [""; 0]);

    sql(source, "DELETE FROM players WHERE id <> 1").await;
    import(&world, &target).await.assert(0, "1  players");
    let imported = dump(&target.url).await;
    sql(source, "DELETE FROM players").await;
    import(&world, &target)
        .await
        .assert(1, "already has tables");
    assert_eq!(dump(&target.url).await, imported);
}

#[tokio::test]
async fn a_file_that_is_not_ours_is_refused() {
    let (world, target) = (on_sqlite().await, Database::empty().await);
    let file = world.database.folder.path().join("test.db");
    import(&world, &target)
        .await
        .assert(1, "cannot import test.db");
    assert!(!file.exists());
    fs::write(&file, "not a database ".repeat(100)).unwrap();
    import(&world, &target)
        .await
        .assert(1, "as an SQLite database");
    fs::write(&file, "").unwrap();
    import(&world, &target)
        .await
        .assert(1, "not a Three Towers database");
}

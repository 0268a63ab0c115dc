//! Deleted data is not published, outlives no kill and stays in no file. An export is bounded.

use std::fs;
use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::Value;
use sqlx::{AnyConnection, Connection, Executor};
use three_towers::internal::arena::{Job, JobKind, Parent};
use three_towers::internal::clock::Time;
use three_towers::internal::screens::Control;
use three_towers::internal::screens::settings::SettingsControl;

use super::{copy_battle, count, finished};
use crate::decks::axes;
use crate::harness::log::expect_errors;
use crate::harness::{Database, Process, World, eventually};
use crate::hosting::rows::{dump, sql};
use crate::privacy::{erase, seats, under_way};
use crate::settings::open;

#[tokio::test]
async fn a_battle_that_ends_during_a_deletion_is_never_stored_with_the_name() {
    let world = World::start().await;
    let (user, rival) = (world.user("Zouxuser"), world.user("Rival"));
    let mut duel = under_way(&world, &user, &rival, "Zouxtitle").await;
    // A deletion's first step, with the rest still to come.
    let job = Job {
        parent: Parent::User(user.id()),
        kind: JobKind::Erase,
        due: Time(i64::MAX),
    };
    let mut tx = world.store().await.begin().await.unwrap();
    tx.put_job(job, 0).await.unwrap();
    tx.commit().await.unwrap();

    let own = seats(&mut duel, &rival).0.resign().await.clone();
    let public = rival.wait_on(&duel.board, |board| board.contains("wins"));
    for result in [own, public.await.unwrap()] {
        assert!(
            result.contains("Former player wins") && result.contains("1662"),
            "{result}"
        );
        assert!(!result.contains("Zoux"), "{result}");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_deletion_that_a_kill_interrupts_is_finished_by_the_next_process() {
    let mut world = World::without_bot().await;
    expect_errors(&["learners"]);
    let process = Process::serve(&world).await;
    let (user, url) = (world.user("Zouxuser"), world.database.url.clone());
    let duel = finished(&world, &user, &world.user("Rival")).await;
    copy_battle(&world, duel.id.0, 200).await;
    let settings = open(&user).await.panel;
    // However late the kill comes, the last step cannot have been taken.
    sql(&url, "ALTER TABLE learners RENAME TO hidden").await;

    let confirm = Control::Settings(SettingsControl::Erase(user.id())).to_string();
    let has_begun = async || count(&world, "battles WHERE state LIKE '%departed%'").await > 0;
    tokio::select! {
        _ = user.forge(&settings, &confirm) => {}
        () = eventually(has_begun) => {}
    }
    process.kill(&world).await;
    sql(&url, "ALTER TABLE hidden RENAME TO learners").await;
    let is_named = async || {
        let all = format!("{:?}", dump(&url).await);
        all.contains("Zoux") || all.contains(&user.id().to_string())
    };
    assert!(is_named().await);

    world.skip(31);
    world.start_bot().await;
    eventually(async || count(&world, "jobs WHERE kind = 'erase'").await == 0).await;
    assert!(!is_named().await);
    assert_eq!(count(&world, "battles").await, 201);
}

fn files_hold(world: &World, name: &str) -> bool {
    ["test.db", "test.db-wal"].iter().any(|file| {
        let bytes = fs::read(world.database.folder.path().join(file)).unwrap_or_default();
        String::from_utf8_lossy(&bytes)
            .to_lowercase()
            .contains(name)
    })
}

#[tokio::test]
async fn sqlites_files_keep_no_byte_of_a_deleted_name() {
    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    let _bot = Process::serve(&world).await;
    let user = world.user("Zouxuser");
    axes(&user, "Zouxdeck").await;
    let duel = finished(&world, &user, &world.user("Rival")).await;
    // These leave the name in free pages, as moving a row can.
    copy_battle(&world, duel.id.0, 200).await;
    sql(
        &world.database.url,
        "DELETE FROM battles WHERE origin LIKE 'copy%'",
    )
    .await;
    assert!(files_hold(&world, "zoux"));

    erase(&user).await;
    assert!(!files_hold(&world, "zoux"));
}

#[tokio::test]
async fn scrubbing_that_a_reader_holds_up_is_finished_later() {
    let mut world = World::without_bot().await;
    world.database = Database::sqlite();
    world.start_bot().await;
    let user = world.user("Zouxuser");
    axes(&user, "Zouxdeck").await;
    let mut reader = AnyConnection::connect(&world.database.url).await.unwrap();
    reader
        .execute("BEGIN; SELECT COUNT(*) FROM decks")
        .await
        .unwrap();
    erase(&user).await;
    assert_eq!(count(&world, "jobs WHERE kind = 'scrub'").await, 1);

    reader.close().await.unwrap();
    world.skip(24 * 60 * 60);
    eventually(async || count(&world, "jobs WHERE kind = 'scrub'").await == 0).await;
    assert!(!files_hold(&world, "zoux"));
}

#[tokio::test]
async fn a_long_export_is_compressed_as_it_is_written_and_an_endless_one_is_given_up() {
    let world = World::start().await;
    let user = world.user("Veteran");
    let duel = finished(&world, &user, &world.user("Rival")).await;
    let store = world.store().await;
    // Long titles stand in for thousands of battles.
    let lengthen = async |title: String| {
        let row = store.battle(duel.id.0).await.unwrap().unwrap();
        let mut state: Value = serde_json::from_str(&row.state).unwrap();
        state["name"] = title.into();
        let update = format!("UPDATE battles SET state = '{state}' WHERE origin LIKE 'copy%'");
        sql(&world.database.url, &update).await;
    };
    copy_battle(&world, duel.id.0, 60).await;

    lengthen("long ".repeat(40_000)).await;
    let message = open(&user).await.press("Export my data").await.clone();
    let packed = &message.file("three-towers-data.json.gz").unwrap().bytes;
    let mut text = String::new();
    GzDecoder::new(&packed[..])
        .read_to_string(&mut text)
        .unwrap();
    let data: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(data["battles"].as_array().unwrap().len(), 61);

    let noise = (0..20_000).map(|_| format!("{:016x}", rand::random::<u64>()));
    lengthen(noise.collect()).await;
    assert!(
        open(&user)
            .await
            .press("Export my data")
            .await
            .contains("too large")
    );
}

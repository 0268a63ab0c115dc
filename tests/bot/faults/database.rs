//! A database that is locked, full or out of reach. Each test runs on whichever kind the tests use.

use sqlx::{AnyConnection, AssertSqlSafe};
use three_towers::internal::arena::{self, SurfaceKey};
use three_towers::internal::sandbox::Route;

use super::relay::{Flow, Relay};
use super::{board_calling, quiet_duel, settle};
use crate::harness::{Duel, World, eventually, log, refusal};
use crate::hosting::rows::{connect, sql};

const WRITTEN: [&str; 5] = ["learners", "battles", "jobs", "surfaces", "heartbeats"];

fn is_sqlite(world: &World) -> bool {
    world.database.url.starts_with("sqlite:")
}

async fn run(connection: &mut AnyConnection, sql: &str) {
    let statements = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
    statements.execute(connection).await.unwrap();
}

pub async fn execute(world: &World, sql: &str) {
    run(&mut connect(&world.database.url).await, sql).await;
}

/// Another program's hold on the database, which lets the bot read but not write.
pub struct Lock(AnyConnection);

pub async fn lock(world: &World) -> Lock {
    let mut connection = connect(&world.database.url).await;
    let hold = match is_sqlite(world) {
        true => "BEGIN IMMEDIATE".into(),
        false => format!("BEGIN; LOCK {} IN EXCLUSIVE MODE", WRITTEN.join(", ")),
    };
    run(&mut connection, &hold).await;
    Lock(connection)
}

impl Lock {
    pub async fn release(mut self) {
        run(&mut self.0, "COMMIT").await;
    }

    pub async fn release_after(mut self, sql: &str) {
        run(&mut self.0, sql).await;
        self.release().await;
    }
}

/// A test cannot fill a disk, so triggers fail each write as a full one does.
async fn set_full(world: &World, full: bool) {
    let trigger = |table| {
        match (is_sqlite(world), full) {
        (true, true) => format!(
            "CREATE TRIGGER full_{table} BEFORE UPDATE ON {table} BEGIN INSERT INTO no_room VALUES (NULL); END;"
        ),
        (true, false) => format!("DROP TRIGGER full_{table};"),
        (false, true) => format!(
            "CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
             CREATE TRIGGER no_room BEFORE UPDATE ON {table} FOR EACH ROW EXECUTE FUNCTION no_room();"
        ),
        (false, false) => format!("DROP TRIGGER no_room ON {table};"),
    }
    };
    let mut sql = WRITTEN.map(trigger).concat();
    if is_sqlite(world) && full {
        // SQLite calls itself full when a table has used its last key.
        sql += "CREATE TABLE no_room (id INTEGER PRIMARY KEY AUTOINCREMENT);
                INSERT INTO no_room VALUES (9223372036854775807);";
    }
    lock(world).await.release_after(&sql).await;
}

async fn assert_click_is_excused(duel: &Duel) {
    let answer = duel.south.user.choose(&duel.south.panel, "a1").await;
    let excuse = answer.unwrap().message();
    assert!(excuse.ephemeral && excuse.id != duel.south.panel.id);
    assert!(excuse.contains("cannot use my database"), "{excuse}");
}

/// The same button works, and the turn has not run out meanwhile.
async fn assert_recovered(world: &World, duel: &mut Duel) {
    let (store, now) = (world.store().await, world.clock.now());
    eventually(async || store.last_beat(0).await.unwrap() >= Some(now)).await;
    duel.south.choose("c1").await;
    duel.south.end_turn().await;
    board_calling(&duel.north.user).await;
    assert_eq!(world.actions(duel.id).await, "banner-squire@c1 end");
}

#[tokio::test]
async fn a_click_waits_out_a_brief_lock() {
    let world = World::start().await;
    let duel = quiet_duel(&world).await;
    let (callbacks, lock) = (world.sandbox.count(Route::Callback), lock(&world).await);
    let release = async {
        let acknowledged = || world.sandbox.count(Route::Callback) > callbacks;
        world.sandbox.wait_until(acknowledged).await.unwrap();
        lock.release().await;
    };
    let (answer, ()) = tokio::join!(duel.south.user.choose(&duel.south.panel, "a1"), release);
    let answer = answer.unwrap();
    assert!(answer.deferred && answer.is_update());
    assert_eq!(world.actions(duel.id).await, "banner-squire@a1");
}

#[tokio::test]
async fn under_a_lasting_lock_a_click_is_excused_and_no_clock_runs() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    log::expect_errors(&["database is locked", "lock timeout", "pool timed out"]);
    let lock = lock(&world).await;
    assert_click_is_excused(&duel).await;
    world.skip(600);
    // It outlasts any write that was begun before the time was skipped.
    assert_click_is_excused(&duel).await;
    assert_click_is_excused(&duel).await;
    lock.release().await;
    assert_recovered(&world, &mut duel).await;
}

#[tokio::test]
async fn while_the_database_is_full_nothing_is_lost_and_nothing_is_sent_over_and_over() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let edits = world.sandbox.count(Route::ChannelEdit);
    let due = world.clock.now() + std::time::Duration::from_secs(60);
    let store = world.store().await;
    store
        .resend_surface(SurfaceKey::board(duel.id), due)
        .await
        .unwrap();
    log::expect_errors(&["disk is full", "disk_full"]);
    set_full(&world, true).await;
    assert_click_is_excused(&duel).await;

    world.skip(600);
    let sent = || world.sandbox.count(Route::ChannelEdit) > edits;
    world.sandbox.wait_until(sent).await.unwrap();
    for _ in 0..5 {
        world.skip(10);
        assert_click_is_excused(&duel).await;
    }
    assert_eq!(world.sandbox.count(Route::ChannelEdit), edits + 1);

    set_full(&world, false).await;
    assert_recovered(&world, &mut duel).await;
    settle(&world, &duel).await;
}

#[tokio::test]
async fn a_statement_that_the_database_rejects_is_our_fault_and_no_outage() {
    let world = World::start().await;
    let duel = quiet_duel(&world).await;
    let wrong = [
        "SELEKT 1",
        "SELECT 1 FROM nowhere",
        "SELECT nothing_at_all FROM battles",
        "INSERT INTO battles SELECT * FROM battles",
        "UPDATE battles SET state = NULL",
        "SELECT 1 FROM battles WHERE id = 0",
    ];
    let mut connection = connect(&world.database.url).await;
    for sql in wrong {
        let error = sqlx::query(sql).fetch_one(&mut connection).await.err();
        assert!(!arena::Error::from(error.unwrap()).is_outage(), "{sql}");
    }

    log::expect_errors(&["column"]);
    let rename = "ALTER TABLE battles RENAME COLUMN state TO mislaid";
    lock(&world).await.release_after(rename).await;
    let told = refusal(duel.south.user.choose(&duel.south.panel, "a1").await);
    assert!(told.contains("Something went wrong on my side"), "{told}");
}

/// A world whose bot alone reaches PostgreSQL through a relay. None on SQLite.
async fn relayed_world() -> Option<(World, Relay)> {
    let mut world = World::without_bot().await;
    let relay = Relay::before(&world.database.url).await?;
    let direct = std::mem::replace(&mut world.database.url, relay.url.clone());
    world.start_bot().await;
    world.database.url = direct;
    Some((world, relay))
}

#[tokio::test]
async fn postgresql_out_of_reach_is_an_outage_that_costs_nobody_time() {
    let Some((world, relay)) = relayed_world().await else {
        return eprintln!("skipped: TEST_POSTGRES_URL is not set");
    };
    let mut duel = quiet_duel(&world).await;

    log::expect_errors(&["error communicating with database", "pool timed out"]);
    relay.set(Flow::Cut);
    assert_click_is_excused(&duel).await;
    let store = world.store().await;
    eventually(async || {
        let beat = store.last_beat(0).await.unwrap().unwrap();
        world.clock.now().since(beat).as_secs() >= 3
    })
    .await;
    world.skip(600);
    relay.set(Flow::Open);
    assert_recovered(&world, &mut duel).await;
}

#[tokio::test]
async fn postgresql_that_goes_silent_in_mid_statement_hangs_nothing_and_keeps_no_lock() {
    let Some((world, relay)) = relayed_world().await else {
        return eprintln!("skipped: TEST_POSTGRES_URL is not set");
    };
    let mut duel = quiet_duel(&world).await;
    log::expect_errors(&["did not answer", "pool timed out", "lock timeout"]);

    // The click's write gets its lock once the relay is silent, so the server holds it for nobody.
    let lock = lock(&world).await;
    let go_silent = async {
        let waiting = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()
            AND wait_event_type = 'Lock' AND query LIKE 'UPDATE battles%'";
        eventually(async || !sql(&world.database.url, waiting).await.is_empty()).await;
        relay.set(Flow::Silent);
        lock.release().await;
    };
    tokio::join!(assert_click_is_excused(&duel), go_silent);
    world.skip(600);
    relay.set(Flow::Open);
    assert_recovered(&world, &mut duel).await;
}

//! One battle is broken, and the others do not notice.

use std::time::Duration;

use three_towers::internal::clock::Time;
use three_towers::internal::sandbox::Profile;

use super::database::{execute, lock};
use super::quiet_duel;
#[cfg(debug_assertions)]
use super::{board_calling, state};
use crate::harness::{Duel, World, log, refusal};

/// Part of every complaint about a row's JSON.
const UNREADABLE: &str = "at line 1 column";

/// Another battle of the broken one's South.
async fn other_duel(world: &World, broken: &Duel) -> Duel {
    (world.duel_between(&broken.south.user, &world.user("Third"), &[])).await
}

/// Across a restart, whose refund touches every battle: clicks, boards and deadlines all work.
async fn assert_unaffected(world: &mut World, other: &mut Duel) {
    world.stop_bot().await;
    world.skip(5);
    world.start_bot().await;
    other.north.redraw().await;
    other.south.redraw().await;
    other.south.end_turn().await;
    other.north.wait_for("Your turn").await;
    world.skip(182);
    other.south.wait_for("Your turn").await;
    let turn = format!("**{}** to move", other.south.user.name());
    let north = &other.north.user;
    north
        .wait_on(&other.board, |board| board.contains(&turn))
        .await
        .unwrap();
    assert_eq!(world.actions(other.id).await, "end timeout");
}

#[tokio::test]
async fn a_damaged_row_is_reported_to_its_players_and_troubles_nobody_else() {
    let damages = [
        "state = 'not JSON'",
        r#"state = replace(state, '"actions":[]', '"actions":["a1-j9"]')"#,
        "phase = 'unheard of'",
    ];
    log::expect_errors(&[UNREADABLE, "unreadable stored state", "unknown phase"]);
    for damage in damages {
        let mut world = World::start().await;
        let broken = quiet_duel(&world).await;
        let mut other = other_duel(&world, &broken).await;
        let id = broken.id.0;
        execute(
            &world,
            &format!("UPDATE battles SET {damage}, revision = revision + 1 WHERE id = {id}"),
        )
        .await;
        execute(
            &world,
            &format!("UPDATE surfaces SET due_at = 0 WHERE parent = {id}"),
        )
        .await;

        let told = refusal(
            broken
                .south
                .user
                .press(&broken.south.panel, "End turn")
                .await,
        );
        assert!(told.contains("cannot read what was saved"), "{told}");
        let only = broken
            .south
            .user
            .command("play", &[])
            .await
            .unwrap()
            .message();
        assert_eq!(crate::harness::battle_of(&only), other.id);
        for command in ["menu", "battles"] {
            let listing = broken
                .south
                .user
                .command(command, &[])
                .await
                .unwrap()
                .message();
            assert!(listing.contains("Third"), "{damage}: {listing}");
        }
        assert_unaffected(&mut world, &mut other).await;
    }
}

/// The panic is a real one, an overflow, and those are checked only with debug assertions.
#[cfg(debug_assertions)]
#[tokio::test]
async fn a_panic_in_a_handler_or_a_job_is_answered_and_goes_no_further() {
    let mut world = World::start().await;
    let mut broken = quiet_duel(&world).await;
    let mut other = other_duel(&world, &broken).await;
    let set_position = |from: u32, to: u32| {
        format!(
            r#"UPDATE battles SET state = replace(state, '"position":{from},', '"position":{to},'), revision = revision + 1 WHERE id = {}"#,
            broken.id.0
        )
    };
    let (breaking, mending) = (set_position(0, u32::MAX), set_position(u32::MAX, 1));
    log::expect_errors(&["attempt to add with overflow", "panicked"]);
    execute(&world, &breaking).await;

    broken.south.redraw().await;
    let (south, id) = (&broken.south.user, broken.id.to_string());
    let clicked = south.choose(&broken.south.panel, "a1").await;
    let typed = south
        .command("play", &[("battle", &id), ("orders", "end")])
        .await;
    for told in [clicked, typed].map(refusal) {
        assert!(
            told.contains("Something went wrong") && !told.contains("overflow"),
            "{told}"
        );
    }
    // Its deadline passes in here, and panics too.
    assert_unaffected(&mut world, &mut other).await;
    assert_eq!(
        state(&world.store().await, broken.id).await["stage"]["dealt"]["position"],
        u32::MAX
    );

    execute(&world, &mending).await;
    world.skip(60);
    board_calling(&broken.north.user).await;
    assert_eq!(world.actions(broken.id).await, "timeout");
}

#[tokio::test]
async fn a_panic_in_any_of_the_workers_loops_stops_the_bot_with_a_failure() {
    // Each loop is made to complain of a missing table, and to panic as it does.
    let loops = [
        ("heartbeats", "cannot record the heartbeat"),
        ("jobs", "cannot look for work"),
        ("surfaces", "cannot look for work"),
    ];
    log::expect_errors(&["no such table", "does not exist", "a planted panic"]);
    for (table, complaint) in loops {
        let mut world = World::start().await;
        log::panic_on(complaint);
        let rename = format!("ALTER TABLE {table} RENAME TO mislaid");
        lock(&world).await.release_after(&rename).await;
        let stopped = tokio::time::timeout(Duration::from_secs(60), world.bot_stopped()).await;
        let error = stopped.expect("the bot outlived its workers").unwrap_err();
        assert!(
            format!("{error:#}").contains("a planted panic"),
            "{error:#}"
        );
    }
}

async fn damage(world: &World, duel: &Duel) {
    log::expect_errors(&[UNREADABLE]);
    let id = duel.id.0;
    let sql =
        format!("UPDATE battles SET state = 'not JSON', revision = revision + 1 WHERE id = {id}");
    execute(world, &sql).await;
}

#[tokio::test]
async fn a_damaged_row_stops_neither_an_export_nor_an_erasure() {
    let world = World::start().await;
    let broken = quiet_duel(&world).await;
    damage(&world, &broken).await;
    let user = &broken.south.user;
    let mut settings = crate::settings::open(user).await;
    let export = settings.press("Export my data").await;
    assert!(String::from_utf8_lossy(&export.files[0].bytes).contains("unreadable"));
    crate::privacy::erase(user).await;
    assert_eq!(world.store().await.battle(broken.id.0).await.unwrap(), None);
}

#[tokio::test]
async fn a_manager_can_end_a_damaged_battle_of_their_own_server() {
    let world = World::start().await;
    let broken = quiet_duel(&world).await;
    damage(&world, &broken).await;
    let end = [("end", &*broken.id.to_string())];
    let elsewhere = world.sandbox.add_guild().add_channel("other");
    let outsider = elsewhere.add_user(Profile::new("Outsider").manager());
    assert!(!refusal(outsider.command("admin", &end).await).contains("You ended"));
    let manager = world.user(Profile::new("Manager").manager());
    assert!(refusal(manager.command("admin", &end).await).contains("You ended"));
    let store = world.store().await;
    let open = store.open_battles(broken.south.user.id(), 9).await;
    assert_eq!(open.unwrap(), []);
    assert_eq!(store.next_job_due(Time(0)).await.unwrap(), None);
}

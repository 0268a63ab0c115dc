//! Outages that raise no error, and a wall clock that jumps. Nobody pays for them.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use three_towers::internal::clock::{Clock, Time};
use three_towers::internal::sandbox::{Config, Fault, Sandbox};

use super::database::lock;
use super::{board_calling, idle, quiet_duel, state};
use crate::harness::{Duel, World, eventually, log};

const SECOND: Duration = Duration::from_secs(1);
const HOUR: i64 = 3_600_000;

/// When the running clock started, as it is stored. A refund moves that later.
async fn started(world: &World, duel: &Duel) -> Time {
    let state = state(&world.store().await, duel.id).await;
    Time(
        state["stage"]["dealt"]["timer"]["running"][1]
            .as_i64()
            .unwrap(),
    )
}

/// The whole turn passes before the bot can have noticed the fault.
async fn assert_costs_nothing(warning: &str, set_fault: impl Fn(&Sandbox, bool)) {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let (before, store) = (started(&world, &duel).await, world.store().await);
    set_fault(&world.sandbox, true);
    world.skip(600);
    eventually(async || log::has(warning)).await;
    // The heartbeat has to hear of it too.
    tokio::time::sleep(3 * SECOND / 2).await;
    assert_eq!(world.actions(duel.id).await, "");

    set_fault(&world.sandbox, false);
    let now = world.clock.now();
    eventually(async || store.last_beat(0).await.unwrap() >= Some(now)).await;
    assert_eq!(world.actions(duel.id).await, "");
    assert!(started(&world, &duel).await.since(before) >= 600 * SECOND);
    duel.south
        .user
        .command("play", &[("orders", "end")])
        .await
        .unwrap();
    duel.north.redraw().await;
    assert_eq!(world.actions(duel.id).await, "end");
}

#[tokio::test]
async fn a_gateway_that_is_open_but_mute_costs_nobody_time() {
    assert_costs_nothing("gateway is mute", Sandbox::set_gateway_mute).await;
}

#[tokio::test]
async fn an_api_that_fails_every_call_costs_nobody_time() {
    assert_costs_nothing("API is not answering", |sandbox, is_on| match is_on {
        true => sandbox.inject(Fault::status(503).times(u32::MAX)),
        false => sandbox.clear_faults(),
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_frozen_process_gives_the_time_back() {
    let world = World::without_bot().await;
    let bot = crate::harness::Process::serve(&world).await;
    let duel = world.duel(&[]).await;
    super::settle(&world, &duel).await;
    let before = started(&world, &duel).await;
    bot.signal("STOP");
    tokio::time::sleep(6 * SECOND).await;
    bot.signal("CONT");
    eventually(async || started(&world, &duel).await.since(before) >= 6 * SECOND).await;
}

#[tokio::test]
async fn a_short_drop_rewrites_no_battle_and_is_given_back_with_its_next_write() {
    let mut world = World::start().await;
    let duel = quiet_duel(&world).await;
    world.stop_bot().await;
    let ((_, upkeep), store) = (world.arena().await, world.store().await);
    let beat = async |is_up| {
        let contact = |_| (is_up, world.clock.now());
        upkeep.heartbeat(contact).await.unwrap();
    };
    let row = async || store.battle(duel.id.0).await.unwrap();
    beat(true).await;
    for (seconds, is_rewritten) in [(2, false), (20, true)] {
        let (before, stored) = (started(&world, &duel).await, row().await);
        beat(false).await;
        world.skip(seconds);
        beat(true).await;
        assert_eq!(row().await != stored, is_rewritten);
        upkeep.enforce_deadline(duel.id).await.unwrap();
        assert!(started(&world, &duel).await.since(before).as_secs() >= seconds);
    }
}

#[tokio::test]
async fn an_outage_that_grows_long_during_a_heartbeat_is_written_into_its_battles() {
    let mut world = World::start().await;
    let duel = quiet_duel(&world).await;
    world.stop_bot().await;
    let (_, upkeep) = world.arena().await;
    let beat = async |is_up| {
        let contact = |_| (is_up, world.clock.now());
        upkeep.heartbeat(contact).await.unwrap();
    };
    beat(true).await;
    let (before, lock) = (started(&world, &duel).await, lock(&world).await);
    beat(false).await;
    let stall = async {
        world.skip(20);
        lock.release().await;
    };
    tokio::join!(biased; beat(true), stall);
    beat(true).await;
    assert!(started(&world, &duel).await.since(before) >= 20 * SECOND);
}

#[tokio::test]
async fn a_wall_clock_that_jumps_either_way_neither_ends_a_turn_nor_stalls_one() {
    let mut world = World::without_bot().await;
    let (clock, discord_ahead) = (world.clock.clone(), Arc::new(AtomicI64::new(0)));
    let ahead = Arc::clone(&discord_ahead);
    // Once the bot has caught up, the two agree again.
    let now = move || clock.now().0.max(ahead.load(Ordering::SeqCst));
    world.sandbox = Sandbox::start(Config::relaxed(now)).await.unwrap();
    world.start_bot().await;
    let duel = quiet_duel(&world).await;
    let look = async || duel.south.user.command("play", &[]).await.unwrap();
    let before = started(&world, &duel).await;
    for jump in [-HOUR, 2 * HOUR] {
        world.clock.set_wall_by(jump);
        look().await;
        assert!(world.clock.now().since(before) < 180 * SECOND);
    }

    // Discord bears the wall clock out, as after the machine has slept.
    discord_ahead.store(world.clock.now().0 + HOUR, Ordering::SeqCst);
    look().await;
    assert!(started(&world, &duel).await.since(before) > 3590 * SECOND);
    idle(&world).await;
    assert_eq!(world.actions(duel.id).await, "");
    world.clock.set_wall_by(-2 * HOUR);
    world.skip(182);
    eventually(async || world.actions(duel.id).await == "timeout").await;
}

#[tokio::test]
async fn a_start_with_the_clock_set_back_stalls_no_turn() {
    let mut world = World::start().await;
    world.skip(3600);
    let duel = quiet_duel(&world).await;
    world.stop_bot().await;
    world.clock = Clock::default();
    world.start_bot().await;
    idle(&world).await;
    assert_eq!(world.actions(duel.id).await, "");
    world.skip(182);
    board_calling(&duel.north.user).await;
    assert_eq!(world.actions(duel.id).await, "timeout");
    // The sandbox kept the old clock, so its rate limits saw none of that time pass.
    world.stop_bot().await;
    world.sandbox.take_breaches();
}

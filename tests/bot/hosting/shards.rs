//! Several processes on one database.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::Value;
use three_towers::internal::arena::{Arena, BattleId, Shards, SurfaceKey};
use three_towers::internal::clock::Time;
use three_towers::internal::sandbox::Route;
use three_towers::internal::store::{Job, JobKind, route};

use super::program::{Running, serve};
use super::rows::sql;
use crate::harness::{Duel, World, eventually};

const SECOND: Duration = Duration::from_secs(1);
const TURN: Duration = Duration::from_secs(180);

/// One of two processes, once it has recorded a heartbeat.
pub async fn shard(world: &World, shard: u32) -> Running {
    let settings = [("SHARD_COUNT", "2"), ("SHARD_IDS", &shard.to_string())];
    let running = serve(world, &settings).await;
    await_beat(world, shard, world.clock.now()).await;
    running
}

pub async fn await_beat(world: &World, shard: u32, after: Time) {
    let store = world.store().await;
    eventually(async || store.last_beat(shard).await.unwrap() > Some(after)).await;
}

/// In the second server, which falls on shard 1.
async fn duel_on_shard_one(world: &World) -> Duel {
    let channel = world.sandbox.add_guild().add_channel("battles");
    let (host, guest) = (channel.add_user("Host"), channel.add_user("Guest"));
    world.duel_between(&host, &guest, &[]).await
}

pub async fn deadline(world: &World, id: BattleId) -> Time {
    let row = world.store().await.battle(id.0).await.unwrap().unwrap();
    let state: Value = serde_json::from_str(&row.state).unwrap();
    Time(
        state["stage"]["dealt"]["timer"]["running"][1]
            .as_i64()
            .unwrap(),
    ) + TURN
}

/// A process of its own keeps the wall clock, so the turn is made older instead.
pub async fn set_deadline(world: &World, id: BattleId, deadline: Time) {
    let store = world.store().await;
    eventually(async || {
        let mut row = store.battle(id.0).await.unwrap().unwrap();
        let mut state: Value = serde_json::from_str(&row.state).unwrap();
        state["stage"]["dealt"]["timer"]["running"][1] = (deadline - TURN).0.into();
        state["refunded"] = 0.into();
        (row.state, row.revision) = (state.to_string(), row.revision + 1);
        let job = Job {
            parent: id.into(),
            kind: JobKind::Deadline,
            due: deadline + SECOND,
        };
        let mut tx = store.begin().await.unwrap();
        let won = tx.update_battle(&row).await.unwrap();
        tx.put_job(job, route(row.guild)).await.unwrap();
        won && tx.commit().await.is_ok()
    })
    .await;
}

#[tokio::test]
async fn a_battle_outlives_its_process_and_nobody_is_charged_or_refunded_twice() {
    let world = World::without_bot().await;
    let (_survivor, victim) = (shard(&world, 0).await, shard(&world, 1).await);
    let mut duel = duel_on_shard_one(&world).await;
    drop(victim);
    let died = world.store().await.last_beat(1).await.unwrap().unwrap();

    // The turn would run out while its shard is down.
    set_deadline(&world, duel.id, died + 3 * SECOND).await;
    await_beat(&world, 0, died + 7 * SECOND).await;
    assert_eq!(world.actions(duel.id).await, "");

    // A direct message reaches shard 0, which also keeps the other's messages current.
    let south = duel.south.user.dm();
    south.command("play", &[("orders", "end")]).await.unwrap();
    assert_eq!(world.actions(duel.id).await, "end");
    duel.north.wait_for("Your turn").await;
    let norths_turn = format!("**{}** to move", duel.north.user.name());
    let board = duel
        .north
        .user
        .wait_on(&duel.board, |board| board.contains(&norths_turn));
    board.await.unwrap();

    // All of North's turn so far fell in the outage, so it starts afresh, and no later.
    let restarted = world.clock.now();
    let _returned = shard(&world, 1).await;
    let began = deadline(&world, duel.id).await - TURN;
    assert!((restarted..=world.clock.now()).contains(&began));

    // Both processes now see the deadline pass.
    set_deadline(&world, duel.id, world.clock.now()).await;
    eventually(async || world.actions(duel.id).await != "end").await;
    for shard in [0, 1] {
        await_beat(&world, shard, world.clock.now() + SECOND).await;
    }
    assert_eq!(world.actions(duel.id).await, "end timeout");
    duel.south.redraw().await;
    duel.south.end_turn().await;
    assert_eq!(world.actions(duel.id).await, "end timeout end");
}

#[tokio::test]
async fn a_computers_turn_held_by_a_dead_process_is_finished_once_by_another() {
    let world = World::without_bot().await;
    let victim = {
        // Shard 0 registers the commands, and stays away until the other holds the turn.
        let _first = shard(&world, 0).await;
        shard(&world, 1).await
    };
    let mut duel = duel_on_shard_one(&world).await;
    duel.south.press("More…").await;
    duel.south.press("Auto").await;
    drop(victim);
    let lease = world.clock.now() + 2 * SECOND;
    let held = format!("UPDATE jobs SET leased_until = {}", lease.0);
    sql(&world.database.url, &held).await;

    let _survivor = shard(&world, 0).await;
    duel.north.wait_for("Your turn").await;
    await_beat(&world, 0, world.clock.now() + SECOND).await;
    let actions = world.actions(duel.id).await;
    let ends = actions.split(' ').filter(|&action| action == "end").count();
    assert!(
        actions.contains('@') && actions.ends_with(" end") && ends == 1,
        "{actions}"
    );
}

#[tokio::test]
async fn downtime_is_given_back_when_the_shard_count_changes() {
    let mut world = World::start().await;
    let duel = duel_on_shard_one(&world).await;
    world.stop_bot().await;
    let (left, stopped) = (100 * SECOND, world.clock.now() - 3600 * SECOND);
    set_deadline(&world, duel.id, stopped + left).await;
    let an_hour_ago = format!("UPDATE heartbeats SET beat_at = {}", stopped.0);
    sql(&world.database.url, &an_hour_ago).await;

    // The new shard starts last, when the other's heartbeat no longer tells of the outage.
    let _first = shard(&world, 0).await;
    let restarted = world.clock.now();
    let _second = shard(&world, 1).await;
    let resumed = deadline(&world, duel.id).await - left;
    assert!((restarted..=world.clock.now()).contains(&resumed));
    assert_eq!(world.actions(duel.id).await, "");
}

#[tokio::test]
async fn a_shard_that_is_dropped_and_later_added_again_has_no_stale_heartbeat() {
    let world = World::without_bot().await;
    let store = world.store().await;
    store.lay_out_shards(2, Time(100)).await.unwrap();
    store.lay_out_shards(1, Time(200)).await.unwrap();
    store.beat(0, Time(900)).await.unwrap();
    store.lay_out_shards(2, Time(950)).await.unwrap();
    assert_eq!(store.last_beat(1).await.unwrap(), Some(Time(900)));
}

#[tokio::test]
async fn a_silent_shards_board_passes_to_one_survivor_and_back() {
    let mut world = World::start().await;
    let board = SurfaceKey::board(duel_on_shard_one(&world).await.id);
    world.stop_bot().await;
    let store = world.store().await;
    store.resend_surface(board, Time(0)).await.unwrap();
    let mut processes = Vec::new();
    for shard in 0..4 {
        let shards = Shards {
            ours: shard..=shard,
            count: 4,
        };
        let arena = Arena::open(store.clone(), world.clock.clone(), shards);
        processes.push(arena.await.unwrap().1);
    }
    let keepers = async |live: &[u32]| {
        world.skip(10);
        // Twice, so that each has seen all the others' heartbeats.
        for process in processes.iter().chain(&processes) {
            let contact = |shard| (live.contains(&shard), world.clock.now());
            process.heartbeat(contact).await.unwrap();
        }
        let mut keepers = Vec::new();
        for (shard, process) in processes.iter().enumerate() {
            let due = process
                .due_surfaces(world.clock.now(), |_| 9)
                .await
                .unwrap();
            keepers.extend(due.iter().any(|&(_, key)| key == board).then_some(shard));
        }
        keepers
    };
    assert_eq!(keepers(&[0, 1, 2, 3]).await, [1]);
    assert_eq!(keepers(&[0, 2, 3]).await, [0]);
    assert_eq!(keepers(&[2, 3]).await, [3]);
    assert_eq!(keepers(&[1, 2, 3]).await, [1]);
}

#[tokio::test]
async fn an_old_keepers_late_edit_is_painted_over() {
    let mut world = World::start().await;
    let board = SurfaceKey::board(world.duel(&[]).await.id);
    world.stop_bot().await;
    let store = world.store().await;
    let read = async || store.surface(board).await.unwrap().unwrap();
    for order in [[0, 1], [1, 0]] {
        let older = read().await;
        store.resend_surface(board, Time(0)).await.unwrap();
        let sent = [older, read().await];
        for which in order {
            store
                .surface_shown(&sent[which], Time(1), None)
                .await
                .unwrap();
        }
        assert!(read().await.due.is_some());
    }

    // The new keeper stops following a board once it shows the result.
    let older = read().await;
    store.delete_surface(&older).await.unwrap();
    let (_, old_keeper) = world.arena().await;
    old_keeper.surface_shown(&older).await.unwrap();
    let restored = read().await;
    assert!(restored.due.is_some() && restored.location == older.location);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn two_busy_processes_together_keep_under_the_global_limit() {
    const BOARDS: usize = 120;
    let world = World::without_bot().await;
    let _both = (shard(&world, 0).await, shard(&world, 1).await);
    let guilds = [world.sandbox.guild().clone(), world.sandbox.add_guild()];
    for number in 0..BOARDS / 2 {
        let hosts = guilds
            .each_ref()
            .map(|guild| guild.add_channel("battles").add_user("Host"));
        let own_terms = [("title", &*number.to_string())];
        for answer in join_all(
            hosts
                .iter()
                .map(|host| host.command("challenge", &own_terms)),
        )
        .await
        {
            answer.unwrap();
        }
    }
    let url = &world.database.url;
    let unsettled = "SELECT parent FROM surfaces WHERE due_at IS NOT NULL";
    eventually(async || sql(url, unsettled).await.is_empty()).await;

    sql(url, "UPDATE surfaces SET due_at = 0").await;
    eventually(async || world.sandbox.count(Route::ChannelEdit) >= BOARDS as u64).await;
    let edits = world.sandbox.requests().into_iter();
    let edits = edits.filter(|request| request.route == Route::ChannelEdit);
    let times: Vec<i64> = edits.map(|request| request.at).collect();
    let in_second = |&from: &i64| {
        times
            .iter()
            .filter(|&at| (from..from + 1000).contains(at))
            .count()
    };
    let busiest = times.iter().map(in_second).max().unwrap();
    println!("{busiest} edits in the busiest second");
    assert!(busiest <= 45);
}

//! Passing failures of the channel routes.

use std::time::Duration;

use three_towers::internal::sandbox::{Fault, Message, Route};

use super::{board_calling, idle, quiet_duel, requests, run_through_faults, settle};
use crate::harness::{World, eventually, log};

/// The sandbox records a breach if a call comes back before its `retry_after`.
#[tokio::test]
async fn after_any_rate_limit_or_outage_the_board_shows_the_newest_state() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let codes = [20016, 20028, 20029, 40003, 40062, 130000].map(Fault::code);
    let others = [
        Fault::rate_limit(Duration::from_secs(4)),
        Fault::global_rate_limit(Duration::from_secs(4)),
        Fault::status(429),
        Fault::status(500),
        Fault::status(502).after_applying(),
    ];
    let (mut mover, mut waiter) = (&mut duel.south, &mut duel.north);
    for fault in codes.into_iter().chain(others) {
        world.sandbox.inject(fault.on(Route::ChannelEdit));
        mover.redraw().await;
        mover.end_turn().await;
        run_through_faults(&world).await;
        world.skip(5);
        assert_eq!(board_calling(&waiter.user).await.id, duel.board.id);
        (mover, waiter) = (waiter, mover);
    }
}

#[tokio::test]
async fn an_edit_that_is_never_answered_is_sent_again_and_holds_up_no_other_battle() {
    let world = World::start().await;
    let mut stuck = quiet_duel(&world).await;
    world.sandbox.inject(Fault::hang().on(Route::ChannelEdit));
    stuck.south.end_turn().await;
    world
        .sandbox
        .wait_until(|| world.sandbox.pending_faults() == 0)
        .await
        .unwrap();

    let (first, second) = (world.user("First"), world.user("Second"));
    let other = world.duel_between(&first, &second, &[]).await;
    board_calling(&other.south.user).await;
    board_calling(&stuck.north.user).await;
    assert!(
        requests(&world, Route::ChannelEdit)
            .iter()
            .any(|edit| edit.status == 0)
    );
}

#[tokio::test]
async fn a_board_waits_twice_as_long_after_each_failure() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    world
        .sandbox
        .inject(Fault::status(503).on(Route::ChannelEdit).times(5));
    duel.south.end_turn().await;
    run_through_faults(&world).await;
    let shown =
        |board: &Message| board.contains(&format!("**{}** to move", duel.north.user.name()));
    let is_shown = async || {
        world
            .sandbox
            .current(&duel.board)
            .as_ref()
            .is_some_and(shown)
    };
    world.run_until(is_shown).await;

    let mut edits = requests(&world, Route::ChannelEdit);
    edits.retain(|edit| edit.status == 503);
    let waits = edits.windows(2).map(|pair| pair[1].at - pair[0].at);
    for (waited, least) in waits.zip([1000, 2000, 4000, 8000]) {
        assert!(waited >= least, "{edits:#?}");
    }
}

#[tokio::test]
async fn a_mention_that_meets_an_outage_waits_as_long_as_it_is_told_and_goes_out_once() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    duel.south.end_turn().await;
    settle(&world, &duel).await;
    let (store, pings) = (world.store().await, duel.north.user.pings().len());
    let outage = Fault::status(502).after_applying().times(2);
    let limit = Fault::rate_limit(Duration::from_secs(100));
    for fault in [outage, limit] {
        world.sandbox.inject(fault.on(Route::ChannelCreate));
    }
    world.skip(21);
    // Its lease would have brought it round long before then.
    let then = world.clock.now() + Duration::from_secs(90);
    eventually(async || {
        let due = store.due_jobs(then, 1, |_| 9).await.unwrap();
        world.sandbox.pending_faults() == 0 && due.is_empty()
    })
    .await;
    world.skip(101);
    eventually(async || super::is_standing(&super::state(&store, duel.id).await["notices"])).await;
    assert_eq!(duel.north.user.pings().len(), pings + 1);
}

#[tokio::test]
async fn a_board_too_old_to_edit_is_replaced() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    world
        .sandbox
        .inject(Fault::code(30046).on(Route::ChannelEdit));
    duel.south.end_turn().await;
    assert_ne!(board_calling(&duel.north.user).await.id, duel.board.id);
    world.skip(11);
    let deleted = || world.sandbox.current(&duel.board).is_none();
    world.sandbox.wait_until(deleted).await.unwrap();
}

#[tokio::test]
async fn a_board_that_is_deleted_as_fast_as_it_is_posted_waits_for_the_next_move() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let posts = world.sandbox.count(Route::ChannelCreate);
    world
        .sandbox
        .inject(Fault::code(10008).on(Route::ChannelEdit).times(1000));
    duel.south.end_turn().await;
    duel.north.redraw().await;
    settle(&world, &duel).await;
    assert_eq!(world.sandbox.count(Route::ChannelCreate), posts + 3);

    world.sandbox.clear_faults();
    duel.north.end_turn().await;
    duel.south.redraw().await;
    settle(&world, &duel).await;
    let newest = world.sandbox.channel().messages().pop().unwrap();
    assert_eq!(board_calling(&duel.south.user).await.id, newest.id);
    idle(&world).await;
    assert_eq!(world.sandbox.count(Route::ChannelCreate), posts + 4);
}

#[tokio::test]
async fn a_rejected_token_stops_the_bot_with_advice_and_loses_nothing() {
    let mut world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    log::expect_errors(&["no longer accepts the bot's token"]);
    world.sandbox.reset_token();
    duel.south.end_turn().await;
    let advice = world.bot_stopped().await.unwrap_err().to_string();
    assert!(advice.contains("DISCORD_TOKEN"), "{advice}");

    world.start_bot().await;
    board_calling(&duel.north.user).await;
}

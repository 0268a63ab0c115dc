//! A gateway that drops, repeats, reorders and loses.

use three_towers::internal::sandbox::{Disconnect, EventFault, Route};

use super::{board_calling, idle, quiet_duel, settle};
use crate::harness::{World, eventually};

#[tokio::test]
async fn a_repeated_event_is_answered_and_applied_once() {
    let world = World::start().await;
    let duel = quiet_duel(&world).await;
    let callbacks = world.sandbox.count(Route::Callback);
    for (command, option) in [
        ("play", ("orders", "lancer@h1")),
        ("challenge", ("format", "Blitz")),
    ] {
        world.sandbox.disturb_event(EventFault::Repeat);
        duel.south.user.command(command, &[option]).await.unwrap();
    }
    idle(&world).await;
    assert_eq!(world.sandbox.count(Route::Callback), callbacks + 2);
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1");
    let open = world
        .store()
        .await
        .open_battles(duel.south.user.id(), 9)
        .await;
    assert_eq!(open.unwrap().len(), 2);
}

#[tokio::test]
async fn of_two_reordered_orders_one_counts_and_the_panel_ends_on_it() {
    let world = World::start().await;
    let duel = quiet_duel(&world).await;
    let (south, panel) = (&duel.south.user, &duel.south.panel);
    world.sandbox.disturb_event(EventFault::Reorder);
    let (first, second) = tokio::join!(south.choose(panel, "a1"), south.choose(panel, "c1"));
    first.and(second).unwrap();

    let actions = world.actions(duel.id).await;
    let square = actions
        .strip_prefix("banner-squire@")
        .filter(|rest| rest.len() == 2)
        .unwrap();
    settle(&world, &duel).await;
    let shown = format!("Squire {square}");
    south
        .wait_on(panel, |panel| {
            panel.contains(&shown) && panel.can_press("Undo")
        })
        .await
        .unwrap();
}

#[tokio::test]
async fn a_lost_click_changes_nothing_and_its_button_still_works() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    world.sandbox.disturb_event(EventFault::Lose);
    tokio::select! {
        biased;
        _ = duel.south.user.choose(&duel.south.panel, "a1") => panic!("a lost click was answered"),
        () = idle(&world) => {}
    }
    duel.south.choose("c1").await;
    assert_eq!(world.actions(duel.id).await, "banner-squire@c1");
}

#[tokio::test]
async fn a_battle_goes_on_however_the_connection_ends() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let sessions = || world.sandbox.identifies() + world.sandbox.resumes();
    let (mut mover, mut waiter) = (&mut duel.south, &mut duel.north);
    for how in [
        Disconnect::Drop,
        Disconnect::Reconnect,
        Disconnect::Invalidate,
    ] {
        let before = sessions();
        world.sandbox.disconnect(how);
        world
            .sandbox
            .wait_until(|| sessions() > before)
            .await
            .unwrap();
        mover.redraw().await;
        mover.end_turn().await;
        board_calling(&waiter.user).await;
        (mover, waiter) = (waiter, mover);
    }
    assert_eq!(world.actions(duel.id).await, "end end end");
}

#[tokio::test]
async fn no_turn_runs_out_while_the_gateway_is_down() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let store = world.store().await;
    world.sandbox.set_gateway_down(true);
    // The heartbeat stops once the bot has noticed.
    eventually(async || {
        let beat = store.last_beat(0).await.unwrap().unwrap();
        world.clock.now().since(beat).as_secs() >= 3
    })
    .await;
    world.skip(600);
    world.sandbox.set_gateway_down(false);
    world.sandbox.wait_until_ready().await.unwrap();
    idle(&world).await;

    duel.south.choose("a1").await;
    assert_eq!(world.actions(duel.id).await, "banner-squire@a1");
}

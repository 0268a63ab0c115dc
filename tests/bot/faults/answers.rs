//! Failures of an interaction's own routes.

use std::time::Duration;

use three_towers::internal::arena::SurfaceKey;
use three_towers::internal::sandbox::{Error, Fault, Route};

use super::{board_calling, idle, quiet_duel, requests};
use crate::harness::{World, eventually, log};

#[tokio::test]
async fn an_order_answered_too_late_stands_and_the_next_click_redraws() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let callbacks = world.sandbox.count(Route::Callback);
    world.sandbox.inject(Fault::code(10062).on(Route::Callback));

    let late = duel.south.user.press(&duel.south.panel, "End turn").await;
    assert!(matches!(late, Err(Error::NoAnswer(_))));
    board_calling(&duel.north.user).await;
    assert_eq!(world.sandbox.count(Route::Callback), callbacks + 1);
    assert!(duel.south.press("End turn").await.can_press("Refresh"));
    assert_eq!(world.actions(duel.id).await, "end");
}

#[tokio::test]
async fn an_answer_that_meets_an_outage_or_a_rate_limit_arrives_once() {
    let world = World::start().await;
    let user = world.user("Reader");
    let faults = [
        Fault::status(502),
        Fault::code(130000),
        Fault::rate_limit(Duration::from_millis(50)),
        // The retry is told that the interaction has been acknowledged.
        Fault::status(502).after_applying(),
    ];
    for (shown, fault) in (1..).zip(faults) {
        world.sandbox.inject(fault.on(Route::Callback));
        let answer = user.command("play", &[]).await.unwrap().message();
        assert!(answer.ephemeral && answer.buttons().count() > 0, "{answer}");
        assert_eq!(
            (user.sees().len(), world.sandbox.pending_faults()),
            (shown, 0)
        );
    }
}

#[tokio::test]
async fn an_interaction_that_another_process_answered_is_left_alone() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let callbacks = world.sandbox.count(Route::Callback);
    let taken = Fault::code(40060).on(Route::Callback).after_applying();
    world.sandbox.inject(taken);

    duel.north.press("Refresh").await;
    idle(&world).await;
    assert_eq!(world.sandbox.count(Route::Callback), callbacks + 1);
    assert_eq!(world.sandbox.count(Route::Followup), 0);
    duel.south.end_turn().await;
    duel.north.wait_for("Your turn").await;
}

#[tokio::test]
async fn a_panel_whose_token_or_message_is_gone_is_forgotten_until_its_next_click() {
    for code in [50027, 10015, 10008] {
        let world = World::start().await;
        let mut duel = quiet_duel(&world).await;
        let panel = SurfaceKey::panel(duel.id, duel.north.user.id());
        world
            .sandbox
            .inject(Fault::code(code).on(Route::WebhookEdit));
        let store = world.store().await;
        store
            .resend_surface(panel, world.clock.now())
            .await
            .unwrap();
        eventually(async || store.surface(panel).await.unwrap().is_none()).await;
        let refused = requests(&world, Route::WebhookEdit).pop().unwrap();
        assert_eq!(refused.code, Some(code));

        duel.south.end_turn().await;
        board_calling(&duel.north.user).await;
        let calls = requests(&world, Route::WebhookEdit);
        assert_eq!(
            calls.iter().rfind(|call| call.path == refused.path),
            Some(&refused)
        );
        assert!(duel.north.press("Refresh").await.can_press("End turn"));
    }
}

#[tokio::test]
async fn a_slow_play_on_the_public_board_cannot_put_a_hand_there() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let (north, board) = (
        duel.north.user.clone(),
        board_calling(&duel.south.user).await,
    );
    let callbacks = world.sandbox.count(Route::Callback);
    // The click is acknowledged while it waits for the database, and then its answer fails.
    let lock = super::database::lock(&world).await;
    let release = async {
        let acknowledged = || world.sandbox.count(Route::Callback) > callbacks;
        world.sandbox.wait_until(acknowledged).await.unwrap();
        world.sandbox.inject(
            Fault::status(503)
                .on(Route::Followup)
                .on(Route::WebhookEdit)
                .times(3),
        );
        lock.release().await;
    };
    let (answer, ()) = tokio::join!(north.press(&board, "Play"), release);
    duel.north.panel = answer.unwrap().message();
    assert!(duel.north.panel.ephemeral, "{}", duel.north.panel);

    duel.south.end_turn().await;
    duel.north.wait_for("Your turn").await;
    assert!(board_calling(&north).await.file("hand.png").is_none());
}

#[tokio::test]
async fn with_no_followup_left_a_reason_takes_the_clicked_messages_place() {
    let world = World::start().await;
    let duel = quiet_duel(&world).await;
    let callbacks = world.sandbox.count(Route::Callback);
    world.sandbox.inject(Fault::code(40094).on(Route::Followup));
    log::expect_errors(&["unreadable stored state"]);
    // Only a click that has been acknowledged needs a followup: this one waits for the database, and fails.
    let lock = super::database::lock(&world).await;
    let release = async {
        let acknowledged = || world.sandbox.count(Route::Callback) > callbacks;
        world.sandbox.wait_until(acknowledged).await.unwrap();
        lock.release_after("UPDATE battles SET state = '', revision = revision + 1")
            .await;
    };
    let (answer, ()) = tokio::join!(
        duel.south.user.press(&duel.south.panel, "End turn"),
        release
    );
    let reason = answer.unwrap().message();
    assert_eq!(reason.id, duel.south.panel.id);
    assert!(
        reason.contains("cannot read") && reason.can_press("Menu"),
        "{reason}"
    );
}

#[tokio::test]
async fn a_challenge_whose_answer_is_lost_is_posted_by_the_bot() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    world.sandbox.inject(Fault::code(10062).on(Route::Callback));
    let lost = host
        .command("challenge", &[("opponent", &guest.mention())])
        .await;
    assert!(lost.is_err());

    let store = world.store().await;
    eventually(async || !store.open_battles(host.id(), 1).await.unwrap().is_empty()).await;
    world.skip(11);
    guest
        .wait_for(|message| message.can_press("Accept"))
        .await
        .unwrap();
    assert_eq!(guest.pings().len(), 1);
}

//! The application's settings, events that cannot be read, Cloudflare, and Identify.

use std::time::Duration;

use three_towers::internal::sandbox::{Disconnect, EventFault, Fault, Route};

use super::{channel_calls, forbidden};
use crate::faults::{board_calling, quiet_duel};
use crate::harness::{Player, Process, World, eventually, log, refusal};
use crate::startup::advice;

#[tokio::test]
async fn registering_keeps_the_entry_point_of_an_application_with_activities() {
    let mut world = World::without_bot().await;
    world.sandbox.enable_activities();
    world.start_bot().await;
    let commands = world.sandbox.commands();
    let has = |name: &str, kind: u64| {
        commands
            .iter()
            .any(|it| it["name"] == name && it["type"] == kind)
    };
    assert!(has("launch", 4) && has("play", 1));
}

#[tokio::test]
async fn an_interactions_endpoint_stops_the_bot_before_it_changes_anything() {
    let world = World::without_bot().await;
    (world.sandbox).set_interactions_endpoint("https://example.org/interactions");
    let said = advice(Process::command(&world)).await;
    assert!(said.contains("Interactions Endpoint URL"), "{said}");
    assert_eq!(world.sandbox.count(Route::RegisterCommands), 0);
}

#[tokio::test]
async fn a_ready_that_never_parses_stops_the_bot_with_advice() {
    let world = World::without_bot().await;
    world.sandbox.garble_ready();
    let said = advice(Process::command(&world)).await;
    assert!(said.contains("READY event cannot be read"), "{said}");
    assert_eq!(world.sandbox.identifies(), 3);
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_logged_by_name_and_its_user_is_told() {
    let world = World::without_bot().await;
    log::expect_errors(&["cannot read an event"]);
    let bot = Process::serve(&world).await;
    let user = world.user("Ana");
    user.set_locale("es-ES");
    world.sandbox.announce("SOMETHING_NEW");
    world.sandbox.disturb_event(EventFault::Garble);
    let said = refusal(user.command("menu", &[]).await);
    assert!(said.contains("no puedo leer"), "{said}");
    let logged = ["SOMETHING_NEW", "INTERACTION_CREATE", "entitlements"];
    eventually(async || logged.iter().all(|part| bot.said().contains(part))).await;
    assert!(!bot.said().contains("interaction-token"));
    assert!(
        !user
            .command("menu", &[])
            .await
            .unwrap()
            .message()
            .rows
            .is_empty()
    );
}

#[tokio::test]
async fn a_block_by_cloudflare_pauses_everything_and_cuts_off_nothing() {
    for block in [Fault::status(403), Fault::code(40333)] {
        let world = World::start().await;
        let mut duel = quiet_duel(&world).await;
        let mut settings = Player::new(
            &duel.north.user,
            duel.north
                .user
                .command("settings", &[])
                .await
                .unwrap()
                .message(),
        );
        settings.choose("Notices: by direct message").await;
        let blocked = [
            Route::ChannelEdit,
            Route::WebhookEdit,
            Route::ChannelCreate,
            Route::OpenDm,
            Route::CurrentUser,
        ];
        world
            .sandbox
            .inject(blocked.into_iter().fold(block, Fault::on).times(u32::MAX));
        duel.south.end_turn().await;
        world
            .sandbox
            .wait_until(|| forbidden(&world.sandbox) > 0)
            .await
            .unwrap();
        for _ in 0..40 {
            world.skip(1);
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
        // The pauses end after 5, 15 and 35 s, and each lets through what was waiting.
        let times = || {
            let refused = world.sandbox.requests().into_iter();
            Vec::from_iter(refused.filter(|it| it.status == 403).map(|it| it.at))
        };
        let bursts = || times().chunk_by(|a, b| b - a < 2500).count();
        eventually(async || bursts() >= 2).await;
        assert!(bursts() <= 4 && times().len() <= 16, "{:?}", times());

        world.sandbox.clear_faults();
        let calls = channel_calls(&world.sandbox);
        let has_resumed = async || {
            channel_calls(&world.sandbox) > calls && !duel.north.user.dm().sees().is_empty()
        };
        world.skip(30);
        world.run_until(has_resumed).await;
        board_calling(&duel.north.user).await;
        let settings = duel
            .north
            .user
            .command("settings", &[])
            .await
            .unwrap()
            .message();
        assert!(!settings.contains("refused"), "{settings}");
    }
}

#[tokio::test]
async fn a_session_is_resumed_where_ready_said() {
    let world = World::start().await;
    let user = world.user("Ana");
    user.command("menu", &[]).await.unwrap();
    world.sandbox.disconnect(Disconnect::Drop);
    user.command("menu", &[]).await.unwrap();
    assert_eq!(
        (world.sandbox.resume_visits(), world.sandbox.identifies()),
        (1, 1)
    );
}

#[tokio::test]
async fn processes_that_start_together_take_turns_at_identifying() {
    let world = World::configured(|config| {
        (config.identify_gap, config.max_concurrency) = (Duration::from_secs(5), 1);
    })
    .await;
    // SQLite cannot be created by two at once.
    world.store().await;
    let _processes = ["0", "1"].map(|shard| {
        let mut command = Process::command(&world);
        Process::spawn(
            command
                .env("SHARD_COUNT", "2")
                .env("SHARD_IDS", shard)
                .arg("serve"),
        )
    });
    world.sandbox.wait_until_ready().await.unwrap();
    assert_eq!(world.sandbox.early_identifies(), 0);
}

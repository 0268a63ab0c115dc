//! Channels that vanish, close or take the bot's permissions away.

use three_towers::internal::sandbox::{Fault, Message, Permissions, Route};

use three_towers::internal::screens::Control;

use super::{board_calling, idle, quiet_duel, settle};
use crate::harness::{Player, World, battle_of};

fn channel_calls(world: &World) -> u64 {
    world.sandbox.count(Route::ChannelEdit) + world.sandbox.count(Route::ChannelCreate)
}

#[tokio::test]
async fn a_lost_permission_is_named_to_both_players_and_posting_resumes_with_a_click() {
    let world = World::start().await;
    let (channel, mut duel) = (world.sandbox.channel(), quiet_duel(&world).await);
    let lost = [
        (Permissions::VIEW_CHANNEL, "View Channel"),
        (Permissions::SEND_MESSAGES, "Send Messages"),
    ];
    let (mut mover, mut waiter) = (&mut duel.south, &mut duel.north);
    for (permission, name) in lost {
        channel.set_bot_permissions(Permissions::USUAL - permission);
        let calls = channel_calls(&world);
        mover.redraw().await;
        mover.end_turn().await;
        assert!(mover.panel.contains(name), "{}", mover.panel);
        waiter.wait_for(name).await;
        world.skip(21);
        idle(&world).await;
        assert_eq!(channel_calls(&world), calls);

        channel.set_bot_permissions(Permissions::USUAL);
        assert!(!waiter.redraw().await.contains(name));
        board_calling(&waiter.user).await;
        mover
            .user
            .wait_on(&mover.panel, |panel| !panel.contains(name))
            .await
            .unwrap();
        idle(&world).await;
        (mover, waiter) = (waiter, mover);
    }
}

#[tokio::test]
async fn without_attach_files_the_board_goes_on_in_text() {
    let world = World::start().await;
    let (channel, mut duel) = (world.sandbox.channel(), quiet_duel(&world).await);
    channel.set_bot_permissions(Permissions::USUAL - Permissions::ATTACH_FILES);
    duel.south.end_turn().await;
    assert!(duel.south.panel.contains("Attach Files"));
    assert!(board_calling(&duel.north.user).await.files.is_empty());

    channel.set_bot_permissions(Permissions::USUAL);
    duel.north.redraw().await;
    let pictured = |board: &Message| board.file("board.png").is_some();
    duel.north
        .user
        .wait_on(&duel.board, pictured)
        .await
        .unwrap();
}

#[tokio::test]
async fn a_refusal_with_no_click_is_not_retried_and_a_result_appears_when_access_is_back() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    let calls = channel_calls(&world);
    world.sandbox.guild().remove_bot();
    let south = duel.south.user.dm();
    let mut away = Player::new(&south, south.command("play", &[]).await.unwrap().message());
    away.end_turn().await;
    away.wait_for("I may not post").await;
    duel.north.wait_for("I may not post").await;
    away.resign().await;
    duel.north.wait_for("wins").await;
    idle(&world).await;
    assert_eq!(channel_calls(&world), calls + 1);

    world
        .sandbox
        .channel()
        .set_bot_permissions(Permissions::USUAL);
    let stale = world.sandbox.current(&duel.board).unwrap();
    duel.north.user.press(&stale, "Play").await.unwrap();
    duel.north
        .user
        .wait_on(&stale, |board| board.contains("wins"))
        .await
        .unwrap();
}

#[tokio::test]
async fn a_battle_outlives_its_channel_and_its_board_can_be_brought_to_another() {
    let world = World::start().await;
    let (duel, refuge) = (
        quiet_duel(&world).await,
        world.sandbox.guild().add_channel("refuge"),
    );
    let calls = channel_calls(&world);
    world.sandbox.channel().delete();
    let south = duel.south.user.at(&refuge);
    let mut south = Player::new(&south, south.command("play", &[]).await.unwrap().message());
    south.end_turn().await;
    south.wait_for("channel is gone").await;
    world.skip(21);
    idle(&world).await;
    assert_eq!(channel_calls(&world), calls + 1);

    let more = south.press("More…").await.clone();
    let bring = more
        .buttons()
        .find(|button| button.id.contains(":bring:"))
        .unwrap();
    assert!(!south.press(&bring.label).await.contains("channel is gone"));
    assert_eq!(
        board_calling(&duel.north.user.at(&refuge)).await.channel,
        refuge.id()
    );
}

#[tokio::test]
async fn an_unknown_server_is_like_a_deleted_channel() {
    let world = World::start().await;
    let mut duel = quiet_duel(&world).await;
    world
        .sandbox
        .inject(Fault::code(10004).on(Route::ChannelEdit));
    duel.south.end_turn().await;
    assert!(
        duel.north
            .wait_for("channel is gone")
            .await
            .can_press("End turn")
    );
}

#[tokio::test]
async fn a_locked_thread_is_left_alone_until_a_click_shows_it_open() {
    let world = World::start().await;
    let thread = world.sandbox.channel().add_thread("war");
    let (host, guest) = (thread.add_user("Host"), thread.add_user("Guest"));
    let mut duel = world.duel_between(&host, &guest, &[]).await;
    settle(&world, &duel).await;
    thread.lock();
    let outside = duel.south.user.at(world.sandbox.channel());
    outside.command("play", &[("orders", "end")]).await.unwrap();
    duel.north.wait_for("I may not post").await;
    let calls = channel_calls(&world);
    assert!(duel.north.redraw().await.contains("I may not post"));
    idle(&world).await;
    assert_eq!(channel_calls(&world), calls);

    thread.reopen();
    duel.north.redraw().await;
    board_calling(&duel.north.user).await;
}

#[tokio::test]
async fn closed_direct_messages_are_remembered_and_the_battle_goes_on() {
    for injected in [None, Some(50278)] {
        let world = World::start().await;
        let user = world.user("Alone").dm();
        match injected {
            Some(code) => world
                .sandbox
                .inject(Fault::code(code).on(Route::ChannelCreate)),
            None => user.accept_dms(false),
        }
        let panel = user.command("practice", &[("rival", "pip")]).await;
        let mut player = Player::new(&user, panel.unwrap().message());
        let bring = Control::BringBoard(battle_of(&player.panel)).to_string();
        user.forge(&player.panel, &bring).await.unwrap();
        player.wait_for("direct messages").await;
        player.redraw().await;
        idle(&world).await;
        assert_eq!(world.sandbox.count(Route::ChannelCreate), 1);
    }
}

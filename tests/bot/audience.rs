//! Emotes, and the count of those who are watching.

use three_towers::internal::arena::{Emote, SurfaceKey};
use three_towers::internal::screens::Control;

use crate::harness::{Player, World, eventually};
use crate::watching::spectator;

async fn say(player: &mut Player, words: &str) -> String {
    player.redraw().await;
    player.press("More…").await;
    player.choose(words).await.content.clone()
}

#[tokio::test]
async fn an_emote_reaches_everyone_across_a_restart_and_leaves_orders_and_clocks_alone() {
    let mut world = World::start().await;
    let mut duel = world.rigged("").await;
    let mut watcher = spectator(&world, &duel, "Watcher").await;
    let (_, upkeep) = world.arena().await;
    let deadline = async || upkeep.view(duel.id).await.unwrap().duel().unwrap().deadline;
    let (before, old_panel) = (deadline().await, duel.south.panel.clone());

    say(&mut duel.north, "Hello, good luck!").await;
    let said = format!("**{}**: 👋 Hello, good luck!", duel.north.user.name());
    duel.south.wait_for(&said).await;
    watcher.wait_for(&said).await;
    let board = watcher
        .user
        .wait_on(&duel.board, |board| board.contains(&said));
    board.await.unwrap();
    assert_eq!(deadline().await, before);

    world.stop_bot().await;
    world.start_bot().await;
    watcher.user.set_locale("es-ES");
    assert!(
        watcher
            .press("Refresh")
            .await
            .contains("¡Hola, buena suerte!")
    );
    duel.south.panel = old_panel;
    duel.south.end_turn().await;
    assert_eq!(world.actions(duel.id).await, "end");

    assert!(duel.north.redraw().await.contains(&said));
    duel.north.end_turn().await;
    assert!(!duel.south.redraw().await.contains(&said));
}

#[tokio::test]
async fn emotes_are_limited_in_pace_and_for_each_turn_and_only_players_send_them() {
    let mut world = World::start().await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    say(&mut duel.north, "Wow!").await;
    assert!(
        say(&mut duel.north, "Oops!")
            .await
            .contains("You can send another")
    );
    for words in ["Oops!", "Well played!"] {
        world.skip(10);
        assert!(say(&mut duel.north, words).await.contains(words));
    }
    world.stop_bot().await;
    world.start_bot().await;
    world.skip(3600);
    let refused = say(&mut duel.north, "Wow!").await;
    assert!(
        refused.contains("3 emotes this turn") && !refused.contains("Wow!"),
        "{refused}"
    );
    assert!(say(&mut duel.south, "Wow!").await.contains("Wow!"));
    duel.south.end_turn().await;
    assert!(say(&mut duel.north, "Oops!").await.contains("Oops!"));

    let watcher = spectator(&world, &duel, "Watcher").await;
    let emote = Control::Emote(duel.id, Emote::Thanks).to_string();
    watcher.user.forge(&watcher.panel, &emote).await.unwrap();
    assert!(!duel.south.redraw().await.contains("Thanks"));
}

#[tokio::test]
async fn a_muted_player_is_seen_by_nobody_else() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    say(&mut duel.north, "Oops!").await;
    let (user, board) = (duel.south.user.clone(), duel.board.clone());
    user.wait_on(&board, |it| it.contains("Oops!"))
        .await
        .unwrap();
    assert!(
        !say(&mut duel.south, "Mute my opponent's emotes")
            .await
            .contains("Oops!")
    );
    user.wait_on(&board, |it| !it.contains("Oops!"))
        .await
        .unwrap();

    world.skip(10);
    assert!(say(&mut duel.north, "Wow!").await.contains("Wow!"));
    assert!(!duel.south.redraw().await.contains("Wow!"));
    assert!(
        !say(&mut duel.south, "Show my opponent's emotes")
            .await
            .contains("Wow!")
    );
    world.skip(10);
    say(&mut duel.north, "Well played!").await;
    duel.south.wait_for("Well played!").await;
}

#[tokio::test]
async fn players_and_watchers_see_how_many_are_watching_until_the_views_pause() {
    let world = World::start().await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    assert!(!duel.south.panel.contains("watching"));
    let mut first = spectator(&world, &duel, "First").await;
    assert!(first.panel.contains("1 watching"), "{}", first.panel);
    let mut second = spectator(&world, &duel, "Second").await;
    // Neither a player's own view nor a second view of one person counts.
    let board = world.sandbox.current(&duel.board).unwrap();
    duel.north.user.press(&board, "Watch").await.unwrap();
    second.panel = second.user.press(&board, "Watch").await.unwrap().message();
    assert!(second.panel.contains("2 watching"), "{}", second.panel);

    let shown = |text: &str| world.sandbox.current(&board).unwrap().contains(text);
    world.skip(5);
    for screen in [&mut duel.south, &mut duel.north, &mut first] {
        screen.wait_for("2 watching").await;
    }
    world
        .sandbox
        .wait_until(|| shown("2 watching"))
        .await
        .unwrap();

    world.skip(13 * 60);
    first.wait_for("Paused").await;
    eventually(async || {
        world.skip(1);
        !shown("watching")
    })
    .await;
}

#[tokio::test]
async fn an_onlooker_who_arrives_while_the_board_is_being_sent_is_shown_afterwards() {
    let mut world = World::start().await;
    let duel = world.duel(&[]).await;
    world.stop_bot().await;
    let (store, now) = (world.store().await, world.clock.now());
    let key = SurfaceKey::board(duel.id);
    store.resend_surface(key, now).await.unwrap();
    let being_sent = store.surface(key).await.unwrap().unwrap();
    let mut tx = store.begin().await.unwrap();
    tx.show_audience(duel.id.0, now).await.unwrap();
    tx.commit().await.unwrap();
    store.surface_shown(&being_sent, now, None).await.unwrap();
    assert!(store.surface(key).await.unwrap().unwrap().due.is_some());
}

//! Playing against the computer.

use three_towers::internal::screens::Control;

use crate::harness::{Player, World, battle_of, eventually};

/// Skips the pauses between the computer's orders until the panel unlocks or shows a result.
pub async fn await_turn(world: &World, player: &mut Player) {
    for _ in 0..2000 {
        player.redraw().await;
        if player.is_to_move() || player.is_finished() {
            return;
        }
        world.skip(2);
    }
    panic!("the computer never finished its turn:\n{}", player.panel);
}

#[tokio::test]
async fn a_practice_battle_in_a_direct_message_runs_to_a_result_and_a_rematch() {
    let world = World::start().await;
    let user = world.user("Alone").dm();
    let mut player = Player::new(
        &user,
        user.command("practice", &[("level", "Knight"), ("format", "Blitz")])
            .await
            .unwrap()
            .message(),
    );
    await_turn(&world, &mut player).await;
    let moved_first = world.actions(battle_of(&player.panel)).await.is_empty();
    while !player.is_finished() {
        player.play_turn().await;
        await_turn(&world, &mut player).await;
    }
    assert!(
        player.panel.contains("Knight (computer)"),
        "{}",
        player.panel
    );

    let finished = battle_of(&player.panel);
    player.press("Rematch").await;
    assert_ne!(battle_of(&player.panel), finished);
    assert_eq!(player.is_to_move(), !moved_first);
}

#[tokio::test]
async fn challenging_the_bot_and_the_menu_both_start_a_battle_at_once() {
    let world = World::start().await;
    let user = world.user("Alone");
    let panel = user
        .command("challenge", &[("opponent", &world.sandbox.bot().mention())])
        .await
        .unwrap()
        .message();
    assert!(
        panel.ephemeral && panel.contains("Pip the Squire"),
        "{panel}"
    );

    let mut player = Player::new(&user, user.command("menu", &[]).await.unwrap().message());
    player.press("Practice").await;
    assert!(player.press("Start").await.file("board.png").is_some());
}

#[tokio::test]
async fn the_computers_turn_is_shown_order_by_order_and_finished_after_a_restart() {
    let mut world = World::start().await;
    let user = world.user("Alone");
    let mut player = Player::new(
        &user,
        user.command("practice", &[("level", "Squire")])
            .await
            .unwrap()
            .message(),
    );
    if player.is_to_move() {
        player.end_turn().await;
    }
    assert!(player.wait_for("summoned").await.contains("is moving"));
    world.stop_bot().await;
    world.start_bot().await;
    await_turn(&world, &mut player).await;
    assert!(
        world
            .actions(battle_of(&player.panel))
            .await
            .ends_with(" end")
    );
}

#[tokio::test]
async fn a_forged_auto_is_refused_in_a_rated_battle() {
    let world = World::start().await;
    let duel = world.duel(&[("rated", "true")]).await;
    let auto = Control::Auto(duel.id, 0).to_string();
    let answer = duel.south.user.forge(&duel.south.panel, &auto).await;
    let panel = answer.unwrap().message();
    assert!(
        panel.contains("Auto is not allowed") && panel.can_press("End turn"),
        "{panel}"
    );
}

#[tokio::test]
async fn auto_gives_the_remaining_orders() {
    let world = World::start().await;
    let mut duel = world.duel(&[]).await;
    duel.south.press("More…").await;
    assert!(
        duel.south
            .press("Auto")
            .await
            .contains("giving your orders")
    );
    await_turn(&world, &mut duel.north).await;
    let actions = world.actions(duel.id).await;
    assert!(
        actions.contains('@') && actions.ends_with(" end"),
        "{actions}"
    );
}

#[tokio::test]
async fn practice_mentions_nobody_in_a_channel_or_a_direct_message() {
    let world = World::start().await;
    for user in [world.user("Member"), world.user("Alone").dm()] {
        let panel = user.command("practice", &[("format", "Daily")]).await;
        let mut player = Player::new(&user, panel.unwrap().message());
        await_turn(&world, &mut player).await;
        player.end_turn().await;
        player.wait_for("Your turn").await;
        let (store, id) = (world.store().await, battle_of(&player.panel).0);
        // Only the warning is left once the call has been dealt with.
        eventually(async || {
            !store
                .battle(id)
                .await
                .unwrap()
                .unwrap()
                .state
                .contains("your-turn")
        })
        .await;
        assert!(user.pings().is_empty());
    }
}

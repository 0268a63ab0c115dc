//! A whole battle, played only from what the messages show.

use crate::harness::{Player, Process, World, battle_of};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_battle_runs_from_the_challenge_to_the_third_tower_across_a_kill() {
    let world = World::without_bot().await;
    let mut bot = Process::serve(&world).await;
    let (host, guest, onlooker) = (
        world.user("Host"),
        world.user("Guest"),
        world.user("Onlooker"),
    );

    let challenge = host
        .command(
            "challenge",
            &[("opponent", &guest.mention()), ("map", "Crossroads")],
        )
        .await
        .unwrap()
        .message();
    assert_eq!(guest.pings().len(), 1);
    let mut guest = Player::new(
        &guest,
        guest.press(&challenge, "Accept").await.unwrap().message(),
    );
    world.stack_cards(battle_of(&challenge)).await;
    let call = host
        .wait_for(|message| message.contains("accepted your challenge"))
        .await
        .unwrap();
    let mut host = Player::new(&host, host.press(&call, "Play").await.unwrap().message());
    guest.redraw().await;

    // The guest fights for four rounds and then only passes, so the towers fall well inside the limit.
    for round in 1.. {
        if round == 3 {
            bot.kill(&world).await;
            bot = Process::serve(&world).await;
        }
        if !host.is_to_move() {
            guest.wait_for("Your turn").await;
            if round <= 4 {
                guest.play_turn().await
            } else {
                guest.end_turn().await
            }
            host.wait_for_turn_or_result().await;
        }
        host.play_turn().await;
        if host.is_finished() {
            break;
        }
    }

    assert!(
        host.panel.contains("All three towers destroyed"),
        "{}",
        host.panel
    );
    assert!(host.panel.contains("Victory"), "{}", host.panel);
    assert!(guest.wait_for("Host wins").await.contains("Defeat"));
    let result = onlooker
        .wait_on(&challenge, |board| board.contains("Host wins"))
        .await
        .unwrap();
    assert!(result.can_press("Rematch"));
    assert!(onlooker.pings().is_empty());
}

#[tokio::test]
async fn time_while_the_bot_was_down_is_given_back() {
    let mut world = World::start().await;
    let mut duel = world.rigged("").await;
    world.skip(100);
    world.stop_bot().await;
    world.skip(3600);
    world.start_bot().await;

    duel.south.type_orders("lancer@h1").await;
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1");
    world.skip(182);
    duel.north
        .user
        .wait_on(&duel.board, |board| board.contains("ran out of time"))
        .await
        .unwrap();
    assert_eq!(world.actions(duel.id).await, "dawn-lancer@h1 timeout");
}

//! From finding a battle to exporting it, by what the messages show alone.

use super::{battles, ids, offer, open_first, press, search};
use crate::harness::{Player, World, battle_of};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_battle_is_found_joined_watched_rated_replayed_and_exported() {
    let world = World::start().await;
    let [host, guest] = ["Hóst", "Guest"].map(|name| world.user(name));
    let challenge = offer(&host, &[("map", "Crossroads")]).await;
    offer(&world.user("Bystander"), &[("title", "Another")]).await;

    let found = search(&guest, &battles(&guest, &[]).await, "HOST").await;
    assert_eq!(ids(&found), [battle_of(&challenge).to_string()]);
    let preview = open_first(&guest, &found).await;
    let mut guest = Player::new(&guest, press(&guest, &preview, "Join").await);
    world.stack_cards(battle_of(&challenge)).await;
    let board = host.wait_on(&challenge, |board| board.can_press("Play"));
    let board = board.await.unwrap();
    let mut host = Player::new(&host, press(&host, &board, "Play").await);

    let [passer_by, fan] = ["Passer-by", "Fan"].map(|name| world.user(name));
    let live = battles(&fan, &[("state", "In progress")]).await;
    let poster = world
        .sandbox
        .guild()
        .add_channel("stage")
        .add_user("Poster");
    let mirror = poster.command("watch", &[]).await.unwrap().message();
    let mut onlookers = [
        Player::new(&passer_by, press(&passer_by, &board, "Watch").await),
        Player::new(
            &fan,
            press(&fan, &open_first(&fan, &live).await, "Watch").await,
        ),
        Player::new(&poster, mirror),
    ];
    onlookers[1].press("Flip").await;

    // The guest fights for two rounds and then only passes, so the towers fall inside the limit.
    for round in 1.. {
        if !host.is_to_move() {
            guest.wait_for("Your turn").await;
            match round {
                ..=2 => guest.play_turn().await,
                _ => guest.end_turn().await,
            }
            host.wait_for_turn_or_result().await;
        }
        host.play_turn().await;
        if host.is_finished() {
            break;
        }
        if round == 1 {
            for onlooker in &mut onlookers {
                onlooker.wait_for("**Hóst**: summoned").await;
            }
        }
    }
    for onlooker in &mut onlookers {
        onlooker.wait_for("Hóst wins").await;
    }
    let ranks = fan.command("leaderboard", &[]).await.unwrap().message();
    let place = |name| ranks.text().find(name).unwrap();
    assert!(place("Hóst") < place("Guest"), "{ranks}");
    assert!(ranks.contains("1W 0L 0D"), "{ranks}");

    let finished = battles(&guest.user, &[("state", "Finished")]).await;
    assert!(finished.contains("🏆 **Hóst**") && finished.contains("3 views"));
    let historian = world.user("Historian");
    let finished = battles(&historian, &[("state", "Finished")]).await;
    let preview = open_first(&historian, &finished).await;
    let mut replay = Player::new(&historian, press(&historian, &preview, "Replay").await);
    assert!(replay.choose("The end").await.contains("Hóst wins"));
    let export = historian.press(&replay.panel, "GIF").await.unwrap();
    let gif = export.private().await.unwrap();
    assert!(gif.files[0].bytes.starts_with(b"GIF89a"));
    assert!(
        press(&historian, &preview, "Back")
            .await
            .contains("4 views")
    );
}

//! A small database of the first release, which the real program must be able to play on.
//! `released` has a full one of every release.

use std::fs;

use three_towers::internal::arena::BattleId;

use super::program::{run, serve};
use super::rows::sql;
use crate::harness::{Player, World, battle_of};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0.sqlite");

async fn battle_in(world: &World, phase: &str) -> BattleId {
    let query = format!("SELECT id FROM battles WHERE phase = '{phase}'");
    BattleId(
        sql(&world.database.url, &query).await[0]["id"]
            .parse()
            .unwrap(),
    )
}

#[tokio::test]
async fn the_database_of_the_first_release_is_played_on() {
    let world = World::without_bot().await;
    let (url, folder) = (&world.database.url, world.database.folder.path());
    fs::copy(FIXTURE, folder.join("test.db")).unwrap();
    if !url.starts_with("sqlite:") {
        run(&world, url, &["import", "test.db"])
            .await
            .assert(0, "3  battles");
    }
    let _bot = serve(&world, &[]).await;
    // The sandbox numbers its users in order, so these are the fixture's.
    let users = [world.user("Host"), world.user("Guest")];
    let panels = async |id: BattleId| {
        let mut players = Vec::new();
        for user in &users {
            let answer = user.command("play", &[("battle", &id.to_string())]).await;
            players.push(Player::new(user, answer.unwrap().message()));
        }
        players
    };

    for player in panels(battle_in(&world, "over").await).await {
        assert!(player.panel.contains("wins"), "{}", player.panel);
    }

    let playing = battle_in(&world, "playing").await;
    let before = world.actions(playing).await;
    let mut players = panels(playing).await;
    let to_move = players.iter_mut().find(|player| player.is_to_move());
    to_move.unwrap().end_turn().await;
    assert_eq!(world.actions(playing).await, format!("{before} end"));

    let (offered, guest) = (battle_in(&world, "offered").await, &users[1]);
    let challenge = guest.wait_for(|message| message.can_press("Accept")).await;
    let accepted = guest.press(&challenge.unwrap(), "Accept").await.unwrap();
    assert_eq!(battle_of(&accepted.message()), offered);
}

//! Open challenges on matching terms are paired.

use futures_util::future::join_all;
use three_towers::game::Format;
use three_towers::internal::screens::Control;

use super::{ask, assert_shows, challenge, count, public_with};
use crate::faults::database::execute;
use crate::harness::{Process, World, battle_of, eventually, refusal};

#[tokio::test]
async fn a_second_open_challenge_takes_the_first_also_after_a_kill() {
    let world = World::without_bot().await;
    let (first, second) = (world.user("First"), world.user("Second"));
    let bot = Process::serve(&world).await;
    let waiting = challenge(&first, &[]).await;
    bot.kill(&world).await;

    let _bot = Process::serve(&world).await;
    let panel = challenge(&second, &[]).await;
    assert!(panel.ephemeral && battle_of(&panel) == battle_of(&waiting));
    assert_shows(&panel, &["Someone was waiting", "First"]);
    assert!(
        public_with(&first, &first.mention())
            .await
            .can_press("Play")
    );
    assert_eq!(count(&world, "battles").await, 1);
}

#[tokio::test]
async fn when_neither_has_come_the_board_goes_on_to_wait_for_the_second() {
    let world = World::start().await;
    let users = [world.user("First"), world.user("Second")];
    let board = challenge(&users[0], &[]).await;
    challenge(&users[1], &[]).await;
    // As a kill between the pairing and the guest's panel leaves it.
    let leave = r#"UPDATE battles SET revision = revision + 1, state = replace(state, '"present":true', '"present":false');
        UPDATE surfaces SET due_at = 0, changes = changes + 1"#;
    execute(&world, leave).await;
    let row = world.store().await.battle(battle_of(&board).0).await;
    let seated = row.unwrap().unwrap().players;
    for player in seated {
        let user = users.iter().find(|it| Some(it.id()) == player).unwrap();
        let awaits = format!("Waiting for **{}**", user.name());
        let board = user.wait_on(&board, |it| it.contains(&awaits)).await;
        let due = "surfaces WHERE kind = 'board' AND due_at IS NOT NULL";
        eventually(async || count(&world, due).await == 0).await;
        user.press(&board.unwrap(), "Play").await.unwrap();
    }
}

#[tokio::test]
async fn challenges_on_other_terms_wait_side_by_side() {
    let world = World::start().await;
    let [here, there] = ["0", "1"];
    let all: [&[(&str, &str)]; 8] = [
        &[("map", here)],
        &[("map", there)],
        &[("format", "Blitz")],
        &[("rated", "false")],
        &[("clock", "false")],
        &[("title", "Final")],
        &[("private", "true")],
        &[("mirror", "true"), ("deck", "crown")],
    ];
    let mut waiting = Vec::new();
    for terms in all {
        waiting.push(challenge(&world.user("Host"), terms).await);
    }
    let far = world.sandbox.add_guild().add_channel("far").add_user("Far");
    let aside = world.sandbox.guild().add_channel("aside").add_user("Aside");
    let others = [
        challenge(&far, &[]).await,
        challenge(&aside, &[("private", "true")]).await,
        challenge(
            &world.user("Host"),
            &[("mirror", "true"), ("deck", "raiders")],
        )
        .await,
    ];
    assert!(
        waiting
            .iter()
            .chain(&others)
            .all(|it| it.can_press("Accept"))
    );

    for (terms, waiting) in all.iter().zip(&waiting).rev() {
        let panel = challenge(&world.user("Guest"), terms).await;
        assert_eq!(battle_of(&panel), battle_of(waiting), "{terms:?}");
    }
}

#[tokio::test]
async fn neither_ones_own_challenge_nor_a_named_or_expired_one_is_taken() {
    let mut world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    challenge(&guest, &[("opponent", &world.user("Friend").mention())]).await;
    for _ in 0..2 {
        assert!(challenge(&host, &[]).await.can_press("Accept"));
    }
    world.skip(11 * 60);
    assert!(challenge(&guest, &[]).await.can_press("Accept"));
    world.stop_bot().await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn of_many_challenges_at_once_only_the_odd_one_waits() {
    let world = World::start().await;
    let users = Vec::from_iter((0..9).map(|number| world.user(format!("User {number}"))));
    join_all(users.iter().map(|user| challenge(user, &[]))).await;
    assert_eq!(count(&world, "battles WHERE phase = 'playing'").await, 4);
    assert_eq!(count(&world, "battles").await, 5);
}

#[tokio::test]
async fn a_doubled_press_makes_one_challenge_or_takes_one() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let open = Control::OpenChallenge(Format::Standard).to_string();
    let menu = ask(&host, "menu", &[]).await;
    let waiting = host.forge(&menu, &open).await.unwrap().message();
    assert!(refusal(host.forge(&menu, &open).await).contains("already have a challenge"));

    let menu = ask(&guest, "menu", &[]).await;
    let mut answers = join_all([guest.forge(&menu, &open), guest.forge(&menu, &open)]).await;
    answers.push(guest.forge(&menu, &open).await);
    for answer in answers {
        assert_eq!(battle_of(&answer.unwrap().message()), battle_of(&waiting));
    }
    assert_eq!(count(&world, "battles").await, 1);
}

#[tokio::test]
async fn a_player_from_another_channel_gets_a_board_there_and_the_battle_is_still_rated() {
    let world = World::start().await;
    let guest = world.sandbox.guild().add_channel("aside").add_user("Guest");
    let id = battle_of(&challenge(&world.user("Host"), &[]).await);
    let board = challenge(&guest, &[]).await;
    assert!(!board.ephemeral && board.can_press("Play") && board.can_press("Watch"));
    assert_eq!(battle_of(&board), id);
    assert!(world.arena().await.1.view(id).await.unwrap().rated);
}

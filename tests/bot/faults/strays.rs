//! A public message that was posted but never recorded is taken up again, or else goes when it is pressed.

use three_towers::internal::sandbox::{Fault, Message, Permissions, Route, User};

use super::database::execute;
use super::{board_calling, idle};
use crate::game_night::game_night;
use crate::harness::World;
use crate::hosting::rows::sql;

const CUP: [(&str, &str); 2] = [("name", "Cup"), ("system", "Swiss")];

fn with_button(user: &User, label: &str) -> Vec<Message> {
    let mut messages = user.channel().messages();
    messages.retain(|message| message.can_press(label));
    messages
}

async fn all_shown(world: &World) {
    let due = "SELECT kind FROM surfaces WHERE due_at IS NOT NULL AND token IS NULL";
    let is_idle = async || sql(&world.database.url, due).await.is_empty();
    world.run_until(is_idle).await;
}

#[tokio::test]
async fn the_next_process_keeps_a_message_that_was_posted_but_not_recorded() {
    let mut world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let opponent = [("opponent", &*guest.mention())];
    let challenge = host.command("challenge", &opponent).await;
    let cup = host.command("tournament create", &CUP).await;
    let [challenge, cup] = [challenge, cup].map(|answer| answer.unwrap().message());
    world.stop_bot().await;
    // As a kill just after the answers leaves them.
    execute(&world, "UPDATE surfaces SET message = NULL, due_at = 0").await;
    world.start_bot().await;
    all_shown(&world).await;
    assert_eq!(guest.channel().messages().len(), 2);
    assert_eq!(guest.pings().len(), 1);
    guest.press(&cup, "Join").await.unwrap();
    guest
        .wait_on(&cup, |it| it.contains("Guest"))
        .await
        .unwrap();
    guest.press(&challenge, "Accept").await.unwrap();
    guest
        .wait_on(&challenge, |it| it.can_press("Play"))
        .await
        .unwrap();
}

#[tokio::test]
async fn an_answer_that_arrived_although_discord_reported_failure_is_not_posted_again() {
    let world = World::start().await;
    let host = world.user("Host");
    (world.sandbox).inject(
        Fault::status(502)
            .on(Route::Callback)
            .after_applying()
            .times(3),
    );
    host.command("challenge", &[]).await.unwrap();
    all_shown(&world).await;
    assert_eq!(host.channel().messages().len(), 1);
}

#[tokio::test]
async fn a_second_copy_goes_when_it_is_pressed_and_the_recorded_one_stays() {
    let world = World::start().await;
    let duel = world.duel(&[]).await;
    let user = world.user("Presser");
    board_calling(&duel.south.user).await;
    let elsewhere = user.at(&world.sandbox.guild().add_channel("stands"));
    let mirror = [("battle", &*duel.id.to_string())];
    elsewhere.command("watch", &mirror).await.unwrap();
    user.command("challenge", &[]).await.unwrap();
    user.command("tournament create", &CUP).await.unwrap();
    game_night(user.channel())
        .await
        .press("Post the lobby here")
        .await;
    all_shown(&world).await;
    let forget =
        "UPDATE surfaces SET message = NULL, due_at = 0, nonce = nonce + 9 WHERE token IS NULL";
    execute(&world, forget).await;
    all_shown(&world).await;

    for (user, label) in [
        (&user, "Watch"),
        (&user, "Deck…"),
        (&user, "Alerts"),
        (&elsewhere, "Watch"),
    ] {
        // A challenge and a tournament both have the second of these.
        let mut copies = with_button(user, label);
        copies.retain(|it| !it.ephemeral);
        let (strays, recorded) = copies.split_at(copies.len() / 2);
        assert!(!strays.is_empty(), "{label}");
        for copy in recorded.iter().chain(strays) {
            user.press(copy, label).await.unwrap();
        }
        let are_gone = async || strays.iter().all(|it| world.sandbox.current(it).is_none());
        world.run_until(are_gone).await;
        assert!(
            recorded
                .iter()
                .all(|it| world.sandbox.current(it).is_some())
        );
    }
}

#[tokio::test]
async fn no_mention_or_signpost_is_taken_for_a_copy_nor_a_board_of_another_database() {
    let world = World::start().await;
    let (guild, channel) = (world.sandbox.guild(), world.sandbox.channel());
    guild.grant_bot(Permissions::CREATE_PUBLIC_THREADS);
    game_night(channel).await.press("Threads").await;
    let mut duel = world.duel(&[]).await;
    let user = world.user("Presser");
    let signpost = user
        .wait_on(&duel.board, |it| it.contains("<#"))
        .await
        .unwrap();
    duel.south.end_turn().await;
    world.skip(100);
    let within = user.at(&channel.threads()[0]);
    let is_mention = |it: &Message| it.can_press("Play") && it.contains("<@");
    let mention = within.wait_for(is_mention).await.unwrap();
    all_shown(&world).await;
    let board = within.find(|it| it.can_press("Watch")).unwrap();
    for message in [&signpost, &mention] {
        user.press(message, "Play").await.unwrap();
    }
    idle(&world).await;
    execute(
        &world,
        "DELETE FROM jobs; DELETE FROM surfaces; DELETE FROM battles",
    )
    .await;
    user.press(&board, "Watch").await.unwrap();
    idle(&world).await;
    for message in [&signpost, &mention, &board] {
        assert!(world.sandbox.current(message).is_some(), "{message}");
    }
}

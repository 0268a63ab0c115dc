//! The one message with a server's open challenges, live battles and next tournament.

use futures_util::future::join_all;
use three_towers::internal::sandbox::{Channel, Message, Permissions};

use super::{assert_shows, challenge, count, game_night, public_with};
use crate::harness::{Player, World, battle_of, eventually, refusal};
use crate::tournaments::Cup;

async fn post(channel: &Channel) -> (Player, Message) {
    let mut admin = game_night(channel).await;
    admin.press("Post the lobby here").await;
    let lobby = public_with(&admin.user, "Lobby").await;
    (admin, lobby)
}

async fn is_current(world: &World) {
    let due = "surfaces WHERE parent_kind = 'server' AND due_at IS NOT NULL";
    eventually(async || count(world, due).await == 0).await;
}

fn lobbies(channel: &Channel) -> usize {
    channel
        .messages()
        .iter()
        .filter(|it| it.contains("Lobby"))
        .count()
}

#[tokio::test]
async fn the_lobby_follows_open_challenges_and_live_battles_and_hides_private_ones() {
    let world = World::start().await;
    let (_, lobby) = post(world.sandbox.channel()).await;
    assert_shows(&lobby, &["Nobody is waiting", "No battle"]);
    let [host, guest, hidden] = ["*Host*", "Guest", "Hidden"].map(|name| world.user(name));
    let shows = async |text: &str| host.wait_on(&lobby, |it| it.contains(text)).await.unwrap();
    challenge(&hidden, &[("private", "true")]).await;
    world
        .duel_between(&hidden, &guest, &[("private", "true")])
        .await;
    let aside = world.sandbox.guild().add_channel("aside");
    challenge(&aside.add_user("Aside"), &[("format", "Daily")]).await;
    let id = battle_of(&host.press(&lobby, "Blitz").await.unwrap().message());

    let open = shows("Open challenges: 2").await;
    assert_shows(&open, &[r"\*Host\* · Blitz", &aside.mention(), "No battle"]);
    assert!(!open.contains("Hidden"));
    assert_eq!(open.menu("Accept").unwrap().choices.len(), 1);
    let panel = guest
        .choose(&open, "*Host* · Blitz")
        .await
        .unwrap()
        .message();

    let live = shows("Live battles: 1").await;
    let watch = &live.menu("Watch").unwrap().choices[0].value;
    let view = hidden.choose(&live, watch).await.unwrap().message();
    assert!(view.ephemeral && view.contains(&id.to_string()));
    guest
        .forge(&panel, &format!("1:resign:{id}"))
        .await
        .unwrap();
    assert_shows(&shows("No battle").await, &["Open challenges: 1"]);
}

#[tokio::test]
async fn there_is_one_lobby_through_doubled_clicks_a_deletion_and_a_move() {
    let world = World::start().await;
    let (here, there) = (
        world.sandbox.channel(),
        world.sandbox.guild().add_channel("hall"),
    );
    let admin = game_night(here).await;
    join_all([(); 2].map(|()| admin.user.press(&admin.panel, "Post the lobby here"))).await;
    is_current(&world).await;
    assert_eq!(lobbies(here), 1);

    world
        .sandbox
        .delete(&public_with(&admin.user, "Lobby").await);
    challenge(&world.user("Host"), &[]).await;
    public_with(&admin.user, "Open challenges: 1").await;
    is_current(&world).await;

    let (mut admin, _) = post(&there).await;
    is_current(&world).await;
    eventually(async || (lobbies(here), lobbies(&there)) == (0, 1)).await;
    assert_shows(admin.press("Remove lobby").await, &["**Lobby:** none"]);
    eventually(async || lobbies(&there) == 0).await;

    let admin = game_night(&here.add_thread("chat")).await;
    let told = refusal(admin.user.press(&admin.panel, "Post the lobby here").await);
    assert!(told.contains("archived"), "{told}");
}

#[tokio::test]
async fn a_lobby_that_loses_its_channel_stops_and_admin_says_so() {
    let world = World::start().await;
    let hall = world.sandbox.guild().add_channel("hall");
    post(&hall).await;
    is_current(&world).await;
    hall.set_bot_permissions(Permissions::NONE);
    challenge(&world.user("Host"), &[]).await;
    eventually(async || count(&world, "surfaces WHERE parent_kind = 'server'").await == 0).await;
    let page = game_night(world.sandbox.channel()).await.panel;
    assert_shows(&page, &["stopped", &hall.mention(), "**View Channel**"]);
}

#[tokio::test]
async fn the_lobby_shows_the_next_tournament_until_it_starts() {
    let world = World::start().await;
    let (admin, lobby) = post(&world.sandbox.guild().add_channel("hall")).await;
    is_current(&world).await;
    let cup = Cup::open(&world, "Swiss", 2, &[]).await;
    let shown = admin.user.wait_on(&lobby, |it| it.contains("2 of 128"));
    let shown = shown.await.unwrap();
    assert_shows(&shown, &["Friday Cup", &world.sandbox.channel().mention()]);
    let page = admin.user.press(&shown, "Tournament").await;
    assert_shows(&page.unwrap().message(), &["Friday Cup"]);
    cup.start().await;
    let begun = |it: &Message| it.contains("Live battles: 1") && !it.contains("Friday Cup");
    admin.user.wait_on(&lobby, begun).await.unwrap();
}

#[tokio::test]
async fn the_lobby_takes_the_servers_new_language_at_once() {
    let world = World::start().await;
    let (mut admin, lobby) = post(world.sandbox.channel()).await;
    is_current(&world).await;
    admin.press("Server settings").await;
    admin.choose("Español").await;
    let translated = admin
        .user
        .wait_on(&lobby, |it| it.contains("Nadie espera rival"));
    translated.await.unwrap();
}

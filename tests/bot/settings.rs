//! A user's language, notices and board.

use three_towers::internal::sandbox::{Profile, Route, User};

use crate::harness::{Player, World, eventually};

pub async fn open(user: &User) -> Player {
    Player::new(user, user.command("settings", &[]).await.unwrap().message())
}

/// Has a new user accept a challenge from `host`, who is then owed a notice.
async fn get_accepted(world: &World, host: &User) -> i64 {
    let challenge = host.command("challenge", &[]).await.unwrap().message();
    world
        .user("Guest")
        .press(&challenge, "Accept")
        .await
        .unwrap();
    crate::harness::battle_of(&challenge).0
}

#[tokio::test]
async fn a_chosen_language_holds_on_private_screens_but_not_public_ones() {
    let world = World::start().await;
    world.sandbox.guild().set_locale("en-GB");
    let user = world.user("Reader");
    let mut settings = open(&user).await;
    assert!(settings.panel.contains("(<https://example.org/privacy>)"));
    assert!(settings.choose("Español").await.contains("Tus ajustes"));

    let menu = user.command("menu", &[]).await.unwrap().message();
    assert!(menu.can_press("Campaña"), "{menu}");
    let decks = user.autocomplete("challenge", &[("deck", "")]).await;
    assert_eq!(decks.unwrap()[0].name, "Hueste de la Corona");
    let cards = user.autocomplete("cards", &[("card", "lancer")]).await;
    assert!(cards.unwrap()[0].name.contains("Lancero del Alba"));
    let challenge = user.command("challenge", &[]).await.unwrap().message();
    assert!(challenge.can_press("Accept"));

    let back = settings.choose("Idioma: el de Discord").await;
    assert!(back.contains("Your settings"));
}

#[tokio::test]
async fn direct_messages_are_opt_in_in_the_players_language_and_tidied_away() {
    let world = World::start().await;
    world.sandbox.guild().set_locale("en-GB");
    let host = world.user(Profile::new("Host").locale("es-419"));
    get_accepted(&world, &host).await;
    host.wait_for(|message| message.contains("accepted your"))
        .await
        .unwrap();
    assert_eq!(world.sandbox.count(Route::OpenDm), 0);

    open(&host)
        .await
        .choose("Avisos: por mensaje directo")
        .await;
    get_accepted(&world, &host).await;
    let inbox = host.dm();
    let notice = inbox.wait_for(|message| message.contains("aceptó tu desafío"));
    let notice = notice.await.unwrap();
    let panel = inbox.press(&notice, "Jugar").await.unwrap().message();
    assert!(panel.file("board.png").is_some());
    eventually(async || world.sandbox.current(&notice).is_none()).await;
    let in_channel = host
        .pings()
        .into_iter()
        .filter(|ping| ping.channel == host.channel().id());
    assert_eq!(in_channel.count(), 1);
}

#[tokio::test]
async fn closed_direct_messages_are_tried_once_and_the_channel_stands_in() {
    let world = World::start().await;
    let host = world.user("Host");
    open(&host).await.choose("Notices: by direct message").await;
    host.accept_dms(false);
    for count in [1, 2] {
        get_accepted(&world, &host).await;
        eventually(async || host.pings().len() == count).await;
    }
    assert_eq!(world.sandbox.count(Route::OpenDm), 1);

    let mut settings = open(&host).await;
    assert!(settings.panel.contains("refused my direct message"));
    host.accept_dms(true);
    let again = settings.choose("Notices: by direct message").await;
    assert!(!again.contains("refused"));
    get_accepted(&world, &host).await;
    host.dm()
        .wait_for(|message| message.can_press("Play"))
        .await
        .unwrap();
}

#[tokio::test]
async fn with_notices_off_nothing_is_sent() {
    let world = World::start().await;
    let host = world.user("Host");
    open(&host).await.choose("Notices: off").await;
    let (id, store) = (get_accepted(&world, &host).await, world.store().await);
    let is_settled = async || {
        let battle = store.battle(id).await.unwrap().unwrap();
        battle.state.contains(r#""owed":[]"#)
    };
    eventually(is_settled).await;
    assert!(host.pings().is_empty() && host.dm().sees().is_empty());
}

#[tokio::test]
async fn the_text_board_is_a_default_that_a_battle_can_override() {
    let world = World::start().await;
    let (reader, other) = (world.user("Reader"), world.user("Other"));
    open(&reader).await.choose("Board: text").await;
    let duel = world.duel_between(&reader, &other, &[]).await;
    for mut player in [duel.south, duel.north] {
        let as_text = player.user.id() == reader.id();
        assert_eq!(player.panel.file("board.png").is_none(), as_text);
        if as_text {
            player.press("More…").await;
            player.press("Picture board").await;
            assert!(player.redraw().await.file("board.png").is_some());
        }
    }
}

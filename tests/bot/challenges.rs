//! From `/challenge` to a battle, or to none.

use three_towers::game::Starter;
use three_towers::internal::arena::DeckChoice;
use three_towers::internal::sandbox::{Message, Permissions, Profile, User};
use three_towers::internal::screens::Control;

use crate::harness::{Player, Process, World, battle_of, refusal};

async fn challenge(host: &User, guest: Option<&User>) -> Message {
    let opponent = guest.map(User::mention);
    let options: Vec<(&str, &str)> = opponent
        .iter()
        .map(|who| ("opponent", who.as_str()))
        .collect();
    host.command("challenge", &options).await.unwrap().message()
}

#[tokio::test]
async fn each_button_of_a_challenge_is_for_one_person() {
    let world = World::start().await;
    let (host, guest, stranger) = (
        world.user("Host"),
        world.user("Guest"),
        world.user("Stranger"),
    );
    let offer = challenge(&host, Some(&guest)).await;
    for (user, button, reason) in [
        (&stranger, "Accept", "for someone else"),
        (&stranger, "Decline", "for someone else"),
        (&stranger, "Deck…", "for someone else"),
        (&stranger, "Cancel", "Only the challenger"),
        (&guest, "Cancel", "Only the challenger"),
        (&host, "Accept", "your own challenge"),
        (&host, "Decline", "your own challenge"),
    ] {
        assert!(
            refusal(user.press(&offer, button).await).contains(reason),
            "{button}"
        );
    }
    let declined = guest.press(&offer, "Decline").await.unwrap().message();
    assert_eq!(declined.id, offer.id);
    assert!(declined.contains("**Guest** declined"), "{declined}");
    assert!(refusal(guest.press(&offer, "Accept").await).contains("was declined"));
}

#[tokio::test]
async fn nobody_can_challenge_themselves_or_another_bot() {
    let world = World::start().await;
    let (host, robot) = (world.user("Host"), world.user(Profile::new("Robot").bot()));
    for (opponent, reason) in [(&host, "yourself"), (&robot, "bots cannot play")] {
        let answer = host
            .command("challenge", &[("opponent", &opponent.mention())])
            .await;
        assert!(refusal(answer).contains(reason));
    }
    assert!(world.sandbox.channel().messages().is_empty());
}

#[tokio::test]
async fn a_challenge_can_be_cancelled_and_expires_by_itself() {
    let world = World::start().await;
    let host = world.user("Host");
    let (first, second) = (challenge(&host, None).await, challenge(&host, None).await);
    assert!(
        host.press(&first, "Cancel")
            .await
            .unwrap()
            .message()
            .contains("cancelled")
    );
    world.skip(602);
    let expired = host
        .wait_on(&second, |offer| offer.contains("expired"))
        .await
        .unwrap();
    assert!(expired.button("Accept").is_none());
}

#[tokio::test]
async fn no_clock_runs_until_both_come_and_a_no_show_calls_it_off() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let offer = challenge(&host, None).await;
    let mut guest = Player::new(
        &guest,
        guest.press(&offer, "Accept").await.unwrap().message(),
    );
    host.wait_for(|message| message.contains("accepted your challenge"))
        .await
        .unwrap();
    world.skip(400);
    guest.redraw().await;
    assert_eq!(world.actions(battle_of(&offer)).await, "");
    world.skip(202);
    guest.wait_for("never came").await;
    world
        .sandbox
        .wait_until(|| world.sandbox.channel().messages().len() == 1)
        .await
        .unwrap();
}

#[tokio::test]
async fn two_people_racing_for_an_open_seat_give_one_battle() {
    let world = World::start().await;
    let (host, first, second) = (
        world.user("Host"),
        world.user("First"),
        world.user("Second"),
    );
    let offer = challenge(&host, None).await;
    let (a, b) = tokio::join!(
        first.press(&offer, "Accept"),
        second.press(&offer, "Accept")
    );
    let seated = [a, b].map(|answer| answer.unwrap().message().can_press("More…"));
    assert_eq!(seated.iter().filter(|&&seated| seated).count(), 1);
}

#[tokio::test]
async fn decks_are_picked_in_private_and_shown_from_the_start() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let options = [
        ("opponent", guest.mention()),
        ("deck", "CÍRCULO de ceniza".into()),
    ];
    let offer = host
        .command(
            "challenge",
            &options
                .each_ref()
                .map(|(name, value)| (*name, value.as_str())),
        )
        .await
        .unwrap()
        .message();
    assert!(!offer.contains("Ashen"));

    let mut guest = Player::new(
        &guest,
        guest.press(&offer, "Deck…").await.unwrap().message(),
    );
    assert!(guest.panel.ephemeral);
    guest.choose("Greenwood Company").await;
    for label in ["Accept", "More…", "Text board"] {
        guest.press(label).await;
    }
    assert!(
        guest.panel.contains("Guest (Greenwood Company)"),
        "{}",
        guest.panel
    );
    assert!(
        guest.panel.contains("Host (Ashen Circle)"),
        "{}",
        guest.panel
    );
    assert!(
        refusal(host.command("challenge", &[("deck", "nonsense")]).await).contains("“nonsense”")
    );
}

#[tokio::test]
async fn a_challenge_names_the_permission_that_the_bot_lacks() {
    let world = World::start().await;
    world.sandbox.channel().set_bot_permissions(
        Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES | Permissions::EMBED_LINKS,
    );
    assert!(
        refusal(world.user("Host").command("challenge", &[]).await).contains("**Attach Files**")
    );
}

#[tokio::test]
async fn both_players_asking_for_a_rematch_meet_in_one_battle_with_sides_swapped() {
    let world = World::start().await;
    let mut duel = world.duel(&[]).await;
    duel.south.type_orders("end").await;
    duel.north.redraw().await;
    duel.north.type_orders("end").await;
    duel.south.resign().await;
    duel.north.wait_for("wins").await;

    let offer = duel
        .south
        .user
        .press(&duel.south.panel, "Rematch")
        .await
        .unwrap()
        .message();
    assert!(
        !offer.ephemeral && offer.contains("wants a rematch"),
        "{offer}"
    );
    assert!(
        refusal(duel.south.user.press(&duel.south.panel, "Rematch").await)
            .contains("already asked")
    );
    duel.north.press("Rematch").await;
    assert_eq!(battle_of(&duel.north.panel), battle_of(&offer));
    assert!(duel.north.is_to_move());
}

#[tokio::test]
async fn a_player_may_be_in_several_battles_and_play_lists_them() {
    let world = World::start().await;
    let host = world.user("Host");
    let first = world.duel_between(&host, &world.user("First"), &[]).await;
    assert_eq!(
        battle_of(&host.command("play", &[]).await.unwrap().message()),
        first.id
    );

    let second = world.duel_between(&host, &world.user("Second"), &[]).await;
    let list = host.command("play", &[]).await.unwrap().message();
    assert!(
        list.contains("against First") && list.contains("against Second"),
        "{list}"
    );
    let elsewhere = host
        .dm()
        .command("play", &[("battle", &second.id.to_string().to_lowercase())])
        .await;
    assert_eq!(battle_of(&elsewhere.unwrap().message()), second.id);
}

#[tokio::test]
async fn private_screens_follow_the_user_and_public_ones_the_server() {
    let world = World::start().await;
    world.sandbox.guild().set_locale("es-ES");
    let (host, guest) = (
        world.user("Host"),
        world.user(Profile::new("Guest").locale("es-419")),
    );
    let duel = world.duel_between(&host, &guest, &[]).await;
    assert!(duel.board.can_press("Aceptar"));
    for player in [&duel.south, &duel.north] {
        assert!(player.panel.can_press(if player.user.id() == guest.id() {
            "Más…"
        } else {
            "More…"
        }));
    }
    for command in world.sandbox.commands() {
        let options = command["options"].as_array().cloned().unwrap_or_default();
        for named in options.iter().chain([&command]) {
            assert!(named["name_localizations"]["es-ES"].is_string(), "{named}");
            assert_ne!(
                named["description_localizations"]["es-ES"],
                named["description"]
            );
        }
    }
}

#[tokio::test]
async fn a_challenge_shows_the_name_that_its_host_chose_a_deck_under() {
    let world = World::without_bot().await;
    let _bot = Process::serve(&world).await;
    let host = world.user("Host");
    let offer = challenge(&host, None).await;
    host.set_nickname("Renamed");
    let deck = Some(DeckChoice::Starter(Starter::Crown));
    let pick = Control::PickDeck(battle_of(&offer), deck).to_string();
    host.forge(&offer, &pick).await.unwrap();
    let redrawn = host.wait_on(&offer, |it| it.contains("Renamed")).await;
    assert!(!redrawn.unwrap().contains("**Host**"));
}

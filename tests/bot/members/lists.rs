//! `/menu` and `/play` keep a player's own battles and challenges within reach.

use three_towers::game::Format;
use three_towers::internal::arena::Terms;
use three_towers::internal::screens::Control;

use super::{challenge, count};
use crate::harness::{Player, World, battle_of};
use crate::rankings::{Node, ask, assert_shows, person};

#[tokio::test]
async fn no_number_of_challenges_received_hides_a_players_own_battle() {
    let world = World::start().await;
    let duel = world.duel(&[]).await;
    let (user, node) = (&duel.north.user, Node::start(&world).await);
    let sent = battle_of(&challenge(user, &world.user("Friend")).await);
    for host in 1..=110 {
        let (mut visit, terms) = (node.visit(host), Terms::casual(Format::Daily));
        // Their boards are not posted until long after this test.
        visit.at.0 += 3_600_000;
        let invited = Some(person(user.id()));
        node.0
            .play
            .challenge(&visit, terms, invited, None)
            .await
            .unwrap();
    }

    let mut menu = Player::new(user, ask(user, "menu").await);
    assert_shows(&menu.panel, &["⏳ Their turn", "97 are challenges to you"]);
    let choices = &menu.panel.menus().next().unwrap().choices;
    assert_eq!(choices[0].value, Control::Play(duel.id).to_string());
    assert_eq!(choices[1].value, Control::PickDeck(sent, None).to_string());
    let all = menu.choose("See them all…").await;
    assert_eq!(all.menus().flat_map(|menu| &menu.choices).count(), 100);

    assert_eq!(battle_of(&ask(user, "play").await), duel.id);
    let suggested = user.autocomplete("play", &[("battle", "")]).await.unwrap();
    assert!(suggested.iter().any(|it| it.value == duel.id.to_string()));
}

#[tokio::test]
async fn a_challenge_whose_post_was_deleted_is_cancelled_or_declined_from_play() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let lost = async || {
        let offer = challenge(&host, &guest).await;
        world.sandbox.delete(&offer);
        battle_of(&offer)
    };
    let list = async |user| Player::new(user, ask(user, "play").await);

    lost().await;
    assert_shows(list(&host).await.press("Cancel").await, &["cancelled"]);

    for (user, label, id) in [
        (&host, "Cancel", lost().await),
        (&guest, "Decline", lost().await),
    ] {
        let mut list = list(user).await;
        list.choose(&Control::PickDeck(id, None).to_string()).await;
        list.press(label).await;
    }

    // With a battle running, the bare command opens that.
    lost().await;
    world.duel_between(&host, &world.user("Third"), &[]).await;
    let suggested = host
        .autocomplete("play", &[("battle", "Guest")])
        .await
        .unwrap();
    let named = host
        .command("play", &[("battle", &suggested[0].value)])
        .await;
    host.press(&named.unwrap().message(), "Cancel")
        .await
        .unwrap();
    assert_eq!(count(&world, "battles WHERE phase = 'off'").await, 4);
}

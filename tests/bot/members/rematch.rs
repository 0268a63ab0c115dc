//! A rematch keeps both decks.

use three_towers::internal::arena::BattleId;
use three_towers::internal::sandbox::User;
use three_towers::internal::text::{Lang, Named};

use crate::decks::axes;
use crate::harness::{Player, World, battle_of};
use crate::privacy::seats;

async fn deck_of(world: &World, id: BattleId, user: &User) -> String {
    let view = world.arena().await.1.view(id).await.unwrap();
    let duel = view.duel().unwrap();
    let fighter = &duel.fighters[duel.side_of(user.id()).unwrap()];
    fighter.deck_name.name(Lang::English)
}

#[tokio::test]
async fn both_decks_are_kept_however_the_rematch_is_accepted_unless_another_is_picked() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    // Neither is its owner's default.
    axes(&host, "Hatchets").await;
    axes(&guest, "Cleavers").await.press("Make default").await;
    let mut duel = world
        .duel_between(&host, &guest, &[("deck", "Hatchets")])
        .await;
    axes(&guest, "Newer").await.press("Make default").await;
    let (asker, other) = seats(&mut duel, &host);

    for way in ["Accept", "Rematch", "Deck…", "Ashen Circle"] {
        other.resign().await;
        asker.wait_for("wins").await;
        let offer = host.press(&asker.panel, "Rematch").await.unwrap();
        let offer = offer.public().await.unwrap();
        let mut joining = Player::new(&guest, offer.clone());
        match way {
            "Rematch" => joining.panel = other.panel.clone(),
            "Accept" => {}
            _ => drop(joining.press("Deck…").await),
        }
        if way == "Ashen Circle" {
            joining.choose(way).await;
            joining.panel = offer.clone();
        }
        joining
            .press(if way == "Rematch" { way } else { "Accept" })
            .await;

        let id = battle_of(&offer);
        let expected = if way == "Ashen Circle" {
            way
        } else {
            "Cleavers"
        };
        assert_eq!(deck_of(&world, id, &guest).await, expected, "{way}");
        assert_eq!(deck_of(&world, id, &host).await, "Hatchets", "{way}");
        let seated = host.command("play", &[("battle", &id.to_string())]).await;
        (asker.panel, other.panel) = (seated.unwrap().message(), joining.panel);
    }
}

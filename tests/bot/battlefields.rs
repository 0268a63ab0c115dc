//! Maps and mirror decks, from the challenge to the rematch.

use std::collections::HashSet;

use three_towers::game::{Map, Record, Ruleset, Side};
use three_towers::internal::arena::BattleId;
use three_towers::internal::sandbox::{Message, Profile, User};
use three_towers::internal::screens::{Control, ReplayControl};

use crate::decks::axes;
use crate::harness::{Player, World, battle_of};

fn river() -> Map {
    Map::from_id("river").unwrap()
}

/// The map's name in each language, as `/challenge` offers it.
fn names(world: &World, map: Map) -> [String; 2] {
    let commands = world.sandbox.commands();
    let challenge = commands
        .iter()
        .find(|it| it["name"] == "challenge")
        .unwrap();
    let mut options = challenge["options"].as_array().unwrap().iter();
    let choices = &options.find(|it| it["name"] == "map").unwrap()["choices"];
    let place = Ruleset::CURRENT.maps().iter().position(|&it| it == map);
    let choice = &choices[place.unwrap()];
    [&choice["name"], &choice["name_localizations"]["es-ES"]]
        .map(|name| name.as_str().unwrap().into())
}

/// The record of a finished battle, as its player downloads it.
pub async fn record(player: &Player, id: BattleId) -> Record {
    let download = Control::InReplay(id, ReplayControl::Record).to_string();
    let answer = player.user.forge(&player.panel, &download).await.unwrap();
    String::from_utf8_lossy(&answer.message().files[0].bytes)
        .parse()
        .unwrap()
}

async fn challenge(host: &User, options: &[(&str, &str)]) -> Message {
    host.command("challenge", options).await.unwrap().message()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_whole_battle_is_played_on_every_map() {
    let world = World::start().await;
    assert!(Ruleset::CURRENT.maps().len() >= 8);
    for &map in Ruleset::CURRENT.maps() {
        let [name, _] = names(&world, map);
        let duel = world.duel(&[("map", &name)]).await;
        world.stack_cards(duel.id).await;
        let mut players = [duel.south, duel.north];
        while !players[0].redraw().await.can_press("Rematch") {
            players[0].play_turn().await;
            players.swap(0, 1);
        }
        assert!(players[0].panel.contains(&name), "{}", players[0].panel);
        let record = record(&players[0], duel.id).await;
        assert_eq!(
            (record.setup().ruleset(), record.setup().map()),
            (Ruleset::Three, map)
        );
        let blows = record
            .actions()
            .iter()
            .filter(|it| it.to_string().contains('x'));
        assert!(blows.count() > 3, "{record}");
    }
}

#[tokio::test]
async fn a_challenge_shows_its_field_before_a_deck_is_picked_and_a_rematch_keeps_it() {
    let world = World::start().await;
    let [english, spanish] = names(&world, river());
    let (host, guest) = (
        world.user("Host"),
        world.user(Profile::new("Guest").locale("es-ES")),
    );
    let offer = challenge(&host, &[("map", &english), ("rated", "false")]).await;
    assert!(
        offer.file("map.png").unwrap().alt.contains(&english),
        "{offer}"
    );
    let picker = guest.press(&offer, "Deck…").await.unwrap().message();
    assert!(
        picker.file("map.png").unwrap().alt.contains(&spanish),
        "{picker}"
    );

    let id = battle_of(&offer).to_string();
    let preview = guest.command("battles", &[("search", &id)]).await.unwrap();
    assert!(preview.message().file("map.png").is_some());

    guest.press(&picker, "Aceptar").await.unwrap();
    let board = host
        .wait_on(&offer, |it| it.can_press("Play"))
        .await
        .unwrap();
    let mut host = Player::new(&host, host.press(&board, "Play").await.unwrap().message());
    host.resign().await;
    assert_eq!(
        record(&host, battle_of(&board)).await.setup().map(),
        river()
    );
    // By lot it would be the same one time in eight.
    for _ in 0..4 {
        let again = host
            .user
            .press(&host.panel, "Rematch")
            .await
            .unwrap()
            .message();
        assert!(
            again.file("map.png").unwrap().alt.contains(&english),
            "{again}"
        );
        host.user.press(&again, "Cancel").await.unwrap();
    }
}

#[tokio::test]
async fn with_no_map_named_the_lot_is_drawn_before_the_challenge_is_shown() {
    let world = World::start().await;
    let mut seen = HashSet::new();
    for _ in 0..12 {
        let mut duel = world.duel(&[]).await;
        duel.south.resign().await;
        let map = record(&duel.south, duel.id).await.setup().map();
        let [name, _] = names(&world, map);
        assert!(duel.board.file("map.png").unwrap().alt.contains(&name));
        seen.insert(map);
    }
    assert!(seen.len() > 1);
}

#[tokio::test]
async fn mirror_decks_are_shown_beforehand_dealt_alike_and_kept_by_a_rematch() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    axes(&host, "Zouxdeck").await;
    let offer = challenge(
        &host,
        &[("mirror", "true"), ("deck", "Crown"), ("rated", "false")],
    )
    .await;
    assert!(
        offer.contains("Mirror decks") && !offer.contains("Axeman"),
        "{offer}"
    );
    let picker = host.press(&offer, "Deck…").await.unwrap().message();
    host.choose(&picker, "Zouxdeck").await.unwrap();
    let offer = guest
        .wait_on(&offer, |it| it.contains("Axeman"))
        .await
        .unwrap();
    let told = guest.press(&offer, "Deck…").await.unwrap().message();
    assert!(
        told.contains("Axeman") && told.menus().count() == 0,
        "{told}"
    );

    let mut guest = Player::new(
        &guest,
        guest.press(&told, "Accept").await.unwrap().message(),
    );
    assert!(
        guest.panel.contains("both dealt the same"),
        "{}",
        guest.panel
    );
    let id = battle_of(&offer);
    host.forge(&offer, &Control::Play(id).to_string())
        .await
        .unwrap();
    guest.resign().await;
    let record = record(&guest, id).await;
    assert_eq!(
        record.setup().deck(Side::South),
        record.setup().deck(Side::North)
    );
    assert!(record.to_string().contains("gale-axeman"));
    let again = guest
        .user
        .press(&guest.panel, "Rematch")
        .await
        .unwrap()
        .message();
    assert!(
        again.contains("Mirror decks") && again.contains("Axeman"),
        "{again}"
    );

    // The copy must not keep the name that its owner gave the deck.
    world
        .arena()
        .await
        .0
        .accounts
        .erase(host.id())
        .await
        .unwrap();
    let left = crate::hosting::rows::dump(&world.database.url).await;
    assert!(!format!("{left:?}").to_lowercase().contains("zouxdeck"));
}

//! What a row tells, and what can be done from the list.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use three_towers::game::Record;

use super::{battles, ids, offer, open_first, press};
use crate::harness::{World, battle_of};

const BLITZ_WIN: &str = include_str!("../../records/blitz-three-towers.txt");

#[tokio::test]
async fn a_row_gives_players_decks_map_towers_round_age_and_watchers() {
    let world = World::start().await;
    let terms = [("title", "Final"), ("deck", "Crown"), ("map", "Crossroads")];
    let mut duel = world.duel(&terms).await;
    let fan = world.user("Fan");
    let preview = open_first(&fan, &battles(&fan, &[]).await).await;
    press(&fan, &preview, "Watch").await;
    let row = battles(&fan, &[]).await.embeds[0].description.clone();
    for part in [
        "**Final**",
        "Host of the Crown",
        "Crossroads",
        "round 1",
        ":R>",
        "1 watching",
    ] {
        assert!(row.contains(part), "{part} in {row}");
    }

    let two_down: Record = BLITZ_WIN.replace("f9-h10xi10", "end").parse().unwrap();
    world.rig(&mut duel, &two_down).await;
    let (south, north) = (duel.south.user.name(), duel.north.user.name());
    let list = battles(&fan, &[]).await;
    assert!(
        list.contains(&format!("**{south}** 3 🏰 1 **{north}**")),
        "{list}"
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn unfinished_battles_of_a_server_have_distinct_names() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let opponent = guest.mention();
    let terms = [("title", "Cup"), ("opponent", &*opponent)];
    let name = async |user| {
        let id = battle_of(&offer(user, &terms).await).to_string();
        let preview = battles(user, &[("search", &id)]).await;
        preview.embeds[0]
            .description
            .split("**")
            .nth(1)
            .unwrap()
            .to_owned()
    };
    let hosts = ["One", "Two", "Three"].map(|name| world.user(name));
    let names = BTreeSet::from_iter(join_all(hosts.iter().map(&name)).await);
    assert_eq!(Vec::from_iter(names), ["Cup", "Cup 2", "Cup 3"]);

    let abroad = host.at(&world.sandbox.add_guild().add_channel("abroad"));
    assert_eq!(name(&abroad).await, "Cup");
    let second = battles(&guest, &[("search", "cup 2")]).await;
    press(&guest, &open_first(&guest, &second).await, "Decline").await;
    assert_eq!(name(&host).await, "Cup 2");
}

#[tokio::test]
async fn declining_or_cancelling_returns_to_the_same_page_and_filters() {
    let world = World::start().await;
    let guest = world.user("Guest");
    let mut offers = Vec::new();
    for number in 0..6 {
        let (host, title) = (
            world.user(format!("Host {number}")),
            format!("Cup {number}"),
        );
        let challenge = match number {
            1 => offer(&guest, &[("title", &title)]).await,
            _ => offer(&host, &[("opponent", &guest.mention())]).await,
        };
        offers.insert(0, challenge);
        world.skip(1);
    }
    let first = battles(&guest, &[("mine", "true"), ("state", "Available")]).await;
    let mut page = press(&guest, &first, "Next").await;
    for (label, next) in [("Decline", 4), ("Cancel", 5)] {
        page = press(&guest, &open_first(&guest, &page).await, label).await;
        assert!(
            page.contains("page 2 of 2") && page.contains("Available · Mine"),
            "{page}"
        );
        assert_eq!(ids(&page)[0], battle_of(&offers[next]).to_string());
    }
    let declined = guest.wait_on(&offers[3], |board| board.contains("declined"));
    declined.await.unwrap();
}

//! A medal earns a title only if it was fought for.

use three_towers::game::Side;
use three_towers::internal::arena::{Pairing, Seed};

use super::{assert_shows, come_back, earned, stored};
use crate::harness::{World, eventually};
use crate::tournaments::Cup;

/// South wins it on the board, and is returned.
async fn fight(world: &World, cup: &Cup, pairing: &Pairing) -> Seed {
    let seeds = pairing.players().unwrap();
    cup.sit(seeds[Side::North]).await;
    let mut south = cup.sit(seeds[Side::South]).await;
    come_back(world, pairing.battle.unwrap(), &mut south).await;
    seeds[Side::South]
}

async fn has_crown(world: &World, cup: &Cup, seed: Seed) -> bool {
    let earned = earned(world, &cup.players[seed]).await;
    earned.contains(&"crown-bearer".into())
}

#[tokio::test]
async fn a_champion_who_fought_is_named_with_their_title_at_the_end() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 4, &[]).await;
    for pairing in cup.round(0).await.open_round() {
        let winner = fight(&world, &cup, pairing).await;
        let earned = earned(&world, &cup.players[winner]).await;
        assert!(earned.contains(&"free-lance".into()));
    }
    let last = cup.round(1).await.open_round()[0].clone();
    let champion = fight(&world, &cup, &last).await;
    let end = cup.shows("is the champion").await;
    let line = format!("P{} earns **Crown Bearer**", champion + 1);
    assert_shows(&end, &[&line]);
    // A field of four is too small for the other medals.
    assert_eq!(end.content.matches("earns").count(), 1, "{end}");
    assert_eq!(stored(&world, &cup.players[champion]).await["crowns"], 1);

    crate::privacy::erase(&cup.players[champion]).await;
    eventually(async || cup.view().await.titles.is_empty()).await;
}

#[tokio::test]
async fn forfeits_earn_nothing_even_if_two_accounts_fight_the_final() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 4, &[]).await;
    cup.favourites_win(0).await;
    let last = cup.round(1).await.open_round()[0].clone();
    assert!(stored(&world, &cup.players[0]).await.is_null());
    let champion = fight(&world, &cup, &last).await;
    assert!(!cup.shows("is the champion").await.contains("earns"));
    assert!(!has_crown(&world, &cup, champion).await);
}

#[tokio::test]
async fn a_tournament_of_three_makes_no_crown_bearer() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Knockout", 3, &[]).await;
    let mut champion = 0;
    for round in 0..2 {
        let contest = cup.round(round).await;
        let battle = contest.open_round().iter().find(|it| it.battle.is_some());
        champion = fight(&world, &cup, battle.unwrap()).await;
    }
    cup.shows("is the champion").await;
    assert!(!has_crown(&world, &cup, champion).await);
    assert_eq!(stored(&world, &cup.players[champion]).await["crowns"], 0);
}

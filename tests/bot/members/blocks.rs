//! Limits on mentions, blocks, and taking no challenges.

use futures_util::future::join_all;
use three_towers::internal::sandbox::User;

use super::{challenge, finished, try_challenge};
use crate::harness::{Player, World, refusal};
use crate::privacy::{erase, seats};
use crate::rankings::{ask, assert_shows, person};
use crate::settings::open;

const NOT_TAKING: &str = "not taking challenges";

async fn pester(pest: &User, target: &User) {
    let offer = challenge(pest, target).await;
    pest.press(&offer, "Cancel").await.unwrap();
}

async fn block(user: &User, other: &User) -> Player {
    let answer = user
        .command("settings", &[("block", &other.mention())])
        .await;
    Player::new(user, answer.unwrap().message())
}

#[tokio::test]
async fn one_member_mentions_another_three_times_an_hour_whatever_they_try() {
    let mut world = World::start().await;
    let (pest, target) = (world.user("Pest"), world.user("Target"));
    join_all((0..6).map(|_| pester(&pest, &target))).await;
    assert_eq!(target.pings().len(), 3);

    erase(&pest).await;
    world.stop_bot().await;
    world.start_bot().await;
    let silent = challenge(&pest, &target).await;
    assert_shows(&silent, &["No notification was sent"]);
    assert_eq!(target.pings().len(), 3);

    challenge(&world.user("Friend"), &target).await;
    world.skip(3601);
    challenge(&pest, &target).await;
    assert_eq!(target.pings().len(), 5);
}

#[tokio::test]
async fn a_crowd_mentions_one_member_eight_times_an_hour_and_can_still_challenge_them() {
    let world = World::start().await;
    let target = world.user("Target");
    let crowd: Vec<User> = (0..12).map(|_| world.user("Fan")).collect();
    join_all(crowd.iter().map(|fan| challenge(fan, &target))).await;
    assert_eq!(target.pings().len(), 8);
}

#[tokio::test]
async fn rematches_count_as_mentions_and_accepting_one_clears_the_count() {
    let world = World::start().await;
    let duel = finished(&world, &world.user("Host"), &world.user("Guest")).await;
    let (pest, target) = (&duel.south.user, &duel.north.user);
    let ask_again = async || {
        let answer = pest.press(&duel.south.panel, "Rematch").await;
        answer.unwrap().public().await.unwrap()
    };
    let mut offers = Vec::new();
    for _ in 0..5 {
        offers.push(ask_again().await);
        pest.press(offers.last().unwrap(), "Cancel").await.unwrap();
    }
    let pinged = |id| target.pings().iter().any(|ping| ping.message == id);
    assert_eq!(offers.iter().filter(|offer| pinged(offer.id)).count(), 3);

    target.press(&ask_again().await, "Accept").await.unwrap();
    assert!(pinged(challenge(pest, target).await.id));
}

#[tokio::test]
async fn a_block_holds_both_ways_for_every_kind_of_challenge_until_it_is_lifted() {
    let world = World::start().await;
    let (pest, target) = (world.user("Pest"), world.user("Target"));
    let mut duel = finished(&world, &pest, &target).await;
    let pending = challenge(&pest, &target).await;

    let mut list = open(&target).await;
    assert_shows(list.press("Blocked…").await, &["blocked nobody"]);
    assert_shows(
        list.choose("Pest").await,
        &["**Pest** is blocked", "1 person"],
    );
    let declined = pest.wait_on(&pending, |offer| offer.contains("declined"));
    declined.await.unwrap();
    let accounts = world.arena().await.0.accounts;
    assert!(!accounts.may_meet(pest.id(), target.id()).await.unwrap());
    assert!(!accounts.may_meet(target.id(), pest.id()).await.unwrap());

    for (user, other, is_blocked) in [(&pest, &target, true), (&target, &pest, false)] {
        let open = other
            .command("challenge", &[("title", &other.name())])
            .await;
        let result = &seats(&mut duel, user).0.panel;
        for answer in [
            try_challenge(user, other).await,
            user.press(result, "Rematch").await,
            user.press(&open.unwrap().message(), "Accept").await,
        ] {
            let told = refusal(answer);
            assert_eq!(told.contains("block"), !is_blocked, "{told}");
            assert!(!is_blocked || told.contains(NOT_TAKING) || told.contains("someone else"));
        }
    }

    assert_shows(list.choose("Unblock Pest").await, &["blocked nobody"]);
    assert!(accounts.may_meet(pest.id(), target.id()).await.unwrap());
    challenge(&pest, &target).await;
}

#[tokio::test]
async fn a_block_outlasts_the_blocked_users_deletion_without_naming_them() {
    let world = World::start().await;
    let (pest, target) = (world.user("Pest"), world.user("Target"));
    challenge(&pest, &target).await;
    let mut list = Player::new(&target, ask(&target, "play").await);
    let received = list.panel.menus().next().unwrap().choices[0].value.clone();
    list.choose(&received).await;
    list.press("Block").await;

    erase(&pest).await;
    assert!(refusal(try_challenge(&pest, &target).await).contains(NOT_TAKING));
    challenge(&world.user("Newcomer"), &target).await;
    list.press("Settings").await;
    assert!(!list.press("Blocked…").await.contains("Pest"));
    list.choose("Unblock Former player").await;
    challenge(&pest, &target).await;
}

#[tokio::test]
async fn a_long_block_list_has_pages_and_a_limit() {
    let world = World::start().await;
    let user = world.user("Hermit");
    assert_shows(&block(&user, &user).await.panel, &["not yourself"]);
    let accounts = world.arena().await.0.accounts;
    for id in 101..300 {
        accounts.block(user.id(), &person(id)).await.unwrap();
    }
    let (last, extra) = (world.user("Zed"), world.user("Extra"));
    block(&user, &last).await;
    assert_shows(
        &block(&user, &extra).await.panel,
        &["200 people, which is the limit"],
    );
    let mut list = block(&user, &last).await;
    for _ in 0..7 {
        list.press("Next").await;
    }
    assert_shows(
        list.choose("Unblock Zed").await,
        &["199 people", "Player 299"],
    );
}

#[tokio::test]
async fn one_who_takes_no_challenges_can_still_make_them() {
    let world = World::start().await;
    let duel = finished(&world, &world.user("Host"), &world.user("Guest")).await;
    let (quiet, other) = (&duel.south.user, &duel.north.user);
    let mut settings = open(quiet).await;
    assert_shows(
        settings.press("Challenges: on").await,
        &["Nobody can challenge you"],
    );
    assert!(refusal(try_challenge(other, quiet).await).contains(NOT_TAKING));
    assert!(refusal(other.press(&duel.north.panel, "Rematch").await).contains(NOT_TAKING));

    quiet.press(&duel.south.panel, "Rematch").await.unwrap();
    let joined = other.press(&duel.north.panel, "Rematch").await.unwrap();
    assert!(joined.message().can_press("More…"));
    settings.press("Challenges: off").await;
    challenge(other, quiet).await;
}

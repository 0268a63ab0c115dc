//! The menu's leading button.

use std::collections::BTreeSet;

use three_towers::internal::arena::solo::Day;
use three_towers::internal::mission::Chapter;
use three_towers::internal::sandbox::User;

use super::campaign::out_of_all;
use super::puzzles::next_day;
use super::tutorial::PLAYS;
use super::{assert_shows, board, give, lead, open, written};
use crate::harness::{Player, World, battle_of};
use crate::tournaments::Cup;

async fn leading_label(user: &User) -> String {
    let menu = open(user, "menu", &[]).await.panel;
    menu.buttons().next().unwrap().label.clone()
}

async fn follow_the_menu(user: &User) -> Player {
    let mut player = open(user, "menu", &[]).await;
    lead(&mut player).await;
    player
}

#[tokio::test]
async fn the_leading_button_takes_a_new_user_to_the_end_of_the_first_chapter() {
    let mut world = World::start().await;
    let (user, puzzle) = (world.user("Newcomer"), next_day(&world));
    let mut player = follow_the_menu(&user).await;
    for (number, plays) in (1..).zip(PLAYS) {
        assert!(
            leading_label(&user)
                .await
                .starts_with(&format!("Lesson {number}:"))
        );
        for (orders, _) in plays.iter().filter(|(_, hint)| hint.is_empty()) {
            give(&mut player, orders).await;
        }
        lead(&mut player).await;
    }

    assert_eq!(leading_label(&user).await, "Today's puzzle");
    give(&mut player, &written(&puzzle.solution)).await;
    lead(&mut player).await;

    for mission in Chapter::all().next().unwrap().missions() {
        assert_shows(&player, &format!("### {}", leading_label(&user).await));
        assert_shows(&player, &format!("Mission {}:", mission.number()));
        lead(&mut player).await;
        let (earlier, later) = mission.win.split_at(mission.win.len() / 2);
        give(&mut player, &written(earlier)).await;
        if mission.number() == 2 {
            let left = board(&player);
            world.stop_bot().await;
            world.start_bot().await;
            player = follow_the_menu(&user).await;
            assert_eq!(board(&player), left);
        }
        give(&mut player, &written(later)).await;
        assert_shows(&player, "Mission won ★★★");
        lead(&mut player).await;
    }
    assert_shows(&player, "Mission 5:");
    assert_shows(&open(&user, "campaign", &[]).await, &out_of_all(12));
    assert!(user.sees().iter().all(|message| message.ephemeral));

    let today = Day::of(world.clock.now());
    next_day(&world);
    assert_eq!(Day::of(world.clock.now()), today.next());
    assert_eq!(leading_label(&user).await, "Today's puzzle");
    let mut player = follow_the_menu(&user).await;
    player.press("Solution").await;
    player.press("Solution").await;
    assert!(leading_label(&user).await.starts_with("Mission 5:"));
}

#[tokio::test]
async fn a_turn_comes_before_a_tournament_round_and_that_before_a_lesson() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 2, &[]).await;
    let mut duel = world
        .duel_between(&cup.players[0], &cup.players[1], &[("format", "Daily")])
        .await;
    let (mover, waiter) = (duel.south.user.clone(), duel.north.user.clone());
    assert!(leading_label(&waiter).await.starts_with("Lesson 1:"));

    cup.start().await;
    let turn = format!("Your turn against {}", waiter.name());
    assert_eq!(leading_label(&mover).await, turn);
    assert_eq!(battle_of(&follow_the_menu(&mover).await.panel), duel.id);
    assert!(
        leading_label(&waiter)
            .await
            .starts_with("Friday Cup · Round 1")
    );
    let round = follow_the_menu(&waiter).await.panel;
    assert_eq!(battle_of(&round), cup.battle_of(0).await);

    duel.south.resign().await;
    assert_eq!(
        battle_of(duel.south.press("Continue").await),
        battle_of(&round)
    );
}

#[tokio::test]
async fn of_two_turns_the_one_that_ends_sooner_leads() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let mut duels = Vec::new();
    for format in ["Daily", "Standard", "Daily"] {
        let mut duel = (world.duel_between(&host, &guest, &[("format", format)])).await;
        if duel.south.user.id() != host.id() {
            duel.south.end_turn().await;
        }
        duels.push(duel.id);
    }
    assert_eq!(battle_of(&follow_the_menu(&host).await.panel), duels[1]);
}

#[tokio::test]
async fn every_part_of_the_game_is_at_most_two_presses_from_the_menu() {
    let world = World::start().await;
    let mut player = open(&world.user("Reader"), "menu", &[]).await;
    let mut labels = BTreeSet::from_iter(player.panel.buttons().map(|it| it.label.clone()));
    labels.extend(
        player
            .press("More…")
            .await
            .buttons()
            .map(|it| it.label.clone()),
    );
    let parts = "Challenge, Practice, Campaign, Tutorial, Puzzle, Battles, Tournaments, My profile, \
                 Rules, Cards, Decks, Leaderboard, Titles, Settings";
    for part in parts.split(", ") {
        assert!(labels.contains(part), "{part} is not in {labels:?}");
    }
}

//! The titles of missions and puzzles.

use futures_util::future::join_all;
use three_towers::internal::mission::Mission;
use three_towers::internal::screens::{CampaignControl, Control};

use super::campaign::{set_stars, start};
use super::puzzles::{next_day, solve};
use super::{assert_shows, give, written};
use crate::harness::World;

#[tokio::test]
async fn a_missions_result_announces_its_titles_to_a_doubled_click_and_never_again() {
    let world = World::start().await;
    let user = world.user("Captain").dm();
    set_stars(&world, &user, &[0, 1, 1, 1]).await;
    let mission = &Mission::all()[0];
    let (&last, before) = mission.win.split_last().unwrap();
    let mut player = start(&user, mission).await;
    give(&mut player, &written(before)).await;
    assert!(!player.panel.contains("New title"));
    let last = CampaignControl::Order(mission, before.len() as u32, last);
    let last = Control::Campaign(last).to_string();
    for answer in join_all([(); 2].map(|()| user.forge(&player.panel, &last))).await {
        let result = answer.unwrap().message();
        let is_told = result.contains("New title: **Pathfinder**") && result.can_press("Titles");
        assert!(is_told && result.contains("Mission won"), "{result}");
    }

    let mut player = start(&user, mission).await;
    give(&mut player, &written(&mission.win)).await;
    assert_shows(&player, "Mission won");
    assert!(!player.panel.contains("New title"), "{}", player.panel);
}

#[tokio::test]
async fn the_48th_star_earns_every_title_of_the_campaign() {
    let world = World::start().await;
    let user = world.user("Captain");
    let mut stars = [3; 16];
    stars[0] = 2;
    set_stars(&world, &user, &stars).await;
    let profile = user.command("profile", &[]).await.unwrap().message();
    assert!(profile.contains("Titles: 3 of") && profile.contains("(47/48)"));
    let mut player = start(&user, &Mission::all()[0]).await;
    give(&mut player, &written(&Mission::all()[0].win)).await;
    assert_shows(&player, "New title: **Constellation**");
    player.press("Titles").await;
    player.choose("Constellation").await;
    assert_shows(&player, "You wear **Constellation**");
}

#[tokio::test]
async fn the_first_daily_puzzles_result_announces_its_title_and_leads_to_wearing_it() {
    let world = World::start().await;
    let user = world.user("Solver");
    let mut player = solve(&user, next_day(&world)).await;
    assert_shows(&player, "New title: **Keen Eye**\n-# Solve a daily puzzle");
    player.press("Titles").await;
    player.choose("Keen Eye").await;
    assert_shows(&player, "You wear **Keen Eye**");

    let again = solve(&user, next_day(&world)).await.panel;
    assert!(
        !again.contains("New title") && again.can_press("Menu"),
        "{again}"
    );
}

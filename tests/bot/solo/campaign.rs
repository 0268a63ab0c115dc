use futures_util::future::join_all;
use three_towers::game::Action;
use three_towers::internal::mission::{Chapter, HERO, MOST_STARS, Mission};
use three_towers::internal::sandbox::User;
use three_towers::internal::screens::{CampaignControl, Control, Page};

use super::{assert_shows, board, give, open, written};
use crate::harness::{Player, Process, World, refusal};
use crate::hosting::rows::sql;
use crate::privacy::erase;

fn mission(number: usize) -> &'static Mission {
    &Mission::all()[number - 1]
}

/// Some stars, as the map's heading counts them.
pub(super) fn out_of_all(stars: usize) -> String {
    format!(" {stars}/{}", 3 * Mission::all().len())
}

fn id(control: CampaignControl) -> String {
    Control::Campaign(control).to_string()
}

/// As a player does, from the map.
pub(super) async fn start(user: &User, mission: &Mission) -> Player {
    let mut player = open(user, "campaign", &[]).await;
    let choices = &player.panel.menus().next().unwrap().choices;
    let choice = choices[mission.number() - 1].value.clone();
    player.choose(&choice).await;
    super::lead(&mut player).await;
    player
}

async fn forge(player: &mut Player, control: CampaignControl) {
    let answer = player.user.forge(&player.panel, &id(control)).await;
    player.panel = answer.unwrap().message();
}

pub(super) async fn set_stars(world: &World, user: &User, stars: &[u8]) {
    let records = (Mission::all().iter().zip(stars))
        .map(|(mission, stars)| format!(r#""{}": {{"stars": {stars}}}"#, mission.id));
    let json = format!(
        r#"{{"missions": {{{}}}}}"#,
        Vec::from_iter(records).join(",")
    );
    let put = format!(
        "INSERT INTO campaigns VALUES ({}, '{json}')
         ON CONFLICT (id) DO UPDATE SET missions = excluded.missions",
        user.id()
    );
    sql(&world.database.url, &put).await;
}

/// One test a chapter, so that they share the cores.
async fn win_chapter(number: usize) {
    let world = World::start().await;
    let user = world.user("Captain").dm();
    let chapter = Chapter::all().nth(number - 1).unwrap();
    let before = chapter.missions().next().unwrap().number() - 1;
    set_stars(&world, &user, &vec![MOST_STARS; before]).await;
    for mission in chapter.missions() {
        let mut player = start(&user, mission).await;
        for action in &mission.win {
            assert_shows(&player, "🎯");
            assert_shows(&player, &format!("/{}", mission.rounds));
            assert!(!player.panel.contains("<t:"), "there is no clock");
            give(&mut player, &action.to_string()).await;
        }
        assert_shows(&player, "Mission won ★★★");
    }
    let stars = 3 * (before + chapter.missions().count());
    assert_shows(&open(&user, "campaign", &[]).await, &out_of_all(stars));
    assert!(user.pings().is_empty());
    assert_eq!(sql(&world.database.url, "SELECT id FROM battles").await, []);
}

#[tokio::test]
async fn the_recorded_wins_of_chapter_2_earn_every_star_on_the_panel() {
    win_chapter(2).await;
}

#[tokio::test]
async fn the_recorded_wins_of_chapter_3_earn_every_star_on_the_panel() {
    win_chapter(3).await;
}

#[tokio::test]
async fn the_recorded_wins_of_chapter_4_earn_every_star_on_the_panel() {
    win_chapter(4).await;
}

#[tokio::test]
async fn stars_open_a_chapter_and_no_forged_control_does() {
    let world = World::start().await;
    let user = world.user("Captain");
    set_stars(&world, &user, &[0, 2, 1, 1]).await;
    let map = open(&user, "campaign", &[]).await;
    assert_shows(&map, "The Amber Wilds opens with one more star");
    assert_eq!(map.panel.menus().next().unwrap().choices.len(), 4);
    let alt = &map.panel.file("campaign.png").unwrap().alt;
    assert!(alt.contains("The Toll Gate, 0 of 3 stars, next; The Grand Charge, 2 of 3 stars;"));
    assert!(alt.contains("The Amber Wilds: locked until 5 stars."));
    let locked = mission(5);
    for control in [
        CampaignControl::Briefing(locked),
        CampaignControl::Panel(locked, Page::MAIN),
        CampaignControl::Order(locked, 0, locked.win[0]),
    ] {
        let answer = refusal(user.forge(&map.panel, &id(control)).await);
        assert!(answer.contains("opens at 5 stars"), "{answer}");
    }

    let mut player = start(&user, mission(1)).await;
    give(&mut player, &written(&mission(1).win)).await;
    assert_shows(&player, "**The Amber Wilds** is open");
    assert!(super::lead(&mut player).await.contains("Mission 5"));
}

#[tokio::test]
async fn a_failed_try_says_why_is_retried_at_once_and_costs_no_star() {
    let world = World::start().await;
    let (user, first) = (world.user("Captain"), mission(1));
    set_stars(&world, &user, &[2]).await;
    let mut player = start(&user, first).await;
    let opening = board(&player);
    assert!(
        opening.contains(&format!("1 of {}", first.rounds)),
        "{opening}"
    );
    assert!(opening.contains("flags: f10."), "{opening}");
    assert_shows(&player, "💡 The Ram");

    give(&mut player, &written(&first.win[..1])).await;
    assert_ne!(board(&player), opening);
    player.press("Undo").await;
    assert_eq!(board(&player), opening);

    give(&mut player, "end").await;
    assert_shows(&player, "**Pip the Squire**: ");
    assert!(!player.panel.can_press("Undo"));
    give(&mut player, "end").await;
    assert_shows(&player, "~~Win by round 2~~");
    while player.is_to_move() {
        player.end_turn().await;
    }
    assert_shows(&player, "**Mission failed.** The last round is over.");
    assert_shows(&player, "**Take tower f10** · 10 HP");
    player.press("Retry").await;
    assert_eq!(board(&player), opening);
    assert_shows(&open(&user, "campaign", &[]).await, &out_of_all(2));
}

#[tokio::test]
async fn what_the_end_of_the_players_own_turn_did_is_told_with_the_reply() {
    let world = World::start().await;
    let user = world.user("Captain");
    set_stars(&world, &user, &[MOST_STARS; 4]).await;
    let mut player = start(&user, Mission::from_id("pale-court").unwrap()).await;
    assert_shows(&player, "☆ Kill 2 at one blow · ☆ Win by round 2");
    give(&mut player, "e4-f7 end").await;
    for told in ["killed Witch f8", "Apprentice f7", "**Morwen the Pale**: "] {
        assert_shows(&player, told);
    }
    assert_shows(&player, "★ Kill 2 at one blow · ☆ Win by round 2");
}

#[tokio::test]
async fn no_forged_order_changes_a_try() {
    let world = World::start().await;
    let (user, first) = (world.user("Captain"), mission(1));
    let mut player = start(&user, first).await;
    for order in ["north-resigns", "draw", "timeout", "time-up", "f7-f8"] {
        let order = CampaignControl::Order(first, 0, order.parse().unwrap());
        forge(&mut player, order).await;
        assert_shows(&player, "No order was given");
    }
    forge(&mut player, CampaignControl::Undo(first, 0)).await;
    assert_shows(&player, "Undo stops");
    forge(
        &mut player,
        CampaignControl::Order(first, 7, Action::EndTurn),
    )
    .await;
    assert_shows(&player, "earlier position");
    let rows = sql(&world.database.url, "SELECT id FROM campaigns").await;
    assert_eq!(rows, []);
}

#[tokio::test]
async fn doubled_clicks_count_once_and_a_kill_loses_none() {
    let world = World::without_bot().await;
    let mut process = Process::serve(&world).await;
    let (user, first) = (world.user("Captain"), mission(1));
    let mut player = start(&user, first).await;
    let (arena, _) = world.arena().await;
    for (position, &action) in (0..).zip(&first.win) {
        let order = id(CampaignControl::Order(first, position, action));
        let clicks = [(); 2].map(|()| user.forge(&player.panel, &order));
        player.panel = join_all(clicks).await.remove(0).unwrap().message();
        if action == Action::EndTurn {
            process.kill(&world).await;
            process = Process::serve(&world).await;
            // The rules refuse any other order a second time, but would let this one end the next turn.
            forge(&mut player, CampaignControl::Order(first, position, action)).await;
            assert_shows(&player, "earlier position");
        }
        let view = arena.solo.mission(user.id(), first).await.unwrap();
        assert_eq!(view.position, position + 1, "{action} was written twice");
        let own = view.log.iter().filter(|entry| entry.side == HERO);
        let given = Vec::from_iter(own.map(|entry| entry.action));
        assert_eq!(given, first.win[..=position as usize]);
    }
    let answered = user.wait_on(&player.panel, |it| it.contains("Mission won ★★★"));
    answered.await.unwrap();
}

#[tokio::test]
async fn a_try_that_no_longer_replays_starts_again_and_keeps_its_stars() {
    let world = World::start().await;
    let (user, first) = (world.user("Captain"), mission(1));
    set_stars(&world, &user, &[2]).await;
    let mut player = start(&user, first).await;
    let opening = board(&player);
    give(&mut player, &written(&first.win[..1])).await;
    let revise = format!(
        "UPDATE campaigns SET missions = REPLACE(missions, '{}', 'a5-a6')",
        first.win[0]
    );
    sql(&world.database.url, &revise).await;
    forge(&mut player, CampaignControl::Panel(first, Page::MAIN)).await;
    assert_eq!(board(&player), opening);
    assert_shows(&open(&user, "campaign", &[]).await, &out_of_all(2));
}

#[tokio::test]
async fn a_mission_is_played_in_spanish_and_in_text_and_is_exported_and_deleted() {
    let world = World::start().await;
    let (user, first) = (world.user("Captain"), mission(1));
    open(&user, "settings", &[])
        .await
        .choose("Board: text")
        .await;
    user.set_locale("es-ES");
    let mut player = start(&user, first).await;
    assert_shows(&player, "**Derriba la torre f10** · Vida 10 · ronda 1/");
    assert!(player.panel.files.is_empty());
    assert!(
        player.panel.embeds[0]
            .title
            .ends_with(&first.rounds.to_string())
    );
    give(&mut player, &written(&first.win[..1])).await;

    let export = world.arena().await.0.accounts.export(user.id()).await;
    let export: serde_json::Value = serde_json::from_slice(&export.unwrap().bytes).unwrap();
    let actions = &export["campaign"]["missions"][&first.id]["actions"];
    assert_eq!(actions[0], first.win[0].to_string());
    user.set_locale("en-US");
    erase(&user).await;
    let rows = sql(&world.database.url, "SELECT id FROM campaigns").await;
    assert_eq!(rows, []);
}

use three_towers::internal::arena::solo::Lesson;
use three_towers::internal::store::DocumentKind;

use super::{assert_shows, board, give, open};
use crate::harness::{Player, World, refusal};

/// For each lesson, orders with a word of the hint that they get, or none if they are right.
pub const PLAYS: [&[(&str, &str)]; 7] = [
    &[
        ("dawn-lancer@c1", "costs 5"),
        ("end", "energy for two"),
        ("oathbound-paladin@j1", ""),
        ("gate-warden@a1", ""),
    ],
    &[
        ("e2-d2", "Go closer"),
        ("end", "Move first"),
        ("e2-f4 end", ""),
        ("f4-f6", "uses up the order"),
        ("end", "you have an attack"),
        ("f4-f6xf7", ""),
    ],
    &[
        ("d3-g3", "no straight, clear line"),
        ("d3-c6", "3 squares or fewer"),
        ("d3-d6 end", ""),
        ("d6-f6", "cannot shoot"),
        ("d6xg6", ""),
    ],
    &[
        ("f5xf6", "fresh shield"),
        ("d5-d6xe6", ""),
        ("end", "full shield"),
        ("f5-e5xe6", ""),
    ],
    &[
        ("h3-h4", "for the goblin"),
        ("h3-h4xh5", ""),
        ("fire-flask@h4", "Power 2"),
        ("fire-flask@d5 d5!e6", ""),
    ],
    &[
        ("f8xf10", "only 6"),
        ("f7-e8", "both attacks"),
        ("f8xf9 f7-f9xf10", ""),
    ],
    &[
        ("e2-e3", "Stop in the forest"),
        ("end", "Move first"),
        ("e2-e4 end", ""),
        ("e4-e5", "uses up the order"),
        ("end", "you have an attack"),
        ("e4-e5xe6 end", ""),
        ("e5-f5", "Water bars"),
        ("end", "does not fire"),
        ("e5-e6 end", ""),
    ],
];

#[tokio::test]
async fn each_lesson_hints_at_mistakes_and_the_last_offers_the_squire() {
    assert_eq!(PLAYS.len(), Lesson::all().len());
    let world = World::start().await;
    let user = world.user("Learner");
    let mut player = open(&user, "tutorial", &[]).await;
    for (number, plays) in (1..).zip(PLAYS) {
        assert_shows(&player, &format!("{number}/7"));
        for &(orders, hint) in plays {
            let before = board(&player);
            give(&mut player, orders).await;
            assert_eq!(player.panel.content.contains("↩️"), !hint.is_empty());
            assert_shows(&player, hint);
            assert_eq!(board(&player) == before, !hint.is_empty(), "{orders}");
        }
        assert_shows(&player, "✅");
        if number < PLAYS.len() {
            player.press("Next lesson").await;
        }
    }
    let battles = world.store().await.open_battles(user.id(), 1).await;
    assert!(battles.unwrap().is_empty() && user.pings().is_empty());
    assert!(user.sees().iter().all(|message| message.ephemeral));

    player.press("Play Pip the Squire").await;
    assert!(!player.panel.contains("/tutorial"), "{}", player.panel);
    assert_shows(&open(&user, "menu", &[]).await, "Pip the Squire");
    assert_shows(&open(&user, "tutorial", &[]).await, "finished the tutorial");
}

#[tokio::test]
async fn progress_and_an_open_lesson_outlive_a_restart_in_a_direct_message() {
    let mut world = World::start().await;
    let user = world.user("Learner").dm();
    let mut player = open(&user, "tutorial", &[]).await;
    give(&mut player, "gate-warden@c1").await;
    assert_shows(&player, "press **Summon**");
    assert!(!player.press("Summon").await.contains("press **Summon**"));
    world.stop_bot().await;
    world.skip(7 * 86_400);
    world.start_bot().await;
    give(&mut player, "oathbound-paladin@d1").await;

    user.set_locale("es-ES");
    let mut player = open(&user, "tutorial", &[]).await;
    assert_shows(&player, "2/7 · Moverse");
    player.press("Lecciones").await;
    assert_shows(&player, "✅ 1. Invocar\n⬜ 2.");
    player.choose("4. Romper la Defensa").await;
    let attacks = &player.panel.menu("Atacar").unwrap().choices;
    assert!(attacks[0].label.contains("Jarl e6"), "{}", player.panel);
    let start = board(&player);
    give(&mut player, "f5-e5xe6").await;
    assert_ne!(board(&player), start);
    player.press("Deshacer").await;
    assert_eq!(board(&player), start);
}

#[tokio::test]
async fn the_menu_and_only_a_first_battle_point_to_the_tutorial() {
    let world = World::start().await;
    let (host, guest) = (world.user("Host"), world.user("Guest"));
    let mut menu = open(&host, "menu", &[]).await;
    assert_shows(&menu, "New here?");
    assert!(menu.press("Tutorial").await.contains("1/7"));

    let mut first = world.duel_between(&host, &guest, &[]).await;
    assert_shows(&first.south, "/tutorial");
    assert_shows(&first.north, "/tutorial");
    first.south.resign().await;
    let second = world.duel_between(&host, &guest, &[]).await;
    assert!(!second.south.panel.contains("/tutorial"));
    assert!(!open(&host, "menu", &[]).await.panel.contains("New here?"));
}

#[tokio::test]
async fn a_forged_control_is_refused_and_passes_nothing() {
    let world = World::start().await;
    let user = world.user("Learner");
    let panel = open(&user, "tutorial", &[]).await.panel;
    let forge =
        async |rest: &str| refusal(user.forge(&panel, &format!("1:solo:play:{rest}")).await);
    for rest in [
        "l:99::start",
        "x:99999::start",
        "d:4000000000::solution",
        "l:0:fff:start",
    ] {
        assert!(forge(rest).await.contains("not available"), "{rest}");
    }
    for order in ["north-resigns", "timeout", "a5xa6"] {
        let answer = forge(&format!("l:5::order:{order}")).await;
        assert!(answer.contains("No order was given"), "{answer}");
    }
    assert!(forge("l:0::look:resign").await.contains("1/7"));
    assert_eq!(
        world
            .store()
            .await
            .document(DocumentKind::Progress, user.id())
            .await
            .unwrap(),
        None
    );
}

#[tokio::test]
async fn someone_who_passed_the_first_six_lessons_is_offered_the_seventh() {
    let world = World::start().await;
    let user = world.user("Learner");
    let mut player = open(&user, "tutorial", &[]).await;
    for plays in &PLAYS[..6] {
        for (orders, _) in plays.iter().filter(|(_, hint)| hint.is_empty()) {
            give(&mut player, orders).await;
        }
        player.press("Next lesson").await;
    }
    let mut menu = open(&user, "menu", &[]).await;
    assert_shows(&menu, "One lesson is left in the **Tutorial**: Terrain.");
    assert!(menu.press("Tutorial").await.contains("7/7 · Terrain"));
}

#[tokio::test]
async fn the_panel_says_what_each_terrain_does_also_without_pictures() {
    let world = World::start().await;
    let user = world.user("Learner");
    let mut player = open(&user, "tutorial", &[]).await;
    player.press("Lessons").await;
    player.choose("7. Terrain").await;
    let described = |player: &Player, menu: &str, label: &str| {
        let listed = player.panel.menus().next().unwrap();
        assert!(listed.placeholder.contains(menu));
        let mut choices = listed.choices.iter();
        let choice = choices.find(|choice| choice.label.starts_with(label));
        choice.unwrap().description.clone()
    };
    assert!(described(&player, "Move to", "e4").contains("Forest: +"));
    assert!(board(&player).contains("HP) on a catapult"));
    for (order, why) in [("e2-e5", "first forest"), ("e2-d6", "d6 is water")] {
        let forged = format!("1:solo:play:l:6::order:{order}");
        let answer = refusal(user.forge(&player.panel, &forged).await);
        assert!(answer.contains(why), "{answer}");
    }

    give(&mut player, "e2-e4 end").await;
    assert_shows(&player, "e4** · Forest: +");
    assert!(described(&player, "Move to", "e5").contains("Hill: +"));
    assert!(described(&player, "Attack", "Warden").contains("from the hill"));
    player.press("More…").await;
    let witch = player.panel.menus().next().unwrap().choices[0]
        .label
        .clone();
    assert!(witch.ends_with("on a catapult"), "{witch}");
    player.choose(&witch).await;
    assert_shows(&player, "**Catapult**: When your turn starts");

    let mut settings = open(&user, "settings", &[]).await;
    settings.choose("Board: text").await;
    player.press("Board").await;
    assert_shows(&player, " 6 ~~ ~~ ~~ ~~ wi ~~ ~~ ~~ ~~ ~~\n");
    assert_shows(&player, " ^? ");
    assert_shows(&player, "@@ catapult · ^^ hill · ** forest · ~~ water · +");
    assert_shows(&player, "Defence, in a forest");
}

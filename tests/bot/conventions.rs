//! What the screens of different features have in common: rows that fit a phone, a way back, and
//! one shape of question.

use three_towers::internal::message;
use three_towers::internal::sandbox::{Message, Profile, Row, User};
use three_towers::internal::screens::is_one_line;

use crate::decks::axes;
use crate::harness::{Player, World};
use crate::tournaments::Cup;

const PRIMARY: u64 = 1;
const DANGER: u64 = 4;

/// From a command, it presses the buttons or picks the choices whose ids contain these in turn.
async fn follow(user: &User, path: &str) -> Message {
    let mut steps = path.split(' ');
    let opened = user.command(steps.next().unwrap(), &[]).await;
    let mut screen = opened.unwrap().message();
    for step in steps {
        let choices = screen.menus().flat_map(|menu| &menu.choices);
        let id = (screen.buttons().map(|it| &it.id))
            .chain(choices.map(|it| &it.value))
            .find(|id| id.contains(step))
            .cloned();
        let id = id.unwrap_or_else(|| panic!("{path}: no {step} in\n{screen}"));
        screen = user.forge(&screen, &id).await.unwrap().message();
    }
    screen
}

fn rows(screen: &Message) -> Vec<Vec<message::Button>> {
    let of_row = |row: &Row| {
        let Row::Buttons(buttons) = row else {
            return None;
        };
        Some(Vec::from_iter(buttons.iter().map(|it| message::Button {
            emoji: (!it.emoji.is_empty()).then_some("🏰"),
            ..message::Button::new(&it.id, &it.label)
        })))
    };
    screen.rows.iter().filter_map(of_row).collect()
}

#[tokio::test]
async fn a_screen_ends_with_its_way_back_and_no_row_wraps() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 2, &[]).await;
    let mut faults = Vec::new();
    for locale in ["en-US", "es-ES"] {
        let user = world.user("Reader");
        user.set_locale(locale);
        for (path, way_back) in [
            ("menu menu-more", "1:menu"),
            ("menu how", "1:menu"),
            ("play", "1:menu"),
            ("battles", "1:menu"),
            ("battles simulate", "1:ex:show"),
            ("leaderboard", "1:menu"),
            ("leaderboard season", "1:menu"),
            ("leaderboard season champions", "1:menu"),
            ("deck", "1:menu"),
            ("settings", "1:menu"),
            ("settings alerts", "1:menu"),
            ("settings blocks", "1:settings:show"),
            ("settings ask-erase", "1:settings:show"),
            ("menu menu-more cup:list cup:show", "1:cup:list"),
        ] {
            let rows = rows(&follow(&user, path).await);
            let wrapped = rows.iter().filter(|row| !is_one_line(*row));
            faults.extend(wrapped.map(|row| format!("{path} in {locale} wraps: {row:?}")));
            let last = rows.iter().flatten().last().unwrap();
            assert!(last.id.starts_with(way_back), "{path} ends with {last:?}");
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    cup.start().await;
    let running = follow(&cup.players[0], "menu cup:show").await;
    assert_eq!(running.buttons().last().unwrap().label, "Tournaments");
}

#[tokio::test]
async fn no_row_of_the_server_settings_wraps() {
    let world = World::start().await;
    let manager = world.user(Profile::new("Manager").manager());
    for locale in ["en-US", "es-ES"] {
        manager.set_locale(locale);
        // Each press changes that button's label.
        for _ in 0..2 {
            let rows = rows(&follow(&manager, "admin organisers").await);
            assert!(rows.iter().all(is_one_line), "{rows:#?}");
        }
    }
}

#[tokio::test]
async fn what_cannot_be_undone_is_a_red_button_above_the_way_back() {
    let world = World::start().await;
    let user = world.user(Profile::new("Manager").manager());
    let _cup = Cup::open(&world, "Swiss", 2, &[]).await;
    world.duel_between(&user, &world.user("Guest"), &[]).await;
    axes(&user, "Axes").await.press("Make default").await;
    for path in [
        "play more resign",
        "deck ask-delete",
        "settings ask-erase",
        "puzzle sure",
        "admin battles:0 ask-end",
        "menu menu-more cup:list cup:show manage ask-cancel",
        "menu menu-more cup:list cup:show manage removals ask-remove",
    ] {
        let question = follow(&user, path).await;
        let styles = question.rows.iter().rev().take(2).map(|row| match row {
            Row::Buttons(buttons) => Vec::from_iter(buttons.iter().map(|it| it.style)),
            Row::Menu(_) => Vec::new(),
        });
        assert_eq!(Vec::from_iter(styles), [[PRIMARY], [DANGER]], "{path}");
    }
}

#[tokio::test]
async fn the_menu_tells_both_players_of_a_new_round_that_it_waits_for_them() {
    let world = World::start().await;
    let cup = Cup::begun(&world, "Swiss", 2, &[]).await;
    cup.battle_of(0).await;
    for player in &cup.players {
        let menu = follow(player, "menu").await;
        assert!(menu.content.contains("Waiting for you"), "{menu}");
        assert_eq!(
            menu.rows
                .iter()
                .rposition(|row| matches!(row, Row::Menu(_))),
            Some(2)
        );
    }
}

#[tokio::test]
async fn a_player_with_no_battle_is_offered_one() {
    let world = World::start().await;
    let user = world.user("Reader");
    let mut player = Player::new(&user, follow(&user, "play").await);
    assert!(player.panel.can_press("Challenge"));
    let ladder = &player.press("Practice").await.content;
    assert_eq!(ladder.matches("Pip the Squire").count(), 1, "{ladder}");
    let ladder = &player.choose("Sister Maud").await.content;
    assert!(
        ladder.contains("Your next rival is Pip the Squire"),
        "{ladder}"
    );
}

#[tokio::test]
async fn what_was_just_done_to_a_deck_is_told_next_to_its_picture() {
    let world = World::start().await;
    let saved = axes(&world.user("Builder"), "Axes").await.panel;
    assert!(saved.content.ends_with("Saved."), "{saved}");
}

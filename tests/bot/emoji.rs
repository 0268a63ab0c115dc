//! The application's emoji: uploaded once, used where Discord draws them, and never needed.

use std::collections::HashSet;
use std::time::Duration;

use three_towers::internal::sandbox::{Fault, Message, Route, User};
use three_towers::internal::screens::application_emoji;

use crate::harness::{Process, World, eventually};

/// An application that has never run.
async fn new_application() -> World {
    let world = World::without_bot().await;
    world.sandbox.delete_emoji();
    world
}

async fn gallery(user: &User) -> Message {
    user.command("cards", &[]).await.unwrap().message()
}

fn lancer_sign(gallery: &Message) -> &str {
    let mut choices = gallery.menus().flat_map(|menu| &menu.choices);
    &choices.find(|it| it.label == "Dawn Lancer").unwrap().emoji
}

/// Runs the clock, so that no pause of the bot's is waited for.
async fn until(world: &World, holds: impl AsyncFn() -> bool) {
    eventually(async || {
        world.skip(2);
        holds().await
    })
    .await;
}

async fn until_uploaded(world: &World) {
    let all = application_emoji().len();
    until(world, async || world.sandbox.emoji().len() >= all).await;
}

#[tokio::test]
async fn they_are_uploaded_once_through_rate_limits_lost_answers_and_restarts() {
    let mut world = new_application().await;
    for fault in [
        Fault::status(502).after_applying(),
        Fault::rate_limit(Duration::from_secs(30)).times(2),
    ] {
        world.sandbox.inject(fault.on(Route::CreateEmoji));
    }
    world.start_bot().await;
    until_uploaded(&world).await;
    world.stop_bot().await;
    world.start_bot().await;
    let user = world.user("Reader");
    let is_drawn = async || lancer_sign(&gallery(&user).await).starts_with("<:dawn_lancer_");
    eventually(is_drawn).await;

    let uploaded = world.sandbox.emoji();
    assert_eq!(
        world.sandbox.count(Route::CreateEmoji),
        uploaded.len() as u64 + 2
    );
    let pictures: HashSet<_> = uploaded.iter().map(|emoji| &emoji.png).collect();
    assert_eq!(pictures.len(), application_emoji().len());
    for png in pictures {
        let picture = tiny_skia::Pixmap::decode_png(png).unwrap();
        assert_eq!((picture.width(), picture.height()), (128, 128));
        let painted = picture.pixels().iter().filter(|pixel| pixel.alpha() > 0);
        assert!((128 * 128 / 5..128 * 128).contains(&painted.count()));
    }
}

#[tokio::test]
async fn the_bot_plays_in_unicode_while_discord_is_slow_to_take_them() {
    let mut world = new_application().await;
    let hang = Fault::hang().on(Route::CreateEmoji).times(u32::MAX);
    world.sandbox.inject(hang);
    world.start_bot().await;
    assert_eq!(lancer_sign(&gallery(&world.user("Reader")).await), "⚜️");
    let duel = world.duel(&[]).await;
    let live = |board: &Message| board.contains("🔵") && board.contains("🔴");
    duel.south.user.wait_on(&duel.board, live).await.unwrap();
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn of_two_processes_one_uploads_and_both_learn_the_ids() {
    let world = new_application().await;
    let start = |shard: &str| {
        let mut command = Process::command(&world);
        Process::spawn(
            command
                .env("SHARD_COUNT", "2")
                .env("SHARD_IDS", shard)
                .arg("serve"),
        )
    };
    let _second = start("1");
    let has_looked = || world.sandbox.count(Route::ListEmoji) > 0;
    world.sandbox.wait_until(has_looked).await.unwrap();
    assert_eq!(world.sandbox.count(Route::CreateEmoji), 0);
    let _first = start("0");
    world.sandbox.wait_until_ready().await.unwrap();

    let user = world.sandbox.add_guild().add_channel("far").add_user("Far");
    eventually(async || {
        let refusal = user.command("cards", &[("card", "qqq")]).await.unwrap();
        refusal.message().contains("</cards:") && lancer_sign(&gallery(&user).await) != "⚜️"
    })
    .await;
    let all = application_emoji().len();
    let is_done = || world.sandbox.emoji().len() == all;
    world.sandbox.wait_until(is_done).await.unwrap();
    assert_eq!(world.sandbox.count(Route::CreateEmoji), all as u64);
}

#[tokio::test]
async fn a_refused_id_costs_neither_the_answer_nor_its_picture_and_is_mended() {
    let world = World::start().await;
    let user = world.user("Reader");
    let before = lancer_sign(&gallery(&user).await).to_owned();
    assert!(before.starts_with("<:"));

    world.sandbox.delete_emoji();
    let plain = gallery(&user).await;
    assert_eq!((lancer_sign(&plain), plain.files.len()), ("⚜️", 1));

    until_uploaded(&world).await;
    eventually(async || lancer_sign(&gallery(&user).await).starts_with("<:")).await;
    assert_ne!(lancer_sign(&gallery(&user).await), before);
}

#[tokio::test]
async fn a_live_board_whose_ids_are_refused_is_edited_in_unicode() {
    let world = World::start().await;
    let duel = world.rigged("").await;
    let user = &duel.south.user;
    let drawn = |board: &Message| board.contains("<:base_blue_") && board.contains("<:base_red_");
    user.wait_on(&duel.board, drawn).await.unwrap();
    world.sandbox.delete_emoji();
    // The turn runs out with no click, so it is an edit that meets the refusal.
    world.skip(182);
    let plain = |board: &Message| board.contains("🔵") && !board.files.is_empty();
    user.wait_on(&duel.board, plain).await.unwrap();
}

#[tokio::test]
async fn a_name_cannot_forge_an_emoji_or_a_command() {
    let world = World::start().await;
    let placeholder = application_emoji().pop().unwrap().placeholder;
    let host = world.user(format!("{placeholder} /play `/menu`"));
    let challenge = host.command("challenge", &[("title", "/rules")]).await;
    let board = challenge.unwrap().message();
    let guest = world.user("Guest");
    guest.press(&board, "Accept").await.unwrap();
    let board = guest
        .wait_on(&board, |it| it.can_press("Play"))
        .await
        .unwrap();
    assert!(board.contains(r"**\/play \`\/menu\`**"), "{board}");
    assert!(!board.contains("</"), "{board}");
}

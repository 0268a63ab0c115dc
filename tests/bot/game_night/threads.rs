//! A thread for each battle, and results in one line.

use std::time::Duration;

use three_towers::internal::sandbox::{Channel, Fault, Message, Permissions, Route, User};

use super::{ask, assert_shows, count, game_night, public_with};
use crate::harness::{Duel, Player, Process, World, eventually};
use crate::tournaments::Cup;

pub async fn turn_threads_on(world: &World) {
    (world.sandbox.guild()).grant_bot(Permissions::CREATE_PUBLIC_THREADS);
    let mut admin = game_night(world.sandbox.channel()).await;
    assert_shows(admin.press("Threads").await, &["gets its own"]);
}

/// The battle's thread, and the board in it once that has been recorded.
async fn moved(world: &World, duel: &Duel) -> (Channel, User, Message) {
    let thread = || {
        world
            .sandbox
            .channel()
            .threads()
            .pop()
            .filter(|it| it.id() == duel.board.id)
    };
    world
        .sandbox
        .wait_until(|| thread().is_some())
        .await
        .unwrap();
    let thread = thread().unwrap();
    let user = duel.south.user.at(&thread);
    let board = public_with(&user, "board.png").await;
    let signpost = user.wait_on(&duel.board, |it| it.contains(&thread.mention()));
    signpost.await.unwrap();
    let due = "surfaces WHERE kind = 'board' AND due_at IS NOT NULL";
    eventually(async || count(world, due).await == 0).await;
    (thread, user, board)
}

#[track_caller]
fn assert_one_line(message: &Message) {
    let is_bare = message.files.is_empty() && message.embeds.is_empty();
    assert!(is_bare && message.content.lines().count() == 1, "{message}");
}

#[tokio::test]
async fn a_battle_moves_into_its_thread_and_leaves_one_line_in_the_channel() {
    let world = World::start().await;
    turn_threads_on(&world).await;
    let mut duel = world.duel(&[("format", "Daily")]).await;
    let (thread, user, _) = moved(&world, &duel).await;
    let signpost = world.sandbox.current(&duel.board).unwrap();
    assert_one_line(&signpost);
    assert!(signpost.can_press("Play") && signpost.can_press("Watch"));

    duel.south.end_turn().await;
    public_with(&user, &duel.north.user.mention()).await;
    assert_eq!(world.sandbox.current(&duel.board), Some(signpost));

    // A thread that has been archived is opened again by the next board.
    thread.archive();
    duel.north.resign().await;
    let result = public_with(&user, " wins").await;
    assert!(!result.files.is_empty());
    let line = user.wait_on(&duel.board, |it| it.contains(" wins")).await;
    assert_one_line(&line.unwrap());

    // A thread can have no thread, so a rematch from there stays there.
    let rematch = user.press(&result, "Rematch").await.unwrap().message();
    duel.north.user.press(&rematch, "Accept").await.unwrap();
    (user.wait_on(&rematch, |it| it.contains("board.png")).await).unwrap();
    assert_eq!(world.sandbox.count(Route::ThreadCreate), 1);
}

#[tokio::test]
async fn a_battle_whose_thread_is_deleted_or_locked_comes_back_to_the_channel() {
    for close in [Channel::delete, Channel::lock] {
        let world = World::start().await;
        turn_threads_on(&world).await;
        let mut duel = world.duel(&[]).await;
        close(&moved(&world, &duel).await.0);
        duel.south.end_turn().await;
        let board = duel
            .south
            .user
            .wait_on(&duel.board, |it| it.contains("board.png"));
        board.await.unwrap();
    }
}

#[tokio::test]
async fn without_the_permission_a_battle_stays_in_its_channel_and_admin_says_what_to_grant() {
    let world = World::start().await;
    let mut admin = game_night(world.sandbox.channel()).await;
    assert_shows(admin.press("Threads").await, &["**Create Public Threads**"]);
    // Discord may also refuse what the permissions seemed to allow.
    for attempts in [0, 1] {
        let mut duel = world.duel(&[]).await;
        eventually(async || count(&world, "jobs WHERE kind = 'thread'").await == 0).await;
        duel.south.resign().await;
        let result = duel
            .south
            .user
            .wait_on(&duel.board, |it| it.contains(" wins"));
        assert!(!result.await.unwrap().files.is_empty());
        assert_eq!(world.sandbox.count(Route::ThreadCreate), attempts);
        (world.sandbox.guild()).grant_bot(Permissions::CREATE_PUBLIC_THREADS);
        (world.sandbox).inject(Fault::code(50013).on(Route::ThreadCreate));
    }
}

#[tokio::test]
async fn a_kill_after_the_thread_was_made_still_moves_the_battle_into_it() {
    let mut world = World::without_bot().await;
    let bot = Process::serve(&world).await;
    turn_threads_on(&world).await;
    (world.sandbox).inject(Fault::hang().on(Route::ThreadCreate).after_applying());
    let duel = world.duel(&[]).await;
    let is_made = || !world.sandbox.channel().threads().is_empty();
    world.sandbox.wait_until(is_made).await.unwrap();
    bot.kill(&world).await;

    world.skip(20);
    world.start_bot().await;
    assert_eq!(moved(&world, &duel).await.0.messages().len(), 1);
}

#[tokio::test]
async fn a_result_shrinks_to_one_line_from_which_anyone_can_open_it() {
    let world = World::start().await;
    let mut admin = game_night(world.sandbox.channel()).await;
    admin.press("One-line results").await;
    let mut duel = world.duel(&[]).await;
    let fan = world.sandbox.guild().add_channel("stands").add_user("Fan");
    let mirror = ask(&fan, "watch", &[]).await;
    assert!(!duel.south.resign().await.files.is_empty());
    for public in [&duel.board, &mirror] {
        let line = fan
            .wait_on(public, |it| it.contains(" wins"))
            .await
            .unwrap();
        assert_one_line(&line);
        assert_shows(&line, &["Host", "Guest", &format!("`{}`", duel.id)]);
        let full = fan.press(&line, "Full result").await.unwrap().message();
        assert!(full.ephemeral && !full.files.is_empty());
    }
}

#[tokio::test]
async fn a_tournaments_players_are_told_in_its_thread_and_in_the_channel_once_that_is_gone() {
    let world = World::start().await;
    turn_threads_on(&world).await;
    let cup = Cup::open(&world, "Knockout", 4, &[]).await;
    eventually(async || count(&world, "jobs WHERE kind = 'thread'").await == 0).await;
    cup.start().await;
    let [thread] = &world.sandbox.channel().threads()[..] else {
        panic!("the tournament has one thread, and its battles none");
    };
    let first = &cup.players[0];
    public_with(&first.at(thread), &first.mention()).await;
    assert_eq!(first.channel().messages().len(), 1);

    thread.delete();
    cup.loses(3).await;
    cup.loses(2).await;
    public_with(first, &first.mention()).await;
}

/// A sign-up of two, and its thread.
pub async fn cup_with_thread(world: &World, options: &[(&str, &str)]) -> (Cup, Channel) {
    turn_threads_on(world).await;
    let cup = Cup::open(world, "Knockout", 2, options).await;
    eventually(async || count(world, "jobs WHERE kind = 'thread'").await == 0).await;
    (cup, world.sandbox.channel().threads().remove(0))
}

#[tokio::test]
async fn a_tournament_can_be_joined_from_its_thread() {
    let world = World::start().await;
    let (_, thread) = cup_with_thread(&world, &[]).await;
    let user = world.user("Chatty").at(&thread);
    let mut page = Player::new(&user, ask(&user, "tournament list", &[]).await);
    page.choose("Friday Cup").await;
    assert_shows(page.press("Join").await, &["You are in"]);
}

#[tokio::test]
async fn a_mention_that_finds_its_thread_gone_is_made_in_the_channel() {
    let world = World::start().await;
    let (cup, thread) = cup_with_thread(&world, &[("format", "Daily")]).await;
    cup.start().await;
    let [south, north] = cup.sides_around(0).await;
    cup.sit(north).await;
    let mut mover = cup.sit(south).await;
    thread.delete();
    mover.end_turn().await;
    let waiting = &cup.players[north];
    assert!(
        public_with(waiting, &waiting.mention())
            .await
            .can_press("Play")
    );
}

#[tokio::test]
async fn a_slow_edit_of_the_board_does_not_cover_its_signpost() {
    let world = World::start().await;
    turn_threads_on(&world).await;
    // The edit begins before the battle has moved, and lands after the signpost is due.
    for (route, seconds) in [(Route::ThreadCreate, 1), (Route::ChannelEdit, 4)] {
        (world.sandbox).inject(Fault::delay(Duration::from_secs(seconds)).on(route));
    }
    let duel = world.duel(&[]).await;
    moved(&world, &duel).await;
    assert_one_line(&world.sandbox.current(&duel.board).unwrap());
}

//! A daily puzzle's tries and hints, and the line that shares them.

use three_towers::game::Action;
use three_towers::internal::ai::Puzzle;
use three_towers::internal::arena::solo::{Day, GRADED_DAILIES, Moves, Task};
use three_towers::internal::sandbox::{Fault, Message, Profile, Route, User};
use three_towers::internal::screens::{Ask, Control, SoloControl};

use super::puzzles::{DAY, first_day, next_day, solve};
use super::{assert_shows, board, give, open, written};
use crate::harness::{Player, World, refusal};
use crate::privacy::erase;
use crate::released::export;

fn today(world: &World) -> Day {
    Day::of(world.clock.now())
}

/// A move that the solution does not begin with.
fn stray(puzzle: &Puzzle) -> String {
    let mut actions = puzzle.game.legal_actions().into_iter();
    let is_stray = |it: &Action| matches!(it, Action::Move { .. }) && *it != puzzle.solution[0];
    actions.find(is_stray).unwrap().to_string()
}

/// Presses Share for that day, whatever the user is offered.
async fn share(user: &User, day: Day) -> Message {
    let menu = user.command("menu", &[]).await.unwrap().message();
    let control = Control::Solo(SoloControl::Share(day)).to_string();
    user.forge(&menu, &control).await.unwrap().message()
}

#[tokio::test]
async fn a_result_is_one_line_that_mentions_nobody_and_leads_to_the_puzzle() {
    let world = World::start().await;
    let puzzle = first_day(&world);
    let other = world.user("Other");
    let user = world.user(format!("@everyone {}", other.mention()).as_str());
    let start = board(&open(&other, "puzzle", &[]).await);
    let line = solve(&user, puzzle).await.press("Share").await.clone();

    assert!(!line.ephemeral && line.files.is_empty() && line.embeds.is_empty());
    let (_, told) = line.content.split_once("** solved ").unwrap();
    let expected = "Monday's puzzle · Easy 1/7 · 1 try · no hints · 🔥 1-day streak";
    assert_eq!(told, expected);
    assert_eq!(other.pings(), []);
    let mut follower = Player::new(&other, line);
    assert!(follower.press("Try it").await.ephemeral);
    assert_eq!(board(&follower), start);
}

#[tokio::test]
async fn tries_and_hints_outlast_reopening_and_a_restart_and_no_click_counts_twice() {
    let mut world = World::start().await;
    let user = world.user("Solver");
    let puzzle = first_day(&world);
    let (first, rest) = puzzle.solution.split_at(1);

    let mut player = open(&user, "puzzle", &[]).await;
    let panel = player.panel.clone();
    let order = Ask::Order(stray(puzzle).parse().unwrap());
    for ask in [Ask::Hint(false), Ask::Hint(true), order] {
        let control = ask.of(Task::Graded(today(&world)), &Moves::default());
        let control = control.to_string();
        let (one, again) = tokio::join!(user.forge(&panel, &control), user.forge(&panel, &control));
        assert!(one.is_ok() && again.is_ok());
    }
    world.stop_bot().await;
    world.start_bot().await;

    player = open(&user.dm(), "puzzle", &[]).await;
    give(&mut player, &written(first)).await;
    player.press("Undo").await;
    give(&mut player, &written(first)).await;
    player.press("Hint").await;
    give(&mut player, &written(rest)).await;
    assert_shows(&player, "2 tries · 3 hints");

    player.press("Retry").await;
    player.press("Hint").await;
    give(&mut player, &stray(puzzle)).await;
    player.press("Solution").await;
    let line = share(&user, today(&world)).await;
    assert!(line.contains("2 tries · 3 hints"), "{line}");
}

#[tokio::test]
async fn a_result_is_shared_once_in_a_channel_and_in_ten_at_most() {
    let mut world = World::start().await;
    let user = world.user("Solver");
    let panel = solve(&user, first_day(&world)).await.panel;
    world
        .sandbox
        .inject(Fault::code(200_000).on(Route::Callback));
    assert!(
        user.press(&panel, "Share")
            .await
            .unwrap()
            .message()
            .ephemeral
    );

    let (one, again) = tokio::join!(user.press(&panel, "Share"), user.press(&panel, "Share"));
    assert_ne!(
        one.unwrap().message().ephemeral,
        again.unwrap().message().ephemeral
    );
    world.stop_bot().await;
    world.start_bot().await;
    let mut reopened = open(&user, "puzzle", &[]).await;
    assert!(reopened.press("Share").await.contains("here already"));

    for number in 2..=11 {
        let channel = world.sandbox.guild().add_channel(&format!("room-{number}"));
        let answer = share(&user.at(&channel), today(&world)).await;
        assert_eq!(answer.contains("which is the most"), number == 11);
    }
    let mut player = solve(&user, next_day(&world)).await;
    assert!(player.press("Share").await.contains("Tuesday's puzzle"));
}

#[tokio::test]
async fn a_result_is_shared_only_in_a_server_and_where_it_allows() {
    let world = World::start().await;
    let user = world.user(Profile::new("Solver").locale("es-ES"));
    let (admin, puzzle) = (
        world.user(Profile::new("Admin").manager()),
        first_day(&world),
    );
    let arena = world.sandbox.guild().add_channel("arena");
    let allow = [("allow", &*arena.mention())];
    admin.command("admin", &allow).await.unwrap();

    let mut player = open(&user.dm(), "puzzle", &[]).await;
    give(&mut player, &written(&puzzle.solution)).await;
    let alone = refusal(player.user.press(&player.panel, "Compartir").await);
    assert!(alone.contains("en un servidor"), "{alone}");
    let refused = share(&user, today(&world)).await;
    assert!(refused.ephemeral && refused.contains(&arena.mention()));
    let line = share(&user.at(&arena), today(&world)).await;
    assert!(line.contains("del lunes · Fácil 1/7 · 1 intento · sin pistas"));
}

#[tokio::test]
async fn only_a_recent_puzzle_solved_without_its_solution_can_be_shared() {
    let world = World::start().await;
    let puzzle = first_day(&world);
    let (day, refused) = (today(&world), "no result to share");
    let [idler, peeker, late, later] =
        ["Idler", "Peeker", "Late", "Later"].map(|it| world.user(it));
    let panel = open(&idler, "puzzle", &[]).await.panel;
    assert!(!panel.can_press("Share") && share(&idler, day).await.contains(refused));

    // The same puzzle, when it last came round.
    let earlier = Task::Graded(Day(day.0 - GRADED_DAILIES.len() as u32));
    let peek = Ask::Solution.of(earlier, &Moves::default()).to_string();
    let menu = peeker.command("menu", &[]).await.unwrap().message();
    peeker.forge(&menu, &peek).await.unwrap();
    assert!(!solve(&peeker, puzzle).await.panel.can_press("Share"));
    assert!(share(&peeker, day).await.contains(refused));

    let mut player = open(&late, "puzzle", &[]).await;
    solve(&later, puzzle).await;
    world.skip(DAY);
    give(&mut player, &written(&puzzle.solution)).await;
    assert!(player.press("Share").await.contains("Monday's puzzle"));
    world.skip(DAY);
    assert!(share(&later, day).await.contains(refused));
}

#[tokio::test]
async fn a_result_is_exported_and_deleted() {
    let world = World::start().await;
    let user = world.user("Solver");
    solve(&user, first_day(&world)).await.press("Share").await;
    let effort = export(&user).await["learning"]["effort"].take();
    assert_eq!(effort["tries"], 1);
    assert_eq!(effort["shared_in"][0], user.channel().id());
    erase(&user).await;
    let refused = share(&user, today(&world)).await;
    assert!(refused.contains("no result to share"));
}

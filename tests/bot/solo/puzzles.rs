use std::collections::BTreeSet;

use three_towers::game::Side;
use three_towers::internal::ai::{Puzzle, has_won};
use three_towers::internal::arena::solo::{
    Attempt, Day, Exercise, GRADED_DAILIES, GRADED_EXTRAS, Moves, Task, Wish, all_puzzles,
};
use three_towers::internal::sandbox::{Message, User};
use three_towers::internal::screens::Ask;

use super::{assert_shows, board, give, open, written};
use crate::harness::{Player, World};
use crate::hosting::rows::sql;

pub(super) const DAY: u64 = 86_400;

/// Skips to noon on a day whose puzzle is of this kind, so that no test depends on today's date.
fn day_of(world: &World, wanted: impl Fn(&Puzzle) -> bool) -> &'static Puzzle {
    let now = world.clock.now();
    let puzzle = |day: u32| Task::Graded(Day(day)).puzzle().unwrap();
    let mut days = (Day::of(now).next().0..).take(GRADED_DAILIES.len());
    let day = days.find(|&day| wanted(puzzle(day))).unwrap();
    world.skip(Day(day).start().since(now).as_secs() + DAY / 2);
    puzzle(day)
}

pub(super) fn first_day(world: &World) -> &'static Puzzle {
    day_of(world, |puzzle| {
        *puzzle == all_puzzles()[GRADED_DAILIES.start]
    })
}

pub fn next_day(world: &World) -> &'static Puzzle {
    day_of(world, |_| true)
}

/// Presses the button that gives the last order of a puzzle's solution.
pub async fn finish(user: &User, task: Task) -> Message {
    let puzzle = task.puzzle().unwrap();
    let (&last, before) = puzzle.solution.split_last().unwrap();
    let give = |line, &order| {
        let attempt = Attempt::play(task, Exercise::Puzzle(puzzle), &line, Wish::Order(order));
        attempt.unwrap().line
    };
    let line = before.iter().fold(Moves::default(), give);
    let control = Ask::Order(last).of(task, &line).to_string();
    let menu = user.command("menu", &[]).await.unwrap().message();
    user.forge(&menu, &control).await.unwrap().message()
}

pub(super) async fn solve(user: &User, puzzle: &Puzzle) -> Player {
    let mut player = open(user, "puzzle", &[]).await;
    give(&mut player, &written(&puzzle.solution)).await;
    assert_shows(&player, "Solved!");
    player
}

/// Gives the user a row with these fields, as the first release wrote it.
async fn as_first_released(world: &World, user: &User, fields: &str) {
    open(user, "puzzle", &[]).await;
    let update = format!("UPDATE learners SET progress = '{{{fields}}}'");
    sql(&world.database.url, &update).await;
}

#[tokio::test]
async fn the_heading_tells_a_grade_that_rises_through_the_week() {
    let world = World::start().await;
    let user = world.user("Solver");
    first_day(&world);
    for grade in "Easy 1,Easy 2,Medium 3,Medium 4,Medium 5,Hard 6,Hard 7,Easy 1".split(',') {
        assert_shows(&open(&user, "puzzle", &[]).await, &format!("{grade}/7"));
        next_day(&world);
    }
}

#[tokio::test]
async fn an_old_streak_goes_on_and_a_day_counts_once_with_either_kind_of_puzzle() {
    let world = World::start().await;
    let user = world.user("Solver");
    let puzzle = first_day(&world);
    let today = || Day::of(world.clock.now());
    let old = format!(
        r#""solved": {}, "streak": 4, "best_streak": 4"#,
        today().0 - 1
    );
    as_first_released(&world, &user, &old).await;

    let panel = finish(&user, Task::Daily(today())).await;
    assert!(panel.contains("streak is 5 days"), "{panel}");
    assert!(!panel.can_press("Share") && panel.can_press("Today's puzzle"));
    let player = solve(&user, puzzle).await;
    assert_shows(&player, "streak is 5 days");
    assert!(player.panel.can_press("Share"));

    assert_shows(&solve(&user, next_day(&world)).await, "streak is 6 days");
    let panel = finish(&user, Task::Daily(today())).await;
    assert!(panel.contains("streak is 6 days"), "{panel}");
}

#[tokio::test]
async fn everyone_has_the_same_puzzle_until_midnight() {
    let world = World::start().await;
    first_day(&world);
    let (one, other) = (world.user("Solver"), world.user("Solver").dm());
    let todays = board(&open(&one, "puzzle", &[]).await);
    world.skip(DAY / 2 - 3600);
    assert_eq!(board(&open(&other, "puzzle", &[]).await), todays);
    world.skip(7200);
    assert_ne!(board(&open(&one, "puzzle", &[]).await), todays);
}

#[tokio::test]
async fn a_streak_grows_once_a_day_and_ends_with_a_day_missed() {
    let mut world = World::start().await;
    let user = world.user("Solver");
    let puzzle = first_day(&world);
    assert_shows(&solve(&user, puzzle).await, "streak is 1 day.");
    let mut again = open(&user, "puzzle", &[]).await;
    assert!(again.panel.contains("You have solved") && again.panel.can_press("Hard"));
    again.press("Retry").await;
    give(&mut again, &written(&puzzle.solution)).await;
    assert_shows(&again, "streak is 1 day.");

    let puzzle = next_day(&world);
    let mut late = open(&user, "puzzle", &[]).await;
    world.stop_bot().await;
    next_day(&world);
    world.start_bot().await;
    give(&mut late, &written(&puzzle.solution)).await;
    assert_shows(&late, "streak is 2 days");

    let player = solve(&user, next_day(&world)).await;
    assert_shows(&player, "streak is 1 day. Your best is 2");
}

#[tokio::test]
async fn the_solution_asks_first_and_costs_the_day() {
    let world = World::start().await;
    let user = world.user("Solver");
    let puzzle = first_day(&world);
    let mut player = open(&user, "puzzle", &[]).await;
    let start = board(&player);
    assert!(player.press("Solution").await.contains("no longer count"));
    player.press("Solution").await;
    let shown = board(&player);
    let (position, plan) = shown.split_once(" Targets: ").unwrap();
    assert!(start.starts_with(position), "nobody has won: {shown}");
    assert!(plan.contains("would fall"), "{shown}");
    assert_shows(&player, &format!("\n-# {}. ", puzzle.solution.len()));
    player.press("Retry").await;
    give(&mut player, &written(&puzzle.solution)).await;
    assert_shows(&player, "without the solution");
    assert!(!player.panel.contains("🔥"));
}

#[tokio::test]
async fn another_winning_line_counts_and_hints_follow_it() {
    let swapped = |puzzle: &Puzzle| {
        let mut line = puzzle.solution.clone();
        line.swap(0, 1);
        let mut game = puzzle.game.clone();
        let legal = line.iter().all(|&action| game.apply(action).is_ok());
        (legal && has_won(game.public(), puzzle.game.public().to_move())).then_some(line)
    };
    let world = World::start().await;
    first_day(&world);
    let line = swapped(day_of(&world, |puzzle| swapped(puzzle).is_some())).unwrap();
    let mut player = open(&world.user("Solver"), "puzzle", &[]).await;
    give(&mut player, &written(&line[..1])).await;
    assert!(player.press("Hint").await.contains("Look at what"));
    give(&mut player, &written(&line[1..])).await;
    assert_shows(&player, "streak is 1 day.");
}

#[tokio::test]
async fn hints_name_the_unit_then_the_order_and_a_wasted_turn_can_be_retried() {
    let world = World::start().await;
    let puzzle = first_day(&world);
    let mut player = open(&world.user("Solver"), "puzzle", &[]).await;
    let (start, first) = (board(&player), puzzle.solution[0]);
    let is_red = puzzle.game.public().to_move() == Some(Side::North);
    assert_shows(&player, if is_red { "🔴 red" } else { "🔵 blue" });
    let selected = player.press("Hint").await.files[0].bytes.clone();
    assert_shows(
        &player,
        &format!("{}** can do", first.orders().or(first.stand()).unwrap()),
    );
    player.press("Hint").await;
    assert!(player.panel.contains("💡") && !player.panel.contains("can do"));
    assert_ne!(player.panel.files[0].bytes, selected);

    while let Some(moves) = player
        .panel
        .clone()
        .menus()
        .find(|it| it.placeholder.contains("Move"))
    {
        let retreat = moves
            .choices
            .iter()
            .rfind(|it| it.value.contains(":order:") && !it.label.contains('→'));
        player.choose(&retreat.unwrap().value.clone()).await;
    }
    assert_shows(&player, "does not win");
    player.press("Undo").await;
    if player.panel.can_press("Hint") {
        assert!(player.press("Hint").await.contains("no win from here"));
    }
    player.press("Retry").await;
    assert_eq!(board(&player), start);
}

#[tokio::test]
async fn extra_puzzles_have_the_difficulty_asked_for_and_do_not_repeat() {
    let world = World::start().await;
    let user = world.user("Solver");
    as_first_released(&world, &user, r#""served": [5, 3, 1]"#).await;
    let mut boards = BTreeSet::new();
    for difficulty in ["Easy", "Medium", "Hard"] {
        let mut extras = all_puzzles()[GRADED_EXTRAS].iter();
        let first = extras.find(|it| it.difficulty.id() == difficulty.to_lowercase());
        let mut player = open(&user, "puzzle", &[("difficulty", difficulty)]).await;
        assert_shows(&player, difficulty);
        assert!(boards.insert(board(&player)));
        give(&mut player, &written(&first.unwrap().solution)).await;
        assert_shows(&player, "Solved!");
        assert!(!player.panel.contains("streak"));
        assert!(player.press(difficulty).await.contains(difficulty));
        assert!(boards.insert(board(&player)));
    }
}

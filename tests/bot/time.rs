//! The clock of a whole Blitz battle, giving time, and battles with no clock.

use std::time::Duration;

use three_towers::game::{Action, Ending, Record, Side};
use three_towers::internal::arena::{DuelView, Upkeep};
use three_towers::internal::clock::Time;
use three_towers::internal::sandbox::{Fault, Message, Route};
use three_towers::internal::screens::Control;

use crate::harness::{DEAL, Duel, Player, World, battle_of, eventually, refusal};

const SECOND: Duration = Duration::from_secs(1);
const DAY: u64 = 24 * 3600;
const BLITZ: [(&str, &str); 1] = [("format", "Blitz")];

pub async fn view(upkeep: &Upkeep, duel: &Duel) -> DuelView {
    upkeep.view(duel.id).await.unwrap().duel().unwrap().clone()
}

fn blitz_record(actions: &str) -> Record {
    let loot = "loot: whetstone fire-flask iron-rune healing-draught";
    let text = format!("{DEAL}format: blitz\n{loot}\n{actions}");
    text.parse().unwrap()
}

fn skip_to(world: &World, time: Time) {
    world.clock.skip(time.since(world.clock.now()));
}

/// When the battle ends, once its first clock has started.
async fn battle_ends(upkeep: &Upkeep, duel: &Duel) -> Time {
    eventually(async || !view(upkeep, duel).await.awaits_panel).await;
    view(upkeep, duel).await.timing.battle_ends.unwrap()
}

async fn order(player: &Player, orders: &str) -> Message {
    let options = [("orders", orders)];
    let answer = player.user.command("play", &options).await;
    answer.unwrap().message()
}

async fn give(player: &Player, duel: &Duel, before: u32) -> Message {
    let control = Control::GiveTime(duel.id, before).to_string();
    let answer = player.user.forge(&player.panel, &control).await;
    answer.unwrap().message()
}

async fn can_give(player: &mut Player) -> bool {
    player.redraw().await;
    let more = player.press("More…").await;
    more.buttons().any(|it| it.label.starts_with("Give"))
}

#[tokio::test]
async fn an_untouched_blitz_battle_ends_at_180_seconds_however_late_its_panels_are() {
    let world = World::start().await;
    let mut duel = world.duel(&BLITZ).await;
    let (_, upkeep) = world.arena().await;
    let ends = battle_ends(&upkeep, &duel).await;
    let first = view(&upkeep, &duel).await.deadline.unwrap();
    assert_eq!(ends.since(first), 90 * SECOND);

    let shown = format!("Battle ends <t:{}:R>", ends.seconds());
    assert!(duel.south.redraw().await.contains(&shown));
    let watcher = world.user("Watcher");
    let board = watcher.wait_on(&duel.board, |board| board.contains("Battle ends"));
    let board = board.await.unwrap();
    let watching = watcher.press(&board, "Watch").await.unwrap().message();
    assert!(watching.contains(&shown), "{watching}");

    let late = Fault::status(502).on(Route::WebhookEdit).times(1000);
    world.sandbox.inject(late);
    skip_to(&world, first + SECOND);
    eventually(async || world.actions(duel.id).await == "timeout").await;
    assert_eq!(view(&upkeep, &duel).await.deadline, Some(ends));
    skip_to(&world, ends + SECOND / 2);
    let result = watcher.wait_on(&duel.board, |board| board.can_press("Rematch"));
    let result = result.await.unwrap();
    assert!(
        result.contains("Time is up") && result.contains("Tie-break"),
        "{result}"
    );
    assert_eq!(view(&upkeep, &duel).await.ended, Some(ends));

    let actions = world.actions(duel.id).await;
    let written = blitz_record(&actions).to_string();
    let game = written.parse::<Record>().unwrap().replay().unwrap();
    assert_eq!(actions, "timeout time-up");
    assert_eq!(game.public().outcome().unwrap().by, Ending::TimeUp);
    world.sandbox.clear_faults();
    for label in ["Replay", "Review"] {
        let screen = watcher.press(&result, label).await.unwrap().message();
        assert!(screen.buttons().count() > 0, "{screen}");
    }
}

#[tokio::test]
async fn a_slow_panel_costs_both_players_the_same_and_never_lengthens_the_battle() {
    let world = World::start().await;
    let duel = world.duel(&BLITZ).await;
    let (_, upkeep) = world.arena().await;
    let ends = battle_ends(&upkeep, &duel).await;
    let late = Fault::status(502).on(Route::WebhookEdit).times(1000);
    world.sandbox.inject(late);
    order(&duel.south, "end").await;
    let [south, north] = crate::formats::banks(&world, &duel).await[..] else {
        panic!()
    };

    // North's panel never comes, so the wait is the whole 5 s.
    world.skip(10);
    let waited = view(&upkeep, &duel).await;
    let share = 5 * SECOND / 2;
    assert_eq!(waited.fighters[Side::South].time_left, south - share);
    assert_eq!(north, 90 * SECOND);
    assert_eq!(ends.since(waited.deadline.unwrap()), south - share);
    assert_eq!(waited.timing.battle_ends, Some(ends));
}

#[tokio::test]
async fn an_outage_lengthens_a_blitz_battle_by_as_much() {
    let mut world = World::start().await;
    let duel = world.duel(&BLITZ).await;
    let (_, upkeep) = world.arena().await;
    let ends = battle_ends(&upkeep, &duel).await;
    world.stop_bot().await;
    world.skip(600);
    world.start_bot().await;
    let after = view(&upkeep, &duel).await;
    let later = after.timing.battle_ends.unwrap();
    assert!(later.since(ends) >= 600 * SECOND);
    assert_eq!(later.since(after.deadline.unwrap()), 90 * SECOND);
}

#[tokio::test]
async fn running_out_of_time_is_called_just_that() {
    for (options, seconds, note) in [
        (&[][..], 182, "your turn ended"),
        (&BLITZ[..], 96, "your turns pass"),
    ] {
        let world = World::start().await;
        let mut duel = world.duel(options).await;
        let (_, upkeep) = world.arena().await;
        let seat = upkeep.seat_view(duel.id, duel.south.user.id()).await;
        let legal = seat.unwrap().own.unwrap().cards.legal_actions();
        let summon = legal
            .into_iter()
            .find(|it| matches!(it, Action::Summon(..)));
        let first = Control::Order(duel.id, 0, summon.unwrap()).to_string();
        let south = &mut duel.south;
        south.panel = south
            .user
            .forge(&south.panel, &first)
            .await
            .unwrap()
            .message();
        let before = south.panel.clone();
        world.skip(seconds);
        south.wait_for(note).await;
        let told = south.user.press(&before, "Undo").await.unwrap().message();
        assert!(
            told.contains("time ran out before") && !told.contains("earlier position"),
            "{told}"
        );
    }
}

#[tokio::test]
async fn a_fourth_order_in_blitz_is_called_just_that() {
    let world = World::start().await;
    let mut duel = world.duel(&BLITZ).await;
    world.rig(&mut duel, &blitz_record("")).await;
    let told = order(&duel.south, "lancer@h1 h1-h2 squire@a1 a1-a2").await;
    assert!(told.contains("only three orders"), "{told}");
    assert_eq!(world.actions(duel.id).await, "");

    order(&duel.south, "lancer@h1 h1-h2").await;
    let click = async |action: &str| {
        let control = Control::Order(duel.id, 2, action.parse().unwrap()).to_string();
        let answer = duel.south.user.forge(&duel.south.panel, &control).await;
        answer.unwrap().message()
    };
    click("banner-squire@a1").await;
    assert!(!click("banner-squire@a1").await.contains("three orders"));
    assert!(click("banner-squire@c1").await.contains("three orders"));
    assert!(order(&duel.south, "a1-a2").await.contains("three orders"));
}

#[tokio::test]
async fn time_is_given_once_for_a_doubled_click_and_lasts_one_turn() {
    let world = World::start().await;
    let mut duel = world.duel(&[]).await;
    let (_, upkeep) = world.arena().await;
    let deadline = view(&upkeep, &duel).await.deadline.unwrap();
    assert!(can_give(&mut duel.north).await);
    let more = duel.north.panel.clone();
    for _ in 0..2 {
        duel.north.user.press(&more, "Give 60 s").await.unwrap();
    }
    assert_eq!(
        view(&upkeep, &duel).await.deadline,
        Some(deadline + 60 * SECOND)
    );
    duel.south.wait_for("was given 60 s").await;

    skip_to(&world, deadline + 5 * SECOND);
    order(&duel.south, "end").await;
    assert_eq!(world.actions(duel.id).await, "end");
    let after = view(&upkeep, &duel).await;
    assert_eq!(after.fighters[Side::South].time_left, 180 * SECOND);
    assert!(!duel.south.redraw().await.contains("was given"));
}

#[tokio::test]
async fn in_blitz_time_is_given_out_of_ones_own() {
    let world = World::start().await;
    let duel = world.duel(&BLITZ).await;
    let (_, upkeep) = world.arena().await;
    let ends = battle_ends(&upkeep, &duel).await;
    for gifts in 0..5 {
        give(&duel.north, &duel, 15 * gifts).await;
    }
    assert!(give(&duel.north, &duel, 75).await.contains("cannot give"));
    let after = view(&upkeep, &duel).await;
    assert_eq!(after.timing.battle_ends, Some(ends));
    assert_eq!(after.deadline, Some(ends - 15 * SECOND));
}

#[tokio::test]
async fn no_time_is_given_in_a_rated_battle_or_to_the_computer() {
    let world = World::start().await;
    let mut duel = world.duel(&[("rated", "true")]).await;
    assert!(!can_give(&mut duel.north).await);
    assert!(give(&duel.north, &duel, 0).await.contains("cannot give"));

    let (user, bot) = (world.user("Alone"), world.sandbox.bot().mention());
    let panel = user.command("challenge", &[("opponent", &bot)]).await;
    assert!(!can_give(&mut Player::new(&user, panel.unwrap().message())).await);
}

#[tokio::test]
async fn with_no_clock_no_turn_runs_out_and_an_abandoned_battle_is_called_off() {
    let world = World::start().await;
    let mut duel = world.duel(&[("clock", "false")]).await;
    assert!(duel.board.contains("no clock"), "{}", duel.board);
    assert!(duel.south.panel.contains("no clock") && !duel.south.panel.contains("<t:"));
    assert!(!can_give(&mut duel.north).await);
    world.skip(12 * DAY);
    order(&duel.south, "end").await;
    assert_eq!(world.actions(duel.id).await, "end");

    let north = &duel.north.user;
    world.skip(13 * DAY + 60);
    let warning = north.wait_for(|message| message.contains("will be called off"));
    warning.await.unwrap();
    world.skip(DAY);
    let ending = north.wait_for(|message| message.contains("left for too long"));
    ending.await.unwrap();
    let open = world.store().await.open_battles(north.id(), 9).await;
    assert_eq!(open.unwrap(), []);
}

#[tokio::test]
async fn no_clock_is_unrated_is_kept_by_a_rematch_and_is_refused_where_it_cannot_be() {
    let world = World::start().await;
    let host = world.user("Someone");
    for (option, cause) in [
        (BLITZ[0], "Blitz cannot"),
        (("rated", "true"), "cannot be rated"),
    ] {
        let told = refusal(
            host.command("challenge", &[("clock", "false"), option])
                .await,
        );
        assert!(told.contains(cause), "{told}");
    }
    let open = host.command("challenge", &[("clock", "false")]).await;
    let (_, upkeep) = world.arena().await;
    let open = upkeep.view(battle_of(&open.unwrap().message())).await;
    assert!(!open.unwrap().rated);

    let mut duel = world.duel(&[("clock", "false")]).await;
    duel.south.resign().await;
    let rematch = duel.south.user.press(&duel.south.panel, "Rematch").await;
    assert!(
        rematch
            .unwrap()
            .public()
            .await
            .unwrap()
            .contains("no clock")
    );
}

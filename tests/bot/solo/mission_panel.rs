//! What a mission's panel suggests, on drawn positions.

use std::path::Path;

use three_towers::game::Action;
use three_towers::internal::arena::Entry;
use three_towers::internal::arena::solo::{Campaign, MissionView};
use three_towers::internal::message::{Button, Message, Row};
use three_towers::internal::mission::{Mission, Run};
use three_towers::internal::screens::{MissionScreen, Page};
use three_towers::internal::text::Lang;

use crate::harness::World;
use crate::ladder::visit_of;

/// After so many turns in which nobody gives an order.
fn screen(world: &World, rows: &str, goal: &str, turns: u8) -> Message {
    let text = format!(
        "ruleset: 3\n{rows}\n---\nrival: pip-the-squire\ngoal: {goal}\nrounds: 5
         feat: no losses\nfeat: by round 3"
    );
    // It borrows the words of a real mission.
    let name = format!("1-{}.txt", Mission::all()[0].id);
    let mission = Mission::parse(Path::new(&name), &text).unwrap();
    let mut run = Run::new(Box::leak(Box::new(mission)));
    let pass = |_| Entry {
        side: run.public().to_move().unwrap(),
        round: run.public().round(),
        action: Action::EndTurn,
        events: run.play(Action::EndTurn).unwrap(),
    };
    let log = (0..turns).map(pass).collect();
    let view = MissionView {
        campaign: Campaign::default(),
        run,
        log,
        position: 0,
        remark: None,
        opened: None,
    };
    let screen = MissionScreen {
        visit: &visit_of(&world.user("Captain"), world.clock.now()),
        view: &view,
        lang: Lang::English,
    };
    screen.page(Page::MAIN)
}

fn buttons(world: &World, rows: &str, goal: &str) -> Vec<Button> {
    let of_row = |row| match row {
        Row::Buttons(buttons) => buttons,
        Row::Menu(_) => Vec::new(),
    };
    let rows = screen(world, rows, goal, 0).rows;
    rows.into_iter().flat_map(of_row).collect()
}

#[tokio::test]
async fn the_first_one_tap_square_serves_the_goal() {
    let world = World::without_bot().await;
    let open = "10 | . . . . t\n4 | . . . . SQUIRE\n1 | . . . . T";
    let between = "10 | t . . . . SQUIRE . . t\n1 | T";
    let hunt = "10 | . . . . t\n4 | . . . . SQUIRE . . . . healer\n1 | T";
    let lure = "10 | t\n5 | healer\n4 | . . . * . SQUIRE\n1 | T";
    for (rows, goal, wanted) in [
        (open, "cross banner-squire to a4", "b4"),
        (open, "hold e1", "e2"),
        (between, "take a10", "c10"),
        (hunt, "defeat wellspring-healer", "h4"),
        (lure, "cross banner-squire to e4", "e4"),
    ] {
        let mut labels = buttons(&world, rows, goal).into_iter().map(|it| it.label);
        let first = labels.find(|label| !label.contains('×')).unwrap();
        assert!(first.starts_with(wanted), "{goal}: {first}");
    }
}

#[tokio::test]
async fn end_turn_does_not_ask_a_unit_to_leave_its_catapult() {
    let world = World::without_bot().await;
    let asks = |rank: &str| {
        let buttons = buttons(&world, &format!("10 | t\n5 | {rank}\n1 | T"), "take a10");
        buttons.last().unwrap().id.contains(":panel:")
    };
    assert!(asks("SQUIRE . healer"));
    assert!(asks("@SQUIRE healer"));
    assert!(!asks("@SQUIRE . healer"));
}

#[tokio::test]
async fn a_win_by_catapult_shows_the_board_and_tells_of_the_shot() {
    let world = World::without_bot().await;
    let rows = "10 | t1 . . . t\n5 | @SQUIRE\n1 | T";
    let won = screen(&world, rows, "take a10", 2);
    for told in [
        "Mission won ★★★",
        "destroyed Tower a10 by catapult",
        "says Pip",
    ] {
        assert!(won.content.contains(told), "{}", won.content);
    }
    assert_eq!(won.files[0].name, "board.png");
}

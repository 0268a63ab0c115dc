//! What old buttons do where parsing them does not tell. `tests/engine/released` parses them all.

use three_towers::internal::sandbox::Message;

use super::{export, pins, press};
use crate::harness::World;

fn word(text: &str, place: usize) -> &str {
    text.split(' ').nth(place).unwrap()
}

#[tokio::test]
async fn a_lessons_button_carries_its_place_and_the_orders_that_pass_it() {
    let world = World::start().await;
    for (key, value) in pins::read("lessons.txt") {
        let (place, id, line) = (word(&key, 0), word(&value, 0), word(&value, 1));
        let user = world.user("Learner");
        press(&user, &format!("1:solo:play:l:{place}:{line}:start")).await;
        assert_eq!(export(&user).await["learning"]["lessons"][0], id);
    }
}

#[tokio::test]
async fn a_puzzles_button_carries_its_day_or_number_and_the_orders_that_solve_it() {
    let world = World::start().await;
    let (user, puzzles) = (world.user("Solver"), pins::read("puzzles.txt"));
    for (task, place) in [
        ("d:0", 0),
        ("d:365", 365),
        ("d:366", 0),
        ("d:20000", 236),
        ("x:0", 366),
        ("x:226", 592),
        ("g:0", 596),
        ("g:368", 593),
        ("g:20000", 933),
        ("x:227", 964),
        ("x:436", 1173),
    ] {
        let line = word(&puzzles[place].1, 1);
        for (ask, solved) in [("start", true), ("undo", false)] {
            let panel = press(&user, &format!("1:solo:play:{task}:{line}:{ask}")).await;
            assert_eq!(panel.contains("Solved!"), solved, "{task}:\n{panel}");
        }
    }
}

#[tokio::test]
async fn two_fields_of_one_type_have_not_changed_places() {
    let world = World::start().await;
    // With so many units there is no room for both pages of the rider's moves.
    let army = "gryphon-rider@f1 banner-squire@a1 wellspring-healer@c1 gate-warden@d1";
    let duel = world.rigged(&format!("{army} f1-f5 end end")).await;
    let (id, user) = (duel.id, &duel.south.user);

    let page = async |pages| press(user, &format!("1:panel:{id}:board:unit:f5:{pages}")).await;
    let first_move = |panel: Message| {
        let choices = panel.menus().flat_map(|menu| &menu.choices);
        let mut orders = choices.filter_map(|it| it.value.rsplit(':').next());
        let first = orders.find(|order| order.starts_with("f5-") && !order.contains('x'));
        first.unwrap().to_string()
    };
    let first = first_move(page("0:0").await);
    assert_eq!(first_move(page("1:0").await), first, "attacks come first");
    assert_ne!(first_move(page("0:1").await), first, "moves come second");

    for (flags, text_board) in [("1:0", false), ("0:1", true)] {
        let panel = press(user, &format!("1:display:{id}:{flags}")).await;
        assert_eq!(panel.contains("```"), text_board, "{panel}");
    }
}

#[tokio::test]
async fn a_panels_buttons_give_and_take_back_orders_and_answer_a_draw() {
    let world = World::start().await;
    let duel = world.rigged("").await;
    let (south, north) = (&duel.south.user, &duel.north.user);
    for (user, button, actions) in [
        (south, "1:order:ID:0:dawn-lancer@h1", "dawn-lancer@h1"),
        (south, "1:undo:ID:1", ""),
        (south, "1:order:ID:0:end", ""),
        (south, "1:order:ID:2:end", "end"),
        (south, "1:offer:ID", "end"),
        (north, "1:answer:ID:0", "end"),
        (north, "1:offer:ID", "end"),
        (south, "1:answer:ID:1", "end draw"),
    ] {
        press(user, &button.replace("ID", &duel.id.to_string())).await;
        assert_eq!(world.actions(duel.id).await, actions, "{button}");
    }
}

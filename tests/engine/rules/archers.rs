use three_towers::game::Refusal;

use super::{at, scenario};

#[test]
fn bodkin_passes_through_that_much_defence() {
    scenario("1 | CROSSBOW . jarl")
        .play("a1xc1")
        .expect("1 | CROSSBOW . jarl6");
    scenario("1 | CROSSBOW . jarl/5")
        .play("a1xc1")
        .expect("1 | CROSSBOW . jarl8");
}

#[test]
fn venom_deepens_a_wound_but_makes_none() {
    scenario("1 | HUNTRESS . jarl")
        .play("a1xc1")
        .expect("1 | HUNTRESS . jarl6/0");
    scenario("1 | HUNTRESS . jarl/5")
        .play("a1xc1")
        .expect("1 | HUNTRESS . jarl/0");
}

#[test]
fn long_shot_adds_power_from_three_away() {
    scenario("1 | LONGBOWMAN . t t")
        .play("a1xd1")
        .expect("1 | LONGBOWMAN . t t1");
    scenario("1 | LONGBOWMAN . t t")
        .play("a1xc1")
        .expect("1 | LONGBOWMAN . t4 t");
}

#[test]
fn hobble_slows_the_target_for_its_next_turn() {
    scenario("1 | TRAPPER . lancer")
        .play("a1xc1 end")
        .expect("1 | TRAPPER . lancer6,slow3")
        .refuses("c1-e1", Refusal::OutOfReach(at("e1")))
        .play("c1-d1 end")
        .expect("1 | TRAPPER . . lancer6");
}

#[test]
fn arcing_shot_needs_no_line_and_clears_rocks() {
    scenario(
        "5 | . . .      t
         4 | . . #      .
         3 | . . RANGER .",
    )
    .play("c3!d5")
    .expect(
        "5 | . . .            t4
         3 | . . RANGER,rest2 .",
    );
}

#[test]
fn skewer_hits_the_line_before_and_behind_the_target_within_range() {
    scenario("1 | t BALLISTA g SQUIRE jarl . t t")
        .play("b1xe1")
        .expect("1 | t BALLISTA . SQUIRE jarl8/0 . t6 t");
}

#[test]
fn skewer_stops_at_a_rock() {
    scenario("4 | BALLISTA t # t")
        .play("a4xb4")
        .expect("4 | BALLISTA t3 # t");
}

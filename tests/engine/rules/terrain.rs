//! Water, forests and hills.

use three_towers::game::{Event, Refusal, Side, Squares};

use super::{Scenario, at, field};

fn squares(names: &str) -> Squares {
    names.split_whitespace().map(at).collect()
}

impl Scenario {
    #[track_caller]
    fn reaches(self, from: &str, names: &str) -> Self {
        assert_eq!(self.0.public().reach(at(from)), squares(names));
        self
    }
}

#[test]
fn water_cannot_be_entered_or_crossed() {
    field(
        "2 | ~      ~ ~
         1 | WARDEN . ~ . ram",
    )
    .reaches("a1", "b1")
    .refuses("a1-c1", Refusal::Water(at("c1")))
    .refuses("a1-d1", Refusal::OutOfReach(at("d1")))
    .refuses("a1-d1xe1", Refusal::OutOfReach(at("d1")));
}

#[test]
fn a_bridge_is_plain_ground() {
    field(
        "2 | ~      ~ ~ ~
         1 | WARDEN = = .",
    )
    .reaches("a1", "b1 c1 d1");
}

#[test]
fn a_flyer_crosses_water_but_cannot_stop_there() {
    field("1 | RIDER ~ ~ .")
        .refuses("a1-c1", Refusal::Water(at("c1")))
        .play("a1-d1")
        .expect("1 | . ~ ~ RIDER");
}

#[test]
fn attacks_and_abilities_pass_over_water() {
    field("1 | TRAPPER ~ ~ t9 ~ ~ WITCH")
        .play("a1xd1")
        .expect("1 | TRAPPER ~ ~ t4 ~ ~ WITCH")
        .play("g1!d1")
        .expect("1 | TRAPPER ~ ~ . ~ ~ WITCH,rest2");
}

#[test]
fn only_a_rock_stops_a_shot_or_a_skewer() {
    field("1 | BALLISTA *g ~ ^g # t9")
        .refuses("a1xf1", Refusal::BehindRock(at("f1")))
        .play("a1xb1")
        .expect("1 | BALLISTA * ~ ^ # t9");
}

#[test]
fn a_diagram_has_only_the_rocks_that_it_draws() {
    field("4 | . TRAPPER . t9")
        .play("b4xd4")
        .expect("4 | . TRAPPER . t4");
}

#[test]
fn a_move_ends_in_the_first_forest_that_it_enters() {
    field(
        "2 | ~      ~ ~ ~
         1 | WARDEN * * . ram",
    )
    .reaches("a1", "b1")
    .refuses("a1-c1", Refusal::BeyondForest(at("c1")))
    .refuses("a1-d1xe1", Refusal::BeyondForest(at("d1")));
}

#[test]
fn a_unit_may_walk_round_a_forest() {
    field("1 | LANCER * .").play("a1-c1");
}

#[test]
fn a_unit_may_strike_from_the_forest_that_it_enters() {
    field("1 | WARDEN * t9")
        .play("a1-b1xc1")
        .expect("1 | . *WARDEN t5");
}

#[test]
fn a_friend_in_a_forest_cannot_be_passed() {
    let road = "2 | ~ ~ ~ ~\n";
    field(&format!("{road}1 | WARDEN RAM . .")).reaches("a1", "c1 d1");
    field(&format!("{road}1 | WARDEN *RAM . .")).reaches("a1", "");
}

#[test]
fn leaving_a_forest_costs_nothing() {
    field(
        "2 | ~       ~ ~ ~
         1 | *WARDEN . . * .",
    )
    .reaches("a1", "b1 c1 d1");
}

#[test]
fn a_flyer_passes_over_forests() {
    field(
        "2 | ~     ~    ~ ~
         1 | RIDER *RAM * .",
    )
    .play("a1-d1");
}

#[test]
fn a_forest_shelters_until_defence_refills() {
    field("1 | *RIDER/0 *ram/0 T")
        .play("end")
        .expect("1 | *RIDER/2 *ram T")
        .play("end")
        .expect("1 | *RIDER *ram/5 T");
}

#[test]
fn a_forest_shelters_even_a_stunned_unit_and_adds_to_shield_wall() {
    field("1 | WARDEN *RAM/0,stun")
        .play("end")
        .expect("1 | WARDEN *RAM/4");
}

#[test]
fn a_forest_shelters_before_a_goblin_strikes() {
    field("1 | *RAM9/0 g").play("end").expect("1 | *RAM8/0 g");
}

#[test]
fn a_hill_adds_to_an_attack_made_from_it() {
    field("1 | WARDEN ^ t9")
        .play("a1-b1xc1")
        .expect("1 | . ^WARDEN t3");
    field("1 | ^TRAPPER . ram9/0")
        .play("a1xc1")
        .expect("1 | ^TRAPPER . ram2/0,slow3");
}

#[test]
fn a_hill_does_nothing_for_a_unit_that_leaves_it_or_is_hit_on_it() {
    field("1 | ^WARDEN ^ . ^ram9/0")
        .play("a1-c1xd1")
        .expect("1 | ^ ^ WARDEN ^ram5/0");
}

#[test]
fn a_hill_adds_to_other_bonuses() {
    field(
        "south pouch: whetstone
         1 | JARL ^WARDEN ram11/0",
    )
    .play("whetstone@b1 b1xc1")
    .expect("1 | JARL ^WARDEN,attack2 ram1/0");
}

#[test]
fn a_hill_adds_nothing_to_abilities_or_items() {
    field("1 | ^RANGER t9")
        .play("a1!b1")
        .expect("1 | ^RANGER,rest2 t3");
    field("south pouch: fire-flask\n1 | ^WARDEN t9")
        .play("fire-flask@a1")
        .expect("1 | ^WARDEN t7");
    field("1 | g ^AXEMAN t9")
        .play("b1xa1")
        .expect("1 | . ^AXEMAN t5");
    field("1 | WARDEN5 ^shieldmaiden9/0")
        .play("a1xb1")
        .expect("1 | WARDEN3 ^shieldmaiden5/0");
}

#[test]
fn a_goblin_strikes_no_harder_from_a_hill() {
    field("1 | RAM9/0 ^g").play("end").expect("1 | RAM6/0 ^g");
}

#[test]
fn a_forecast_tells_what_the_terrain_adds() {
    let view = field("1 | WARDEN ^ t9 . *RAM").0.view(Side::South);
    let forecast = |action: &str| view.forecast(action.parse().unwrap()).unwrap();
    assert!(matches!(
        forecast("a1-b1xc1").events(),
        [
            Event::Moved(..),
            Event::Struck(..),
            Event::HighGround(_, 2),
            Event::Hit { wound: 6, .. }
        ]
    ));
    assert!(matches!(
        forecast("end").events(),
        [Event::Sheltered(unit, 2), Event::TurnBegan(..)] if unit.square == at("e1")
    ));
}

#[test]
fn threats_stop_where_the_terrain_stops_a_unit() {
    let threats = |rank| {
        field(&format!("2 | ~ ~ ~ ~ ~\n1 | {rank}"))
            .0
            .public()
            .threats(Side::South)
    };
    assert_eq!(threats("warden . . . ."), squares("a1 b1 c1 d1 e1"));
    assert_eq!(threats("warden * . . ."), squares("a1 b1 c1"));
    assert_eq!(threats("warden . ~ . ."), squares("a1 b1"));
    assert_eq!(threats("trapper ~ * . ."), squares("c1 d1 a3 a4"));
}

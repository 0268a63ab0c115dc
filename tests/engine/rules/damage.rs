use three_towers::game::Refusal;

use super::{at, scenario};

#[test]
fn defence_absorbs_a_hit_before_hp_does() {
    scenario("1 | JARL ram/10")
        .play("a1xb1")
        .expect("1 | JARL ram/3");
    scenario("1 | JARL,attack4 ram/10")
        .play("a1xb1")
        .expect("1 | JARL,attack4 ram10/0");
}

#[test]
fn a_second_hit_meets_what_is_left_of_the_barrier() {
    scenario("1 | SQUIRE jarl/4 RAM")
        .play("a1xb1 c1xb1")
        .expect("1 | SQUIRE jarl9/0 RAM");
}

#[test]
fn bonuses_add_up() {
    scenario(
        "south pouch: whetstone
         2 | .      . . JARL .
         1 | LANCER . . .    t",
    )
    .play("whetstone@a1 a1-d1xe1")
    .expect(
        "2 | . . . JARL           .
         1 | . . . LANCER,attack2 t1",
    );
}

#[test]
fn bonuses_do_not_reach_a_splash() {
    scenario("1 | t AXEMAN,attack2 t")
        .play("b1xa1")
        .expect("1 | t2 AXEMAN,attack2 t6");
}

#[test]
fn a_dead_unit_joins_the_back_of_the_graveyard_and_pays_its_killer() {
    scenario(
        "north graveyard: witch
         1 | RAM lancer2",
    )
    .play("a1xb1")
    .expect(
        "south energy: 1
         north graveyard: witch lancer
         1 | RAM",
    );
}

#[test]
fn a_fallen_tower_draws_a_card_that_is_usable_at_once() {
    scenario(
        "south energy: 2
         south library: squire witch
         1 | RAM t1 t",
    )
    .play("a1xb1 banner-squire@b1")
    .expect(
        "south energy: 0
         south library: witch
         1 | RAM SQUIRE t",
    );
}

#[test]
fn only_the_largest_slow_counts() {
    scenario("1 | WITCH TRAPPER jarl")
        .play("a1!c1 b1xc1")
        .expect("1 | WITCH,rest2 TRAPPER jarl5/0,slow5");
}

#[test]
fn slow_stops_a_move_but_not_an_attack() {
    scenario("1 | RAM,slow5 t")
        .refuses("a1-a2", Refusal::OutOfReach(at("a2")))
        .play("a1xb1")
        .expect("1 | RAM,slow5 t1");
}

#[test]
fn stun_costs_exactly_one_turn() {
    scenario("1 | PALADIN ram")
        .play("a1!b1 end")
        .refuses("b1xa1", Refusal::Stunned(at("b1")))
        .play("end end b1xa1")
        .expect("1 | PALADIN6/0,rest1 ram");
}

#[test]
fn a_stunned_unit_keeps_an_ability_that_is_not_active() {
    scenario("1 | WARDEN,stun RAM")
        .play("end")
        .expect("1 | WARDEN RAM/4");
}

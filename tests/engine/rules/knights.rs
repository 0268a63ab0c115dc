use three_towers::game::Refusal;

use super::{at, scenario};

#[test]
fn last_errand_pays_its_owner_when_it_dies() {
    scenario("1 | RAM squire1").play("a1xb1").expect(
        "south energy: 1
         north energy: 1
         north graveyard: squire
         1 | RAM",
    );
}

#[test]
fn charge_adds_power_after_moving_three_away() {
    scenario("1 | LANCER . . . t")
        .play("a1-d1xe1")
        .expect("1 | . . . LANCER t4");
}

#[test]
fn charge_counts_distance_and_not_steps() {
    scenario(
        "2 | .      .   . .
         1 | LANCER ram . t",
    )
    .play("a1-c1xd1")
    .expect("1 | . ram LANCER t6");
}

#[test]
fn shield_bash_hits_and_stuns_even_without_a_wound() {
    scenario("1 | PALADIN . ram")
        .play("a1-b1!c1")
        .expect("1 | . PALADIN,rest2 ram/0,stun");
}

#[test]
fn shield_wall_covers_adjacent_allies_until_they_refill() {
    scenario(
        "2 | RAM SQUIRE .
         1 | T   WARDEN lancer",
    )
    .play("end")
    .expect(
        "2 | RAM SQUIRE/3 .
         1 | T   WARDEN   lancer",
    )
    .play("end")
    .expect(
        "2 | RAM SQUIRE .
         1 | T   WARDEN lancer",
    );
}

#[test]
fn skyborne_crosses_enemies_and_rocks_but_lands_on_an_empty_square() {
    scenario("4 | RIDER ram # g")
        .refuses("a4-c4", Refusal::Occupied(at("c4")))
        .refuses("a4-d4", Refusal::Occupied(at("d4")))
        .play("a4-e4")
        .expect("4 | . ram # g RIDER");
}

#[test]
fn demolish_adds_power_against_towers_only() {
    scenario("1 | t RAM lancer")
        .play("b1xa1")
        .expect("1 | t1 RAM lancer");
    scenario("1 | t RAM lancer")
        .play("b1xc1")
        .expect("1 | t RAM lancer7/0");
}

use super::scenario;

#[test]
fn fury_adds_power_while_wounded() {
    scenario("1 | BERSERKER10 t")
        .play("a1xb1")
        .expect("1 | BERSERKER10 t2");
    scenario("1 | BERSERKER/0 t")
        .play("a1xb1")
        .expect("1 | BERSERKER/0 t4");
}

#[test]
fn whirlwind_hits_the_other_adjacent_enemies() {
    scenario(
        "3 | g ram    .
         2 | t AXEMAN SQUIRE
         1 | . t      .",
    )
    .play("b2xb3")
    .expect(
        "3 | g  ram7/0 .
         2 | t6 AXEMAN SQUIRE
         1 | .  t6     .",
    );
}

#[test]
fn whirlwind_is_lost_if_the_attack_costs_the_axeman_its_life() {
    scenario("1 | t AXEMAN1 apprentice1")
        .play("b1xc1")
        .expect("1 | t");
}

#[test]
fn whirlwind_comes_before_spiked_shield() {
    scenario("1 | g AXEMAN1 shieldmaiden").play("b1xc1").expect(
        "south energy: 1
         north energy: 1
         1 | . . shieldmaiden7/0",
    );
}

#[test]
fn spiked_shield_ignores_defence_and_reaches_an_adjacent_archer() {
    scenario("1 | RANGER shieldmaiden")
        .play("a1xb1")
        .expect("1 | RANGER6 shieldmaiden8/0");
}

#[test]
fn spiked_shield_needs_an_adjacent_attack_that_it_survives() {
    scenario("1 | RANGER . shieldmaiden")
        .play("a1xc1")
        .expect("1 | RANGER . shieldmaiden8/0");
    scenario("1 | PALADIN shieldmaiden")
        .play("a1!b1")
        .expect("1 | PALADIN,rest2 shieldmaiden/1,stun");
    scenario("1 | RAM shieldmaiden1")
        .play("a1xb1")
        .expect("1 | RAM");
}

#[test]
fn plunder_pays_for_units_and_goblins_but_not_towers() {
    scenario("1 | REAVER ram1")
        .play("a1xb1")
        .expect("south energy: 2");
    scenario("1 | REAVER g")
        .play("a1xb1")
        .expect("south energy: 2");
    scenario("1 | REAVER t1 t")
        .play("a1xb1")
        .expect("south energy: 0");
}

#[test]
fn plunder_comes_before_the_victims_last_spark() {
    scenario("1 | REAVER1 apprentice1").play("a1xb1").expect(
        "south energy: 2
         south graveyard: reaver",
    );
}

#[test]
fn war_cry_helps_allies_that_attack_from_within_two() {
    scenario(
        "2 | .    . SQUIRE t
         1 | JARL . .      .",
    )
    .play("c2xd2")
    .expect(
        "2 | .    . SQUIRE t7
         1 | JARL . .      .",
    );
    scenario(
        "2 | .    . t . .
         1 | JARL . . . SQUIRE",
    )
    .play("e1-c1xc2")
    .expect(
        "2 | .    . t6
         1 | JARL . SQUIRE",
    );
}

#[test]
fn war_cry_does_not_help_the_jarl_an_ability_or_the_enemy() {
    scenario(
        "2 | ADEPT ram
         1 | JARL  t",
    )
    .play("a1xb1 a2!b2 end b2xa2")
    .expect(
        "2 | ADEPT3/0,rest2 ram5
         1 | JARL           t3",
    );
}

#[test]
fn bloodlust_heals_after_an_attack_up_to_printed_hp() {
    scenario("1 | HUSCARL5 t")
        .play("a1xb1")
        .expect("1 | HUSCARL7 t4");
    scenario("1 | HUSCARL9 g")
        .play("a1xb1")
        .expect("1 | HUSCARL");
}

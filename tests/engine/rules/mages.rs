use super::scenario;

#[test]
fn fireball_splashes_enemies_beside_the_target_even_once_it_is_dead() {
    scenario(
        "2 | .          .   t t
         1 | PYROMANCER RAM g jarl",
    )
    .play("a1!c1")
    .expect(
        "2 | .                .   t4 t
         1 | PYROMANCER,rest2 RAM .  jarl9/0",
    );
}

#[test]
fn fireball_finishes_after_its_caster_dies() {
    scenario("1 | PYROMANCER1 apprentice t")
        .play("a1!b1")
        .expect(
            "south graveyard: pyromancer
         1 | . . t4",
        );
}

#[test]
fn frost_hits_and_slows_a_unit_but_only_hits_a_tower() {
    scenario("1 | WITCH ram t")
        .play("a1!b1")
        .expect("1 | WITCH,rest2 ram8/0,slow5 t");
    scenario("1 | WITCH ram t")
        .play("a1!c1")
        .expect("1 | WITCH,rest2 ram t5");
}

#[test]
fn lightning_ignores_defence_and_leaves_it_whole() {
    scenario("1 | ADEPT . jarl/9")
        .play("a1!c1")
        .expect("1 | ADEPT,rest2 . jarl6/9");
}

#[test]
fn drain_heals_even_without_a_wound() {
    scenario("1 | WARLOCK1 . jarl/9")
        .play("a1!c1")
        .expect("1 | WARLOCK,rest2 . jarl/2");
}

#[test]
fn drain_does_not_raise_a_dead_warlock() {
    scenario("1 | WARLOCK1 apprentice t").play("a1!b1").expect(
        "south graveyard: warlock
         1 | . . t",
    );
}

#[test]
fn mend_heals_the_other_unit_in_range_that_misses_most() {
    scenario("1 | HEALER1 T1 SQUIRE1 RAM4 JARL1")
        .play("end")
        .expect("1 | HEALER1 T1 SQUIRE1 RAM9 JARL1");
}

#[test]
fn mend_breaks_a_tie_in_square_order() {
    scenario(
        "2 | RAM9   . . .
         1 | HEALER . . SQUIRE3",
    )
    .play("end")
    .expect(
        "2 | RAM9   . . .
         1 | HEALER . . SQUIRE",
    );
}

#[test]
fn last_spark_hits_every_enemy_within_two_and_earns_the_kills() {
    scenario(
        "2 | .   lancer      SQUIRE1 . .
         1 | RAM apprentice1 .       T T",
    )
    .play("a1xb1")
    .expect(
        "south energy: 2
         north energy: 1
         2 | .      lancer . .  .
         1 | RAM7/0 .      . T4 T",
    );
}

#[test]
fn last_spark_can_win_on_the_other_players_turn() {
    scenario("1 | RAM apprentice1 T1")
        .play("a1xb1")
        .expect("result: north towers");
}

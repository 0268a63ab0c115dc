use super::{field, scenario};

#[test]
fn a_goblin_strikes_only_the_adjacent_units_of_the_player_who_ends() {
    scenario(
        "2 | RAM SHIELDMAIDEN/0 .
         1 | T   g              lancer",
    )
    .play("end")
    .expect(
        "2 | RAM SHIELDMAIDEN7/0 .
         1 | T   g               lancer",
    )
    .play("end")
    .expect(
        "2 | RAM SHIELDMAIDEN7 .
         1 | T   g             lancer8/0",
    );
}

#[test]
fn a_dead_goblin_pays_energy_and_the_top_of_the_loot() {
    scenario(
        "loot: iron-rune whetstone
         1 | RAM g",
    )
    .play("a1xb1")
    .expect(
        "loot: whetstone
         south energy: 1
         south pouch: iron-rune
         1 | RAM",
    );
}

#[test]
fn a_goblins_kill_pays_nobody_but_a_death_ability_resolves() {
    scenario(
        "south hand: ram
         1 | SQUIRE1 g",
    )
    .play("end")
    .expect(
        "south energy: 1
         north energy: 1
         south graveyard: squire",
    );
}

#[test]
fn shield_wall_is_up_before_a_goblin_strikes() {
    scenario("1 | WARDEN SQUIRE g")
        .play("end")
        .expect("1 | WARDEN SQUIRE/0 g");
}

#[test]
fn a_goblin_finishes_its_strike_after_last_spark_kills_it() {
    scenario(
        "loot: whetstone
         1 | APPRENTICE1 g RIDER",
    )
    .play("end")
    .expect(
        "south pouch: whetstone
         1 | . . RIDER5/0",
    );
}

#[test]
fn the_goblin_on_h5_strikes_first() {
    scenario(
        "6 | . RAM1 g . . . . . .
         5 | . .    . . . . . g LANCER1",
    )
    .play("end")
    .expect("south graveyard: lancer ram");
}

#[test]
fn goblins_strike_in_square_order_wherever_they_stand() {
    field(
        "3 | RAM1/0 g . .
         2 | .      . g LANCER1/0",
    )
    .play("end")
    .expect("south graveyard: lancer ram");
}

use three_towers::game::{Item, Refusal};

use super::{at, scenario};

#[test]
fn healing_draught_heals_by_power_up_to_printed_hp() {
    scenario(
        "south pouch: healing-draught
         1 | RAM2",
    )
    .play("healing-draught@a1")
    .expect(
        "south pouch:
         south exile: healing-draught
         1 | RAM7",
    );
    scenario(
        "south pouch: healing-draught
         1 | RAM10",
    )
    .play("healing-draught@a1")
    .expect("1 | RAM");
}

#[test]
fn iron_rune_lasts_until_the_next_refill() {
    scenario(
        "south pouch: iron-rune
         1 | RAM",
    )
    .play("iron-rune@a1 end")
    .expect("1 | RAM/7")
    .play("end")
    .expect("1 | RAM");
}

#[test]
fn whetstone_lasts_for_the_turn() {
    scenario(
        "south pouch: whetstone
         1 | WITCH t",
    )
    .play("whetstone@a1 a1xb1 end")
    .expect("1 | WITCH t1");
}

#[test]
fn whetstone_does_not_help_an_ability() {
    scenario(
        "south pouch: whetstone
         1 | WITCH t",
    )
    .play("whetstone@a1 a1!b1")
    .expect("1 | WITCH,rest2,attack5 t5");
}

#[test]
fn fire_flask_hits_enemies_within_two_and_the_unit_is_the_killer() {
    scenario(
        "south pouch: fire-flask
         2 | RAM    t .  .
         1 | REAVER . g1 t",
    )
    .play("fire-flask@a1")
    .expect(
        "south energy: 2
         2 | RAM    t9 . .
         1 | REAVER .  . t",
    );
}

#[test]
fn an_item_takes_any_own_unit_and_no_order() {
    scenario(
        "south pouch: healing-draught iron-rune whetstone
         1 | RAM SQUIRE,spent WITCH,stun T lancer",
    )
    .refuses("whetstone@d1", Refusal::NoUnit(at("d1")))
    .refuses("whetstone@e1", Refusal::NoUnit(at("e1")))
    .refuses("fire-flask@a1", Refusal::NotInPouch(Item::FireFlask))
    .play("healing-draught@a1 a1-a2 whetstone@b1 iron-rune@c1")
    .expect("south pouch:");
}

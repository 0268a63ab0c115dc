use three_towers::game::{Card, Refusal};

use super::{at, scenario};

#[test]
fn a_summon_costs_energy_and_is_ready_at_once() {
    scenario(
        "south energy: 6
         south hand: lancer
         1 | . T",
    )
    .play("dawn-lancer@a1 a1-a5")
    .expect(
        "south energy: 1
         south hand:
         5 | LANCER .
         1 | .      T",
    );
}

#[test]
fn a_summon_needs_the_card_the_energy_and_an_empty_first_row_square() {
    scenario(
        "south energy: 4
         south hand: lancer ram
         1 | . T",
    )
    .refuses(
        "gate-warden@a1",
        Refusal::NotInHand(Card::from_id("gate-warden").unwrap()),
    )
    .refuses(
        "dawn-lancer@a1",
        Refusal::TooLittleEnergy { cost: 5, energy: 4 },
    )
    .refuses("oakhead-ram@a2", Refusal::NotFirstRow(at("a2")))
    .refuses("oakhead-ram@b1", Refusal::Occupied(at("b1")));
}

#[test]
fn a_move_passes_through_own_pieces_and_ends_on_an_empty_square() {
    scenario("1 | SQUIRE T RAM")
        .refuses("a1-a1", Refusal::Occupied(at("a1")))
        .refuses("a1-c1", Refusal::Occupied(at("c1")))
        .refuses("a1-e1", Refusal::OutOfReach(at("e1")))
        .play("a1-d1")
        .expect("1 | . T RAM SQUIRE");
}

#[test]
fn a_move_goes_around_enemies_and_rocks() {
    scenario(
        "5 | . g   .
         4 | . RAM #",
    )
    .refuses("b4-d4", Refusal::OutOfReach(at("d4")))
    .refuses("b4-b6", Refusal::OutOfReach(at("b6")))
    .refuses("b4-c5", Refusal::OutOfReach(at("c5")))
    .play("b4-a5")
    .expect("5 | RAM g");
}

#[test]
fn a_unit_takes_one_order_a_turn() {
    scenario("1 | RAM . t")
        .play("a1-b1")
        .refuses("b1xc1", Refusal::Spent(at("b1")))
        .play("end")
        .refuses("b1xc1", Refusal::NoUnit(at("b1")))
        .play("end b1xc1");
}

#[test]
fn a_ranged_unit_moves_or_strikes() {
    scenario("1 | RANGER . . t")
        .refuses("a1-b1xd1", Refusal::RangedMoved)
        .refuses("a1-b1!d1", Refusal::RangedMoved);
}

#[test]
fn an_attack_needs_an_enemy_in_line_in_range_and_clear_of_rocks() {
    scenario(
        "8 | . t      . .
         5 | g .      . .
         4 | . RANGER # t
         3 | . RAM    . .
         2 | . g      . .
         1 | . t      . .",
    )
    .refuses("b4xa5", Refusal::NotFacing(at("a5")))
    .refuses("b4xd4", Refusal::BehindRock(at("d4")))
    .refuses("b4xb8", Refusal::OutOfRange(at("b8")))
    .refuses("b4xb3", Refusal::NoEnemy(at("b3")))
    .play("b4xb1")
    .expect(
        "8 | . t      . .
         5 | g .      . .
         4 | . RANGER # t
         3 | . RAM    . .
         2 | . g      . .
         1 | . t5     . .",
    );
}

#[test]
fn only_an_active_ability_can_be_aimed() {
    scenario("1 | RAM t").refuses(
        "a1!b1",
        Refusal::NoActive(Card::from_id("oakhead-ram").unwrap()),
    );
}

#[test]
fn an_active_ability_is_usable_every_other_turn() {
    scenario("1 | ADEPT . jarl . t")
        .refuses("a1!e1", Refusal::OutOfRange(at("e1")))
        .play("a1!c1 end end")
        .refuses("a1!c1", Refusal::CoolingDown(at("a1")))
        .play("end end a1!c1")
        .expect("1 | ADEPT,rest2 . . . t");
}

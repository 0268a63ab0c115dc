use super::scenario;

#[test]
fn a_turn_starts_with_energy_and_refilled_defence_for_its_player_only() {
    scenario("1 | RAM/0 lancer/0 witch/7")
        .play("end")
        .expect(
            "turn: north
         round: 1
         south energy: 0
         north energy: 1
         1 | RAM/0 lancer witch",
        )
        .play("end")
        .expect(
            "turn: south
         round: 2
         south energy: 1",
        );
}

#[test]
fn an_empty_hand_gets_the_oldest_dead_card_back() {
    scenario("north graveyard: witch ram")
        .play("end")
        .expect(
            "north hand: witch
         north graveyard: ram",
        )
        .play("end end")
        .expect(
            "north hand: witch
         north graveyard: ram",
        );
}

#[test]
fn a_card_that_comes_back_is_a_new_unit() {
    scenario(
        "north energy: 2
         10 | RAM witch1,slow3,rest2,stun",
    )
    .play("a10xb10 end winter-witch@b10")
    .expect("10 | RAM witch");
}

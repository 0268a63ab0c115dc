use three_towers::game::{Event, Side};

use super::{at, field};

#[test]
fn a_catapult_fires_at_the_start_of_its_holders_turn() {
    field("1 | T RAM @ . t9")
        .play("b1-c1 end")
        .expect("1 | T . @RAM . t9")
        .play("end")
        .expect("1 | T . @RAM . t7")
        .play("end")
        .expect("1 | T . @RAM . t7");
}

#[test]
fn a_catapult_serves_either_side_but_no_goblin() {
    field("1 | T9 @ram . @g t9")
        .play("end")
        .expect("1 | T7 @ram . @g t9");
}

#[test]
fn a_shot_goes_to_the_nearest_tower_over_anything() {
    field(
        "turn: north
         3 | .  . . . . .    t9
         1 | t9 . . . # @RAM #  warden t9",
    )
    .play("end")
    .expect(
        "3 | .  . . . . .    t9
         1 | t9 . . . # @RAM #  warden t7",
    );
}

#[test]
fn of_equally_near_towers_the_first_in_square_order_is_hit() {
    field(
        "turn: north
         3 | .  t9   .
         2 | t9 @RAM t9",
    )
    .play("end")
    .expect(
        "3 | .  t9   .
         2 | t7 @RAM t9",
    );
}

#[test]
fn catapults_fire_in_square_order_and_each_picks_its_target() {
    field(
        "turn: north
         2 | @WARDEN .    . .
         1 | t1      @RAM . t9",
    )
    .play("end")
    .expect(
        "2 | @WARDEN .    . .
         1 | .       @RAM . t7",
    );
    // The Ram fires first, at its own nearest tower, which leaves the Warden the far one.
    field(
        "turn: north
         2 | .  . . . .    @WARDEN . . t9
         1 | t9 . . . @RAM t2",
    )
    .play("end")
    .expect(
        "2 | .  . . . .    @WARDEN . . t7
         1 | t9 . . . @RAM .",
    );
}

#[test]
fn a_shot_takes_no_bonus_and_sets_off_no_ability() {
    field(
        "turn: north
         2 | JARL @HUSCARL5 .  @HUNTRESS
         1 | .    @RAM      t9 @AXEMAN   g",
    )
    .play("end")
    .expect(
        "2 | JARL @HUSCARL5 .  @HUNTRESS
         1 | .    @RAM      t1 @AXEMAN   g",
    );
}

#[test]
fn a_stunned_unit_fires() {
    field("turn: north\n1 | @RAM,stun . t9")
        .play("end")
        .expect("1 | @RAM,stun . t7");
}

#[test]
fn firing_costs_no_order() {
    field("format: blitz\nturn: north\n1 | @RAM . t4")
        .play("end")
        .expect("orders:\n1 | @RAM . t2")
        .play("a1-b1");
}

#[test]
fn firing_does_not_save_a_turn_from_being_idle() {
    field("turn: north\nsouth clock: idle\n1 | @RAM . t9")
        .play("end timeout")
        .expect("result: north idle");
}

#[test]
fn a_tower_shot_down_draws_a_card_after_a_dead_one_has_returned() {
    field(
        "turn: north
         south library: witch adept
         south graveyard: squire
         1 | @REAVER t2 t9",
    )
    .play("end")
    .expect(
        "south energy: 1
         south hand: squire witch
         south library: adept
         1 | @REAVER . t9",
    );
}

#[test]
fn the_third_tower_shot_down_wins_at_once() {
    field(
        "turn: north
         round: 4
         south library: witch
         1 | @RAM t2 @WARDEN",
    )
    .play("end")
    .expect(
        "result: south towers
         round: 5
         south energy: 1
         south library: witch",
    );
}

#[test]
fn nothing_fires_after_the_last_round() {
    let limit = field("").0.public().round_limit();
    field(&format!("turn: north\nround: {limit}\n1 | T1 @RAM t2"))
        .play("end")
        .expect("result: north round-limit");
}

#[test]
fn a_catapult_fires_in_a_blitz_turn_that_passes_instantly() {
    field(
        "format: blitz
         turn: north
         south clock: out
         1 | T @RAM t4",
    )
    .play("end")
    .expect("turn: north\nround: 2\n1 | T @RAM t2")
    .play("timeout")
    .expect("result: south towers\nround: 3");
}

#[test]
fn a_forecast_of_the_turns_end_shows_the_enemys_shot() {
    let view = field("1 | T @ram").0.view(Side::South);
    let forecast = view.forecast("end".parse().unwrap()).unwrap();
    assert!(matches!(
        forecast.events(),
        [Event::TurnBegan(..), Event::Fired(unit, tower), Event::Hit { by, on, wound: 2, .. }]
            if (unit, tower) == (by, on) && tower.square == at("a1")
    ));
}

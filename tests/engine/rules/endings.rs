use three_towers::game::Refusal;

use super::scenario;

#[test]
fn the_third_tower_wins_and_nothing_else_resolves() {
    scenario(
        "south library: ram
         1 | WARLOCK1 t1",
    )
    .play("a1!b1")
    .expect(
        "result: south towers
         south library: ram
         1 | WARLOCK1,rest2",
    )
    .refuses("end", Refusal::GameOver)
    .refuses("north-resigns", Refusal::GameOver);
    scenario("1 | PYROMANCER t1 g").play("a1!b1").expect(
        "result: south towers
         1 | PYROMANCER,rest2 . g",
    );
}

#[test]
fn the_tie_break_waits_for_norths_last_turn() {
    scenario(
        "round: 20
         1 | T t9",
    )
    .play("end")
    .expect("result:")
    .play("end")
    .expect(
        "round: 20
         result: south round-limit",
    );
}

#[test]
fn the_tie_break_compares_towers_then_their_hp_then_the_armies() {
    scenario(
        "round: 20
         1 | T1 T1 t jarl",
    )
    .play("end end")
    .expect("result: south round-limit");
    scenario(
        "round: 20
         1 | T9 JARL t",
    )
    .play("end end")
    .expect("result: north round-limit");
    scenario(
        "round: 20
         1 | T SQUIRE t jarl4",
    )
    .play("end end")
    .expect("result: south round-limit");
    scenario(
        "round: 20
         1 | T SQUIRE t jarl5",
    )
    .play("end end")
    .expect("result: draw round-limit");
}

#[test]
fn goblins_strike_before_the_tie_break() {
    scenario(
        "round: 20
         turn: north
         1 | SQUIRE . squire g",
    )
    .play("end")
    .expect("result: south round-limit");
}

#[test]
fn a_player_may_resign_on_either_turn_and_the_game_stops_as_it_stands() {
    scenario("1 | RAM g").play("north-resigns").expect(
        "result: south resignation
         1 | RAM g",
    );
    scenario("1 | RAM g")
        .play("south-resigns")
        .expect("result: north resignation");
}

#[test]
fn the_players_may_agree_to_a_draw() {
    scenario("1 | T t1")
        .play("draw")
        .expect("result: draw agreement");
}

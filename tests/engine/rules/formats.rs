use super::scenario;

#[test]
fn a_blitz_turn_ends_with_its_third_order_and_items_are_free() {
    scenario(
        "format: blitz
         south energy: 3
         south hand: ram
         south pouch: iron-rune
         1 | . SQUIRE . t",
    )
    .play("oakhead-ram@a1 b1-c1xd1 iron-rune@a1")
    .expect(
        "turn: south
         1 | RAM/7 . SQUIRE t1",
    )
    .play("a1-a2")
    .expect("turn: north");
}

#[test]
fn a_blitz_player_with_nothing_to_do_still_ends_the_turn() {
    scenario(
        "format: blitz
         1 | RAM",
    )
    .play("a1-a2")
    .expect("turn: south");
}

#[test]
fn a_blitz_player_out_of_time_passes_with_start_and_end_steps() {
    scenario(
        "format: blitz
         1 | RAM g",
    )
    .play("timeout end")
    .expect(
        "turn: north
         round: 2
         south energy: 1
         south clock: out
         1 | RAM9/0 g",
    );
}

#[test]
fn blitz_runs_on_to_the_tie_break_once_both_clocks_are_out() {
    scenario(
        "format: blitz
         1 | T t3",
    )
    .play("timeout timeout")
    .expect(
        "round: 6
         result: south round-limit",
    );
}

#[test]
fn two_idle_turns_in_a_row_lose_before_the_end_steps() {
    scenario("1 | RAM g").play("timeout end timeout").expect(
        "result: north idle
         1 | RAM10 g",
    );
    scenario("format: daily")
        .play("end timeout end timeout")
        .expect("result: south idle");
}

#[test]
fn an_idle_loss_comes_before_the_tie_break() {
    scenario(
        "round: 20
         turn: north
         north clock: idle
         1 | t",
    )
    .play("timeout")
    .expect("result: south idle");
}

#[test]
fn any_turn_that_is_not_idle_resets_the_count() {
    scenario("south clock: idle")
        .play("end end timeout")
        .expect(
            "result:
         south clock: idle",
        );
    scenario(
        "south clock: idle
         south pouch: whetstone
         1 | RAM",
    )
    .play("whetstone@a1 timeout")
    .expect(
        "result:
         south clock:",
    );
    scenario(
        "south clock: idle
         1 | RAM",
    )
    .play("a1-a2 timeout")
    .expect(
        "result:
         south clock:",
    );
}

#[test]
fn only_north_in_blitz_on_ruleset_two_has_more_energy() {
    use three_towers::game::{Format, Game, Ruleset, Setup, Side, Starter};
    for (ruleset, format, north) in [
        (Ruleset::One, Format::Blitz, 10),
        (Ruleset::Two, Format::Standard, 10),
        (Ruleset::Two, Format::Blitz, 14),
    ] {
        let game = Game::new(&Setup::deal(
            ruleset,
            format,
            [Starter::Crown.deck(); 2],
            &mut rand::rng(),
        ));
        assert_eq!(
            Side::BOTH.map(|side| game.public().zones(side).energy()),
            [11, north]
        );
    }
}

#[test]
fn a_blitz_battle_whose_time_is_up_goes_to_the_tie_break_as_it_stands() {
    let position = "2 | T t
                    1 | RAM g witch";
    scenario(&format!("format: blitz\n{position}"))
        .play("time-up")
        .expect(&format!("result: south time-up\n{position}"));
    scenario(position).refuses("time-up", three_towers::game::Refusal::NoBattleClock);
}

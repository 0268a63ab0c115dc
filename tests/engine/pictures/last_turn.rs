//! One turn as an animation.

use three_towers::game::Ruleset;
use three_towers::internal::render::{Board, LastTurn, Picture};
use three_towers::internal::text::Lang;

use super::film::{pixels, play};
use super::samples;

/// The rows of pixels between the plates.
fn field(screen: &[u8]) -> &[u8] {
    &screen[4 * 680 * 52..4 * 680 * 648]
}

fn screens(gif: &[u8]) -> Vec<Vec<u8>> {
    let mut screens = Vec::new();
    play(gif, |screen| screens.push(field(screen).to_vec()));
    screens
}

fn turns(map: usize, seed: u64) -> Vec<LastTurn> {
    let battle = samples::random_battle(Ruleset::Three.maps()[map], seed);
    samples::turns(&battle, Lang::English)
}

fn busiest(map: usize, seed: u64) -> Vec<LastTurn> {
    let mut turns = turns(map, seed);
    let events = |turn: &LastTurn| turn.steps.iter().map(|it| it.events.len()).sum::<usize>();
    turns.sort_by_key(|turn| usize::MAX - events(turn));
    turns
}

#[test]
fn it_opens_on_the_outcome_with_every_trace_and_then_plays_each_action() {
    let turn = busiest(0, 1).remove(0);
    let screens = screens(&turn.gif(usize::MAX));
    // To the side to move no fall hides the field.
    let after = |at: usize, trail| {
        let view = turn.steps[at].view.clone();
        let board = Board {
            viewer: view.to_move(),
            view,
            trail,
            ..turn.start.clone()
        };
        field(&pixels(&board)).to_vec()
    };
    let all = turn.steps.iter().flat_map(|step| step.events.clone());
    assert!(screens[0] == after(turn.steps.len() - 1, all.collect()));
    assert!(screens[1] == field(&pixels(&turn.start)));
    let mut rest = screens[2..].iter();
    for (at, step) in turn.steps.iter().enumerate() {
        let expected = after(at, step.events.clone());
        assert!(rest.any(|screen| *screen == expected), "action {at}");
    }
    assert!(screens.len() > 2 + 2 * turn.steps.len(), "the pieces move");
}

#[test]
fn the_busiest_turns_on_every_map_are_animated_within_300_kb() {
    for map in 0..Ruleset::Three.maps().len() {
        for turn in (2..5).flat_map(|seed| busiest(map, seed).into_iter().take(2)) {
            let actions = turn.steps.len();
            let gif = turn.file().bytes();
            assert!(gif.len() <= 300_000, "map {map}: {}", gif.len());
            let mut decoder = gif::Decoder::new(&gif[..]).unwrap();
            let frames = std::iter::from_fn(|| decoder.next_frame_info().unwrap().map(drop));
            assert!(frames.count() >= 2 + actions, "map {map}");
        }
    }
}

#[test]
fn detail_gives_way_to_the_limit_and_the_first_frame_stays() {
    let turn = busiest(1, 1).remove(0);
    let full = turn.gif(usize::MAX);
    assert_eq!(turn.gif(full.len()), full);
    let plainer = turn.gif(full.len() - 1);
    assert!(plainer.len() < full.len());
    let [full, plainer, still] = [full, plainer, turn.gif(0)].map(|gif| screens(&gif));
    assert!((2 + turn.steps.len()..full.len()).contains(&plainer.len()));
    assert!(still == full[..1] && plainer[0] == full[0]);
}

#[test]
fn a_whole_battle_as_one_turn_still_keeps_to_the_limit() {
    let mut turns = turns(2, 1).into_iter();
    let mut long = turns.next().unwrap();
    long.steps.extend(turns.flat_map(|turn| turn.steps));
    assert!(long.file().bytes().len() <= 300_000);
}

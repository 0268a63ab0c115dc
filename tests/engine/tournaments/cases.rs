//! Situations in which tournament software is known to go wrong.

use three_towers::internal::arena::{Contest, Exit, Score, Seed, System, Verdict};

/// The players of each pairing of the open round, the better seed first.
fn pairs(contest: &Contest) -> Vec<Vec<Seed>> {
    let round = contest.open_round().iter();
    let mut pairs: Vec<Vec<Seed>> = round.map(|it| it.seeds().collect()).collect();
    pairs.iter_mut().for_each(|pair| pair.sort());
    pairs
}

fn wins(contest: &mut Contest, seed: Seed) {
    let (number, side) = contest.seat_of(seed).unwrap();
    contest.decide(contest.round(), number, Verdict::Won(side));
}

fn stays_away(contest: &mut Contest, seed: Seed) {
    let (number, side) = contest.seat_of(seed).unwrap();
    contest.decide(contest.round(), number, Verdict::Forfeited(side));
}

/// The better seed wins each battle that is left of the open round.
fn favourites_win(contest: &mut Contest) {
    let open = contest
        .open_round()
        .iter()
        .filter(|it| it.verdict.is_none());
    for seed in Vec::from_iter(open.filter_map(|it| it.seeds().min())) {
        wins(contest, seed);
    }
}

fn medals(contest: &Contest) -> Vec<(usize, Seed)> {
    contest
        .medallists()
        .iter()
        .map(|it| (it.place, it.seed))
        .collect()
}

#[test]
fn a_swiss_pairs_the_top_half_with_the_bottom_half_and_then_equals_with_equals() {
    let mut contest = Contest::start(System::Swiss, 9, None);
    assert_eq!(
        pairs(&contest),
        [&[0, 4][..], &[1, 5], &[2, 6], &[3, 7], &[8]]
    );
    let mut contest_of_32 = Contest::start(System::Swiss, 32, None);
    while !contest_of_32.is_over {
        let runs = contest_of_32.runs();
        assert!(
            pairs(&contest_of_32)
                .iter()
                .all(|it| runs[it[0]].points == runs[it[1]].points)
        );
        favourites_win(&mut contest_of_32);
    }
    assert_eq!(medals(&contest_of_32)[0], (1, 0));
    favourites_win(&mut contest);
    assert_eq!(pairs(&contest).last().unwrap(), &[7]);
}

#[test]
fn the_last_player_gets_no_second_bye() {
    let mut contest = Contest::start(System::Swiss, 5, Some(5));
    let mut byes = Vec::new();
    while !contest.is_over {
        byes.extend(
            pairs(&contest)
                .into_iter()
                .filter(|it| it.len() == 1)
                .flatten(),
        );
        favourites_win(&mut contest);
    }
    assert_eq!(byes[0], 4);
    byes.sort();
    assert_eq!(byes, [0, 1, 2, 3, 4]);
}

#[test]
fn a_bye_appears_in_a_later_knockout_round_when_both_players_were_absent_or_a_winner_left() {
    let mut contest = Contest::start(System::Knockout, 8, None);
    assert_eq!(pairs(&contest), [[0, 7], [3, 4], [1, 6], [2, 5]]);
    contest.decide(0, 1, Verdict::BothForfeited);
    wins(&mut contest, 6);
    contest.withdraw(6, Exit::Left);
    favourites_win(&mut contest);
    // Both semi-finals were byes, and closed by themselves.
    assert_eq!((contest.round(), pairs(&contest)), (2, vec![vec![0, 2]]));
    wins(&mut contest, 2);
    assert_eq!(medals(&contest), [(1, 2), (2, 0)]);
}

#[test]
fn a_knockout_draw_goes_to_the_better_seed_and_both_semi_finalists_are_third() {
    let mut contest = Contest::start(System::Knockout, 4, None);
    contest.decide(0, 0, Verdict::Drawn);
    wins(&mut contest, 2);
    contest.decide(1, 0, Verdict::Drawn);
    assert_eq!(medals(&contest), [(1, 0), (2, 2), (3, 1), (3, 3)]);
}

#[test]
fn nobody_is_champion_of_a_tournament_that_nobody_came_to() {
    for system in [System::Swiss, System::Knockout, System::League] {
        let mut contest = Contest::start(system, 4, None);
        while !contest.is_over {
            let round = contest.round();
            (0..2).for_each(|number| contest.decide(round, number, Verdict::BothForfeited));
        }
        assert_eq!(medals(&contest), []);
    }
}

#[test]
fn a_second_forfeit_withdraws_a_player_unless_it_is_corrected_in_time() {
    let mut contest = Contest::start(System::Swiss, 8, None);
    for seed in [6, 7] {
        stays_away(&mut contest, seed);
    }
    favourites_win(&mut contest);
    let (number, _) = contest.seat_of(7).unwrap();
    stays_away(&mut contest, 7);
    let mut corrected = contest.clone();
    assert!(corrected.correct(1, number, Verdict::Drawn));
    for (mut contest, exit) in [(contest, Some(Exit::Absent)), (corrected, None)] {
        favourites_win(&mut contest);
        assert_eq!((contest.exits[6], contest.exits[7]), (None, exit));
        assert_eq!(contest.seat_of(7).is_some(), exit.is_none());
        assert!(!contest.correct(1, number, Verdict::Drawn));
    }
}

#[test]
fn a_field_that_shrinks_to_one_has_that_one_as_its_champion() {
    for system in [System::Swiss, System::Knockout, System::League] {
        let mut contest = Contest::start(system, 6, None);
        (0..5).for_each(|seed| contest.withdraw(seed, Exit::Left));
        assert_eq!(medals(&contest), [(1, 5)], "{system:?}");
    }
}

#[test]
fn a_swiss_with_too_few_players_for_its_rounds_ends_when_all_have_met() {
    let mut contest = Contest::start(System::Swiss, 8, Some(4));
    for seed in 2..8 {
        contest.withdraw(seed, Exit::Left);
    }
    while !contest.is_over {
        favourites_win(&mut contest);
    }
    assert!(contest.rounds.len() < 4);
    assert_eq!(medals(&contest), [(1, 0), (2, 1)]);
}

#[test]
fn a_result_that_comes_twice_or_late_counts_once() {
    let mut contest = Contest::start(System::League, 4, None);
    let first = pairs(&contest)[0][0];
    wins(&mut contest, first);
    contest.decide(0, 0, Verdict::Drawn);
    assert_eq!(contest.runs()[first].count(Score::Win), 1);
    contest.decide(0, 1, Verdict::Drawn);
    let next = contest.clone();
    contest.decide(0, 1, Verdict::Drawn);
    assert_eq!((contest.round(), &contest), (1, &next));
}

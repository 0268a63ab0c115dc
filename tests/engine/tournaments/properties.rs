//! Every field, with seeded results and withdrawals.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use three_towers::game::Side;
use three_towers::internal::arena::{Contest, Exit, Pairing, Score, Seed, System, Verdict};

const PLAYED: [Verdict; 5] = [
    Verdict::Won(Side::South),
    Verdict::Won(Side::South),
    Verdict::Won(Side::North),
    Verdict::Won(Side::North),
    Verdict::Drawn,
];
const FORFEITS: [Verdict; 3] = [
    Verdict::Forfeited(Side::South),
    Verdict::Forfeited(Side::North),
    Verdict::BothForfeited,
];

/// Plays it to the end, in random order. Each result has this chance of being a forfeit, and the
/// same of being a withdrawal instead.
fn play(system: System, field: usize, rounds: Option<usize>, trouble: f64, seed: u64) -> Contest {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed << 8 | field as u64);
    let mut contest = Contest::start(system, field, rounds);
    let mut checked = 0;
    while !contest.is_over {
        if contest.rounds.len() > checked {
            checked = contest.rounds.len();
            check_new_round(&contest);
        }
        let open = contest.open_round().iter().enumerate();
        let open: Vec<usize> = open
            .filter(|(_, it)| it.verdict.is_none())
            .map(|it| it.0)
            .collect();
        let number = *open
            .choose(rng)
            .expect("an open round has a battle to play");
        if rng.random_bool(trouble) {
            contest.withdraw(rng.random_range(0..field), Exit::Left);
        } else {
            let verdicts = if rng.random_bool(trouble) {
                &FORFEITS[..]
            } else {
                &PLAYED
            };
            contest.decide(contest.round(), number, *verdicts.choose(rng).unwrap());
        }
    }
    check_end(&contest);
    contest
}

fn check_new_round(contest: &Contest) {
    let round = contest.open_round();
    let seated: Vec<Seed> = round.iter().flat_map(Pairing::seeds).collect();
    assert_eq!(
        seated.len(),
        BTreeSet::from_iter(&seated).len(),
        "{contest:?}"
    );
    let runs = contest.runs();
    for seed in round
        .iter()
        .filter(|it| it.verdict.is_none())
        .flat_map(Pairing::seeds)
    {
        assert_eq!(contest.exits[seed], None, "{contest:?}");
        assert!(runs[seed].count(Score::Forfeit) < 2, "{contest:?}");
    }
    if contest.system != System::Knockout {
        assert!(
            contest.remaining().all(|seed| seated.contains(&seed)),
            "{contest:?}"
        );
        assert!(round.iter().filter(|it| it.players().is_none()).count() <= 1);
    }
}

fn check_end(contest: &Contest) {
    assert!(contest.rounds.len() <= contest.planned_rounds);
    for run in contest.runs() {
        let met = BTreeSet::from_iter(run.opponents());
        assert_eq!(
            met.len(),
            run.opponents().count(),
            "a repeat in {contest:?}"
        );
        assert!(
            contest.system == System::Knockout || run.count(Score::Bye) <= 1,
            "{contest:?}"
        );
    }
    let table = contest.table();
    assert!(
        BTreeSet::from_iter(table.iter().map(|it| it.seed))
            .into_iter()
            .eq(0..contest.field())
    );
    let medallists = contest.medallists();
    assert!(medallists.iter().all(|it| contest.exits[it.seed].is_none()));
    assert!(
        medallists.iter().skip(1).all(|it| it.place > 1),
        "two champions in {contest:?}"
    );

    let mut after = contest.clone();
    after.withdraw(table[0].seed, Exit::Left);
    after.decide(contest.round(), 0, Verdict::Drawn);
    assert!(!after.correct(contest.round(), 0, Verdict::Drawn));
    assert_eq!(&after, contest);
}

/// The most that anyone had one side more often than the other.
fn worst_lean(contest: &Contest) -> i32 {
    let runs = contest.runs();
    runs.iter()
        .map(|run| run.side_history().0.abs())
        .max()
        .unwrap()
}

#[test]
fn a_swiss_of_any_size_keeps_its_rules_through_forfeits_and_withdrawals() {
    for field in 2..=128 {
        let contest = play(System::Swiss, field, None, 0.08, 1);
        assert!(worst_lean(&contest) <= 2, "{contest:?}");
        // It may end early only if someone left has met, or sat out against, half of the others.
        let (left, played) = (contest.remaining().count(), contest.rounds.len());
        assert!(played == contest.planned_rounds || left < 2 || played >= left.div_ceil(2));
    }
}

#[test]
fn a_whole_swiss_plays_every_round_and_ranks_by_points_and_buchholz() {
    for field in 2..=128 {
        let contest = play(System::Swiss, field, None, 0.0, 2);
        assert_eq!(
            contest.rounds.len(),
            field.next_power_of_two().ilog2() as usize
        );
        assert!(worst_lean(&contest) <= 2, "{contest:?}");
        let (runs, table) = (contest.runs(), contest.table());
        let total: u32 = runs.iter().map(|run| run.points).sum();
        assert_eq!(
            total as usize,
            contest.rounds.len() * field.next_multiple_of(2)
        );
        let merit = |seed: Seed| {
            let buchholz: u32 = runs[seed].opponents().map(|met| runs[met].points).sum();
            (runs[seed].points, buchholz)
        };
        assert!(table.is_sorted_by(|above, below| merit(above.seed) >= merit(below.seed)));
        assert!(
            table
                .iter()
                .all(|it| it.tie_break == Some(2 * merit(it.seed).1))
        );
        assert_eq!(contest.medallists().len(), field.min(3));
    }
}

/// Free pairing can leave six players with no fourth round.
#[test]
fn a_small_swiss_has_as_many_rounds_as_were_asked_for_and_its_field_allows() {
    for (field, asked) in (2..=18).flat_map(|field| (1..=15).map(move |asked| (field, asked))) {
        let contest = play(System::Swiss, field, Some(asked), 0.0, asked as u64);
        assert_eq!(
            contest.rounds.len(),
            asked.min(field.next_multiple_of(2) - 1)
        );
        assert!(worst_lean(&contest) <= 3, "{contest:?}");
        play(System::Swiss, field, Some(asked), 0.1, asked as u64);
    }
}

#[test]
fn a_knockout_of_any_size_gives_its_byes_to_the_best_and_pairs_only_survivors() {
    for (field, trouble) in (2..=128).flat_map(|field| [(field, 0.0), (field, 0.15)]) {
        let contest = play(System::Knockout, field, None, trouble, 3);
        let byes = contest.rounds[0].iter().filter(|it| it.players().is_none());
        let byes = BTreeSet::from_iter(byes.flat_map(Pairing::seeds));
        assert!(byes.into_iter().eq(0..field.next_power_of_two() - field));
        for (earlier, later) in contest.rounds.iter().zip(&contest.rounds[1..]) {
            for (number, pairing) in earlier.iter().enumerate() {
                for seed in pairing.seeds() {
                    let goes_on = later[number / 2].side_of(seed).is_some();
                    let has_won = pairing.survivor() == Some(seed);
                    assert!(goes_on == has_won || (has_won && contest.exits[seed].is_some()));
                }
            }
        }
        let [last] = &contest.rounds.last().unwrap()[..] else {
            panic!("no final in {contest:?}");
        };
        let winner = last
            .survivor()
            .filter(|&seed| contest.exits[seed].is_none());
        assert_eq!(contest.medallists().first().map(|it| it.seed), winner);
        let battles = contest.rounds.iter().flatten().filter_map(Pairing::players);
        assert!(trouble > 0.0 || battles.count() == field - 1);
    }
}

#[test]
fn in_a_league_of_any_size_everyone_meets_everyone_once() {
    for field in 2..=System::League.most_players() {
        let contest = play(System::League, field, None, 0.0, 4);
        assert!(
            contest
                .runs()
                .iter()
                .all(|run| run.opponents().count() == field - 1)
        );
        assert!(worst_lean(&contest) <= 1, "{contest:?}");
        for seed in 0..10 {
            let contest = play(System::League, field, None, 0.1, seed);
            assert!(
                contest.rounds.len() == contest.planned_rounds || contest.remaining().count() < 2
            );
        }
    }
}

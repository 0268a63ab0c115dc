//! `hint`, `simulate` and `lab`, through the real binary.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use three_towers::game::{Deck, Ending, Record, Ruleset, Side};
use three_towers::internal::ai::Rival;

fn run(folder: &Path, line: &str, threads: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_three-towers"));
    command.current_dir(folder).args(line.split(' '));
    command.env("RAYON_NUM_THREADS", threads).output().unwrap()
}

fn printed(folder: &Path, line: &str) -> String {
    let output = run(folder, line, "2");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn records(folder: &Path) -> Vec<Record> {
    let read = |path| fs::read_to_string(path).unwrap().parse().unwrap();
    let files = fs::read_dir(folder).unwrap();
    files.map(|file| read(file.unwrap().path())).collect()
}

#[test]
fn a_hint_is_the_whole_turn_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let deck =
        "dawn-lancer gryphon-rider banner-squire gate-warden oakhead-ram gale-axeman fjord-reaver";
    for (format, spare) in [("standard", ""), ("blitz", "healing-draught")] {
        let opening = format!(
            "ruleset: 1\nformat: {format}\nsouth: {deck}\nnorth: {deck}
             loot: whetstone fire-flask iron-rune {spare}\n"
        );
        fs::write(folder.path().join("game.txt"), &opening).unwrap();
        let hint = printed(folder.path(), "hint game.txt --level squire --seed 3");
        let record: Record = format!("{opening}{hint}").parse().unwrap();
        let game = record.replay().unwrap();
        assert_eq!(game.public().to_move(), Some(Side::North), "{hint}");
        // A plan stops at loot, and the hint must carry on past it. Blitz has too few orders for that.
        assert!(
            format == "blitz" || game.public().goblins().len() < 2,
            "no loot in {hint}"
        );
    }
}

#[test]
fn a_rival_plays_wherever_a_level_does_and_brings_its_deck() {
    let folder = tempfile::tempdir().unwrap();
    let line = "simulate --ruleset 3 --games 1 --south sister-maud --north squire --records .";
    printed(folder.path(), line);
    let record = records(folder.path()).remove(0);
    let sorted = |deck: Deck| BTreeSet::from_iter(deck.cards().to_vec());
    let maud = Rival::from_id("sister-maud").unwrap();
    assert_eq!(
        sorted(record.setup().deck(Side::South)),
        sorted(maud.deck())
    );

    let opening = Record::new(record.setup().clone(), Vec::new()).to_string();
    fs::write(folder.path().join("game.txt"), &opening).unwrap();
    let hint = printed(folder.path(), "hint game.txt --level sir-aldous");
    let game = format!("{opening}{hint}")
        .parse::<Record>()
        .unwrap()
        .replay();
    assert_eq!(game.unwrap().public().to_move(), Some(Side::North));

    let line = "lab match sister-maud pip-the-squire --ruleset 3 --games 2";
    assert!(printed(folder.path(), line).contains("sister-maud beats pip-the-squire"));
}

#[test]
fn clicks_cost_the_same_in_new_games_as_in_their_records() {
    let folder = tempfile::tempdir().unwrap();
    let games = "--games 2 --format blitz --south squire --north squire";
    printed(folder.path(), &format!("simulate {games} --records ."));
    let saved = printed(folder.path(), "lab clicks seed1-00001.txt seed1-00002.txt");
    let played = "lab clicks --games 2 --format blitz --player squire";
    assert_eq!(printed(folder.path(), played), saved);
    assert!(saved.contains("clock        mean"), "{saved}");

    let missing = run(folder.path(), "lab clicks lost.txt", "1");
    assert!(String::from_utf8_lossy(&missing.stderr).contains("cannot read lost.txt"));
}

#[test]
fn the_report_agrees_with_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let line = "simulate --games 12 --south squire --north squire --records games --json";
    let report: Value = serde_json::from_str(&printed(folder.path(), line)).unwrap();
    let games = records(&folder.path().join("games"));
    let ends: Vec<_> = games.iter().map(|it| it.replay().unwrap()).collect();
    let outcomes = || ends.iter().map(|game| game.public().outcome().unwrap());
    let share = |count: usize| count as f64 / 12.0;

    assert_eq!((games.len(), &report["games"]), (12, &12.into()));
    let south = outcomes().filter(|it| it.winner == Some(Side::South));
    assert_eq!(report["first_player"]["rate"], share(south.count()));
    let towers = outcomes().filter(|it| it.by == Ending::Towers);
    assert_eq!(report["endings"]["towers"]["rate"], share(towers.count()));
    let rounds = ends.iter().map(|game| usize::from(game.public().round()));
    let mean = report["rounds"]["mean"].as_f64().unwrap();
    assert!((mean - share(rounds.sum())).abs() < 1e-9);
    assert_eq!(report["pairings"]["crown against raiders"]["games"], 2);
    assert_eq!(report["starters"]["crown"]["games"], 6);
}

#[test]
fn the_report_counts_actions_and_quiet_turns_as_the_records_show_them() {
    let folder = tempfile::tempdir().unwrap();
    let line = "simulate --games 4 --south squire --north squire --records . --json";
    let report: Value = serde_json::from_str(&printed(folder.path(), line)).unwrap();
    let (mut actions, mut turns, mut quiet) = (0, 0, 0);
    for record in records(folder.path()) {
        let text = record.to_string();
        for (words, turn) in text.lines().filter_map(|line| line.split_once('#')) {
            let words = || words.split_whitespace().filter(|&word| word != "end");
            let strikes = |word: &str| !word.contains('@') && word.contains(['x', '!']);
            actions += words().count() as u32;
            if !turn.contains("round 1,") {
                turns += 1;
                quiet += u32::from(!words().any(strikes));
            }
        }
    }
    assert!(0 < quiet && quiet < turns);
    assert_eq!(report["actions"]["mean"], f64::from(actions) / 8.0);
    assert_eq!(report["quiet_turns"]["turns"], turns);
    let rate = report["quiet_turns"]["rate"].as_f64().unwrap();
    assert!((rate - f64::from(quiet) / f64::from(turns)).abs() < 1e-9);
}

#[test]
fn games_go_to_every_map_in_turn_unless_one_is_named() {
    let maps = Ruleset::Three.maps();
    let played = |option: &str| -> Value {
        let players = "--south random --north random";
        let line = format!(
            "simulate --ruleset 3 {players} --games {} {option}",
            maps.len()
        );
        serde_json::from_str::<Value>(&printed(Path::new("."), &line)).unwrap()["maps"].take()
    };
    let in_turn = played("--json");
    assert!(maps.iter().all(|map| in_turn[map.id()]["games"] == 1));
    assert_eq!(played("--json --map lake")["lake"]["games"], maps.len());
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    let simulate = "simulate --games 8 --format blitz --south squire --north random";
    let decks =
        "lab decks --games 6 --trials 2 --counters 1 --format blitz --scout rush --judge rush";
    for line in [simulate, decks, "lab train --games 2 --format blitz"] {
        let [one, three] = ["1", "3"].map(|threads| run(Path::new("."), line, threads));
        assert!(one.status.success() && !one.stdout.is_empty(), "{one:?}");
        assert_eq!(one.stdout, three.stdout, "{line}");
    }
}

#[test]
fn saving_records_keeps_those_of_another_run() {
    let folder = tempfile::tempdir().unwrap();
    for south in ["random", "squire", "squire"] {
        let line = format!("simulate --games 2 --south {south} --north random --records .");
        printed(folder.path(), &line);
    }
    assert_eq!(records(folder.path()).len(), 4);
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    let refusals = [
        ("simulate --games 0", "0 is not in 1..="),
        ("simulate --south king", "choose random, squire"),
        ("simulate --south warlord:0", "the budget must be"),
        ("simulate --format bullet", "standard, blitz, daily"),
        ("simulate --ruleset 99", "the newest ruleset is"),
        (
            "simulate --ruleset 3 --map moon",
            "choose crossroads, river",
        ),
        ("simulate --ruleset 2 --map river", "choose classic"),
        ("lab match rush rush --map moon", "has no map \"moon\""),
        ("lab decks --map moon", "has no map \"moon\""),
        ("lab train --map moon", "has no map \"moon\""),
        ("simulate --south-deck gate-warden", "7 cards, not 1"),
        ("simulate --records Cargo.toml/games", "cannot create"),
        ("hint no-such-file.txt", "cannot read no-such-file.txt"),
        ("hint tests/records/blitz-resignation.txt", "game is over"),
        ("lab train --from Cargo.toml", "expected the weights"),
        ("lab wins Cargo.toml", "position 1: it has no `win:` line"),
    ];
    for (line, cause) in refusals {
        let output = run(Path::new(env!("CARGO_MANIFEST_DIR")), line, "1");
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && output.stdout.is_empty(),
            "{line}"
        );
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn the_lab_measures_a_mission_and_finds_its_three_star_win() {
    let folder = tempfile::tempdir().unwrap();
    let write = |feat: &str| {
        let text = format!(
            "ruleset: 3\n10 | t t\n7 | RAM\n1 | T\n---\nrival: pip-the-squire
             goal: take a10\nrounds: 1\nfeat: no losses\nfeat: {feat}"
        );
        fs::write(folder.path().join("1-draft.txt"), text).unwrap();
    };
    write("by round 1");
    let win = printed(folder.path(), "lab mission 1-draft.txt");
    assert_eq!(win, "win: a7-a9xa10\n");
    let rates = printed(folder.path(), "lab campaign --games 10 1-draft.txt");
    let row = rates
        .lines()
        .find(|line| line.starts_with("draft"))
        .unwrap();
    assert!(
        rates.contains("middling") && row.ends_with("100.0% (72.2-100.0)  of 10"),
        "{rates}"
    );

    for (feat, cause) in [("kills 1", "has 2 of 3 stars"), ("luck", "1-draft.txt")] {
        write(feat);
        let output = run(folder.path(), "lab mission 1-draft.txt", "1");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
}

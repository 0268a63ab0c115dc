//! Reading and writing record files.

use std::fs;

use three_towers::game::{Action, Map, Record};

use crate::project;

fn example() -> String {
    fs::read_to_string(project("tests/records/rule-book-example.txt")).unwrap()
}

const HEADER: &str = "\
ruleset: 1
format: blitz
south: dawn-lancer gate-warden banner-squire gryphon-rider oakhead-ram gale-axeman fjord-reaver
north: winter-witch gate-warden banner-squire gryphon-rider oakhead-ram gale-axeman fjord-reaver
loot: whetstone fire-flask iron-rune healing-draught
";

fn fault(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = example();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        marked.encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n\t").into(),
        text.replace(' ', "\t").into(),
        text.to_uppercase().into(),
        [b"# Latin-1: \xf1\n", text.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(Record::from_bytes(&bytes), Ok(text.parse().unwrap()));
    }
}

#[test]
fn a_record_prints_one_turn_a_line() {
    let text = format!(
        "{HEADER}date: 2026-01-31 18:00\n\n\
         dawn-lancer@a1 a1-a2 gate-warden@a1  # round 1, South\n\
         end  # round 1, North\n\
         a2-a3  # round 2, South\n"
    );
    let record: Record = text.parse().unwrap();
    assert_eq!(record.header("Date"), Some("2026-01-31 18:00"));
    assert_eq!(record.to_string(), text);
}

#[test]
fn a_header_value_cannot_add_lines_or_actions() {
    let record: Record = HEADER.parse().unwrap();
    let record = record.with_header("south", "player #1\nformat: daily\rsouth-resigns");
    let read: Record = record.to_string().parse().unwrap();
    assert_eq!(read.actions(), []);
    let value = "player ＃1 format: daily south-resigns";
    assert_eq!(read.header("south-note"), Some(value));
}

#[test]
fn the_first_bad_action_is_reported_whatever_its_kind() {
    assert_eq!(
        fault(&format!("{HEADER}end\r\n\r\na1-a2 nonsense")),
        "action 2: a1-a2 is illegal: the player to move has no unit on a1 (line 8)"
    );
    assert_eq!(
        fault(&format!("{HEADER}end nonsense a1-a2")),
        "action 2: \"nonsense\" is not an action (line 6)"
    );
}

#[test]
fn the_header_ends_at_the_first_action() {
    for body in ["end\ndate: today", "end date: today"] {
        assert!(fault(&format!("{HEADER}{body}")).starts_with("action 2: "));
    }
}

#[test]
fn a_bad_header_is_named_with_its_line() {
    for (good, bad, told) in [
        (
            "ruleset: 1",
            "ruleset: 99",
            "line 1: \"99\" is not a ruleset",
        ),
        ("blitz", "bullet", "line 2: \"bullet\" is not standard"),
        (
            "blitz",
            "blitz\nFormat: blitz",
            "line 3: \"format:\" is there twice",
        ),
        ("dawn-lancer", "lancer", "line 3: \"lancer\" is not a card"),
        ("dawn-lancer", "", "line 3: a deck has 7 cards, not 6"),
        (
            "winter-witch",
            "gate-warden",
            "line 4: gate-warden is in the deck twice",
        ),
        ("blitz", "daily", "line 5: the loot must be"),
        ("whetstone", "iron-rune", "line 5: the loot must be"),
        ("loot:", "loot", "line 5: the header has no \"loot:\" line"),
    ] {
        let fault = fault(&HEADER.replace(good, bad));
        assert!(fault.starts_with(told), "{fault}");
    }
}

#[test]
fn a_record_of_ruleset_3_names_one_of_its_maps() {
    let with = |lines: &str| HEADER.replace("ruleset: 1", "ruleset: 3") + lines;
    let record: Record = with("MAP: Lake\n").parse().unwrap();
    assert_eq!(record.setup().map().id(), "lake");
    assert!(record.to_string().contains("format: blitz\nmap: lake\n"));
    assert_eq!(record.header("map"), None);

    let noted = record.with_header("map", "river").to_string();
    assert!(noted.contains("map: lake\n") && noted.contains("map-note: river\n"));
    for (lines, told) in [
        ("end", "line 6: the header has no \"map:\" line"),
        ("map: moon", "line 6: \"moon\" is not a map"),
        (
            "map: classic",
            "line 6: ruleset 3 has no map called classic",
        ),
        ("map: lake\nmap: lake", "line 7: \"map:\" is there twice"),
    ] {
        let fault = fault(&with(lines));
        assert!(fault.starts_with(told), "{fault}");
    }
}

#[test]
fn older_rulesets_take_map_for_a_line_like_any_other() {
    for ruleset in ["ruleset: 1", "ruleset: 2"] {
        let text = HEADER.replace("ruleset: 1", ruleset) + "map: lake\nmap: moon\n\n";
        let record: Record = text.parse().unwrap();
        assert_eq!(record.setup().map(), Map::CLASSIC);
        assert_eq!(record.header("map"), Some("lake"));
        assert_eq!(record.to_string(), text);
        assert!(
            record
                .setup()
                .clone()
                .on(Map::from_id("lake").unwrap())
                .is_err()
        );
    }
}

#[test]
fn the_size_limit_is_exact() {
    let mut text = format!("{HEADER}#");
    text.push_str(&"x".repeat(Record::MAX_BYTES - text.len()));
    assert!(text.parse::<Record>().is_ok());
    assert!(fault(&(text + "x")).contains("over 1 MB"));
}

#[test]
fn a_record_built_in_code_is_checked_on_replay() {
    let setup = HEADER.parse::<Record>().unwrap().setup().clone();
    let record = Record::new(setup, [Action::Draw, Action::EndTurn]);
    assert_eq!(record.replay().unwrap_err().action(), Some(2));
}

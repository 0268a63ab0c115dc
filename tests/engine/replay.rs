//! `three-towers replay`, through the real binary.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::{files, project};

fn replay(file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_three-towers"));
    command.arg("replay").arg(file);
    command
}

#[track_caller]
fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{command:?}");
    assert_eq!(output.stdout, b"", "{command:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn every_stored_record_gives_its_position_or_its_error() {
    let records = files(&project("tests/records"), "txt");
    assert!(records.len() > 40);
    for record in records {
        let mut command = replay(&record);
        command.arg("--json");
        if let Ok(number) = fs::read_to_string(record.with_extension("error")) {
            let told = failure(&mut command);
            let start = format!("action {}: ", number.trim());
            assert!(told.starts_with(&start), "{record:?}: {told}");
        } else {
            let output = command.output().unwrap();
            assert!(output.status.success(), "{record:?}: {output:?}");
            let wanted = fs::read(record.with_extension("json")).unwrap();
            let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
            assert_eq!(json(&output.stdout), json(&wanted), "{record:?}");
        }
    }
}

#[test]
fn without_json_it_prints_a_diagram() {
    let record = project("tests/records/rule-book-example.txt");
    let text = String::from_utf8(replay(&record).output().unwrap().stdout).unwrap();
    assert!(text.contains("round: 2\nturn: south\n") && text.contains(" LANCER "));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let told = failure(&mut replay(Path::new("no-such-record.txt")));
    assert!(
        told.starts_with("cannot read no-such-record.txt: "),
        "{told}"
    );
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert!(failure(&mut replay(Path::new("/dev/zero"))).contains("over 1 MB"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let record = project("tests/records/rule-book-example.txt");
    let output = replay(&record).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn it_draws_the_last_position_and_a_frame_for_each_action() {
    let folder = tempfile::tempdir().unwrap();
    let [png, gif] = ["board.png", "battle.gif"].map(|name| folder.path().join(name));
    let mut command = replay(&project("tests/records/rule-book-example.txt"));
    command.arg("--png").arg(&png).arg("--gif").arg(&gif);
    assert!(command.output().unwrap().status.success());

    assert!(fs::read(png).unwrap().starts_with(b"\x89PNG"));
    let film = gif::Decoder::new(fs::File::open(gif).unwrap()).unwrap();
    assert_eq!(film.into_iter().map(Result::unwrap).count(), 1 + 7);
}

#[test]
fn a_picture_never_replaces_its_record() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("battle.txt");
    let text = fs::read(project("tests/records/rule-book-example.txt")).unwrap();
    fs::write(&record, &text).unwrap();
    let told = failure(replay(&record).arg("--png").arg(&record));
    assert!(told.contains("is the record itself"), "{told}");
    assert_eq!(fs::read(record).unwrap(), text);
}

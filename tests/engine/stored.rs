//! An older program can refuse newer JSON only if the version rises whenever the JSON's shape changes.

use std::collections::BTreeSet;
use std::fs;

use three_towers::internal::arena::JSON_VERSION;

use crate::{files, project};

/// The name that a line declares: a type, a field or a variant.
fn declared(line: &str) -> Option<&str> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    let mut names = words.filter(|word| !["", "pub", "struct", "enum"].contains(word));
    names
        .next()
        .filter(|_| !line.trim().starts_with(['/', '#']))
}

/// Each field and variant of each type of the arena that is read from JSON. It relies on rustfmt's layout.
fn shape() -> BTreeSet<String> {
    let mut shape = BTreeSet::new();
    for file in files(&project("src/arena"), "rs") {
        let code = fs::read_to_string(file).unwrap();
        for item in code.split("\n#[derive(").skip(1) {
            let (derived, rest) = item.split_once(")]").unwrap();
            let body = rest
                .split("\n}")
                .next()
                .unwrap()
                .split(";\n")
                .next()
                .unwrap();
            let mut names = body.lines().filter_map(declared);
            if let Some(owner) = names.next().filter(|_| derived.contains("Deserialize")) {
                shape.insert(owner.to_owned());
                shape.extend(names.map(|name| format!("{owner}.{name}")));
            }
        }
    }
    shape
}

#[test]
fn stored_json_has_the_shape_of_its_version() {
    let file = project(&format!("tests/engine/stored/{JSON_VERSION}.txt"));
    let shape = shape();
    let Ok(known) = fs::read_to_string(&file) else {
        fs::write(&file, Vec::from_iter(shape).join("\n") + "\n").unwrap();
        panic!("a new version: commit {}", file.display());
    };
    let known: BTreeSet<String> = known.lines().map(Into::into).collect();
    let changed: Vec<_> = shape.symmetric_difference(&known).collect();
    assert!(changed.is_empty(), "raise json::VERSION for {changed:#?}");
}

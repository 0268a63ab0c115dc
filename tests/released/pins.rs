//! Reads the pins of every release: one folder a release, of files of `key = value` lines.

use std::fs;
use std::path::{Path, PathBuf};

/// The file of this name in each release that has one, oldest first.
pub fn files(name: &str) -> Vec<PathBuf> {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let releases = fs::read_dir(releases).unwrap();
    let mut files: Vec<_> = releases.map(|it| it.unwrap().path().join(name)).collect();
    files.retain(|file| file.is_file());
    files.sort();
    assert!(!files.is_empty(), "no release has a {name}");
    files
}

/// Every key and value in the files of this name.
pub fn read(name: &str) -> Vec<(String, String)> {
    let mut pins = Vec::new();
    for file in files(name) {
        let text = fs::read_to_string(&file).unwrap();
        let is_pin = |line: &&str| !line.is_empty() && !line.starts_with('#');
        for line in text.lines().filter(is_pin) {
            let (key, value) = line.split_once(" =").expect(line);
            pins.push((key.into(), value.trim().into()));
        }
    }
    assert!(!pins.is_empty(), "{name} pins nothing");
    pins
}

/// Asserts that each key in the files of this name still has its value.
#[track_caller]
pub fn hold(name: &str, value_of: impl Fn(&str) -> String) {
    let broken = |(key, released): (String, String)| {
        let now = value_of(&key);
        (now != released).then(|| format!("released: {key} = {released}\nnow:      {key} = {now}"))
    };
    let broken: Vec<String> = read(name).into_iter().filter_map(broken).collect();
    assert!(broken.is_empty(), "{name}:\n{}", broken.join("\n"));
}

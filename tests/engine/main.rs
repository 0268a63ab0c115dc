//! Tests that need no bot.

mod catalogue;
mod computer;
mod dangers;
mod deck_import;
mod diagrams;
mod fuzz;
mod glossary;
mod lab;
mod layering;
mod lessons;
mod manual;
mod missions;
mod pictures;
mod properties;
mod puzzles;
mod random;
mod records;
mod released;
mod replay;
mod rivals;
mod rules;
mod solver;
mod stored;
mod titles;
mod tournaments;
mod translations;
mod typing;

use std::fs;
use std::path::{Path, PathBuf};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder that has this extension, sorted.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|other| other == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

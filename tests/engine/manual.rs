//! The manual's links, and the paths by which it and the code point at each other.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::{files, project};

fn pages() -> Vec<PathBuf> {
    [files(&project("docs"), "md"), vec![project("README.md")]].concat()
}

/// Each file with the first group of each match in it.
fn found(files: &[PathBuf], pattern: &str) -> Vec<(PathBuf, String)> {
    let (pattern, mut found) = (Regex::new(pattern).unwrap(), Vec::new());
    for file in files {
        let text = fs::read_to_string(file).unwrap();
        let matches = pattern.captures_iter(&text);
        found.extend(matches.map(|it| (file.clone(), it[1].to_owned())));
    }
    assert!(!found.is_empty(), "{pattern}");
    found
}

/// Each link within the repository: its page, the file that it names, and its anchor or "".
fn links() -> Vec<(PathBuf, PathBuf, String)> {
    let link = |(page, target): (PathBuf, String)| {
        let (path, anchor) = target.split_once('#').unwrap_or((&target, ""));
        let file = match path {
            "" => page.clone(),
            _ => page.with_file_name(path),
        };
        (page, file, anchor.to_owned())
    };
    let targets = found(&pages(), r#"(?:\]\(|src=")([^:)"]+)[)"]"#);
    targets.into_iter().map(link).collect()
}

/// As GitHub makes them from the headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |(_, heading): (_, String)| {
        let mut anchor = heading.to_lowercase().replace(' ', "-");
        anchor.retain(|it| it.is_alphanumeric() || "-_".contains(it));
        anchor
    };
    let headings = found(&[page.into()], r"(?m)^#+ (.+)$");
    headings.into_iter().map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = links();
    broken.retain(|(_, file, anchor)| {
        !file.exists() || !anchor.is_empty() && !anchors(file).contains(anchor)
    });
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_and_picture_is_linked_from_another_page() {
    let others = links().into_iter().filter(|(page, file, _)| page != file);
    let linked = Vec::from_iter(others.filter_map(|(_, file, _)| file.canonicalize().ok()));
    let mut lost = (["md", "png", "gif"].map(|kind| files(&project("docs"), kind))).concat();
    lost.retain(|file| !linked.contains(&file.canonicalize().unwrap()));
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn the_paths_that_the_code_and_the_manual_give_of_each_other_exist() {
    let code = ["src", "tests", "benches", "examples"].map(|it| files(&project(it), "rs"));
    let setup = [
        ".ci/install",
        ".ci/run",
        ".env.example",
        "Cargo.toml",
        "Dockerfile",
        "deploy/three-towers.service",
    ];
    let all = [code.concat(), setup.map(project).into(), pages()].concat();
    let mut missing = found(&all, r"[ `\x22](docs/[\w/.-]*\w)");
    // A name in capitals, such as ID, stands for any.
    let in_the_code = r"`((?:src|tests|benches|examples|assets|deploy|\.ci)/[a-z0-9_/.-]+)`";
    missing.extend(found(&pages(), in_the_code));
    missing.retain(|(_, path)| !project(path).exists());
    assert!(missing.is_empty(), "{missing:#?}");
}

//! Which part of the crate may use which. One crate cannot enforce that by itself.

use std::fs;

use crate::{files, project};

const LEAVES: [&str; 3] = ["clock", "message", "metrics"];

fn may_use(layer: &str, other: &str) -> bool {
    let allowed: &[&str] = match layer {
        "app" | "lib" | "main" => return true,
        "game" | "sandbox" => return layer == other,
        "commands" => &[
            "arena", "screens", "discord", "workers", "text", "ai", "game",
        ],
        "workers" => &["arena", "screens", "discord", "text", "game"],
        "screens" => &["arena", "render", "text", "ai", "game"],
        "arena" => &["store", "ai", "text", "game"],
        "render" => &["text", "game"],
        "lab" => &["ai", "game"],
        "store" | "text" | "ai" => &["game"],
        "discord" | "clock" | "message" | "metrics" => &[],
        _ => panic!("src/{layer} has no place in the layering"),
    };
    layer == other || allowed.contains(&other) || LEAVES.contains(&other)
}

/// The first name of each `crate::` path, also inside `crate::{a::b, c}`.
fn modules_used(code: &str) -> Vec<&str> {
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, letter) in path.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (1, '{' | ',') => used.push(first_name(&path[at + 1..])),
                (0, _) => break,
                _ => {}
            }
        }
        used.push(first_name(path));
    }
    used.retain(|name| !name.is_empty());
    used
}

fn first_name(path: &str) -> &str {
    let mut names = path
        .trim_start()
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    names.next().unwrap_or_default()
}

/// Each source file's layer, path and code without comment lines.
fn sources() -> impl Iterator<Item = (String, String, String)> {
    files(&project("src"), "rs").into_iter().map(|file| {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        let path = file
            .strip_prefix(project("src"))
            .unwrap()
            .display()
            .to_string();
        (first_name(&path).into(), path, code.collect())
    })
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let mut breaches = Vec::new();
    for (layer, path, code) in sources() {
        let banned = modules_used(&code)
            .into_iter()
            .filter(|m| !may_use(&layer, m));
        breaches.extend(banned.map(|module| format!("src/{path} uses {module}")));
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn the_rules_know_nothing_of_the_outside_world() {
    let outside = [
        "serenity",
        "tokio",
        "sqlx",
        "resvg",
        "std::fs",
        "std::time",
        "HashMap",
        "f32",
        "f64",
    ];
    for (_, path, code) in sources().filter(|(layer, ..)| layer == "game") {
        let found = outside.iter().find(|&name| code.contains(name));
        assert_eq!(found, None, "src/{path}");
    }
}

#[test]
fn grouped_and_inline_paths_are_seen() {
    let code = "use crate::{ai::{A, B}, store}; fn f() { crate::text::fold(a, b) }";
    assert_eq!(modules_used(code), ["ai", "store", "text"]);
}

//! Which part of the crate may use which. One crate cannot enforce that by itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::{files, project};

const LEAVES: [&str; 6] = ["clip", "clock", "message", "metrics", "sort", "thread_pool"];

fn layer_may_use(layer: &str, other: &str) -> bool {
    let allowed: &[&str] = match layer {
        "app" | "lib" | "main" => return true,
        "game" | "sandbox" => return layer == other,
        "commands" => &["bot", "arena", "screens", "discord", "text", "ai", "game"],
        "workers" => &["bot", "arena", "screens", "discord", "text", "game"],
        "bot" => &["arena", "screens", "discord", "text"],
        "screens" => &["arena", "render", "text", "ai", "game"],
        "arena" => &["store", "ai", "text", "game"],
        "render" => &["text", "game"],
        "lab" => &["ai", "game"],
        "store" | "text" | "ai" => &["game"],
        "discord" => &[],
        leaf if LEAVES.contains(&leaf) => &[],
        _ => panic!("src/{layer} has no place in the layering"),
    };
    layer == other || allowed.contains(&other) || LEAVES.contains(&other)
}

/// Each room of the arena, and the others that it may use.
const ROOMS: [(&str, &[&str]); 11] = [
    ("battle", &[]),
    ("tournament", &["battle"]),
    ("solo", &["battle"]),
    ("ratings", &["battle"]),
    ("titles", &["battle", "tournament", "solo"]),
    ("commit", &["battle", "tournament", "ratings", "titles"]),
    ("browse", &["battle", "commit"]),
    (
        "accounts",
        &["battle", "commit", "ratings", "solo", "titles"],
    ),
    ("play", &["battle", "commit", "accounts"]),
    (
        "events",
        &[
            "battle",
            "tournament",
            "commit",
            "ratings",
            "accounts",
            "play",
        ],
    ),
    (
        "upkeep",
        &[
            "battle",
            "tournament",
            "commit",
            "accounts",
            "play",
            "events",
            "solo",
            "ratings",
        ],
    ),
];

type Path = Vec<String>;

struct Source {
    /// Such as `["arena", "play"]` for `arena/play/mod.rs`.
    module: Path,
    file: String,
    /// Without comment lines and unit tests.
    code: String,
}

impl Source {
    fn is_in(&self, folder: &str) -> bool {
        self.file.starts_with(&format!("src/{folder}/"))
    }

    /// Every path that starts with `crate` or `super`, from the crate's root.
    fn paths(&self) -> Vec<Path> {
        let starts = ["crate::", "super::"].map(|start| self.code.match_indices(start));
        let starts = starts.into_iter().flatten().map(|(at, _)| at);
        let mut paths = Vec::new();
        for at in starts.filter(|&at| !self.code[..at].ends_with("::")) {
            read_tree(&self.code[at..], self.module.clone(), &mut paths);
        }
        paths
    }
}

/// Reads `a::b` or `a::{b, c::d}` from the start of `text`, and returns what follows.
fn read_tree<'a>(text: &'a str, mut path: Path, paths: &mut Vec<Path>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_tree(rest, path.clone(), paths);
            let (end, after) = rest.split_at(rest.find([',', '}']).unwrap() + 1);
            rest = after;
            if end.ends_with('}') {
                return rest;
            }
        }
    }
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    match &text[..text.len() - rest.len()] {
        "" => return rest,
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.into()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, paths);
    }
    paths.push(path);
    rest
}

fn sources() -> Vec<Source> {
    let source = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        let name = path.strip_prefix(project("src")).unwrap().to_str().unwrap();
        let module = name.trim_end_matches(".rs").trim_end_matches("/mod");
        Source {
            module: module.split('/').map(String::from).collect(),
            file: format!("src/{name}"),
            code: code.collect::<Vec<_>>().join("\n"),
        }
    };
    let files = files(&project("src"), "rs");
    files.into_iter().map(source).collect()
}

#[track_caller]
fn assert_no_source_names(folder: &str, banned: &[&str]) {
    let mut sources = sources();
    sources.retain(|source| source.is_in(folder));
    assert!(!sources.is_empty(), "src/{folder} is gone");
    for source in sources {
        let found = banned.iter().find(|&name| source.code.contains(name));
        assert_eq!(found, None, "{}", source.file);
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let mut breaches = Vec::new();
    for source in sources() {
        for path in source.paths() {
            if !layer_may_use(&source.module[0], path.first().unwrap_or(&source.module[0])) {
                breaches.push(format!("{} uses {}", source.file, path[0]));
            }
        }
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn each_room_of_the_arena_uses_only_those_below_it() {
    let is_shared = |name: &str| project(&format!("src/arena/{name}.rs")).exists();
    let mut breaches = Vec::new();
    for source in sources().iter().filter(|source| source.is_in("arena")) {
        let Some(own) = source.module.get(1) else {
            continue;
        };
        let allowed = match ROOMS.iter().find(|(room, _)| room == own) {
            Some((_, allowed)) => *allowed,
            None if is_shared(own) => &[],
            None => panic!("src/arena/{own} has no place among the rooms"),
        };
        // A name that the arena re-exports would hide which room it is from, so that is refused too.
        for path in source.paths().iter().filter(|path| path[0] == "arena") {
            let other = path.get(1).unwrap_or(own);
            if other != own && !is_shared(other) && !allowed.contains(&other.as_str()) {
                breaches.push(format!("{} uses arena::{other}", source.file));
            }
        }
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn a_battle_and_a_tournament_are_pure_state() {
    for room in ["arena/battle", "arena/tournament"] {
        assert_no_source_names(room, &["async ", "Store,", "Store}", "Tx", ".now()"]);
    }
}

#[test]
fn neither_a_command_nor_a_screen_holds_the_upkeep() {
    assert_no_source_names("commands", &["Upkeep", "upkeep"]);
    assert_no_source_names("screens", &["Upkeep", "upkeep", "Arena"]);
}

#[test]
fn the_rules_know_nothing_of_the_outside_world() {
    let libraries = ["serenity", "tokio", "sqlx", "resvg", "std::fs", "std::time"];
    assert_no_source_names("game", &libraries);
    assert_no_source_names("game", &["HashMap", "f32", "f64"]);
}

/// A folder's `mod.rs` and the files in it know each other by nature, so those links do not count.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources();
    let modules: BTreeSet<&[String]> = sources.iter().map(|it| &it.module[..]).collect();
    let imports = |source: &Source| -> Vec<&[String]> {
        let module_of = |path: Path| {
            let mut starts = (1..=path.len()).rev().map(|length| &path[..length]);
            starts.find_map(|start| modules.get(start).copied())
        };
        let used = source.paths().into_iter().filter_map(module_of);
        used.filter(|used| !source.module.starts_with(used) && !used.starts_with(&source.module))
            .collect()
    };
    let mut left: BTreeMap<_, _> =
        (sources.iter().map(|it| (&it.module[..], imports(it)))).collect();
    // What imports nothing that is left, or is imported by nothing that is left, is in no circle.
    while let Some(&free) = left.keys().find(|&module| {
        left[module].iter().all(|used| !left.contains_key(used))
            || left.values().all(|used| !used.contains(module))
    }) {
        left.remove(free);
    }
    let circling: Vec<String> = left.keys().map(|module| module.join("::")).collect();
    assert!(circling.is_empty(), "{circling:#?}");
}

#[test]
fn grouped_inline_and_relative_paths_are_seen() {
    let source = Source {
        module: vec!["arena".into(), "play".into(), "open".into()],
        file: String::new(),
        code: "use crate::{ai::{A, B as C,}, store}; fn f() { crate::text::fold(super::super::id::X) }".into(),
    };
    let paths: Vec<String> = source.paths().iter().map(|path| path.join("::")).collect();
    assert_eq!(
        paths,
        ["ai::A", "ai::B", "store", "text::fold", "arena::id::X"]
    );
}

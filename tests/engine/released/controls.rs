//! Every `custom_id` that may have been posted still means what it meant.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use three_towers::internal::screens::Control;

use super::pins;
use crate::{files, project};

/// The variants and values that it parses to, in order.
fn meaning(id: &str) -> String {
    // This pin has a stray bit for a 25th card. Its release had 24, and so never posted that bit.
    let id = id.replace(":edit:41:G0013", ":edit:41:13");
    Control::parse(&id).map_or("nothing".into(), |control| format!("{control:?}"))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty())
}

/// A variant, type or field may be renamed, which shows in that no control has its old name. Two
/// that changed places both still have theirs.
#[test]
fn every_released_custom_id_keeps_its_meaning() {
    let pins = pins::read("controls.txt");
    let meanings: Vec<String> = pins.iter().map(|(id, _)| meaning(id)).collect();
    let in_use: BTreeSet<&str> = meanings.iter().flat_map(|it| words(it)).collect();
    let mut broken = Vec::new();
    for ((id, released), now) in pins.iter().zip(&meanings) {
        let is_name = |word: &str| {
            word.starts_with(char::is_uppercase) || released.contains(&format!("{word}: "))
        };
        let is_kept = |(old, new)| old == new || is_name(old) && !in_use.contains(old);
        let same_shape = words(released).count() == words(now).count();
        if now == "nothing" || !same_shape || !words(released).zip(words(now)).all(is_kept) {
            broken.push(format!(
                "released: {id} = {released}\nnow:      {id} = {now}"
            ));
        }
    }
    assert!(broken.is_empty(), "controls.txt:\n{}", broken.join("\n"));
}

/// Each variant and tag that `tokens!` declares, and in how many enums.
fn declared() -> BTreeMap<(String, String), usize> {
    let mut declared = BTreeMap::new();
    for file in files(&project("src"), "rs") {
        let code = fs::read_to_string(file).unwrap();
        for block in code.split("\ntokens! {").skip(1) {
            let lines = block.lines().take_while(|&line| line != "}");
            let lines = lines.filter(|line| !line.trim().starts_with("//"));
            for (variant, tag) in lines.filter_map(|line| line.split_once(" = \"")) {
                let (variant, (tag, _)) = (words(variant).next(), tag.split_once('"').unwrap());
                let key = (variant.unwrap_or_default().into(), tag.into());
                *declared.entry(key).or_default() += 1;
            }
        }
    }
    declared
}

#[test]
fn every_variant_of_a_control_has_a_pin() {
    let (pins, mut unpinned) = (pins::read("controls.txt"), declared());
    assert!(unpinned.len() > 100, "the enums were not found");
    unpinned.retain(|(variant, tag), enums| {
        let has_it = |id: &&str| {
            id.split(':').any(|field| field == tag) && words(&meaning(id)).any(|it| it == variant)
        };
        // Enums that share a variant and its tag belong to different kinds of control.
        let ids = pins.iter().map(|(id, _)| id.as_str()).filter(has_it);
        let kinds: BTreeSet<_> = ids.map(|id| id.split(':').nth(1)).collect();
        kinds.len() < *enums
    });
    assert!(
        unpinned.is_empty(),
        "add a line for each of {:?} to the coming release's controls.txt in tests/released",
        unpinned.keys()
    );
}

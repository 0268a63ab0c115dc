//! Every way to play every lesson.

use std::collections::{BTreeSet, HashSet};

use three_towers::game::{Action, Side};
use three_towers::internal::arena::solo::{Lesson, Moves};
use three_towers::internal::text::Lang;

use crate::{files, project};

/// Two or three lines on a phone, and a little more.
const LONGEST_SAYING: usize = 165;

/// The keys of all that a learner can be told. Panics where they would be told nothing.
fn sayings(lesson: &Lesson) -> BTreeSet<&'static str> {
    let (mut keys, mut seen) = (BTreeSet::new(), HashSet::new());
    let mut open = vec![(lesson.start.clone(), 0)];
    while let Some((game, depth)) = open.pop() {
        assert!(depth <= Moves::LONGEST);
        let say = |topic| lesson.says(topic, game.public()).expect(topic);
        if lesson.is_passed(&game) {
            keys.insert(say("closing"));
            continue;
        }
        keys.extend(["title", "brief", "task"].map(say));
        keys.extend(lesson.says("hand", game.public()));
        for action in game.legal_actions() {
            let mut next = game.clone();
            next.apply(action).unwrap();
            if next.public().to_move() == Some(Side::North) {
                next.apply(Action::EndTurn).unwrap();
            }
            if !lesson.can_be_passed(&next) {
                let hint = lesson.hint(action, game.public());
                keys.insert(hint.unwrap_or_else(|| panic!("{}: no hint for {action}", lesson.id)));
            } else if seen.insert(next.clone()) {
                open.push((next, depth + 1));
            }
        }
    }
    keys
}

#[test]
fn every_mistake_has_a_hint_and_every_line_of_a_lesson_is_said() {
    let files = files(&project("assets/lessons"), "txt");
    assert_eq!(files.len(), Lesson::all().len());
    for (lesson, file) in Lesson::all().iter().zip(files) {
        let text = std::fs::read_to_string(file).unwrap();
        let words = text.split_whitespace();
        let written: BTreeSet<&str> = words.filter(|word| word.starts_with("lesson-")).collect();
        assert_eq!(sayings(lesson), written);
        for (key, lang) in written
            .iter()
            .flat_map(|&key| Lang::ALL.map(|lang| (key, lang)))
        {
            let saying = lang.format(key, None);
            assert!(
                saying != key && saying.chars().count() <= LONGEST_SAYING,
                "{saying}"
            );
        }
    }
}

//! The code and the Fluent files agree: each key that can be asked for exists, is given its
//! variables, and is the same in every language; and each message can be asked for.

mod code;
mod families;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use three_towers::game::Action;
use three_towers::internal::text::Lang;

use crate::{files, project};
use code::{Call, Code, Place};
use families::{Families, NOT_KEYS};

/// The layers that put things into words.
const SPEAKERS: [&str; 6] = ["arena", "commands", "render", "screens", "text", "workers"];

/// Each message's key and the variables that it uses.
type Messages = BTreeMap<&'static str, BTreeSet<&'static str>>;

fn messages(sources: impl IntoIterator<Item = &'static str>) -> Messages {
    let mut messages = BTreeMap::new();
    let mut key = "";
    let lines = sources.into_iter().flat_map(str::lines);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = name(line);
            let earlier = messages.insert(key, BTreeSet::new());
            assert_eq!(earlier, None, "{key} is there twice");
        }
        let variables = line.split('$').skip(1).map(name);
        messages.entry(key).or_default().extend(variables);
    }
    messages
}

fn name(text: &str) -> &str {
    let mut names = text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
    names.next().unwrap_or_default()
}

#[test]
fn every_language_has_the_same_keys_and_variables() {
    let all = Lang::ALL.map(|lang| {
        messages(lang.sources())
            .into_iter()
            .collect::<BTreeSet<_>>()
    });
    for (lang, messages) in Lang::ALL.iter().zip(&all) {
        let unmatched: Vec<_> = messages.symmetric_difference(&all[0]).collect();
        assert!(unmatched.is_empty(), "{lang:?}: {unmatched:#?}");
    }
}

/// Words joined by hyphens, such as `turn-of` and `card-{}-short`, but not the move `h1-h4`.
fn looks_like_a_key(text: &str) -> bool {
    let is_word = |word: &str| {
        let plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
        word == "{}" || !word.is_empty() && word.chars().all(plain)
    };
    text.contains('-') && text.split('-').all(is_word) && text.parse::<Action>().is_err()
}

/// Follows each request of the code to its messages, and notes what does not fit.
struct Audit<'a> {
    code: &'a Code,
    messages: &'a Messages,
    families: &'a Families,
    asked: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl<'a> Audit<'a> {
    /// `others` are the texts that may look like keys without being any.
    fn of(
        code: &'a Code,
        messages: &'a Messages,
        families: &'a Families,
        others: &[String],
    ) -> Self {
        let mut audit = Audit {
            code,
            messages,
            families,
            asked: BTreeSet::new(),
            faults: BTreeSet::new(),
        };
        for call in code.calls.iter().filter(|call| !call.keys.is_empty()) {
            audit.check_call(call);
        }
        let is_id = |text: &String| families.values().flatten().any(|id| id == text);
        for code::Text { place, text } in &code.texts {
            let is_other = others.contains(text) || is_id(text);
            if looks_like_a_key(text) && (messages.contains_key(&**text) || !is_other) {
                audit.check_handed_on(place, text);
            }
        }
        audit
    }

    fn check_call(&mut self, call: &Call) {
        let Place { file, .. } = &call.place;
        let asked = call.keys.iter().flat_map(|key| self.ask(file, key));
        let needed: BTreeSet<String> = asked.flat_map(|(_, variables)| variables).collect();
        if needed != call.variables {
            let (keys, given) = (&call.keys, &call.variables);
            (self.faults).insert(format!(
                "{file} gives {given:?} to {keys:?}, not {needed:?}"
            ));
        }
    }

    /// A key that is not written in its `tr!` is taken to reach one in the same function or, if
    /// that has none, in the same file. The helpers in other files give no variables.
    fn check_handed_on(&mut self, place: &Place, text: &str) {
        let mut calls: Vec<&Call> = self.code.calls.iter().collect();
        calls.retain(|call| call.keys.is_empty() && call.place.file == place.file);
        if calls.iter().any(|call| call.place == *place) {
            calls.retain(|call| call.place == *place);
        }
        for (key, needed) in self.ask(&place.file, text) {
            if !needed.is_empty() && !calls.iter().any(|call| call.variables.is_superset(&needed)) {
                (self.faults).insert(format!("{} does not give {needed:?} to {key}", place.file));
            }
        }
    }

    /// The messages that a key or a template stands for, with their variables.
    fn ask(&mut self, file: &str, text: &str) -> Vec<(String, BTreeSet<String>)> {
        let mut found = Vec::new();
        self.asked.insert(text.into());
        for key in self.expand(file, text) {
            self.asked.insert(key.clone());
            match self.messages.get(&*key) {
                Some(variables) => found.push((key, variables.iter().map(|&v| v.into()).collect())),
                None => drop(
                    self.faults
                        .insert(format!("{file} asks for the missing {key}")),
                ),
            }
        }
        found
    }

    fn expand(&mut self, file: &str, text: &str) -> Vec<String> {
        let Some(((start, _), (_, end))) = text.split_once('{').zip(text.rsplit_once('}')) else {
            return vec![text.into()];
        };
        let ids = self.families.get(text).map_or(&[][..], Vec::as_slice);
        if ids.is_empty() {
            (self.faults).insert(format!(
                "{file} builds {text}, which has no ids in families.rs"
            ));
        }
        ids.iter().map(|id| format!("{start}{id}{end}")).collect()
    }

    fn finish(mut self) -> Vec<String> {
        let all = self.messages.keys().chain(self.families.keys());
        let dead = all.filter(|&&key| !self.asked.contains(key));
        (self.faults).extend(dead.map(|key| format!("nothing asks for {key}")));
        self.faults.into_iter().collect()
    }
}

fn code() -> Code {
    let (src, mut code) = (project("src"), Code::default());
    for file in SPEAKERS
        .iter()
        .flat_map(|layer| files(&src.join(layer), "rs"))
    {
        if !file.ends_with("tests.rs") {
            let name = file.strip_prefix(&src).unwrap().to_string_lossy();
            code.add(
                &name.replace('\\', "/"),
                &fs::read_to_string(&file).unwrap(),
            );
        }
    }
    code
}

#[test]
fn the_code_asks_for_exactly_the_messages_that_there_are() {
    let mut code = code();
    code.add("the lessons", &format!("{:?}", families::lesson_keys()));
    let (families, mut others) = (families::families(&code), families::art());
    others.extend(NOT_KEYS.iter().map(|&text| text.into()));
    for lang in Lang::ALL {
        let faults = Audit::of(&code, &messages(lang.sources()), &families, &others).finish();
        assert!(
            faults.is_empty(),
            "in {lang:?} (a text that only looks like a key belongs in NOT_KEYS):\n{}",
            faults.join("\n")
        );
    }
}

#[test]
fn each_way_to_disagree_is_noticed() {
    let messages = messages(["
fine = Fine
only-tested = Dead
says-name = { $name }
says-number = { $number }
pet-cat = Cat
pet-dodo = Dodo
"]);
    let source = r#"
        /// Not a request: tr!(lang, "in-a-comment").
        fn direct() {
            tr!(lang, "fine", spare = tr!(lang, "nested"));
            tr!(lang, if a { "says-name" } else { "says-typo" }, nme = 1);
            tr!(lang, format!("pet-{}", pet.id()));
        }
        fn handed_on() {
            button(control, "buton-typo");
            let key = format!("fruit-{id}");
            let key = "says-number";
            tr!(lang, key, name = 1)
        }
        #[cfg(test)]
        mod tests { const KEY: &str = "only-tested"; }
    "#;
    let mut code = Code::default();
    code.add("a.rs", source);
    let pets = vec!["cat".into(), "dog".into()];
    let families = Families::from([("pet-{}", pets), ("gone-{}", vec![])]);
    assert_eq!(
        Audit::of(&code, &messages, &families, &[]).finish(),
        [
            "a.rs asks for the missing buton-typo",
            "a.rs asks for the missing nested",
            "a.rs asks for the missing pet-dog",
            "a.rs asks for the missing says-typo",
            "a.rs builds fruit-{}, which has no ids in families.rs",
            r#"a.rs does not give {"number"} to says-number"#,
            r#"a.rs gives {"nme"} to ["says-name", "says-typo"], not {"name"}"#,
            r#"a.rs gives {"spare"} to ["fine"], not {}"#,
            "nothing asks for gone-{}",
            "nothing asks for only-tested",
            "nothing asks for pet-dodo",
        ]
    );
}

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use three_towers::internal::text::Lang;

use crate::{files, project};

/// Each message's key and the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    let mut key = "";
    let lines = lang.sources().flat_map(str::lines);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = name(line);
            let earlier = messages.insert(key, BTreeSet::new());
            assert_eq!(earlier, None, "{key} is there twice in {lang:?}");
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
    let all = Lang::ALL.map(|lang| messages(lang).into_iter().collect::<BTreeSet<_>>());
    for (lang, messages) in Lang::ALL.iter().zip(&all) {
        let unmatched: Vec<_> = messages.symmetric_difference(&all[0]).collect();
        assert!(unmatched.is_empty(), "{lang:?}: {unmatched:#?}");
    }
}

#[test]
fn every_key_written_in_the_code_has_a_message() {
    let known = messages(Lang::English);
    let mut checked = 0;
    for file in files(&project("src"), "rs") {
        let code = fs::read_to_string(&file).unwrap();
        let keys = code.split("tr!(").skip(1).filter_map(|call| {
            let (lang, rest) = call.split_once(',')?;
            let key = rest.trim_start().strip_prefix('"')?;
            (!lang.contains('"')).then(|| name(key))
        });
        // "key" is the example in the macro's own documentation.
        for key in keys.filter(|&key| key != "key") {
            assert!(known.contains_key(key), "{file:?} asks for {key}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

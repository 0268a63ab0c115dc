//! Each term has one translation, each command that a text names exists, and each refusal has a way on.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use three_towers::internal::commands::declarations;
use three_towers::internal::text::Lang;

/// A term, its Spanish, and a pattern for the words that must not stand in for it.
const GLOSSARY: &[(&str, &str, &str)] = &[
    ("draw", "tablas", r"empat\w+"),
    ("battle", "batalla", "partidas?|partidos?|combates?|duelos?"),
    ("challenge", "desafío", "retos?|retar|retad[oa]s?"),
    ("deck", "mazo", "barajas?"),
    ("square", "casilla", "celdas?|escaques?"),
    ("round", "ronda", "vueltas"),
    ("unit", "tropa", "unidad(es)?"),
    ("item", "objeto", "[ií]tems?|artículos?"),
    ("HP", "vida", "salud|PV|HP"),
    ("cost", "coste", "costos?"),
    ("goblin", "goblin", "trasgos?|duendes?"),
    (
        "opponent",
        "rival",
        "oponentes?|adversari[oa]s?|contrincantes?",
    ),
    ("computer", "máquina", "ordenador|computador|computadora|IA"),
    ("rated", "puntuable", "puntuadas?|clasificatorias?"),
    ("unrated", "no puntuable", "amistos[oa]s?"),
    ("called off", "canceló", "anul\\w+"),
    ("rating", "puntuación", "elo|rating"),
    ("leaderboard", "clasificación", "ranking"),
    ("replay", "repetición", r"repas\w+|repás\w+"),
    ("review", "análisis", "revisión"),
    ("chart", "gráfico", "gráficas?"),
    ("puzzle", "acertijo", "puzles?|puzzles?|rompecabezas"),
    ("settings", "ajustes", "configuración|preferencias"),
    ("notice", "aviso", "notificaci(ón|ones)"),
    ("press", "pulsa", "presiona|oprime|haz clic"),
];

/// English words that mean different things in different places.
const HOMONYMS: &[&str] = &["attack", "back", "next", "earlier", "later", "record"];

/// Each message's text, without its placeables.
fn texts(lang: Lang) -> BTreeMap<String, String> {
    let code = Regex::new(r"\{ *\$\w+ *(\}|->)|\*?\[[\w-]+\]").unwrap();
    let (mut texts, mut key) = (BTreeMap::<String, String>::new(), "");
    for line in lang
        .sources()
        .flat_map(str::lines)
        .filter(|line| !line.starts_with('#'))
    {
        let mut text = line;
        if line.starts_with(char::is_alphabetic) {
            (key, text) = line.split_once('=').unwrap();
        }
        let whole = texts.entry(key.trim().into()).or_default();
        *whole = format!("{whole} {}", code.replace_all(text, ""))
            .trim()
            .into();
    }
    texts
}

#[test]
fn no_term_has_a_second_translation() {
    let (spanish, mut faults) = (texts(Lang::Spanish), Vec::new());
    for (term, word, others) in GLOSSARY {
        let others = Regex::new(&format!(r"(?i)\b({others})\b")).unwrap();
        assert!(
            spanish
                .values()
                .any(|text| text.to_lowercase().contains(word)),
            "{word}"
        );
        for (key, text) in &spanish {
            let found = others.find(text).map(|found| found.as_str());
            faults.extend(found.map(|found| format!("{key}: {term} is {word}, not {found}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_same_english_is_the_same_spanish() {
    // Articles and plurals follow from the sentence around a term.
    let grammar = Regex::new(r"\b(de|el|la)\b|e?s\b|\P{L}").unwrap();
    let stem = |text: &str| grammar.replace_all(&text.to_lowercase(), "").into_owned();
    let words = |text: &str| {
        text.trim_matches(|c: char| !c.is_alphabetic())
            .to_lowercase()
    };
    let (spanish, mut translations) = (texts(Lang::Spanish), BTreeMap::new());
    // The names of options are Discord's to show, and cannot change once released.
    for (key, english) in texts(Lang::English)
        .iter()
        .filter(|(key, _)| !key.ends_with("-name"))
    {
        let all: &mut BTreeSet<String> = translations.entry(words(english)).or_default();
        all.insert(stem(&spanish[key]));
    }
    translations.retain(|english, all| {
        all.len() > 1 && !english.is_empty() && !HOMONYMS.contains(&&**english)
    });
    assert!(translations.is_empty(), "{translations:#?}");
}

#[test]
fn every_command_that_a_text_names_exists_in_its_language() {
    let named = Regex::new(r"\B/(\p{Ll}+)").unwrap();
    let declared = serde_json::to_value(declarations()).unwrap();
    for (lang, pointer) in [
        (Lang::English, "/name"),
        (Lang::Spanish, "/name_localizations/es-ES"),
    ] {
        let exists = |name: &str| {
            let mut commands = declared.as_array().unwrap().iter();
            commands.any(|command| command.pointer(pointer).unwrap() == name)
        };
        for (key, text) in texts(lang) {
            for found in named.captures_iter(&text) {
                assert!(exists(&found[1]), "{key} in {lang:?} names {}", &found[0]);
            }
        }
    }
}

#[test]
fn every_refusal_goes_on_from_its_cause_to_a_next_step() {
    let goes_on = Regex::new(r"[.:;?]\s+\S").unwrap();
    for lang in Lang::ALL {
        let mut curt = texts(lang);
        let is_refusal = |key: &str| key.starts_with("denied-") || key.starts_with("illegal-");
        curt.retain(|key, text| is_refusal(key) && !goes_on.is_match(text));
        assert!(curt.is_empty(), "{curt:#?}");
    }
}

/// The keys of the texts in which the pattern is found.
fn texts_with(lang: Lang, pattern: &str) -> Vec<String> {
    let (pattern, mut found) = (Regex::new(pattern).unwrap(), texts(lang));
    found.retain(|_, text| pattern.is_match(text));
    found.into_keys().collect()
}

#[test]
fn a_stat_has_one_name_with_its_capital() {
    let amounts = [
        (Lang::English, r"[+−] +shield|^shield$"),
        (Lang::Spanish, r"[+−] +escudo|de escudo$|(de|[+−]) +vida\b"),
    ];
    for (lang, pattern) in amounts {
        assert_eq!(texts_with(lang, pattern), [""; 0]);
    }
}

#[test]
fn a_text_names_a_button_in_bold_and_an_option_in_backticks() {
    let unmarked = [
        (
            Lang::English,
            r"[Pp]ress(e[sd])? \p{Lu}|\w (More|Orders)…|\*\* option|option \*\*",
        ),
        (
            Lang::Spanish,
            r"[Pp]uls[aeó] \p{Lu}|\w (Más|Órdenes)…|opción \*\*",
        ),
    ];
    for (lang, pattern) in unmarked {
        let mut found = texts_with(lang, pattern);
        // Discord shows a command's description as plain text.
        found.retain(|key| !key.starts_with("command-"));
        assert_eq!(found, [""; 0]);
    }
}

//! The keys that the code builds from ids, and those that it reads from other files.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;
use three_towers::ai::Level;
use three_towers::game::{Card, Class, Ending, Format, Item, Kind, Side, Starter, Terrain};
use three_towers::internal::ai::{Difficulty, Rival};
use three_towers::internal::arena::{Title, TitleGroup};
use three_towers::internal::commands::declarations;
use three_towers::internal::mission::{Chapter, Mission};
use three_towers::internal::screens::{Token, Topic};

use super::code::Code;
use crate::{files, project};

/// For each template in the code, everything that can stand between its first `{` and last `}`.
pub type Families = BTreeMap<&'static str, Vec<String>>;

/// These look like keys, or like templates of keys, and are not.
pub const NOT_KEYS: &[&str] = &[
    "es-419",
    "follow-up",
    "kebab-case",
    "lost-tower",
    "took-tower",
    "{}-deck",
    "{}-player",
];

fn ids<T: Copy>(all: &[T], id: impl Fn(T) -> &'static str) -> Vec<String> {
    all.iter().map(|&one| id(one).into()).collect()
}

fn words(words: &str) -> Vec<String> {
    words.split(' ').map(Into::into).collect()
}

fn without(mut ids: Vec<String>, left_out: &str) -> Vec<String> {
    ids.retain(|id| id != left_out);
    ids
}

fn after(prefix: &str, ids: Vec<String>) -> Vec<String> {
    ids.iter().map(|id| format!("{prefix}-{id}")).collect()
}

/// Ids come from the game's own lists, so that a new card or command asks for its keys at once.
pub fn families(code: &Code) -> Families {
    let cards: Vec<Card> = Card::all().collect();
    let (sides, formats) = (ids(&Side::BOTH, Side::id), ids(Format::ALL, Format::id));
    let opponents = without(ids(Level::ALL, Level::id), Level::Random.id());
    let endings = without(ids(Ending::ALL, Ending::id), Ending::RoundLimit.id());
    let rivals: Vec<String> = Rival::all().map(|rival| rival.id().into()).collect();
    let titles: Vec<String> = Title::all().map(|title| title.id().into()).collect();
    let missions = Vec::from_iter(Mission::all().iter().map(|it| it.id.clone()));
    let occasions = code.texts_in("screens/banter", "occasion");
    let shown = code.texts_in("screens/review", "id");
    let mut settings = code.texts_in("screens/settings", "notice_menu");
    settings.extend(code.texts_in("screens/settings", "board_menu"));
    settings.retain(|text| text.starts_with("settings-"));
    let (commands, options) = commands();
    let named = [
        after("item", ids(Item::ALL, Item::id)),
        after("class", ids(Class::ALL, Class::id)),
        after("starter", ids(Starter::ALL, Starter::id)),
        after("terrain", ids(Terrain::ALL, Terrain::id)),
        after("format", formats.clone()),
        after("command", options.clone()),
    ];
    Families::from([
        ("{}-{}", named.concat()),
        ("{}-hint", settings),
        (
            "{}-name",
            after("command", [commands.clone(), options].concat()),
        ),
        ("ability-{}", ids(&cards, |card| card.ability().id)),
        ("card-{}", ids(&cards, Card::id)),
        ("card-{}-short", ids(&cards, Card::id)),
        (
            "chapter-{}",
            Chapter::all().map(|it| it.id().into()).collect(),
        ),
        ("command-{}", commands),
        ("does-{}", code.texts_in("text", "effect_key")),
        ("ending-{}", endings),
        ("ending-more-{}", words("towers tower-hp army-hp")),
        ("format-{}-terms", formats),
        ("gallery-{}", ids(Class::ALL, Class::id)),
        ("level-{}", ids(Level::ALL, Level::id)),
        ("mission-{}", missions.clone()),
        ("mission-{}-after", missions.clone()),
        ("mission-{}-before", missions.clone()),
        ("mission-{}-idea", missions),
        ("piece-{}", ids(&[Kind::Goblin, Kind::Tower], Kind::id)),
        ("practice-{}", opponents),
        ("rival-{}", rivals.clone()),
        ("rival-{}-deck", rivals.clone()),
        ("rival-{}-style", rivals.clone()),
        (
            "rival-{}-{}",
            rivals
                .iter()
                .flat_map(|id| after(id, occasions.clone()))
                .collect(),
        ),
        (
            "puzzle-{}",
            [ids(&Difficulty::ALL, Difficulty::id), sides.clone()].concat(),
        ),
        ("review-show-{}", shown),
        (
            "rules-{}-title",
            Topic::CHAPTERS.iter().map(Token::encode).collect(),
        ),
        ("simulate-{}", sides.clone()),
        ("simulated-{}", sides),
        ("terrain-{}-text", ids(Terrain::ALL, Terrain::id)),
        ("title-{}", titles.clone()),
        ("title-{}-deed", titles),
        ("titles-group-{}", ids(TitleGroup::ALL, TitleGroup::id)),
        ("use-{}", Item::ALL.iter().map(effect_of).collect()),
    ])
}

fn effect_of(item: &Item) -> String {
    let effect = format!("{:?}", item.step().what).to_lowercase();
    effect
        .chars()
        .take_while(char::is_ascii_lowercase)
        .collect()
}

/// Each command as `play`, and each option as `play-orders`.
fn commands() -> (Vec<String>, Vec<String>) {
    let name = |part: &Value| part["name"].as_str().unwrap().to_owned();
    let (mut commands, mut options) = (Vec::new(), Vec::new());
    for command in declarations() {
        let command = serde_json::to_value(command).unwrap();
        options.extend(after(&name(&command), options_of(&command)));
        commands.push(name(&command));
    }
    (commands, options)
}

/// Its options or subcommands, and theirs. One called `name` has the key `title`.
fn options_of(command: &Value) -> Vec<String> {
    let with_its_own = |option: &Value| {
        let name = option["name"].as_str().unwrap();
        let name = if name == "name" { "title" } else { name };
        [vec![name.to_owned()], after(name, options_of(option))].concat()
    };
    let options = command["options"].as_array().into_iter().flatten();
    options.flat_map(with_its_own).collect()
}

/// What the lessons say. They are given no variables.
pub fn lesson_keys() -> Vec<String> {
    let mut keys = Vec::new();
    for file in files(&project("assets/lessons"), "txt") {
        let lesson = fs::read_to_string(file).unwrap();
        let script = lesson.split_once("---").unwrap().1.lines();
        let lines = script.filter_map(|line| line.trim().split_once(": "));
        let sayings = lines.filter(|(label, _)| !["goal", "last round"].contains(label));
        keys.extend(sayings.map(|(_, key)| key.to_owned()));
    }
    keys
}

/// The names of pictures, which the code writes as it does keys.
pub fn art() -> Vec<String> {
    let stem = |file: std::path::PathBuf| file.file_stem().unwrap().to_string_lossy().into();
    let all = files(&project("assets/svg"), "svg");
    all.into_iter().map(stem).collect()
}

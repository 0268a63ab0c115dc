//! Slash command definitions and autocomplete suggestions.

use serde_json::Value;

use super::Checked;
use super::node::{Node, length};
use crate::sandbox::snapshot::Suggestion;

const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

/// The type of the command that launches an Activity.
pub const ENTRY_POINT: u64 = 4;

pub fn commands(list: &Node) -> Checked<()> {
    let mut commands = list.items(0..=100)?;
    commands.retain(|command| command.value["type"] != ENTRY_POINT);
    for command in &commands {
        command.get("type").number_or(1, 1..=1)?;
        command.require(
            entry(command)? <= 8000,
            "Command exceeds maximum size (8000).",
        )?;
    }
    distinct_names(list, &commands)
}

pub fn suggestions(list: &Node) -> Checked<Vec<Suggestion>> {
    list.each(0..=25, |choice| {
        Ok(Suggestion {
            name: choice.get("name").text(1..=100)?,
            value: choice_value(choice)?,
        })
    })
}

/// Checks a command or option, and returns what it counts toward the command's size.
fn entry(node: &Node) -> Checked<usize> {
    let own = translated(node, "name", name)? + translated(node, "description", sentence)?;
    Ok(own + choices(node)? + options(&node.get("options"))?)
}

fn options(list: &Node) -> Checked<usize> {
    let options = list.items(0..=25)?;
    let kinds = list.each(0..=25, |option| option.get("type").number(1..=11))?;
    let subcommands = kinds.iter().filter(|&&kind| kind <= 2).count();
    list.require(
        subcommands == 0 || subcommands == kinds.len(),
        "Subcommands cannot stand beside other options.",
    )?;
    let required_first = options.is_sorted_by_key(|option| option.value["required"] != true);
    list.require(
        required_first,
        "Required options must be placed before non-required options.",
    )?;
    distinct_names(list, &options)?;
    options.iter().map(entry).sum()
}

fn choices(option: &Node) -> Checked<usize> {
    let sizes = option.get("choices").each(0..=25, |choice| {
        Ok(translated(choice, "name", sentence)? + length(&choice_value(choice)?))
    })?;
    let clash = !sizes.is_empty() && option.get("autocomplete").flag()?;
    option.require(!clash, "Autocomplete and choices are mutually exclusive.")?;
    Ok(sizes.iter().sum())
}

fn choice_value(choice: &Node) -> Checked<String> {
    match &choice.value["value"] {
        Value::Number(number) => Ok(number.to_string()),
        _ => choice.get("value").text(1..=100),
    }
}

/// Checks a text and its translations, and returns the length of the longest.
fn translated(node: &Node, key: &str, read: fn(&Node) -> Checked<String>) -> Checked<usize> {
    let mut longest = length(&read(&node.get(key))?);
    let translations = node.get(&format!("{key}_localizations"));
    for locale in translations
        .value
        .as_object()
        .into_iter()
        .flat_map(|map| map.keys())
    {
        let translation = translations.get(locale);
        translation.require(
            LOCALES.contains(&locale.as_str()),
            "Not one of Discord's locales.",
        )?;
        longest = longest.max(length(&read(&translation)?));
    }
    Ok(longest)
}

fn name(node: &Node) -> Checked<String> {
    let name = node.text(1..=32)?;
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    node.require(name.chars().all(allowed), "Command name is invalid.")?;
    Ok(name)
}

fn sentence(node: &Node) -> Checked<String> {
    node.text(1..=100)
}

/// In each language, no entry may share a name with another, translated or not.
fn distinct_names(list: &Node, entries: &[Node]) -> Checked<()> {
    LOCALES.iter().try_for_each(|locale| {
        let names = entries.iter().flat_map(|entry| {
            let default = entry.value["name"].as_str();
            let local = entry.value["name_localizations"][locale].as_str();
            [default, local.filter(|_| local != default)]
        });
        list.unique("name", names.flatten())
    })
}

//! Fills in what a screen cannot know: the ids of the application's emoji and commands.
//!
//! It works on a message's finished JSON. A text that the ids would push past its limit, or in
//! which Discord shows markup as it is written, gets Unicode emoji and plain command names.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::{Value, json};

use super::payload::{MAX_CONTENT, MAX_DESCRIPTION, MAX_EMBED_TEXT, MAX_FIELD_VALUE, MAX_TITLE};
use crate::clip::length;
use crate::message::Emoji;

/// Code, escapes, links and mentions are matched so that they can be passed over. Users' text
/// arrives with every `/` escaped, so only our own can name a command.
static TOKENS: LazyLock<Regex> = LazyLock::new(|| {
    let (first, last) = Emoji::PLACEHOLDERS.into_inner();
    let pattern = format!(
        r"(?xs)
        \\[[:punct:]] | ```.*?``` | `/(?<quoted>[\w\x20-]+)` | `[^`]*` | https?://\S+ | </[^>]*>
        | \B/(?<bare>[\w-]+(?:\x20[\w-]+){{0,2}})
        | (?<sign>[{first}-{last}])"
    );
    Regex::new(&pattern).expect("the pattern is well formed")
});

#[derive(Default)]
pub(super) struct Markup {
    pub emoji: Vec<Emoji>,
    /// By name, for those that Discord has.
    pub emoji_ids: HashMap<String, u64>,
    /// The mention for each way of writing a command, such as `jugar` or `tournament create`.
    mentions: HashMap<String, String>,
}

/// How much markup a text is given.
#[derive(Clone, Copy)]
struct Finish {
    emoji: bool,
    commands: bool,
}

impl Finish {
    /// The richest first.
    const ALL: [Finish; 2] = [
        Finish {
            emoji: true,
            commands: true,
        },
        Finish {
            emoji: false,
            commands: true,
        },
    ];
    /// Titles show emoji, but no mention.
    const TITLE: [Finish; 1] = [Finish {
        emoji: true,
        commands: false,
    }];
}

impl Markup {
    /// `commands` are as Discord lists them.
    pub fn learn_commands(&mut self, commands: &[Value]) {
        self.mentions.clear();
        for command in commands {
            if let Some(id) = command["id"].as_str() {
                self.learn(command, id, "", &[String::new()]);
            }
        }
    }

    /// A mention with a translated name cannot be clicked, so each spelling leads to the default one.
    fn learn(&mut self, command: &Value, id: &str, parent: &str, parent_spellings: &[String]) {
        let Some(name) = command["name"].as_str() else {
            return;
        };
        let path = format!("{parent}{name} ");
        let translations = command["name_localizations"].as_object();
        let translations = translations.into_iter().flat_map(|all| all.values());
        let spellings: Vec<String> = (translations.filter_map(Value::as_str).chain([name]))
            .flat_map(|own| parent_spellings.iter().map(move |it| format!("{it}{own} ")))
            .collect();
        let options = command["options"].as_array().into_iter().flatten();
        let is_subcommand = |option: &&Value| matches!(option["type"].as_u64(), Some(1 | 2));
        let subcommands: Vec<&Value> = options.filter(is_subcommand).collect();
        // A command that has subcommands cannot be run alone.
        if subcommands.is_empty() {
            for spelling in &spellings {
                let mention = format!("</{}:{id}>", path.trim_end());
                self.mentions.insert(spelling.trim_end().into(), mention);
            }
        }
        for subcommand in subcommands {
            self.learn(subcommand, id, &path, &spellings);
        }
    }

    /// Returns whether the message now has an emoji's id, which Discord may refuse.
    pub fn fill_in(&self, message: &mut Value) -> bool {
        let mut has_id = false;
        let mut fill = |text: Option<&mut Value>, finishes: &[Finish], limit: usize| {
            let Some(Value::String(text)) = text else {
                return 0;
            };
            let mut forms = finishes.iter().map(|&finish| self.finish(text, finish));
            let Some((form, with_id)) = forms.find(|(form, _)| length(form) <= limit) else {
                return 0;
            };
            has_id |= with_id;
            let growth = length(&form).saturating_sub(length(text));
            *text = form;
            growth
        };
        fill(message.get_mut("content"), &Finish::ALL, MAX_CONTENT);

        let embeds = message.get_mut("embeds").and_then(Value::as_array_mut);
        let embeds = embeds.map_or(&mut [][..], Vec::as_mut_slice);
        let mut spare = MAX_EMBED_TEXT.saturating_sub(embeds.iter().map(text_length).sum());
        let mut fill = |text: Option<&mut Value>, finishes: &[Finish], limit: usize| {
            let shared = text.as_deref().map_or(0, text_length) + spare;
            spare -= fill(text, finishes, limit.min(shared));
        };
        for embed in embeds {
            fill(embed.get_mut("title"), &Finish::TITLE, MAX_TITLE);
            fill(embed.get_mut("description"), &Finish::ALL, MAX_DESCRIPTION);
            let fields = embed.get_mut("fields").and_then(Value::as_array_mut);
            for field in fields.into_iter().flatten() {
                fill(field.get_mut("name"), &Finish::TITLE, MAX_TITLE);
                fill(field.get_mut("value"), &Finish::ALL, MAX_FIELD_VALUE);
            }
        }
        self.fill_in_the_rest(message) | has_id
    }

    /// The text, and whether it has an emoji's id.
    fn finish(&self, text: &str, finish: Finish) -> (String, bool) {
        let mut has_id = false;
        let finished = TOKENS.replace_all(text, |token: &Captures<'_>| {
            let part = |name: &str, wanted: bool| token.name(name).filter(|_| wanted);
            let filled = if let Some(sign) = part("sign", finish.emoji) {
                let found = self.uploaded(sign.as_str());
                has_id |= found.is_some();
                found.map(|(name, id)| format!("<:{name}:{id}>"))
            } else if let Some(words) = part("quoted", finish.commands) {
                self.mentions.get(words.as_str()).cloned()
            } else {
                part("bare", finish.commands).and_then(|words| self.mention(words.as_str()))
            };
            filled.unwrap_or_else(|| token[0].to_owned())
        });
        (finished.into_owned(), has_id)
    }

    /// The words with the command that they start with as a mention.
    fn mention(&self, words: &str) -> Option<String> {
        let spaces = words.match_indices(' ').map(|(at, _)| at);
        spaces.chain([words.len()]).find_map(|end| {
            let (command, rest) = words.split_at(end);
            Some(format!("{}{rest}", self.mentions.get(command)?))
        })
    }

    /// Gives controls their emoji, and turns every placeholder that is left into Unicode.
    fn fill_in_the_rest(&self, part: &mut Value) -> bool {
        let sign = part["emoji"]["name"].as_str();
        let found = sign.and_then(|sign| self.uploaded(sign));
        let mut has_id = found.is_some();
        if let Some((name, id)) = found {
            part["emoji"] = json!({ "id": id.to_string(), "name": name });
        }
        match part {
            Value::Array(parts) => {
                (parts.iter_mut()).for_each(|part| has_id |= self.fill_in_the_rest(part));
            }
            Value::Object(parts) => {
                (parts.values_mut()).for_each(|part| has_id |= self.fill_in_the_rest(part));
            }
            Value::String(text) if text.contains(|c| Emoji::PLACEHOLDERS.contains(&c)) => {
                for emoji in &self.emoji {
                    *text = text.replace(emoji.placeholder, emoji.unicode);
                }
            }
            _ => {}
        }
        has_id
    }

    fn uploaded(&self, sign: &str) -> Option<(&str, u64)> {
        let placeholder: char = sign.parse().ok()?;
        let emoji = self.emoji.iter().find(|it| it.placeholder == placeholder)?;
        Some((&emoji.name, *self.emoji_ids.get(&emoji.name)?))
    }
}

/// All of its strings together, which is no less than what Discord counts of an embed.
fn text_length(part: &Value) -> usize {
    match part {
        Value::String(text) => length(text),
        Value::Array(parts) => parts.iter().map(text_length).sum(),
        Value::Object(parts) => parts.values().map(text_length).sum(),
        _ => 0,
    }
}

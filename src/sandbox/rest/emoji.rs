//! The application's own emoji, and the check that a message uses only those.

use std::sync::LazyLock;

use bytes::Bytes;
use data_encoding::BASE64;
use regex::Regex;
use serde_json::{Value, json};

use super::Served;
use crate::sandbox::check::Node;
use crate::sandbox::ledger::Rule;
use crate::sandbox::refusal::Refusal;
use crate::sandbox::snapshot::{Emoji, Message, Row};
use crate::sandbox::state::State;

const MOST: usize = 2000;
const FILE_LIMIT: usize = 256 << 10;

/// An emoji or a command, unless a backslash makes it text.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\.|<(?:a?:\w+:(?<emoji>\d+)|/(?<name>[^:>]+):(?<command>\d+))>")
        .expect("the pattern is well formed")
});

impl State {
    pub(super) fn list_emoji(&self) -> Served {
        let items: Vec<Value> = self.emoji.iter().map(describe).collect();
        Ok(Some(json!({ "items": items })))
    }

    pub(super) fn create_emoji(&mut self, body: &Value) -> Served {
        let root = Node::root(body);
        let (name, image) = (root.get("name"), root.get("image"));
        let text = name.text(2..=32)?;
        let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        name.require(is_plain, "Only letters, digits and underscores.")?;
        let data =
            (image.value.as_str()).and_then(|uri| uri.strip_prefix("data:image/png;base64,"));
        let png = data.and_then(|data| BASE64.decode(data.as_bytes()).ok());
        let png = png.filter(|png| png.starts_with(b"\x89PNG") && png.len() <= FILE_LIMIT);
        let png = png.ok_or_else(|| image.reject("Must be a PNG of at most 256 KiB."))?;
        root.require(self.emoji.len() < MOST, "Maximum number of emojis reached.")?;
        if self.emoji.iter().any(|emoji| emoji.name == text) {
            // Another process may just have taken the name, so this is no breach.
            return Err(excused(name.reject("The name is already taken.")));
        }
        self.add_emoji(text, png.into());
        Ok(self.emoji.last().map(describe))
    }

    pub(in crate::sandbox) fn add_emoji(&mut self, name: String, png: Bytes) {
        let id = self.snowflake();
        self.emoji.push(Emoji { id, name, png });
    }

    /// An unknown emoji fails the message. A mention of no command is only a breach.
    pub(super) fn check_markup(&mut self, message: &Message) -> Result<(), Refusal> {
        for found in drawn_texts(message)
            .into_iter()
            .flat_map(|text| MARKUP.captures_iter(text))
        {
            if let Some(id) = found.name("emoji") {
                self.require_emoji(id.as_str().parse().unwrap_or_default())?;
            } else if let Some((name, id)) = found.name("name").zip(found.name("command")) {
                let top = name.as_str().split(' ').next().unwrap_or_default();
                let is_meant = |it: &Value| it["id"] == id.as_str() && it["name"] == top;
                if !self.commands.iter().any(is_meant) {
                    let detail = format!("{} mentions no command", &found[0]);
                    self.ledger.breach(Rule::Body, detail);
                }
            }
        }
        Ok(())
    }

    fn require_emoji(&self, id: u64) -> Result<(), Refusal> {
        let refusal = || Refusal::invalid("emoji.id", "Invalid emoji");
        match self.emoji.iter().any(|emoji| emoji.id == id) {
            true => Ok(()),
            false if self.deleted_emoji.contains(&id) => Err(excused(refusal())),
            false => Err(refusal()),
        }
    }
}

/// The texts in which Discord draws markup, with the controls' emoji.
fn drawn_texts(message: &Message) -> Vec<&str> {
    let mut drawn = vec![message.content.as_str()];
    for embed in &message.embeds {
        drawn.extend([&*embed.title, &*embed.description]);
        drawn.extend(embed.fields.iter().flat_map(|it| [&*it.name, &*it.value]));
    }
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => drawn.extend(buttons.iter().map(|it| &*it.emoji)),
            Row::Menu(menu) => drawn.extend(menu.choices.iter().map(|it| &*it.emoji)),
        }
    }
    drawn
}

fn excused(refusal: Refusal) -> Refusal {
    Refusal {
        breach: None,
        ..refusal
    }
}

fn describe(emoji: &Emoji) -> Value {
    json!({ "id": emoji.id.to_string(), "name": emoji.name, "animated": false, "available": true })
}

//! What a user sees at one moment. Text that the bot left out is empty.

use std::fmt;

use bytes::Bytes;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    /// Every upload, whether bare or shown by an embed.
    pub files: Vec<File>,
    pub ephemeral: bool,
    /// Whether it is still the placeholder of a deferred reply.
    pub thinking: bool,
    /// The user whose command or click it answers.
    pub invoker: Option<u64>,
    /// The slash command that it answers.
    pub command: Option<String>,
    pub edits: u32,
    /// When it was last edited, in Unix milliseconds.
    pub edited_at: Option<i64>,
}

impl Message {
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.as_slice(),
            Row::Menu(_) => &[],
        })
    }

    pub fn menus(&self) -> impl Iterator<Item = &Menu> {
        self.rows.iter().filter_map(|row| match row {
            Row::Menu(menu) => Some(menu),
            Row::Buttons(_) => None,
        })
    }

    /// The first button with this label, which may be given with or without its emoji.
    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons()
            .find(|button| button.label == label || button.caption() == label)
    }

    /// Whether there is such a button and it is enabled.
    pub fn can_press(&self, label: &str) -> bool {
        self.button(label).is_some_and(|button| !button.disabled)
    }

    /// The first menu whose placeholder starts with this.
    pub fn menu(&self, placeholder: &str) -> Option<&Menu> {
        self.menus()
            .find(|menu| menu.placeholder.starts_with(placeholder))
    }

    pub fn file(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name == name)
    }

    pub fn is_visible_to(&self, user: u64) -> bool {
        !self.ephemeral || self.invoker == Some(user)
    }

    /// Everything visible, line by line: text, embeds, alt text, buttons and choices.
    pub fn text(&self) -> String {
        let mut lines = vec![self.content.clone()];
        lines.extend(self.embeds.iter().flat_map(Embed::lines));
        lines.extend(self.files.iter().map(File::line));
        lines.extend(self.rows.iter().flat_map(Row::lines));
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    pub fn contains(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// The names of the uploads that embeds show.
    pub(super) fn embedded_files(&self) -> impl Iterator<Item = &str> {
        self.embeds
            .iter()
            .flat_map(|embed| [&embed.image, &embed.thumbnail])
            .filter_map(|url| url.strip_prefix("attachment://"))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embed {
    pub author: String,
    pub title: String,
    pub url: String,
    pub description: String,
    pub colour: Option<u64>,
    pub fields: Vec<Field>,
    /// The address as the bot gave it, such as `attachment://hand.png`.
    pub image: String,
    pub thumbnail: String,
    pub footer: String,
}

impl Embed {
    /// The parts that count toward the limit on a message's embeds.
    pub(super) fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.author, &self.title, &self.description]
            .into_iter()
            .chain(self.fields.iter().flat_map(|f| [&f.name, &f.value]))
            .chain([&self.footer])
    }

    fn lines(&self) -> Vec<String> {
        self.texts().cloned().collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub value: String,
    pub inline: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Row {
    fn lines(&self) -> Vec<String> {
        match self {
            Row::Buttons(buttons) => {
                let boxed = buttons.iter().map(|button| match button.disabled {
                    true => format!("({})", button.caption()),
                    false => format!("[{}]", button.caption()),
                });
                vec![boxed.collect::<Vec<_>>().join(" ")]
            }
            Row::Menu(menu) => std::iter::once(format!("▾ {}", menu.placeholder))
                .chain(menu.choices.iter().map(Choice::line))
                .collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// The `custom_id`; empty for a link.
    pub id: String,
    pub label: String,
    pub emoji: String,
    /// Discord's number: 1 primary, 2 secondary, 3 success, 4 danger, 5 link.
    pub style: u64,
    pub url: String,
    pub disabled: bool,
}

impl Button {
    /// The emoji and the label.
    pub fn caption(&self) -> String {
        spaced([&self.emoji, &self.label])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// The `custom_id`.
    pub id: String,
    pub placeholder: String,
    pub choices: Vec<Choice>,
    pub min_values: u64,
    pub max_values: u64,
    pub disabled: bool,
}

impl Menu {
    /// The choice with this value or, failing that, this label.
    pub fn choice(&self, wanted: &str) -> Option<&Choice> {
        let by_value = self.choices.iter().find(|choice| choice.value == wanted);
        by_value.or_else(|| self.choices.iter().find(|choice| choice.label == wanted))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub description: String,
    pub emoji: String,
    pub selected: bool,
}

impl Choice {
    fn line(&self) -> String {
        format!(
            "  {}",
            spaced([&self.emoji, &self.label, &self.description])
        )
    }
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub id: u64,
    pub name: String,
    pub alt: String,
    pub size: usize,
    /// Empty once newer uploads have pushed it out of memory.
    pub bytes: Bytes,
}

impl File {
    fn line(&self) -> String {
        format!("<{}> {}", self.name, self.alt)
            .trim_end()
            .to_owned()
    }

    /// The media type, if it is a picture that Discord shows.
    pub(super) fn picture_type(&self) -> Option<&'static str> {
        match self.name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "png" => Some("image/png"),
            "jpg" | "jpeg" => Some("image/jpeg"),
            "webp" => Some("image/webp"),
            "gif" => Some("image/gif"),
            _ => None,
        }
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.line(), self.size)
    }
}

/// One of the application's own. Texts and controls name it as `<:name:id>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Emoji {
    pub id: u64,
    pub name: String,
    pub png: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Modal {
    /// The `custom_id`.
    pub id: String,
    pub title: String,
    pub inputs: Vec<Input>,
    /// The message whose control opened it.
    pub origin: Option<Message>,
    pub channel: u64,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Input {
    /// The `custom_id`.
    pub id: String,
    pub label: String,
    pub placeholder: String,
    pub value: String,
    pub multiline: bool,
    pub required: bool,
    pub min_length: usize,
    pub max_length: usize,
    /// Whether it came in a Label, not in an action row. It is submitted the same way.
    pub(super) labelled: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Suggestion {
    pub name: String,
    pub value: String,
}

/// What the bot did about a command or click.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Created(Message),
    Updated(Message),
    Deleted,
    Modal(Modal),
    Suggestions(Vec<Suggestion>),
}

fn spaced<const N: usize>(parts: [&str; N]) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

//! A message as the screens describe it, before it is drawn and sent.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

/// The whole state of a message: sending it as an edit replaces everything.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
    /// The only users whom the message may notify.
    pub pings: Vec<u64>,
}

impl Message {
    pub fn text(content: impl Into<String>) -> Self {
        Self {
            content: content.into(),
            ..Self::default()
        }
    }

    pub fn embed(mut self, embed: Embed) -> Self {
        self.embeds.push(embed);
        self
    }

    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Adds the buttons, five to a row.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        let rows = buttons.chunks(Row::MAX_BUTTONS);
        self.rows.extend(rows.map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Adds the menu, unless it is empty, which Discord would refuse.
    pub fn menu(mut self, menu: Menu) -> Self {
        if !menu.choices.is_empty() {
            self.rows.push(Row::Menu(menu));
        }
        self
    }

    pub fn ping(mut self, user: u64) -> Self {
        self.pings.push(user);
        self
    }
}

/// Empty strings are left out.
#[derive(Clone, Debug, Default)]
pub struct Embed {
    pub title: String,
    pub description: String,
    pub colour: Option<u32>,
    pub fields: Vec<Field>,
    /// The name of one of the message's files.
    pub image: Option<String>,
    /// Likewise, but shown small beside the text.
    pub thumbnail: Option<String>,
    pub footer: String,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub value: String,
    pub inline: bool,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Row {
    pub const MAX_PER_MESSAGE: usize = 5;
    pub const MAX_BUTTONS: usize = 5;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    Primary,
    #[default]
    Secondary,
    Success,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub enabled: bool,
}

impl Button {
    pub fn new(id: impl ToString, label: impl Into<String>) -> Self {
        Self {
            id: id.to_string(),
            label: label.into(),
            emoji: None,
            style: Style::Secondary,
            enabled: true,
        }
    }

    pub fn emoji(mut self, emoji: &'static str) -> Self {
        self.emoji = Some(emoji);
        self
    }

    /// For a row that would otherwise wrap on a phone.
    pub fn without_emoji(self) -> Self {
        Self {
            emoji: None,
            ..self
        }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// A drop-down list from which one choice is picked, or several are ticked.
#[derive(Clone, Debug)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub choices: Vec<Choice>,
    /// How many may be ticked at most; none if exactly one is picked.
    pub up_to: Option<usize>,
}

impl Menu {
    pub const MAX_CHOICES: usize = 25;

    pub fn new(
        id: impl ToString,
        placeholder: impl Into<String>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self {
            id: id.to_string(),
            placeholder: placeholder.into(),
            choices: choices.into_iter().collect(),
            up_to: None,
        }
    }

    pub fn up_to(self, most: usize) -> Self {
        Self {
            up_to: Some(most),
            ..self
        }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub description: String,
    pub emoji: Option<&'static str>,
    pub selected: bool,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self {
            value: value.to_string(),
            label: label.into(),
            description: String::new(),
            emoji: None,
            selected: false,
        }
    }

    pub fn describe(mut self, description: impl Into<String>) -> Self {
        self.description = description.into();
        self
    }

    pub fn emoji(mut self, emoji: &'static str) -> Self {
        self.emoji = Some(emoji);
        self
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }
}

/// An attachment. Its bytes are made only when it is sent, off the async threads.
#[derive(Clone)]
pub struct File {
    pub name: String,
    pub alt: String,
    make: Arc<dyn Fn() -> Bytes + Send + Sync>,
    stand_in: Option<Arc<dyn Fn() -> Message + Send + Sync>>,
}

impl File {
    pub fn new(
        name: impl Into<String>,
        alt: impl Into<String>,
        make: impl Fn() -> Bytes + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            alt: alt.into(),
            make: Arc::new(make),
            stand_in: None,
        }
    }

    /// Gives the text and embeds that take its place if it is refused.
    pub fn or_else(mut self, stand_in: impl Fn() -> Message + Send + Sync + 'static) -> Self {
        self.stand_in = Some(Arc::new(stand_in));
        self
    }

    pub fn stand_in(&self) -> Option<Message> {
        self.stand_in.as_ref().map(|make| make())
    }

    pub fn bytes(&self) -> Bytes {
        (self.make)()
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.alt)
    }
}

/// One of the application's own emoji. A screen writes its placeholder wherever an emoji may
/// stand, and the id, which differs for every application, is filled in on the way out.
#[derive(Clone, Debug)]
pub struct Emoji {
    pub placeholder: char,
    /// It changes with the picture, which Discord cannot replace.
    pub name: String,
    /// Its stand-in, which is no longer than the placeholder.
    pub unicode: &'static str,
    pub picture: File,
}

impl Emoji {
    /// Private-use characters, which users' text is cleaned of.
    pub const PLACEHOLDERS: RangeInclusive<char> = '\u{10fe00}'..='\u{10feff}';
}

/// A pop-up form with one text box.
#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    pub value: String,
    pub multiline: bool,
    pub required: bool,
    pub max_length: u16,
}

/// What the bot may do beyond what its invitation asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub threads: bool,
    pub roles: bool,
}

/// What the bot must be allowed in a channel to keep a message there current.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    EmbedLinks,
    AttachFiles,
    /// For the chat of a voice or stage channel.
    Connect,
}

impl Permission {
    /// Whether even plain text needs it.
    pub fn is_essential(self) -> bool {
        !matches!(self, Permission::EmbedLinks | Permission::AttachFiles)
    }
}

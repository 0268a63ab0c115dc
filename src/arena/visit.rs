//! Who asks, where and when.

use serde::{Deserialize, Serialize};

use super::tidiness::Tidiness;
use crate::clock::Time;
use crate::message::Permission;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: u64,
    /// As shown in the server. It may hold anything.
    pub name: String,
    pub username: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// None in a direct message.
    pub guild: Option<u64>,
    pub channel: u64,
}

/// One command or click, as the arena needs to know it.
#[derive(Clone, Debug)]
pub struct Visit {
    pub interaction: u64,
    /// Names the control that was pressed and its message. A doubled click repeats it.
    pub press: Option<String>,
    pub person: Person,
    /// Whether they prefer a board in text to a picture.
    pub text_board: bool,
    pub place: Place,
    /// How a battle that begins here is to keep the channel tidy.
    pub tidiness: Tidiness,
    /// When it arrived, which is what a clock judges.
    pub at: Time,
    /// The server's language, for what everyone sees.
    pub public_lang: Lang,
    /// Whether the bot may post at least text in this channel by itself.
    pub can_post: bool,
    /// What it lacks here to keep a board.
    pub lacking: Vec<Permission>,
}

impl Visit {
    /// Names what this visit creates, so that a repeated event cannot create it twice.
    pub fn origin(&self) -> String {
        format!("interaction {}", self.interaction)
    }

    /// As [`origin`](Self::origin), but a doubled click repeats it too.
    pub fn press_or_origin(&self) -> String {
        self.press.clone().unwrap_or_else(|| self.origin())
    }
}

/// A user who may manage a server. Only an interaction tells that, so `Request::manager` vouches for it.
#[derive(Clone, Copy, Debug)]
pub struct Manager {
    pub guild: u64,
    pub user: u64,
}

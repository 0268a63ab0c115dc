//! Who plays, where, and with which deck.

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::clock::Time;
use crate::game::{Deck, Side, Starter};
use crate::message::Permission;
use crate::text::{Lang, Named, tr};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: u64,
    /// As shown in the server. It may hold anything.
    pub name: String,
    pub username: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Person(Person),
    Computer(Level),
    /// One of the two computers of a simulation, which go by their colours.
    Simulated(Level, Side),
    /// Someone who has deleted their data. Only a battle that is over has one.
    Departed,
}

impl Player {
    pub fn user(&self) -> Option<u64> {
        match self {
            Player::Person(person) => Some(person.id),
            Player::Computer(_) | Player::Simulated(..) | Player::Departed => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Player::Person(_) | Player::Departed => None,
            Player::Computer(level) | Player::Simulated(level, _) => Some(*level),
        }
    }
}

impl Named for Player {
    fn name(&self, lang: Lang) -> String {
        match self {
            Player::Person(person) => person.name.clone(),
            Player::Computer(level) => tr!(lang, format!("level-{}", level.id())),
            Player::Simulated(level, side) => {
                let level = tr!(lang, format!("practice-{}", level.id()));
                tr!(lang, format!("simulated-{}", side.id()), level = level)
            }
            Player::Departed => tr!(lang, "player-departed"),
        }
    }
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
    pub person: Person,
    pub preferences: super::Preferences,
    pub place: Place,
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
    pub(super) fn origin(&self) -> String {
        format!("interaction {}", self.interaction)
    }
}

/// A deck that a player can pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeckChoice {
    Starter(Starter),
    /// An id that means something only among its owner's decks.
    Own(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeckName {
    Starter(Starter),
    Own(String),
    /// Its owner has deleted their data.
    Forgotten,
}

impl Named for DeckName {
    fn name(&self, lang: Lang) -> String {
        match self {
            DeckName::Starter(starter) => starter.name(lang),
            DeckName::Own(name) => name.clone(),
            DeckName::Forgotten => tr!(lang, "deck-forgotten"),
        }
    }
}

/// A player with their deck as it was when they picked it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub player: Player,
    pub deck_name: DeckName,
    pub deck: Deck,
    /// Whether their panel points to the tutorial.
    #[serde(default)]
    pub is_newcomer: bool,
}

//! Who plays, and with which deck.

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::arena::visit::Person;
use crate::game::{Deck, Side, Starter};
use crate::text::{Lang, Named, tr};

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
pub struct Entrant {
    pub player: Player,
    pub deck_name: DeckName,
    pub deck: Deck,
    /// Whether their panel points to the tutorial.
    #[serde(default)]
    pub is_newcomer: bool,
}

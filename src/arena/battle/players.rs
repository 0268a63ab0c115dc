//! Who plays, and with which deck.

use serde::{Deserialize, Serialize};

use crate::ai::rival::Rival;
use crate::ai::{self, Level};
use crate::arena::visit::Person;
use crate::game::{Action, Deck, PlayerView, Side, Starter};
use crate::text::{Lang, Named, is_blank, tr};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Person(Person),
    Computer(Opponent),
    /// One of the two computers of a simulation, which go by their colours.
    Simulated(Level, Side),
    /// Someone who has deleted their data. Only a battle that is over has one.
    Departed,
}

/// Whom the computer plays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Opponent {
    Level(Level),
    Rival(Rival),
}

impl Opponent {
    pub fn plan(self, view: &PlayerView, seed: u64) -> Vec<Action> {
        match self {
            Opponent::Level(level) => ai::plan(view, level, seed),
            Opponent::Rival(rival) => rival.plan(view, seed),
        }
    }
}

impl Named for Rival {
    fn name(&self, lang: Lang) -> String {
        tr!(lang, format!("rival-{}", self.id()))
    }
}

impl Player {
    pub fn user(&self) -> Option<u64> {
        match self {
            Player::Person(person) => Some(person.id),
            Player::Computer(_) | Player::Simulated(..) | Player::Departed => None,
        }
    }

    pub fn computer(&self) -> Option<Opponent> {
        match self {
            Player::Person(_) | Player::Departed => None,
            Player::Computer(opponent) => Some(*opponent),
            Player::Simulated(level, _) => Some(Opponent::Level(*level)),
        }
    }

    pub fn rival(&self) -> Option<Rival> {
        match self {
            Player::Computer(Opponent::Rival(rival)) => Some(*rival),
            _ => None,
        }
    }
}

impl Named for Player {
    fn name(&self, lang: Lang) -> String {
        match self {
            // An earlier version kept such names.
            Player::Person(person) if is_blank(&person.name) => person.username.clone(),
            Player::Person(person) => person.name.clone(),
            Player::Computer(Opponent::Rival(rival)) => rival.name(lang),
            Player::Computer(Opponent::Level(level)) => tr!(lang, format!("level-{}", level.id())),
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
    Rival(Rival),
    /// A copy of the opponent's own deck, whose name is theirs to delete.
    Mirrored,
    /// Its owner has deleted their data.
    Forgotten,
}

impl Named for DeckName {
    fn name(&self, lang: Lang) -> String {
        match self {
            DeckName::Starter(starter) => starter.name(lang),
            DeckName::Own(name) => name.clone(),
            DeckName::Rival(rival) => tr!(lang, format!("rival-{}-deck", rival.id())),
            DeckName::Mirrored => tr!(lang, "deck-mirrored"),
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

impl Entrant {
    /// The same player with the other's deck.
    pub fn mirroring(self, other: &Entrant) -> Entrant {
        let deck_name = match other.deck_name {
            DeckName::Own(_) => DeckName::Mirrored,
            ref shared => shared.clone(),
        };
        Entrant {
            deck_name,
            deck: other.deck,
            ..self
        }
    }
}

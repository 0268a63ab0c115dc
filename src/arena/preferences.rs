use serde::{Deserialize, Serialize};

use super::people::Entrant;
use super::{Arena, DeckChoice, DeckName, Player, Result, Visit};
use crate::game::{Deck, Starter};

/// What a user has chosen, in every server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub deck: Option<DeckChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckOption {
    pub choice: DeckChoice,
    pub name: DeckName,
    pub deck: Deck,
}

impl Visit {
    /// Until they pick one, users are spread over the starters, so that first battles are seldom mirrors.
    pub fn default_deck(&self) -> DeckChoice {
        let spread =
            (self.person.id >> 22).wrapping_add(self.person.id) as usize % Starter::ALL.len();
        self.preferences
            .deck
            .unwrap_or(DeckChoice::Starter(Starter::ALL[spread]))
    }
}

impl Arena {
    pub async fn preferences(&self, user: u64) -> Result<Preferences> {
        let stored = self.store.preferences(user).await?;
        Ok(stored
            .map(|json| serde_json::from_str(&json))
            .transpose()?
            .unwrap_or_default())
    }

    pub async fn set_preferences(&self, user: u64, preferences: &Preferences) -> Result<()> {
        Ok(self
            .store
            .put_preferences(user, &serde_json::to_string(preferences)?)
            .await?)
    }

    /// The decks that a user can pick from.
    pub async fn decks(&self, _user: u64) -> Result<Vec<DeckOption>> {
        let starter = |&starter: &Starter| DeckOption {
            choice: DeckChoice::Starter(starter),
            name: DeckName::Starter(starter),
            deck: starter.deck(),
        };
        Ok(Starter::ALL.iter().map(starter).collect())
    }

    /// The visitor with the deck that they named, or else their default one.
    pub(super) async fn entrant(&self, visit: &Visit, deck: Option<DeckChoice>) -> Result<Entrant> {
        let (deck_name, deck) = match deck.unwrap_or(visit.default_deck()) {
            DeckChoice::Starter(starter) => (DeckName::Starter(starter), starter.deck()),
        };
        Ok(Entrant {
            player: Player::Person(visit.person.clone()),
            deck_name,
            deck,
        })
    }
}

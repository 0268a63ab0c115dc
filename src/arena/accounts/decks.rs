//! The decks that a user can pick from: their own, and the starters.

use super::Accounts;
use crate::arena::battle::{DeckChoice, DeckName, Entrant, Player};
use crate::arena::denial::Denial;
use crate::arena::error::{Error, Result, salvage};
use crate::arena::visit::Visit;
use crate::game::{Deck, Starter};
use crate::sort::Sort;
use crate::store::{DeckRow, DocumentKind, Tx};
use crate::text::{Lang, Named, fold, plain};

/// As many as one menu can list.
pub const MAX_DECKS: usize = 25;
pub const MAX_DECK_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckOption {
    pub choice: DeckChoice,
    pub name: DeckName,
    pub deck: Deck,
}

/// A user's own decks by name, then the starters.
#[derive(Clone, Debug)]
pub struct Collection {
    pub decks: Vec<DeckOption>,
    default: DeckOption,
}

impl DeckOption {
    fn starter(starter: Starter) -> DeckOption {
        DeckOption {
            choice: DeckChoice::Starter(starter),
            name: DeckName::Starter(starter),
            deck: starter.deck(),
        }
    }

    /// Its id, unless it is a starter.
    pub fn own(&self) -> Option<u32> {
        match self.choice {
            DeckChoice::Own(id) => Some(id),
            DeckChoice::Starter(_) => None,
        }
    }

    /// Whether it is called that in any language, whatever the case and accents.
    pub fn is_named(&self, name: &str) -> bool {
        let names = Lang::ALL.map(|lang| fold(&self.name.name(lang)));
        names.contains(&fold(name))
    }
}

impl Collection {
    fn new(user: u64, mut rows: Vec<DeckRow>, default: Option<DeckChoice>) -> Result<Collection> {
        rows.order_by_key(|row| fold(&row.name));
        let mut decks = Vec::new();
        for DeckRow { id, name, cards } in rows {
            let deck = serde_json::from_str::<Deck>(&cards)
                .map(Some)
                .map_err(Error::from);
            let deck = salvage(deck, format_args!("decks, owner {user}, id {id}"), || None)?;
            decks.extend(deck.map(|deck| DeckOption {
                choice: DeckChoice::Own(id),
                name: DeckName::Own(name),
                deck,
            }));
        }
        decks.extend(Starter::ALL.iter().copied().map(DeckOption::starter));
        let chosen = decks.iter().find(|deck| Some(deck.choice) == default);
        let default = chosen.cloned().unwrap_or_else(|| first_deck(user));
        Ok(Collection { decks, default })
    }

    /// The one that the user chose, if it is still there, or else a starter.
    pub fn default_deck(&self) -> &DeckOption {
        &self.default
    }

    /// The deck that is named, or else the default one.
    pub fn get(&self, choice: Option<DeckChoice>) -> Result<&DeckOption> {
        let Some(choice) = choice else {
            return Ok(&self.default);
        };
        let found = self.decks.iter().find(|deck| deck.choice == choice);
        Ok(found.ok_or(Denial::UnknownDeck)?)
    }

    pub fn count_own(&self) -> usize {
        self.decks.iter().filter_map(DeckOption::own).count()
    }

    pub fn require_room(&self) -> Result<()> {
        if self.count_own() >= MAX_DECKS {
            return Err(Denial::TooManyDecks(MAX_DECKS).into());
        }
        Ok(())
    }

    pub fn named(&self, name: &str) -> Option<&DeckOption> {
        self.decks.iter().find(|deck| deck.is_named(name))
    }

    /// The name as it is kept. No two decks share one, so that typing it is never ambiguous.
    fn vet_name(&self, id: u32, typed: &str) -> Result<String> {
        let name = plain(typed);
        if fold(&name).is_empty() || name.chars().count() > MAX_DECK_NAME {
            return Err(Denial::BadDeckName(MAX_DECK_NAME).into());
        }
        match self.named(&name) {
            Some(other) if other.own() != Some(id) => Err(Denial::DeckNameTaken(name).into()),
            _ => Ok(name),
        }
    }

    fn unused_id(&self) -> u32 {
        loop {
            let id = rand::random();
            if self.get(Some(DeckChoice::Own(id))).is_err() {
                return id;
            }
        }
    }
}

/// Until they pick one, users are spread over the starters, so that first battles are seldom mirrors.
fn first_deck(user: u64) -> DeckOption {
    let spread = (user >> 22).wrapping_add(user) as usize % Starter::ALL.len();
    DeckOption::starter(Starter::ALL[spread])
}

impl Accounts {
    /// The decks that a user can pick from.
    pub async fn decks(&self, user: u64) -> Result<Vec<DeckOption>> {
        Ok(Collection::new(user, self.store.decks(user).await?, None)?.decks)
    }

    pub async fn collection(&self, user: u64) -> Result<Collection> {
        let default = self.preferences(user).await?.deck;
        Collection::new(user, self.store.decks(user).await?, default)
    }

    /// Saving the same cards under the same name twice gives one deck.
    pub async fn add_deck(&self, user: u64, name: &str, deck: Deck) -> Result<DeckChoice> {
        let (tx, collection) = self.hold_collection(user).await?;
        if let Some(same) = collection.named(name).filter(|same| same.deck == deck) {
            return Ok(same.choice);
        }
        collection.require_room()?;
        let id = collection.unused_id();
        commit_deck(tx, user, id, collection.vet_name(id, name)?, deck).await?;
        Ok(DeckChoice::Own(id))
    }

    pub async fn rename_deck(&self, user: u64, id: u32, name: &str) -> Result<()> {
        let (tx, collection) = self.hold_collection(user).await?;
        let deck = collection.get(Some(DeckChoice::Own(id)))?.deck;
        commit_deck(tx, user, id, collection.vet_name(id, name)?, deck).await
    }

    pub async fn rebuild_deck(&self, user: u64, id: u32, deck: Deck) -> Result<()> {
        let (tx, collection) = self.hold_collection(user).await?;
        let name = &collection.get(Some(DeckChoice::Own(id)))?.name;
        commit_deck(tx, user, id, name.name(Lang::default()), deck).await
    }

    pub async fn delete_deck(&self, user: u64, id: u32) -> Result<()> {
        let (mut tx, _) = self.hold_collection(user).await?;
        tx.delete_deck(user, id).await?;
        Ok(tx.commit().await?)
    }

    pub async fn set_default_deck(&self, user: u64, deck: DeckChoice) -> Result<()> {
        self.collection(user).await?.get(Some(deck))?;
        self.change_preferences(user, |preferences| preferences.deck = Some(deck))
            .await
            .map(drop)
    }

    /// The visitor with the deck that they named, or else their default one.
    pub(in crate::arena) async fn entrant(
        &self,
        visit: &Visit,
        deck: Option<DeckChoice>,
    ) -> Result<Entrant> {
        let collection = self.collection(visit.person.id).await?;
        let DeckOption { name, deck, .. } = collection.get(deck)?.clone();
        Ok(Entrant {
            player: Player::Person(visit.person.clone()),
            deck_name: name,
            deck,
            is_newcomer: self.solo.is_newcomer(visit.person.id).await?,
        })
    }

    /// The collection as it will stay until the transaction ends.
    async fn hold_collection(&self, user: u64) -> Result<(Tx, Collection)> {
        let mut tx = self.store.begin().await?;
        tx.hold_document(DocumentKind::Preferences, user).await?;
        let collection = Collection::new(user, tx.decks(user).await?, None)?;
        Ok((tx, collection))
    }
}

async fn commit_deck(mut tx: Tx, user: u64, id: u32, name: String, deck: Deck) -> Result<()> {
    let cards = serde_json::to_string(&deck)?;
    tx.put_deck(user, &DeckRow { id, name, cards }).await?;
    Ok(tx.commit().await?)
}

//! The deck builder. A deck in the making rides in its controls, so nothing is stored until it is saved.

mod collection;
mod editor;

pub use collection::{collection, confirm_delete, shared};
pub use editor::{Draft, editor, import_form, imported, name_form, rename_form};

use super::Control;
use super::token::{Fields, Token, tokens};
use crate::arena::DeckChoice;
use crate::game::{Card, Cards, Ruleset};
use crate::message::{Button, File};
use crate::render::{DeckSheet, Picture};
use crate::sort::Sort;
use crate::text::{Lang, base32};

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum DeckControl {
        /// A deck; the default one, if none is named.
        Show(deck: Option<DeckChoice>) = "show",
        /// The editor, for one of the user's decks or for a new one.
        Edit(own: Option<u32>, cards: Cards) = "edit",
        /// A menu of cards, by its number. What is ticked in it joins the cards ticked in the others.
        Tick(own: Option<u32>, elsewhere: Cards, menu: u8) = "tick",
        Save(own: u32, cards: Cards) = "save",
        AskName(cards: Cards) = "ask-name",
        Create(cards: Cards) = "create",
        AskRename(own: u32) = "ask-rename",
        Rename(own: u32) = "rename",
        AskImport = "ask-import",
        Import = "import",
        AskDelete(own: u32) = "ask-delete",
        Delete(own: u32) = "delete",
        MakeDefault(deck: DeckChoice) = "default",
        Share(deck: DeckChoice) = "share",
    }
}

/// One bit for each card, by its place in the catalogue.
impl Token for Cards {
    fn write(&self, fields: &mut Vec<String>) {
        fields.push(base32::write(self.map(|card| 1 << card.index()).sum(), 1));
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let bits = base32::read(fields.next()?)?;
        let is_set = |card: &Card| bits >> card.index() & 1 == 1;
        Some(Card::all().filter(is_set).collect())
    }
}

fn button(control: DeckControl, lang: Lang, key: &str) -> Button {
    super::parts::button(Control::Deck(control), lang, key)
}

/// Cheapest first, as the curve beside them runs.
fn by_cost(cards: impl IntoIterator<Item = Card>) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.into_iter().collect();
    cards.order_by_key(|&card| (Ruleset::CURRENT.stats(card).cost, card));
    cards
}

fn sheet(lang: Lang, name: String, cards: Cards) -> File {
    DeckSheet {
        name,
        cards: by_cost(cards),
        ruleset: Ruleset::CURRENT,
        lang,
    }
    .file()
}

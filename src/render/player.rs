//! A player as pictures name and show them.

use std::cmp::Reverse;

use super::Subject;
use super::art::Art;
use super::font::Font;
use super::livery::Livery;
use crate::game::{Card, Deck, Ruleset, Side};
use crate::text::{Lang, tr};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    pub name: String,
    /// Written instead of a name that the font cannot write.
    pub username: String,
    pub deck: String,
    pub portrait: Portrait,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Portrait {
    /// The side's tower, for a player who has shown no card yet.
    #[default]
    Tower,
    Card(Card),
    /// The name of a drawing in `assets/svg/rivals`.
    Rival(&'static str),
}

impl Plate {
    pub(super) fn written_name(&self, lang: Lang) -> String {
        let mut names = [&self.name, &self.username].into_iter();
        let name = names.find_map(|name| Font::Text.legible(name));
        name.unwrap_or_else(|| tr!(lang, "picture-unnamed-player"))
    }

    /// Empty for the players of an example, who have no deck.
    pub(super) fn written_deck(&self, lang: Lang) -> String {
        match self.deck.is_empty() {
            true => String::new(),
            false => written_deck(&self.deck, lang),
        }
    }
}

impl Portrait {
    /// The first of its costliest cards, in the catalogue's order, so that a shuffle does not show.
    pub fn of_deck(deck: Deck, ruleset: Ruleset) -> Portrait {
        let cards = deck.cards().iter().copied();
        let face = cards.min_by_key(|&card| (Reverse(ruleset.stats(card).cost), card));
        face.map_or(Portrait::Tower, Portrait::Card)
    }

    pub(super) fn art(self, side: Side) -> Art {
        match self {
            Portrait::Tower => Livery::of(side).tower,
            Portrait::Card(card) => Subject::Card(card).portrait(),
            Portrait::Rival(id) => Art("rivals", id),
        }
    }
}

pub(super) fn written_deck(name: &str, lang: Lang) -> String {
    let name = Font::Text.legible(name);
    name.unwrap_or_else(|| tr!(lang, "unnamed-deck"))
}

use std::fmt;

use super::catalogue::CATALOGUE;
use super::{Ability, Class};

/// One of the cards. Its numbers depend on the ruleset: see [`Ruleset::stats`](super::Ruleset::stats).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// Every card, in catalogue order. A ruleset has [some of them](super::Ruleset::cards).
    pub fn all() -> impl ExactSizeIterator<Item = Card> + Clone {
        (0..CATALOGUE.len() as u8).map(Card)
    }

    /// The English name in lower case with hyphens.
    pub fn id(self) -> &'static str {
        CATALOGUE[self.index()].id
    }

    /// The card with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Card> {
        Card::all().find(|card| card.id() == id)
    }

    /// The place in the catalogue. It never changes, because cards are only appended.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The card's class.
    pub fn class(self) -> Class {
        CATALOGUE[self.index()].class
    }

    /// The card's ability as first printed. No ruleset has changed one.
    pub fn ability(self) -> &'static Ability {
        &CATALOGUE[self.index()].ability
    }

    /// Whether its ability is one that replaces an attack.
    pub fn has_active(self) -> bool {
        self.ability().is_active()
    }

    /// Whether it moves through enemies, rocks, water and forests.
    pub fn flies(self) -> bool {
        self.ability().gives_flight()
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A set of cards. It iterates in catalogue order, so it tells nothing of how they were drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(u64);

impl Cards {
    /// Whether the card is in the set.
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// Whether the set has no card.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds the card.
    pub fn insert(&mut self, card: Card) {
        self.0 |= 1 << card.0;
    }

    /// Takes the card out.
    pub fn remove(&mut self, card: Card) {
        self.0 &= !(1 << card.0);
    }
}

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let first = (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))?;
        self.remove(first);
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Cards {}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        Cards(cards.into_iter().fold(0, |bits, card| bits | 1 << card.0))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

//! Finds a card or an item by what someone typed: its full or short name in any language, in any
//! letter case, with or without accents, spaces and hyphens.

use std::sync::LazyLock;

use super::{Lang, Named, fold};
use crate::game::{Card, Item};
use crate::sort::Sort;

/// A name less like the typed text than this is no help as a suggestion.
const LIKENESS: f64 = 0.75;
/// More letters than any name has; comparing beyond them would only take time.
const LONGEST: usize = 64;

/// What a name can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Card(Card),
    Item(Item),
}

impl Thing {
    /// The cards in catalogue order, then the items.
    pub fn all() -> impl Iterator<Item = Thing> {
        let items = Item::ALL.iter().copied().map(Thing::Item);
        Card::all().map(Thing::Card).chain(items)
    }

    pub fn card(self) -> Option<Card> {
        match self {
            Thing::Card(card) => Some(card),
            Thing::Item(_) => None,
        }
    }
}

impl Named for Thing {
    fn name(&self, lang: Lang) -> String {
        match self {
            Thing::Card(card) => card.name(lang),
            Thing::Item(item) => item.name(lang),
        }
    }

    fn short_name(&self, lang: Lang) -> String {
        match self {
            Thing::Card(card) => card.short_name(lang),
            Thing::Item(item) => item.short_name(lang),
        }
    }
}

/// Each thing with every spelling that means it.
static SPELLINGS: LazyLock<Vec<(Thing, Vec<String>)>> = LazyLock::new(|| {
    let spellings = |thing: Thing| {
        let names = Lang::ALL.map(|lang| [thing.name(lang), thing.short_name(lang)]);
        let names = names.iter().flatten().map(String::as_str);
        // An item has no short name, so any long word of its name will do.
        let words = (names.clone().flat_map(str::split_whitespace))
            .filter(|word| thing.card().is_none() && word.len() > 3);
        names.chain(words).map(letters).collect()
    };
    Thing::all().map(|t| (t, spellings(t))).collect()
});

/// The card with this name, or else the nearest if any is near.
pub fn find_card(name: &str) -> Result<Card, Option<Card>> {
    find(name, Thing::card)
}

/// The card or item with this name, or else the nearest if any is near.
pub fn find_thing(name: &str) -> Result<Thing, Option<Thing>> {
    find(name, Some)
}

/// What a half-typed name may mean, best first: everything, if nothing is typed yet.
pub fn suggest(typed: &str) -> Vec<Thing> {
    let typed = letters(typed);
    let fit = |spelling: &String| match spelling.find(&typed) {
        Some(0) => 3.0,
        Some(_) => 2.0,
        None => strsim::jaro_winkler(spelling, &typed),
    };
    let mut ranked: Vec<(Thing, f64)> = SPELLINGS
        .iter()
        .map(|(thing, spellings)| (*thing, spellings.iter().map(fit).fold(0.0, f64::max)))
        .collect();
    ranked.order_by(|a, b| b.1.total_cmp(&a.1));
    // Guesses at a misspelling are only offered when no name holds the text.
    let floor = ranked.first().map_or(0.0, |best| best.1);
    let floor = if floor > 1.0 { 2.0 } else { LIKENESS };
    let good = ranked.into_iter().filter(|&(_, fit)| fit >= floor);
    good.map(|(thing, _)| thing).collect()
}

fn find<T>(name: &str, wanted: fn(Thing) -> Option<T>) -> Result<T, Option<T>> {
    let typed = letters(name);
    if typed.is_empty() {
        return Err(None);
    }
    spelt(&typed)
        .and_then(wanted)
        .ok_or_else(|| suggest(name).into_iter().find_map(wanted))
}

/// [`find_card`] without the cost of guessing.
pub(super) fn card_named(name: &str) -> Option<Card> {
    spelt(&letters(name))?.card()
}

/// Whether the text is one of the card's full names with a slip or two.
pub(super) fn resembles(card: Card, text: &str) -> bool {
    let likeness =
        |lang| strsim::normalized_levenshtein(&letters(&card.name(lang)), &letters(text));
    Lang::ALL.into_iter().any(|lang| likeness(lang) >= LIKENESS)
}

fn spelt(letters: &str) -> Option<Thing> {
    let mut all = SPELLINGS.iter();
    let found = all.find(|(_, names)| names.iter().any(|name| name == letters));
    found.map(|&(thing, _)| thing)
}

fn letters(name: &str) -> String {
    let folded = fold(name);
    let letters = folded.chars().filter(|c| c.is_alphanumeric());
    letters.take(LONGEST).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(id: &str) -> Card {
        Card::from_id(id).unwrap()
    }

    #[test]
    fn every_name_means_its_own_thing() {
        for thing in Thing::all() {
            for lang in Lang::ALL {
                assert_eq!(find_thing(&thing.name(lang)), Ok(thing));
                assert_eq!(find_thing(&thing.short_name(lang)), Ok(thing));
            }
        }
    }

    #[test]
    fn case_accents_spaces_and_hyphens_do_not_matter() {
        for name in [
            "GUARDIAN del porton",
            "gate-warden",
            "GateWarden",
            "guardián",
        ] {
            assert_eq!(find_card(name), Ok(card("gate-warden")));
        }
    }

    #[test]
    fn a_slip_gets_the_nearest_name_and_nonsense_gets_none() {
        assert_eq!(find_card("dawn lanser"), Err(Some(card("dawn-lancer"))));
        assert_eq!(find_card("pyro"), Err(Some(card("cinder-pyromancer"))));
        assert_eq!(find_card("qqq"), Err(None));
        assert_eq!(find_card(" - "), Err(None));
    }

    #[test]
    fn suggestions_put_beginnings_first() {
        let found: Vec<_> = suggest("ber").into_iter().filter_map(Thing::card).collect();
        assert_eq!(found, [card("bearskin-berserker")]);
        assert_eq!(suggest("ram")[0], Thing::Card(card("oakhead-ram")));
        assert_eq!(suggest("").len(), Thing::all().count());
    }
}

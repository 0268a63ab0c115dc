//! What a card can show, and what is printed on it.

use super::art::Art;
use crate::game::{Card, Class, Format, Item, Kind, Ruleset};
use crate::text::{self, Lang, Named, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Card(Card),
    Goblin,
    Tower,
    Item(Item),
}

/// A printed number.
pub(super) struct Stat {
    pub icon: Art,
    pub value: u8,
    key: &'static str,
}

impl Stat {
    fn new(icon: &'static str, key: &'static str, value: u8) -> Stat {
        let icon = Art::icon(icon);
        Stat { icon, value, key }
    }

    pub fn name(&self, lang: Lang) -> String {
        tr!(lang, self.key)
    }
}

impl Named for Subject {
    fn name(&self, lang: Lang) -> String {
        match *self {
            Subject::Card(card) => card.name(lang),
            Subject::Goblin => Kind::Goblin.name(lang),
            Subject::Tower => Kind::Tower.name(lang),
            Subject::Item(item) => item.name(lang),
        }
    }

    fn short_name(&self, lang: Lang) -> String {
        match *self {
            Subject::Card(card) => card.short_name(lang),
            Subject::Goblin => Kind::Goblin.short_name(lang),
            Subject::Tower | Subject::Item(_) => self.name(lang),
        }
    }
}

impl Subject {
    pub(super) fn portrait(self) -> Art {
        match self {
            Subject::Card(card) => Art("cards", card.id()),
            Subject::Goblin => Art("cards", "bog-goblin"),
            Subject::Tower => Art("board", "tower-blue"),
            Subject::Item(item) => Art("items", item.id()),
        }
    }

    /// Its portrait's corner and side within a square. A tower's spire oversteps its drawing's box.
    pub(super) fn portrait_in(self, x: i32, y: i32, side: i32) -> (i32, i32, i32) {
        match self {
            Subject::Tower => (x + side / 10, y + side / 5, side * 4 / 5),
            _ => (x, y, side),
        }
    }

    pub(super) fn backdrop(self) -> Art {
        let name = match self {
            Subject::Card(card) => card.class().id(),
            Subject::Tower => Class::Knight.id(),
            Subject::Goblin | Subject::Item(_) => "goblin",
        };
        Art("backdrops", name)
    }

    /// Its class, or what it is instead of a card.
    pub(super) fn family(self, lang: Lang) -> String {
        match self {
            Subject::Card(card) => card.class().name(lang),
            Subject::Goblin => tr!(lang, "picture-family-neutral"),
            Subject::Tower => tr!(lang, "picture-family-building"),
            Subject::Item(_) => tr!(lang, "picture-family-item"),
        }
    }

    pub(super) fn cost(self, ruleset: Ruleset) -> Option<u8> {
        match self {
            Subject::Card(card) => Some(ruleset.stats(card).cost),
            _ => None,
        }
    }

    /// In the order in which they are printed, three to a row.
    pub(super) fn stats(self, ruleset: Ruleset) -> Vec<Stat> {
        let health = |hp| Stat::new("health", "stat-hp", hp);
        let stats = match self {
            Subject::Card(card) => ruleset.stats(card),
            Subject::Goblin => ruleset.goblin(),
            Subject::Tower => return vec![health(ruleset.tower_hp(Format::Standard))],
            Subject::Item(_) => return Vec::new(),
        };
        vec![
            Stat::new("attack", "stat-attack", stats.attack),
            Stat::new("defence", "stat-defence", stats.defence),
            health(stats.hp),
            Stat::new("range", "stat-range", stats.range),
            Stat::new("speed", "stat-speed", stats.speed),
            Stat::new("power", "stat-power", stats.power),
        ]
    }

    pub(super) fn ability_name(self, lang: Lang) -> Option<String> {
        match self {
            Subject::Card(card) => Some(card.ability().name(lang)),
            _ => None,
        }
    }

    pub(super) fn rules(self, lang: Lang, ruleset: Ruleset) -> String {
        match self {
            Subject::Card(card) => text::ability_text(lang, ruleset, card),
            Subject::Goblin => text::goblin_text(lang, ruleset),
            Subject::Tower => text::tower_text(lang, ruleset),
            Subject::Item(item) => text::item_text(lang, item),
        }
    }

    /// "Dawn Lancer (Cost 5)", for lists in alt text.
    pub(super) fn with_cost(self, lang: Lang, ruleset: Ruleset) -> String {
        match self.cost(ruleset) {
            Some(cost) => tr!(
                lang,
                "picture-with-cost",
                name = self.name(lang),
                cost = cost
            ),
            None => self.name(lang),
        }
    }
}

/// The cards' names and costs, for alt text.
pub(super) fn list(cards: &[Card], lang: Lang, ruleset: Ruleset) -> String {
    let describe = |&card| Subject::Card(card).with_cost(lang, ruleset);
    cards.iter().map(describe).collect::<Vec<_>>().join(", ")
}

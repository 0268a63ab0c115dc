use arrayvec::ArrayVec;
use rand::Rng;
use rand::seq::SliceRandom;

use super::{BySide, Card, Deck, Format, Item, Map, Ruleset, Side};

pub(super) type Loot = ArrayVec<Item, { Item::ALL.len() }>;

/// A battle as dealt. It holds every secret and all the chance that there is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    ruleset: Ruleset,
    format: Format,
    map: Map,
    decks: BySide<Deck>,
    loot: Loot,
}

/// Why the parts do not make a battle of their ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SetupError(pub(super) Misfit);

/// Another name for [`SetupError`].
pub type LootError = SetupError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Misfit {
    #[error("the loot must be these items in any order: {}", .0.loot(*.1).map(Item::id).collect::<Vec<_>>().join(" "))]
    Loot(Ruleset, Format),
    #[error("ruleset {number} has no {2:?}", number = .0.number())]
    Card(Ruleset, Side, Card),
    #[error("ruleset {number} has no map called {1:?}", number = .0.number())]
    Map(Ruleset, Map),
}

impl Setup {
    /// The decks (South's first) and the loot exactly as given, top first, on the ruleset's first
    /// map.
    pub fn new(
        ruleset: Ruleset,
        format: Format,
        decks: impl Into<BySide<Deck>>,
        loot: &[Item],
    ) -> Result<Setup, SetupError> {
        let decks = decks.into();
        for side in Side::BOTH {
            let mut cards = decks[side].cards().iter();
            if let Some(&card) = cards.find(|&&card| !ruleset.has_card(card)) {
                return Err(SetupError(Misfit::Card(ruleset, side, card)));
            }
        }
        let items = || ruleset.loot(format);
        if loot.len() != items().count() || !items().all(|item| loot.contains(&item)) {
            return Err(SetupError(Misfit::Loot(ruleset, format)));
        }
        Ok(Setup {
            ruleset,
            format,
            map: ruleset.maps()[0],
            decks,
            loot: loot.iter().copied().collect(),
        })
    }

    /// Shuffles the decks (South's first) and the loot, on the ruleset's first map. A card that
    /// the ruleset lacks can never be summoned.
    pub fn deal(
        ruleset: Ruleset,
        format: Format,
        decks: impl Into<BySide<Deck>>,
        rng: &mut impl Rng,
    ) -> Setup {
        let mut decks = decks.into();
        let mut loot: Loot = ruleset.loot(format).collect();
        for side in Side::BOTH {
            decks[side].0.shuffle(rng);
        }
        loot.shuffle(rng);
        Setup {
            ruleset,
            format,
            map: ruleset.maps()[0],
            decks,
            loot,
        }
    }

    /// The same deal on another of the [ruleset's maps](Ruleset::maps).
    pub fn on(self, map: Map) -> Result<Setup, SetupError> {
        if !self.ruleset.maps().contains(&map) {
            return Err(SetupError(Misfit::Map(self.ruleset, map)));
        }
        Ok(Setup { map, ..self })
    }

    /// The numbers in force.
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The battle's format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The battlefield.
    pub fn map(&self) -> Map {
        self.map
    }

    /// A side's deck, top first.
    pub fn deck(&self, side: Side) -> Deck {
        self.decks[side]
    }

    /// The loot pile, top first.
    pub fn loot(&self) -> &[Item] {
        &self.loot
    }
}

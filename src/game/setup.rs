use arrayvec::ArrayVec;
use rand::Rng;
use rand::seq::SliceRandom;

use super::{BySide, Deck, Format, Item, Ruleset, Side};

pub(super) type Loot = ArrayVec<Item, { Item::ALL.len() }>;

/// A battle as dealt. It holds every secret and all the chance that there is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    ruleset: Ruleset,
    format: Format,
    decks: BySide<Deck>,
    loot: Loot,
}

/// The loot pile is not the format's items, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the loot must be these items in any order: {}", .0.loot().map(Item::id).collect::<Vec<_>>().join(" "))]
pub struct LootError(Format);

impl Setup {
    /// The decks (South's first) and the loot exactly as given, top first.
    pub fn new(
        ruleset: Ruleset,
        format: Format,
        decks: impl Into<BySide<Deck>>,
        loot: &[Item],
    ) -> Result<Setup, LootError> {
        if loot.len() != format.loot().count() || !format.loot().all(|item| loot.contains(&item)) {
            return Err(LootError(format));
        }
        Ok(Setup {
            ruleset,
            format,
            decks: decks.into(),
            loot: loot.iter().copied().collect(),
        })
    }

    /// Shuffles the decks (South's first) and the loot.
    pub fn deal(
        ruleset: Ruleset,
        format: Format,
        decks: impl Into<BySide<Deck>>,
        rng: &mut impl Rng,
    ) -> Setup {
        let mut decks = decks.into();
        let mut loot: Loot = format.loot().collect();
        for side in Side::BOTH {
            decks[side].0.shuffle(rng);
        }
        loot.shuffle(rng);
        Setup {
            ruleset,
            format,
            decks,
            loot,
        }
    }

    /// The numbers in force.
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The battle's format.
    pub fn format(&self) -> Format {
        self.format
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

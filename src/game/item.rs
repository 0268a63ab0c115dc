use super::ability::step;
use super::{Effect, Step, Target};

/// A one-use item, as strong as the Power of the unit that uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Item {
    /// The unit heals.
    HealingDraught,
    /// The unit gains Defence until it next refills.
    IronRune,
    /// The unit gains Attack for this turn.
    Whetstone,
    /// Hits every enemy within 2 of the unit.
    FireFlask,
}

impl Item {
    /// Every item.
    pub const ALL: &[Item] = &[
        Item::HealingDraught,
        Item::IronRune,
        Item::Whetstone,
        Item::FireFlask,
    ];

    /// The English name in lower case with hyphens.
    pub fn id(self) -> &'static str {
        match self {
            Item::HealingDraught => "healing-draught",
            Item::IronRune => "iron-rune",
            Item::Whetstone => "whetstone",
            Item::FireFlask => "fire-flask",
        }
    }

    /// The item with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Item> {
        Item::ALL.iter().copied().find(|item| item.id() == id)
    }

    /// What using it does.
    pub fn step(self) -> Step {
        match self {
            Item::HealingDraught => step(Target::Itself, Effect::Heal),
            Item::IronRune => step(Target::Itself, Effect::Defence),
            Item::Whetstone => step(Target::Itself, Effect::Attack),
            Item::FireFlask => step(Target::EnemiesWithin(2), Effect::Hit(1)),
        }
    }
}

/// A set of items. A battle has one of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Items(u8);

impl Items {
    /// Whether the item is in the set.
    pub fn contains(self, item: Item) -> bool {
        self.0 >> item as u8 & 1 == 1
    }

    /// Whether the set has no item.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The items, in the order of [`Item::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Item> + Clone {
        Item::ALL
            .iter()
            .copied()
            .filter(move |&item| self.contains(item))
    }

    pub(super) fn insert(&mut self, item: Item) {
        self.0 |= 1 << item as u8;
    }

    pub(super) fn remove(&mut self, item: Item) {
        self.0 &= !(1 << item as u8);
    }
}

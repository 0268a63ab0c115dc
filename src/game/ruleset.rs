use super::edition::{self, Edition, Terms};
use super::map::FILED;
use super::{Ability, Card, Format, Item, Map, Side, Stats};

/// Declares each ruleset once, with its edition, so that no list of them can fall behind.
macro_rules! rulesets {
    ($($(#[$doc:meta])* $name:ident => $edition:path,)+) => {
        /// A frozen set of cards, items and numbers. A battle ends on the ruleset that it began with.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Ruleset {
            $($(#[$doc])* $name,)+
        }

        impl Ruleset {
            /// Every ruleset, oldest first.
            pub const ALL: &[Ruleset] = &[$(Ruleset::$name),+];

            fn edition(self) -> &'static Edition {
                match self {
                    $(Ruleset::$name => &$edition,)+
                }
            }
        }
    };
}

rulesets! {
    /// The first numbers.
    One => edition::FIRST,
    /// Weaker towers, other numbers on some cards, and more energy for North in Blitz.
    Two => edition::SECOND,
    /// Battlefields: a choice of maps with water, forests, hills and catapults, and shorter battles.
    Three => edition::THIRD,
}

impl Ruleset {
    /// The ruleset of new battles.
    pub const CURRENT: Ruleset = Ruleset::ALL[Ruleset::ALL.len() - 1];

    /// The number used in records.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The ruleset with that [`number`](Self::number).
    pub fn from_number(number: u8) -> Option<Ruleset> {
        Ruleset::ALL
            .get(usize::from(number.checked_sub(1)?))
            .copied()
    }

    /// The maps on which it is played: one at least.
    pub fn maps(self) -> &'static [Map] {
        match self.has_terrain() {
            true => &FILED,
            false => &[Map::CLASSIC],
        }
    }

    /// Whether it is played on a choice of maps with more than rocks on them.
    pub(crate) fn has_terrain(self) -> bool {
        self >= Ruleset::Three
    }

    /// The Defence that a forest adds at the end of a turn.
    pub(crate) fn forest_defence(self) -> u8 {
        self.edition().forest_defence
    }

    /// What a hill adds to an attack.
    pub(crate) fn hill_attack(self) -> u8 {
        self.edition().hill_attack
    }

    /// A catapult's hit on a tower.
    pub(crate) fn catapult_hit(self) -> u8 {
        self.edition().catapult_hit
    }

    /// The cards that a deck may hold, in catalogue order.
    pub fn cards(self) -> impl ExactSizeIterator<Item = Card> + Clone {
        Card::all().take(self.edition().cards)
    }

    pub(crate) fn has_card(self, card: Card) -> bool {
        card.index() < self.edition().cards
    }

    /// A card's printed numbers.
    pub fn stats(self, card: Card) -> Stats {
        self.edition().faces[card.index()].stats
    }

    /// A card's ability.
    pub(crate) fn ability(self, card: Card) -> &'static Ability {
        self.edition().faces[card.index()].ability
    }

    /// The items of a battle, in the order of [`Item::ALL`].
    pub(crate) fn items(self) -> &'static [Item] {
        self.edition().items
    }

    /// The item that makes up for moving second.
    pub(crate) fn north_item(self, format: Format) -> Option<Item> {
        self.terms(format).north_item
    }

    /// The items of the loot pile, in the order of [`Item::ALL`].
    pub fn loot(self, format: Format) -> impl Iterator<Item = Item> {
        let items = self.items().iter().copied();
        items.filter(move |&item| Some(item) != self.north_item(format))
    }

    /// A goblin's printed numbers.
    pub fn goblin(self) -> Stats {
        Stats::new([0, 4, 3, 0, 1, 0, 0])
    }

    /// A player's energy before their first turn adds to it.
    pub fn starting_energy(self, format: Format, side: Side) -> u16 {
        match side {
            Side::South => 10,
            Side::North => self.terms(format).north_energy,
        }
    }

    /// A tower's full health.
    pub fn tower_hp(self, format: Format) -> u8 {
        self.terms(format).tower_hp
    }

    /// The round after which the tie-break decides.
    pub fn round_limit(self, format: Format) -> u8 {
        self.terms(format).round_limit
    }

    fn terms(self, format: Format) -> &'static Terms {
        match format {
            Format::Standard | Format::Daily => &self.edition().standard,
            Format::Blitz => &self.edition().blitz,
        }
    }
}

impl Format {
    /// The item that makes up for moving second in the first ruleset, and so far in every other.
    pub fn north_item(self) -> Option<Item> {
        Ruleset::One.north_item(self)
    }

    /// The [loot](Ruleset::loot) of the first ruleset, and so far of every other.
    pub fn loot(self) -> impl Iterator<Item = Item> {
        Ruleset::One.loot(self)
    }
}

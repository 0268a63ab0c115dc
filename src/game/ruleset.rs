use std::sync::LazyLock;

use super::catalogue::CATALOGUE;
use super::{Card, Format, Side, Stats};

/// A frozen set of numbers. A battle ends on the ruleset that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ruleset {
    /// The first numbers.
    One,
    /// Weaker towers, other numbers on some cards, and more energy for North in Blitz.
    Two,
}

/// The cards that ruleset 2 changes: cost, HP, Attack, Defence, Range, Speed, Power.
const SECOND_PRINTING: &[(&str, [u8; 7])] = &[
    ("banner-squire", [2, 5, 3, 1, 1, 3, 2]),
    ("dawn-lancer", [5, 8, 4, 2, 1, 4, 2]),
    ("oathbound-paladin", [4, 7, 4, 1, 1, 3, 2]),
    ("gate-warden", [3, 8, 4, 1, 1, 3, 2]),
    ("gryphon-rider", [4, 8, 5, 1, 1, 3, 2]),
    ("bearskin-berserker", [4, 10, 5, 1, 1, 3, 2]),
    ("gale-axeman", [4, 13, 6, 2, 1, 2, 2]),
    ("fjord-reaver", [4, 9, 5, 1, 1, 3, 1]),
    ("rimebeard-jarl", [5, 12, 7, 3, 1, 2, 2]),
    ("nightshade-huntress", [4, 7, 5, 2, 3, 4, 4]),
    ("yew-longbowman", [4, 8, 6, 1, 4, 4, 2]),
    ("wyrmbane-ballista", [4, 7, 6, 1, 5, 3, 4]),
    ("cinder-pyromancer", [3, 7, 4, 1, 3, 3, 6]),
    ("barrow-warlock", [3, 8, 4, 1, 2, 3, 7]),
    ("reckless-apprentice", [2, 6, 4, 1, 2, 3, 6]),
];

static SECOND_STATS: LazyLock<Vec<Stats>> = LazyLock::new(|| {
    let stats = CATALOGUE.iter().map(|entry| {
        let changed = SECOND_PRINTING.iter().find(|(id, _)| *id == entry.id);
        changed.map_or(entry.stats, |&(_, numbers)| Stats::new(numbers))
    });
    stats.collect()
});

impl Ruleset {
    /// The ruleset of new battles.
    pub const CURRENT: Ruleset = Ruleset::Two;
    /// Every ruleset, oldest first.
    pub const ALL: &[Ruleset] = &[Ruleset::One, Ruleset::Two];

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

    /// A card's printed numbers.
    pub fn stats(self, card: Card) -> Stats {
        match self {
            Ruleset::One => CATALOGUE[card.index()].stats,
            Ruleset::Two => SECOND_STATS[card.index()],
        }
    }

    /// A goblin's printed numbers.
    pub fn goblin(self) -> Stats {
        Stats::new([0, 4, 3, 0, 1, 0, 0])
    }

    /// A player's energy before their first turn adds to it.
    pub fn starting_energy(self, format: Format, side: Side) -> u16 {
        match (self, format, side) {
            // Blitz is a race, which South would otherwise win three times in five.
            (Ruleset::Two, Format::Blitz, Side::North) => 14,
            _ => 10,
        }
    }

    /// A tower's full health.
    pub fn tower_hp(self, format: Format) -> u8 {
        match (self, format) {
            (Ruleset::One, Format::Standard | Format::Daily) => 10,
            (Ruleset::Two, Format::Standard | Format::Daily) => 9,
            (_, Format::Blitz) => 4,
        }
    }

    /// The round after which the tie-break decides.
    pub fn round_limit(self, format: Format) -> u8 {
        match format {
            Format::Standard | Format::Daily => 20,
            Format::Blitz => 6,
        }
    }
}

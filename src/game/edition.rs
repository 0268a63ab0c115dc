//! What each ruleset holds, as data. A released edition is never edited.

use super::catalogue::CATALOGUE;
use super::{Ability, Item, Stats};

/// Everything in which one ruleset may differ from another.
pub(super) struct Edition {
    /// It has this many cards from the start of the catalogue, and none that was appended later.
    pub cards: usize,
    /// By [`Card::index`](super::Card::index). A card that it lacks stands as first printed.
    pub faces: Faces,
    pub items: &'static [Item],
    /// For Standard and Daily.
    pub standard: Terms,
    pub blitz: Terms,
    pub forest_defence: u8,
    pub hill_attack: u8,
    pub catapult_hit: u8,
}

/// A card as an edition prints it.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub stats: Stats,
    pub ability: &'static Ability,
}

type Faces = [Face; CATALOGUE.len()];

/// The numbers that depend on the format.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub tower_hp: u8,
    pub round_limit: u8,
    pub north_energy: u16,
    /// The item that makes up for moving second. The others are the loot.
    pub north_item: Option<Item>,
}

pub(super) static FIRST: Edition = Edition {
    cards: 24,
    faces: first_printing(),
    items: &[
        Item::HealingDraught,
        Item::IronRune,
        Item::Whetstone,
        Item::FireFlask,
    ],
    standard: Terms {
        tower_hp: 10,
        round_limit: 20,
        north_energy: 10,
        north_item: Some(Item::HealingDraught),
    },
    blitz: Terms {
        tower_hp: 4,
        round_limit: 6,
        north_energy: 10,
        north_item: None,
    },
    // The classic map has none of these.
    forest_defence: 0,
    hill_attack: 0,
    catapult_hit: 0,
};

pub(super) static SECOND: Edition = Edition {
    faces: reprint(FIRST.faces, SECOND_PRINTING),
    standard: Terms {
        tower_hp: 9,
        ..FIRST.standard
    },
    blitz: Terms {
        // Blitz is a race, which South would otherwise win three times in five.
        north_energy: 14,
        ..FIRST.blitz
    },
    ..FIRST
};

pub(super) static THIRD: Edition = Edition {
    faces: reprint(SECOND.faces, THIRD_PRINTING),
    standard: Terms {
        tower_hp: 10,
        round_limit: 16,
        ..SECOND.standard
    },
    forest_defence: 2,
    hill_attack: 2,
    catapult_hit: 2,
    ..SECOND
};

/// New numbers for some cards: cost, HP, Attack, Defence, Range, Speed, Power.
type Printing = &'static [(&'static str, [u8; 7])];

const SECOND_PRINTING: Printing = &[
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

const THIRD_PRINTING: Printing = &[
    ("banner-squire", [2, 7, 3, 1, 1, 3, 2]),
    ("dawn-lancer", [5, 10, 4, 2, 1, 4, 2]),
    ("oathbound-paladin", [4, 8, 4, 1, 1, 3, 2]),
    ("gate-warden", [3, 11, 4, 1, 1, 3, 2]),
    ("gryphon-rider", [4, 11, 5, 1, 1, 3, 2]),
    ("oakhead-ram", [3, 15, 5, 3, 1, 2, 5]),
    ("bearskin-berserker", [3, 13, 6, 2, 1, 2, 2]),
    ("gale-axeman", [4, 15, 8, 2, 1, 2, 2]),
    ("briar-shieldmaiden", [4, 16, 7, 4, 1, 2, 2]),
    ("fjord-reaver", [4, 14, 7, 2, 1, 2, 1]),
    ("rimebeard-jarl", [4, 13, 7, 3, 1, 2, 2]),
    ("wolfblood-huscarl", [4, 13, 7, 3, 1, 2, 2]),
    ("ironbolt-crossbow", [3, 9, 6, 2, 3, 4, 3]),
    ("nightshade-huntress", [3, 8, 5, 2, 3, 3, 4]),
    ("yew-longbowman", [4, 11, 7, 2, 4, 3, 3]),
    ("marsh-trapper", [3, 9, 5, 2, 3, 4, 3]),
    ("kestrel-ranger", [3, 9, 5, 1, 3, 4, 3]),
    ("wyrmbane-ballista", [4, 9, 6, 2, 5, 3, 4]),
    ("cinder-pyromancer", [3, 7, 4, 1, 3, 4, 6]),
    ("winter-witch", [3, 9, 4, 1, 3, 4, 5]),
    ("thunder-adept", [3, 7, 4, 1, 3, 4, 6]),
    ("barrow-warlock", [3, 10, 4, 2, 2, 3, 7]),
    ("wellspring-healer", [2, 8, 3, 0, 3, 3, 5]),
    ("reckless-apprentice", [2, 5, 4, 1, 2, 4, 6]),
];

const fn first_printing() -> Faces {
    const fn face(index: usize) -> Face {
        Face {
            stats: CATALOGUE[index].stats,
            ability: &CATALOGUE[index].ability,
        }
    }
    let mut faces = [face(0); CATALOGUE.len()];
    let mut index = 1;
    while index < faces.len() {
        faces[index] = face(index);
        index += 1;
    }
    faces
}

/// An id that names no card fails the build.
const fn reprint(mut faces: Faces, mut printing: Printing) -> Faces {
    while let [(id, numbers), rest @ ..] = printing {
        let mut index = 0;
        while !CATALOGUE[index].id.eq_ignore_ascii_case(id) {
            index += 1;
        }
        faces[index].stats = Stats::new(*numbers);
        printing = rest;
    }
    faces
}

//! The opponents of practice. Each is an entry here, its texts in `rivals.ftl` and a portrait.

use std::fmt;

use super::dice::Dice;
use super::mind::Mind;
use super::style::Style;
use super::turn::{self, Strategy};
use crate::game::{Action, Card, Deck, Map, PlayerView};

struct RivalEntry {
    /// Stored in battles and buttons, so it never changes.
    id: &'static str,
    home: &'static str,
    deck: [&'static str; Deck::SIZE],
    mind: Mind,
}

/// Weakest first.
const RIVALS: &[RivalEntry] = &[
    RivalEntry {
        id: "pip-the-squire",
        home: "crossroads",
        deck: [
            "banner-squire",
            "dawn-lancer",
            "oathbound-paladin",
            "gate-warden",
            "oakhead-ram",
            "wellspring-healer",
            "reckless-apprentice",
        ],
        mind: Mind {
            nodes: 1,
            insight: 0.0,
            oversight: 0.8,
            style: Some((Style::Charge, 0.35)),
        },
    },
    RivalEntry {
        id: "grub-the-goblin-chief",
        home: "marsh",
        deck: [
            "fjord-reaver",
            "marsh-trapper",
            "reckless-apprentice",
            "banner-squire",
            "bearskin-berserker",
            "kestrel-ranger",
            "oakhead-ram",
        ],
        mind: Mind {
            nodes: 1,
            insight: 0.0,
            oversight: 0.77,
            style: Some((Style::Sneak, 0.15)),
        },
    },
    RivalEntry {
        id: "sister-maud",
        home: "river",
        deck: [
            "wellspring-healer",
            "gate-warden",
            "oathbound-paladin",
            "briar-shieldmaiden",
            "ironbolt-crossbow",
            "thunder-adept",
            "banner-squire",
        ],
        mind: Mind {
            nodes: 1,
            insight: 0.1,
            oversight: 0.68,
            style: Some((Style::Huddle, 0.08)),
        },
    },
    RivalEntry {
        id: "ragna-redbraid",
        home: "pass",
        deck: [
            "bearskin-berserker",
            "gale-axeman",
            "fjord-reaver",
            "rimebeard-jarl",
            "wolfblood-huscarl",
            "gryphon-rider",
            "marsh-trapper",
        ],
        mind: Mind {
            nodes: 1,
            insight: 0.3,
            oversight: 0.45,
            style: Some((Style::Storm, 0.2)),
        },
    },
    RivalEntry {
        id: "sir-aldous",
        home: "ridge",
        deck: [
            "dawn-lancer",
            "oathbound-paladin",
            "gate-warden",
            "gryphon-rider",
            "wyrmbane-ballista",
            "ironbolt-crossbow",
            "oakhead-ram",
        ],
        mind: Mind {
            nodes: 1,
            insight: 0.6,
            oversight: 0.35,
            style: Some((Style::Siege, 0.3)),
        },
    },
    RivalEntry {
        id: "wren-of-the-wood",
        home: "wood",
        deck: [
            "yew-longbowman",
            "nightshade-huntress",
            "kestrel-ranger",
            "marsh-trapper",
            "ironbolt-crossbow",
            "briar-shieldmaiden",
            "gryphon-rider",
        ],
        mind: Mind {
            nodes: 400,
            insight: 1.0,
            oversight: 0.0,
            style: Some((Style::Cover, 0.15)),
        },
    },
    RivalEntry {
        id: "morwen-the-pale",
        home: "lake",
        deck: [
            "winter-witch",
            "barrow-warlock",
            "cinder-pyromancer",
            "thunder-adept",
            "reckless-apprentice",
            "nightshade-huntress",
            "wolfblood-huscarl",
        ],
        mind: Mind {
            nodes: 1_500,
            insight: 1.0,
            oversight: 0.0,
            style: Some((Style::Hunt, 0.35)),
        },
    },
    RivalEntry {
        id: "the-iron-warlord",
        home: "ruins",
        deck: [
            "rimebeard-jarl",
            "oathbound-paladin",
            "oakhead-ram",
            "ironbolt-crossbow",
            "wyrmbane-ballista",
            "marsh-trapper",
            "cinder-pyromancer",
        ],
        mind: Mind::clear(6_000),
    },
];

/// A computer opponent with a deck, a home and a style. Rivals compare by strength.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rival(usize);

impl Rival {
    /// How many there are.
    pub const COUNT: usize = RIVALS.len();

    /// Every rival, weakest first.
    pub fn all() -> impl ExactSizeIterator<Item = Rival> + DoubleEndedIterator + Clone {
        (0..Rival::COUNT).map(Rival)
    }

    /// The English name in lower case with hyphens.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// The rival with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Rival> {
        Rival::all().find(|rival| rival.id() == id)
    }

    /// The cards that it plays with.
    pub fn deck(self) -> Deck {
        let card = |id| Card::from_id(id).expect("a rival's deck names cards");
        Deck::new(&self.entry().deck.map(card)).expect("a rival's cards are distinct")
    }

    /// The map on which it fights unless another is chosen.
    pub fn home(self) -> Map {
        Map::from_id(self.entry().home).expect("a rival's home is a map")
    }

    /// As [`plan`](super::plan) for a level.
    pub fn plan(self, view: &PlayerView, seed: u64) -> Vec<Action> {
        turn::plan(view, &self, seed)
    }

    pub(super) fn mind(self) -> Mind {
        self.entry().mind
    }

    fn entry(self) -> &'static RivalEntry {
        &RIVALS[self.0]
    }
}

impl Strategy for Rival {
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        self.entry().mind.whole_turn(view, dice)
    }
}

impl fmt::Debug for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

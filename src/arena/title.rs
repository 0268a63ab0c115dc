//! The titles, as data. Each is an entry here and two texts in `titles.ftl`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::deed::Count::*;
use super::deed::Deed;
use super::deed::Feat::*;
use crate::ai::rival::Rival;
use crate::text::{Lang, Named, tr};

struct TitleEntry {
    /// Stored in rows and buttons, so it never changes.
    id: &'static str,
    group: TitleGroup,
    deed: Deed,
    /// A drawing in `assets/svg`, by its folder and its name.
    art: (&'static str, &'static str),
}

/// In each group, roughly the easiest first.
const TITLES: &[TitleEntry] = &[
    TitleEntry {
        id: "first-banner",
        group: TitleGroup::Battles,
        deed: Deed::Count(Wins, 1),
        art: ("cards", "banner-squire"),
    },
    TitleEntry {
        id: "goblin-bane",
        group: TitleGroup::Battles,
        deed: Deed::Count(Goblins, 15),
        art: ("cards", "bog-goblin"),
    },
    TitleEntry {
        id: "lightning-hand",
        group: TitleGroup::Battles,
        deed: Deed::Count(BlitzWins, 5),
        art: ("cards", "thunder-adept"),
    },
    TitleEntry {
        id: "talk-of-the-town",
        group: TitleGroup::Battles,
        deed: Deed::Count(People, 5),
        art: ("cards", "fjord-reaver"),
    },
    TitleEntry {
        id: "wayfarer",
        group: TitleGroup::Battles,
        deed: Deed::Count(Fields, 8),
        art: ("cards", "kestrel-ranger"),
    },
    TitleEntry {
        id: "polymath",
        group: TitleGroup::Battles,
        deed: Deed::Count(Cards, 24),
        art: ("cards", "reckless-apprentice"),
    },
    TitleEntry {
        id: "old-guard",
        group: TitleGroup::Battles,
        deed: Deed::Count(Wins, 25),
        art: ("cards", "oathbound-paladin"),
    },
    TitleEntry {
        id: "living-legend",
        group: TitleGroup::Battles,
        deed: Deed::Count(Wins, 100),
        art: ("cards", "rimebeard-jarl"),
    },
    TitleEntry {
        id: "earthquake",
        group: TitleGroup::Feats,
        deed: Deed::Feat(TowersInOneTurn(2)),
        art: ("cards", "oakhead-ram"),
    },
    TitleEntry {
        id: "hail-of-stones",
        group: TitleGroup::Feats,
        deed: Deed::Feat(LastByCatapult),
        art: ("cards", "wyrmbane-ballista"),
    },
    TitleEntry {
        id: "unbroken-wall",
        group: TitleGroup::Feats,
        deed: Deed::Feat(Unscathed),
        art: ("cards", "gate-warden"),
    },
    TitleEntry {
        id: "twin-blades",
        group: TitleGroup::Feats,
        deed: Deed::Feat(KillsWithOneOrder(2)),
        art: ("cards", "gale-axeman"),
    },
    TitleEntry {
        id: "army-of-one",
        group: TitleGroup::Feats,
        deed: Deed::Feat(AllByOneCard),
        art: ("cards", "bearskin-berserker"),
    },
    TitleEntry {
        id: "gale-force",
        group: TitleGroup::Feats,
        deed: Deed::Feat(TowersByRound(5)),
        art: ("cards", "dawn-lancer"),
    },
    TitleEntry {
        id: "by-a-thread",
        group: TitleGroup::Feats,
        deed: Deed::Feat(LastStand(3)),
        art: ("cards", "briar-shieldmaiden"),
    },
    TitleEntry {
        id: "phoenix",
        group: TitleGroup::Feats,
        deed: Deed::Feat(Comeback(2)),
        art: ("cards", "gryphon-rider"),
    },
    TitleEntry {
        id: "reaper",
        group: TitleGroup::Feats,
        deed: Deed::Feat(KillsWithOneOrder(3)),
        art: ("cards", "cinder-pyromancer"),
    },
    TitleEntry {
        id: "pips-idol",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("pip-the-squire"),
        art: ("rivals", "pip-the-squire"),
    },
    TitleEntry {
        id: "marsh-terror",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("grub-the-goblin-chief"),
        art: ("rivals", "grub-the-goblin-chief"),
    },
    TitleEntry {
        id: "black-sheep",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("sister-maud"),
        art: ("rivals", "sister-maud"),
    },
    TitleEntry {
        id: "tidebreaker",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("ragna-redbraid"),
        art: ("rivals", "ragna-redbraid"),
    },
    TitleEntry {
        id: "flower-of-chivalry",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("sir-aldous"),
        art: ("rivals", "sir-aldous"),
    },
    TitleEntry {
        id: "green-shadow",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("wren-of-the-wood"),
        art: ("rivals", "wren-of-the-wood"),
    },
    TitleEntry {
        id: "dawnbringer",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("morwen-the-pale"),
        art: ("rivals", "morwen-the-pale"),
    },
    TitleEntry {
        id: "ironbreaker",
        group: TitleGroup::Rivals,
        deed: Deed::Beat("the-iron-warlord"),
        art: ("rivals", "the-iron-warlord"),
    },
    TitleEntry {
        id: "unrivalled",
        group: TitleGroup::Rivals,
        deed: Deed::Count(Rivals, Rival::COUNT as u32),
        art: ("cards", "wolfblood-huscarl"),
    },
    TitleEntry {
        id: "keen-eye",
        group: TitleGroup::Puzzles,
        deed: Deed::Count(Streak, 1),
        art: ("cards", "yew-longbowman"),
    },
    TitleEntry {
        id: "steady-flame",
        group: TitleGroup::Puzzles,
        deed: Deed::Count(Streak, 7),
        art: ("items", "fire-flask"),
    },
    TitleEntry {
        id: "oracle",
        group: TitleGroup::Puzzles,
        deed: Deed::Count(Streak, 30),
        art: ("cards", "winter-witch"),
    },
    TitleEntry {
        id: "pathfinder",
        group: TitleGroup::Campaign,
        deed: Deed::Count(Missions, 4),
        art: ("cards", "marsh-trapper"),
    },
    TitleEntry {
        id: "rising-star",
        group: TitleGroup::Campaign,
        deed: Deed::Count(Stars, 24),
        art: ("cards", "wellspring-healer"),
    },
    TitleEntry {
        id: "shield-of-the-realm",
        group: TitleGroup::Campaign,
        deed: Deed::Count(Missions, 16),
        art: ("cards", "ironbolt-crossbow"),
    },
    TitleEntry {
        id: "constellation",
        group: TitleGroup::Campaign,
        deed: Deed::Count(Stars, 48),
        art: ("cards", "barrow-warlock"),
    },
    TitleEntry {
        id: "free-lance",
        group: TitleGroup::Tournaments,
        deed: Deed::Feat(TournamentWin),
        art: ("icons", "attack"),
    },
    TitleEntry {
        id: "laurel-wreath",
        group: TitleGroup::Tournaments,
        deed: Deed::Medal { place: 3, field: 6 },
        art: ("icons", "medal"),
    },
    TitleEntry {
        id: "crown-bearer",
        group: TitleGroup::Tournaments,
        deed: Deed::Medal { place: 1, field: 4 },
        art: ("icons", "crown"),
    },
    TitleEntry {
        id: "dynasty",
        group: TitleGroup::Tournaments,
        deed: Deed::Count(Crowns, 3),
        art: ("icons", "tower-blue"),
    },
];

/// The titles that are shown together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleGroup {
    Battles,
    Feats,
    Rivals,
    Puzzles,
    Campaign,
    Tournaments,
}

impl TitleGroup {
    pub const ALL: &[TitleGroup] = &[
        TitleGroup::Battles,
        TitleGroup::Feats,
        TitleGroup::Rivals,
        TitleGroup::Puzzles,
        TitleGroup::Campaign,
        TitleGroup::Tournaments,
    ];

    pub fn id(self) -> &'static str {
        match self {
            TitleGroup::Battles => "battles",
            TitleGroup::Feats => "feats",
            TitleGroup::Rivals => "rivals",
            TitleGroup::Puzzles => "puzzles",
            TitleGroup::Campaign => "campaign",
            TitleGroup::Tournaments => "tournaments",
        }
    }

    pub fn from_id(id: &str) -> Option<TitleGroup> {
        TitleGroup::ALL
            .iter()
            .copied()
            .find(|group| group.id() == id)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Title(usize);

impl Title {
    pub fn all() -> impl ExactSizeIterator<Item = Title> + Clone {
        (0..TITLES.len()).map(Title)
    }

    pub fn id(self) -> &'static str {
        TITLES[self.0].id
    }

    pub fn from_id(id: &str) -> Option<Title> {
        Title::all().find(|title| title.id() == id)
    }

    pub fn group(self) -> TitleGroup {
        TITLES[self.0].group
    }

    pub fn deed(self) -> Deed {
        TITLES[self.0].deed
    }

    pub fn art(self) -> (&'static str, &'static str) {
        TITLES[self.0].art
    }
}

impl Named for Title {
    fn name(&self, lang: Lang) -> String {
        tr!(lang, format!("title-{}", self.id()))
    }
}

impl fmt::Debug for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A title as it is stored. One that only a later version knows is kept, and not shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TitleId(String);

impl TitleId {
    pub fn title(&self) -> Option<Title> {
        Title::from_id(&self.0)
    }
}

impl From<Title> for TitleId {
    fn from(title: Title) -> TitleId {
        TitleId(title.id().into())
    }
}

//! The cards, as data. Only append: deck codes and stored battles rely on this order and these numbers.
//! A card is played only in the rulesets whose edition counts it.

use super::Class::{Archer, Knight, Mage, Viking};
use super::Condition::{AgainstTower, Distant, Moved, Wounded};
use super::Effect::*;
use super::Target::*;
use super::Trigger::*;
use super::ability::step;
use super::{Ability, Class, Stats};

pub(super) struct Entry {
    pub id: &'static str,
    pub class: Class,
    /// As first printed: cost, HP, Attack, Defence, Range, Speed, Power.
    pub stats: Stats,
    pub ability: Ability,
}

pub(super) static CATALOGUE: &[Entry] = &[
    Entry {
        id: "banner-squire",
        class: Knight,
        stats: Stats::new([2, 5, 3, 1, 1, 3, 1]),
        ability: Ability {
            id: "last-errand",
            trigger: Death,
            steps: &[step(Itself, Energy)],
        },
    },
    Entry {
        id: "dawn-lancer",
        class: Knight,
        stats: Stats::new([5, 9, 4, 2, 1, 4, 2]),
        ability: Ability {
            id: "charge",
            trigger: AttackBonus(Moved(3)),
            steps: &[step(Itself, Attack)],
        },
    },
    Entry {
        id: "oathbound-paladin",
        class: Knight,
        stats: Stats::new([4, 8, 4, 2, 1, 3, 2]),
        ability: Ability {
            id: "shield-bash",
            trigger: Active,
            steps: &[step(Foe, Hit(1)), step(Foe, Stun)],
        },
    },
    Entry {
        id: "gate-warden",
        class: Knight,
        stats: Stats::new([3, 7, 4, 2, 1, 3, 2]),
        ability: Ability {
            id: "shield-wall",
            trigger: EndOfTurn,
            steps: &[step(AlliesWithin(1), Defence)],
        },
    },
    Entry {
        id: "gryphon-rider",
        class: Knight,
        stats: Stats::new([4, 7, 5, 1, 1, 4, 2]),
        ability: Ability {
            id: "skyborne",
            trigger: Passive,
            steps: &[step(Itself, Fly)],
        },
    },
    Entry {
        id: "oakhead-ram",
        class: Knight,
        stats: Stats::new([3, 11, 4, 2, 1, 2, 5]),
        ability: Ability {
            id: "demolish",
            trigger: AttackBonus(AgainstTower),
            steps: &[step(Itself, Attack)],
        },
    },
    Entry {
        id: "bearskin-berserker",
        class: Viking,
        stats: Stats::new([4, 11, 6, 2, 1, 2, 2]),
        ability: Ability {
            id: "fury",
            trigger: AttackBonus(Wounded),
            steps: &[step(Itself, Attack)],
        },
    },
    Entry {
        id: "gale-axeman",
        class: Viking,
        stats: Stats::new([4, 12, 6, 2, 1, 2, 2]),
        ability: Ability {
            id: "whirlwind",
            trigger: AfterAttack,
            steps: &[step(EnemiesWithin(1), Hit(2))],
        },
    },
    Entry {
        id: "briar-shieldmaiden",
        class: Viking,
        stats: Stats::new([4, 10, 6, 3, 1, 2, 1]),
        ability: Ability {
            id: "spiked-shield",
            trigger: Attacked,
            steps: &[step(Foe, PiercingHit)],
        },
    },
    Entry {
        id: "fjord-reaver",
        class: Viking,
        stats: Stats::new([4, 10, 6, 2, 1, 2, 1]),
        ability: Ability {
            id: "plunder",
            trigger: Kill,
            steps: &[step(Itself, Energy)],
        },
    },
    Entry {
        id: "rimebeard-jarl",
        class: Viking,
        stats: Stats::new([5, 12, 7, 3, 1, 2, 1]),
        ability: Ability {
            id: "war-cry",
            trigger: Passive,
            steps: &[step(AlliesWithin(2), Attack)],
        },
    },
    Entry {
        id: "wolfblood-huscarl",
        class: Viking,
        stats: Stats::new([4, 10, 6, 2, 1, 2, 2]),
        ability: Ability {
            id: "bloodlust",
            trigger: AfterAttack,
            steps: &[step(Itself, Heal)],
        },
    },
    Entry {
        id: "ironbolt-crossbow",
        class: Archer,
        stats: Stats::new([3, 8, 6, 2, 3, 4, 3]),
        ability: Ability {
            id: "bodkin",
            trigger: Passive,
            steps: &[step(Itself, Penetration)],
        },
    },
    Entry {
        id: "nightshade-huntress",
        class: Archer,
        stats: Stats::new([4, 8, 5, 2, 3, 4, 4]),
        ability: Ability {
            id: "venom",
            trigger: Passive,
            steps: &[step(Itself, Lethality)],
        },
    },
    Entry {
        id: "yew-longbowman",
        class: Archer,
        stats: Stats::new([4, 8, 6, 1, 4, 4, 3]),
        ability: Ability {
            id: "long-shot",
            trigger: AttackBonus(Distant(3)),
            steps: &[step(Itself, Attack)],
        },
    },
    Entry {
        id: "marsh-trapper",
        class: Archer,
        stats: Stats::new([3, 8, 5, 2, 3, 4, 3]),
        ability: Ability {
            id: "hobble",
            trigger: AfterAttack,
            steps: &[step(Foe, Slow)],
        },
    },
    Entry {
        id: "kestrel-ranger",
        class: Archer,
        stats: Stats::new([3, 7, 5, 1, 3, 4, 3]),
        ability: Ability {
            id: "arcing-shot",
            trigger: Active,
            steps: &[step(Foe, Hit(2))],
        },
    },
    Entry {
        id: "wyrmbane-ballista",
        class: Archer,
        stats: Stats::new([4, 7, 7, 1, 5, 3, 4]),
        ability: Ability {
            id: "skewer",
            trigger: AfterAttack,
            steps: &[step(EnemiesInLine, Hit(1))],
        },
    },
    Entry {
        id: "cinder-pyromancer",
        class: Mage,
        stats: Stats::new([3, 6, 4, 1, 3, 3, 6]),
        ability: Ability {
            id: "fireball",
            trigger: Active,
            steps: &[step(Foe, Hit(1)), step(EnemiesBesideFoe, Hit(1))],
        },
    },
    Entry {
        id: "winter-witch",
        class: Mage,
        stats: Stats::new([3, 7, 4, 1, 3, 3, 5]),
        ability: Ability {
            id: "frost",
            trigger: Active,
            steps: &[step(Foe, Hit(1)), step(Foe, Slow)],
        },
    },
    Entry {
        id: "thunder-adept",
        class: Mage,
        stats: Stats::new([3, 6, 4, 1, 3, 3, 6]),
        ability: Ability {
            id: "lightning",
            trigger: Active,
            steps: &[step(Foe, PiercingHit)],
        },
    },
    Entry {
        id: "barrow-warlock",
        class: Mage,
        stats: Stats::new([3, 7, 4, 1, 2, 3, 7]),
        ability: Ability {
            id: "drain",
            trigger: Active,
            steps: &[step(Foe, Hit(1)), step(Itself, Heal)],
        },
    },
    Entry {
        id: "wellspring-healer",
        class: Mage,
        stats: Stats::new([2, 5, 3, 0, 3, 3, 5]),
        ability: Ability {
            id: "mend",
            trigger: EndOfTurn,
            steps: &[step(MostWoundedAlly, Heal)],
        },
    },
    Entry {
        id: "reckless-apprentice",
        class: Mage,
        stats: Stats::new([2, 5, 4, 1, 2, 3, 6]),
        ability: Ability {
            id: "last-spark",
            trigger: Death,
            steps: &[step(EnemiesWithin(2), Hit(1))],
        },
    },
];

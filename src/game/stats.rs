//! What is printed on a card besides its ability.

/// A family of cards. It has no effect on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Class {
    /// Fast melee units.
    Knight,
    /// Slow, tough melee units.
    Viking,
    /// Fast ranged units.
    Archer,
    /// Frail ranged units with high Power.
    Mage,
}

impl Class {
    /// Every class.
    pub const ALL: &[Class] = &[Class::Knight, Class::Viking, Class::Archer, Class::Mage];

    /// The English name in lower case.
    pub fn id(self) -> &'static str {
        match self {
            Class::Knight => "knight",
            Class::Viking => "viking",
            Class::Archer => "archer",
            Class::Mage => "mage",
        }
    }
}

/// The printed numbers of a card, a goblin or a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stats {
    /// Energy paid to summon it.
    pub cost: u8,
    /// Full health.
    pub hp: u8,
    /// The hit of its attack.
    pub attack: u8,
    /// The barrier that refills at the start of its owner's turn.
    pub defence: u8,
    /// How far it attacks and uses an active ability.
    pub range: u8,
    /// How many steps it moves.
    pub speed: u8,
    /// The strength of its ability and of items.
    pub power: u8,
}

impl Stats {
    /// From the columns of the card table: cost, HP, Attack, Defence, Range, Speed, Power.
    pub(super) const fn new([cost, hp, attack, defence, range, speed, power]: [u8; 7]) -> Stats {
        Stats {
            cost,
            hp,
            attack,
            defence,
            range,
            speed,
            power,
        }
    }

    /// Only a melee unit may move and strike in one order.
    pub fn is_melee(&self) -> bool {
        self.range == 1
    }
}

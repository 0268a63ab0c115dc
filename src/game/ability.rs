//! The vocabulary of abilities and items. Every amount is the unit's Power, P.

/// What a card does beyond its stats: on a trigger, some steps in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ability {
    /// Its English name in lower case with hyphens.
    pub id: &'static str,
    /// When it applies.
    pub trigger: Trigger,
    /// What it does.
    pub steps: &'static [Step],
}

impl Ability {
    pub(crate) fn is_active(&self) -> bool {
        self.trigger == Trigger::Active
    }

    pub(crate) fn gives_flight(&self) -> bool {
        self.steps.iter().any(|step| step.what == Effect::Fly)
    }
}

/// When an ability applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trigger {
    /// Always.
    Passive,
    /// To the unit's own attack, if the condition holds.
    AttackBonus(Condition),
    /// After the unit's attack, if it is still on the board.
    AfterAttack,
    /// When the unit survives an attack from an adjacent square.
    Attacked,
    /// When the unit kills a unit or a goblin.
    Kill,
    /// When the unit dies.
    Death,
    /// At the end of its owner's turn.
    EndOfTurn,
    /// Instead of an attack, every other turn.
    Active,
}

/// What an attack bonus asks of the attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// The order moved the unit at least this far from where it began.
    Moved(u8),
    /// The target is at least this far away.
    Distant(u8),
    /// The target is a tower.
    AgainstTower,
    /// The unit is below full HP.
    Wounded,
}

/// All that a [`Condition`] can ask of an attack.
#[derive(Clone, Copy)]
pub(super) struct Assault {
    pub moved: u8,
    pub distance: u8,
    pub on_tower: bool,
    pub wounded: bool,
}

impl Assault {
    pub fn meets(self, condition: Condition) -> bool {
        match condition {
            Condition::Moved(far) => self.moved >= far,
            Condition::Distant(far) => self.distance >= far,
            Condition::AgainstTower => self.on_tower,
            Condition::Wounded => self.wounded,
        }
    }
}

/// One effect on some pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// Who receives it.
    pub whom: Target,
    /// What they receive.
    pub what: Effect,
}

pub(super) const fn step(whom: Target, what: Effect) -> Step {
    Step { whom, what }
}

/// Who receives an effect. Several pieces receive it in square order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The unit that has the ability or uses the item.
    Itself,
    /// The other party: the unit's target, or its attacker.
    Foe,
    /// Every enemy within this distance, except the foe.
    EnemiesWithin(u8),
    /// Every enemy adjacent to the foe's square.
    EnemiesBesideFoe,
    /// Every other enemy in the foe's direction, within Range and not behind a rock.
    EnemiesInLine,
    /// Every other allied unit within this distance.
    AlliesWithin(u8),
    /// The other allied unit within Range that is missing the most HP.
    MostWoundedAlly,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// A hit for this many times P.
    Hit(u8),
    /// A hit for P that ignores Defence.
    PiercingHit,
    /// Heals P.
    Heal,
    /// P more Attack.
    Attack,
    /// P more Defence, until it next refills.
    Defence,
    /// P energy for the unit's owner.
    Energy,
    /// Attacks ignore P Defence.
    Penetration,
    /// Attacks that wound take P more HP.
    Lethality,
    /// P less Speed in the unit's next turn.
    Slow,
    /// No order in the unit's next turn.
    Stun,
    /// Moves through enemies, rocks, water and forests.
    Fly,
}

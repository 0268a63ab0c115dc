//! A quick estimate of what a unit can hit in its next turn, and how hard.

use crate::game::{
    Ability, Card, Condition, Effect, Piece, PublicView, Side, Square, Squares, Stats, Strike,
    Target, Terrain, Trigger,
};

/// A unit and the squares that it threatens.
#[derive(Clone, Copy)]
pub struct Fighter {
    pub square: Square,
    pub piece: Piece,
    pub card: Card,
    pub stats: Stats,
    pub ability: &'static Ability,
    attacks: Squares,
    /// Those of the attacks that it can make from a hill, and what that adds.
    downhill: Squares,
    hill_bonus: u8,
    casts: Squares,
}

impl Fighter {
    pub fn at(view: &PublicView, square: Square) -> Option<Fighter> {
        let piece = *view.piece(square)?;
        let card = piece.kind.card()?;
        let (ruleset, map) = (view.ruleset(), view.map());
        let (stats, ability) = (ruleset.stats(card), ruleset.ability(card));
        let hills = map.squares(Terrain::Hill);
        // A waiting unit's cooldown drops by 1 before it acts.
        let cooled = piece.cooldown <= u8::from(piece.side != view.to_move());
        let (attacks, downhill, casts) = if !piece.is_ready() {
            (Squares::NONE, Squares::NONE, Squares::NONE)
        } else if stats.is_melee() {
            let stands = view.reach(square) | square.into();
            let around = stands.grown(1);
            (around, (stands & hills).grown(1), around)
        } else {
            let in_range = square.within(stats.range);
            let attacks = in_range & map.sight(square);
            let downhill = if hills.contains(square) {
                attacks
            } else {
                Squares::NONE
            };
            (attacks, downhill, in_range)
        };
        let can_cast = cooled && ability.is_active();
        Some(Fighter {
            square,
            piece,
            card,
            stats,
            ability,
            attacks,
            downhill,
            hill_bonus: ruleset.hill_attack(),
            casts: if can_cast { casts } else { Squares::NONE },
        })
    }

    pub fn threatened(&self) -> Squares {
        self.attacks | self.casts
    }

    pub fn can_cast(&self) -> bool {
        !self.casts.is_empty()
    }

    /// Its best hit on a piece. Defence that it ignores counts as more damage.
    pub fn hit(&self, square: Square, defence: u8, is_tower: bool) -> u8 {
        let by = |with| match with {
            Strike::Attack if self.attacks.contains(square) => {
                let height = self.hill_bonus * u8::from(self.downhill.contains(square));
                self.stats.attack + height + self.attack_bonus(square, defence, is_tower)
            }
            Strike::Ability if self.casts.contains(square) => self.ability_hit(defence),
            _ => 0,
        };
        by(Strike::Attack).max(by(Strike::Ability))
    }

    fn attack_bonus(&self, target: Square, defence: u8, is_tower: bool) -> u8 {
        let ability = self.ability;
        let applies = match ability.trigger {
            Trigger::Passive => true,
            Trigger::AttackBonus(Condition::Moved(far)) => self.square.distance(target) >= far,
            Trigger::AttackBonus(Condition::Distant(far)) => self.square.distance(target) >= far,
            Trigger::AttackBonus(Condition::AgainstTower) => is_tower,
            Trigger::AttackBonus(Condition::Wounded) => self.piece.hp < self.stats.hp,
            _ => false,
        };
        let steps = ability.steps.iter().filter(|_| applies);
        let bonuses = steps.map(|step| match (step.whom, step.what) {
            (Target::Itself, Effect::Attack | Effect::Lethality) => self.stats.power,
            (Target::Itself, Effect::Penetration) => self.stats.power.min(defence),
            _ => 0,
        });
        bonuses.sum()
    }

    /// The hardest hit that its ability deals to any one piece.
    pub fn ability_hit(&self, defence: u8) -> u8 {
        let steps = self.ability.steps.iter();
        let hits = steps.map(|step| match step.what {
            Effect::Hit(times) => times * self.stats.power,
            Effect::PiercingHit => self.stats.power + defence,
            _ => 0,
        });
        hits.max().unwrap_or(0)
    }
}

/// Whether the side's unit on this square can strike something.
pub fn has_target(view: &PublicView, side: Side, unit: Square) -> bool {
    Fighter::at(view, unit).is_some_and(|it| !(it.threatened() & view.enemies(side)).is_empty())
}

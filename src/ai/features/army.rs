//! One player's pieces, and the hits that they threaten and face.

use arrayvec::ArrayVec;

use super::scale::{flag, scaled};
use crate::ai::threat::Fighter;
use crate::game::{Deck, Item, PublicView, Side, Square, Squares};

pub const UNIT_INPUTS: usize = 24;
pub const ARMY_INPUTS: usize = 16;

/// Stands for the distance to something that is not there.
const FAR: u8 = 12;
/// What a typical card costs, and how far from its first row it strikes when summoned.
const SUMMON_COST: u16 = 3;
const SUMMON_REACH: u8 = 4;

/// A unit or tower, and the hits aimed at it.
#[derive(Clone, Copy)]
pub struct Mark {
    pub square: Square,
    pub hp: u8,
    defence: u8,
    total_hit: u8,
    hardest_hit: u8,
}

impl Mark {
    fn at(view: &PublicView, square: Square) -> Option<Mark> {
        view.piece(square).map(|piece| Mark {
            square,
            hp: piece.hp,
            defence: piece.defence,
            total_hit: 0,
            hardest_hit: 0,
        })
    }

    /// Returns the wound that this hit would make by itself.
    fn suffer(&mut self, hit: u8) -> u8 {
        self.total_hit = self.total_hit.saturating_add(hit);
        self.hardest_hit = self.hardest_hit.max(hit);
        self.wound(hit)
    }

    fn wound(&self, hit: u8) -> u8 {
        hit.saturating_sub(self.defence).min(self.hp)
    }

    pub fn is_doomed(&self) -> bool {
        self.wound(self.total_hit) == self.hp
    }
}

/// The most that a unit can do to a unit and to a tower.
#[derive(Clone, Copy, Default)]
struct Prospects {
    unit_wound: u8,
    tower_wound: u8,
}

pub struct Army {
    pub side: Side,
    pub fighters: ArrayVec<Fighter, { Deck::SIZE }>,
    pub bodies: ArrayVec<Mark, { Deck::SIZE }>,
    prospects: [Prospects; Deck::SIZE],
    pub towers: ArrayVec<Mark, 3>,
    pub threatened: Squares,
    /// The energy that it will have in its next turn, and how many cards that may summon.
    energy: u16,
    summons: u8,
}

impl Army {
    pub fn of(view: &PublicView, side: Side) -> Army {
        let (zones, units) = (view.zones(side), view.units(side));
        let energy = zones.energy() + u16::from(view.to_move() != Some(side));
        let cards = zones
            .hand_size()
            .max(u8::from(!zones.graveyard().is_empty()));
        let mut army = Army {
            side,
            fighters: ArrayVec::new(),
            bodies: ArrayVec::new(),
            prospects: Default::default(),
            towers: ArrayVec::new(),
            threatened: Squares::NONE,
            energy,
            summons: (energy / SUMMON_COST).min(cards.into()) as u8,
        };
        for square in units {
            army.fighters.extend(Fighter::at(view, square));
            army.bodies.extend(Mark::at(view, square));
        }
        for square in view.towers(side) {
            army.towers.extend(Mark::at(view, square));
        }
        army
    }

    /// As [`PublicView::standing`], without a second look at the board.
    pub fn standing(&self) -> [u8; 3] {
        [self.towers.len() as u8, hp(&self.towers), hp(&self.bodies)]
    }

    pub fn aim_at(&mut self, enemy: &mut Army) {
        for (fighter, best) in self.fighters.iter().zip(&mut self.prospects) {
            let threatened = fighter.threatened();
            self.threatened |= threatened;
            let exposed = |mark: &&mut Mark| threatened.contains(mark.square);
            for body in enemy.bodies.iter_mut().filter(exposed) {
                let wound = body.suffer(fighter.hit(body.square, body.defence, false));
                best.unit_wound = best.unit_wound.max(wound);
            }
            for tower in enemy.towers.iter_mut().filter(exposed) {
                let wound = tower.suffer(fighter.hit(tower.square, 0, true));
                best.tower_wound = best.tower_wound.max(wound);
            }
        }
    }

    pub fn inputs(&self, view: &PublicView) -> [f32; ARMY_INPUTS] {
        let (zones, towers) = (view.zones(self.side), self.towers.iter());
        let has = |item| flag(zones.pouch().contains(item));
        let tower_wounds = towers.clone().map(|tower| tower.wound(tower.total_hit));
        [
            flag(self.towers.len() >= 2),
            flag(self.towers.len() >= 3),
            scaled(hp(&self.towers), 15),
            scaled(towers.clone().map(|it| it.hp).min().unwrap_or(0), 10),
            scaled(tower_wounds.sum(), 10),
            flag(towers.clone().any(Mark::is_doomed)),
            flag(towers.clone().all(Mark::is_doomed)),
            scaled(self.energy.min(15) as u8, 5),
            scaled(self.summons, 2),
            scaled(zones.hand_size(), 4),
            flag(self.bodies.iter().any(Mark::is_doomed)),
            scaled(hp(&self.bodies), 20),
            has(Item::HealingDraught),
            has(Item::IronRune),
            has(Item::Whetstone),
            has(Item::FireFlask),
        ]
    }

    pub fn unit_inputs(&self, view: &PublicView, index: usize, enemy: &Army) -> [f32; UNIT_INPUTS] {
        let (unit, body) = (&self.fighters[index], &self.bodies[index]);
        let (here, prospects) = (unit.square, self.prospects[index]);
        let nearest = |marks: &[Mark]| {
            let others = marks.iter().filter(|mark| mark.square != here);
            others.fold(FAR, |least, mark| least.min(here.distance(mark.square)))
        };
        let last = Square::PER_ROW - 1;
        let advance = match self.side {
            Side::South => here.rank(),
            Side::North => last - here.rank(),
        };
        let ambush = (SUMMON_REACH + 1).saturating_sub(last - advance).min(2);
        let finishes = |it: &Mark| it.is_doomed() && unit.threatened().contains(it.square);
        let (to_enemy, to_ally) = (nearest(&enemy.bodies), nearest(&self.bodies));
        [
            scaled(body.hp, 8),
            scaled(body.defence, 3),
            scaled(unit.stats.attack, 6),
            scaled(unit.stats.range, 4),
            scaled(unit.piece.slow.min(unit.stats.speed), 3),
            flag(unit.can_cast()),
            flag(unit.piece.stunned),
            scaled(advance, 6),
            scaled(here.file().min(last - here.file()), 4),
            scaled(body.wound(body.total_hit), 6),
            flag(body.is_doomed()),
            flag(body.wound(body.hardest_hit) == body.hp),
            scaled(ambush * enemy.summons.min(2), 2),
            scaled(prospects.unit_wound, 5),
            scaled(prospects.tower_wound, 5),
            flag(enemy.bodies.iter().any(finishes)),
            flag(!(unit.threatened() & view.goblins()).is_empty()),
            scaled(nearest(&enemy.towers), 6),
            scaled(nearest(&self.towers), 6),
            scaled(to_enemy, 6),
            scaled(4u8.saturating_sub(to_enemy), 3),
            scaled(to_ally.min(8), 6),
            flag(to_ally == 1),
            1.0,
        ]
    }
}

fn hp(marks: &[Mark]) -> u8 {
    marks.iter().map(|mark| mark.hp).sum()
}

//! A position at the start of a turn, as numbers near 0 to 1 for the network. All of it is public.

use arrayvec::ArrayVec;

use super::threat::Fighter;
use crate::game::{Card, Deck, Item, PublicView, Side, Square};

pub const UNIT_INPUTS: usize = 24;
const ARMY_INPUTS: usize = 16;
const CLOCK_INPUTS: usize = 8;
pub const BATTLE_INPUTS: usize = 2 * ARMY_INPUTS + CLOCK_INPUTS;

/// Stands for the distance to something that is not there.
const FAR: u8 = 12;
/// What a typical card costs, and how far from its first row it strikes when summoned.
const SUMMON_COST: u16 = 3;
const SUMMON_REACH: u8 = 4;

#[derive(Clone)]
pub struct Features {
    /// The units of the player to move, then the other player's.
    pub units: [ArrayVec<(Card, [f32; UNIT_INPUTS]), { Deck::SIZE }>; 2],
    pub battle: [f32; BATTLE_INPUTS],
}

impl Features {
    pub fn of(view: &PublicView, mover: Side) -> Features {
        let mut first = Army::of(view, mover);
        let mut second = Army::of(view, mover.opponent());
        let standings = [first.standing(), second.standing()];
        first.aim_at(&mut second);
        second.aim_at(&mut first);

        let mut features = Features {
            units: [ArrayVec::new(), ArrayVec::new()],
            battle: [0.0; BATTLE_INPUTS],
        };
        let battle = &mut features.battle;
        battle[..ARMY_INPUTS].copy_from_slice(&first.inputs(view));
        battle[ARMY_INPUTS..2 * ARMY_INPUTS].copy_from_slice(&second.inputs(view));
        battle[2 * ARMY_INPUTS..].copy_from_slice(&clock_inputs(view, mover, standings));
        for (role, (army, enemy)) in [(&first, &second), (&second, &first)].iter().enumerate() {
            for (index, unit) in army.fighters.iter().enumerate() {
                features.units[role].push((unit.card, army.unit_inputs(view, index, enemy)));
            }
        }
        features
    }
}

/// A unit or tower, and the hits aimed at it.
#[derive(Clone, Copy)]
struct Mark {
    square: Square,
    hp: u8,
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

    fn is_doomed(&self) -> bool {
        self.wound(self.total_hit) == self.hp
    }
}

/// The most that a unit can do to a unit and to a tower.
#[derive(Clone, Copy, Default)]
struct Prospects {
    unit_wound: u8,
    tower_wound: u8,
}

struct Army {
    side: Side,
    fighters: ArrayVec<Fighter, { Deck::SIZE }>,
    bodies: ArrayVec<Mark, { Deck::SIZE }>,
    prospects: [Prospects; Deck::SIZE],
    towers: ArrayVec<Mark, 3>,
    /// The energy that it will have in its next turn, and how many cards that may summon.
    energy: u16,
    summons: u8,
}

impl Army {
    fn of(view: &PublicView, side: Side) -> Army {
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
    fn standing(&self) -> [u8; 3] {
        [self.towers.len() as u8, hp(&self.towers), hp(&self.bodies)]
    }

    fn aim_at(&mut self, enemy: &mut Army) {
        for (fighter, best) in self.fighters.iter().zip(&mut self.prospects) {
            let threatened = fighter.threatened();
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

    fn inputs(&self, view: &PublicView) -> [f32; ARMY_INPUTS] {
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

    fn unit_inputs(&self, view: &PublicView, index: usize, enemy: &Army) -> [f32; UNIT_INPUTS] {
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

/// How near the tie-break is, and who would win it.
fn clock_inputs(
    view: &PublicView,
    mover: Side,
    [ours, theirs]: [[u8; 3]; 2],
) -> [f32; CLOCK_INPUTS] {
    let rounds_left = view.round_limit().saturating_sub(view.round());
    let turns_left = 2 * rounds_left + u8::from(mover == Side::South);
    let urgency = 2.0 / (2.0 + f32::from(turns_left));
    let lead = f32::from(ours.cmp(&theirs) as i8);
    let tower_lead = f32::from(ours[..2].cmp(&theirs[..2]) as i8);
    [
        scaled(view.round(), view.round_limit()),
        urgency,
        lead * urgency,
        tower_lead * urgency,
        tower_lead,
        flag(mover == Side::South),
        scaled(view.hp_on(view.goblins()) as u8, 8),
        1.0,
    ]
}

fn hp(marks: &[Mark]) -> u8 {
    marks.iter().map(|mark| mark.hp).sum()
}

fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

fn scaled(value: u8, unit: u8) -> f32 {
    f32::from(value) * (1.0 / f32::from(unit))
}

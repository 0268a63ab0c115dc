//! What the terrain gives one army.

use super::army::Army;
use super::scale::{flag, scaled};
use crate::ai::walk::Walks;
use crate::game::{PublicView, Squares, Terrain};

pub const FOOTING_INPUTS: usize = 12;
pub const SIEGE_INPUTS: usize = 10;

/// A catapult that is further away than this is no nearer for a step.
const FAR: u8 = 9;

pub struct Survey<'a> {
    view: &'a PublicView,
    army: &'a Army,
    enemy: &'a Army,
    catapults: Squares,
    held: Squares,
    vacant: Squares,
    /// To the catapults that the army does not hold.
    to_catapults: Walks,
    to_towers: Walks,
}

impl<'a> Survey<'a> {
    pub fn of(view: &'a PublicView, army: &'a Army, enemy: &'a Army) -> Survey<'a> {
        let (map, units) = (view.map(), view.units(army.side));
        let catapults = map.squares(Terrain::Catapult);
        Survey {
            view,
            army,
            enemy,
            catapults,
            held: catapults & units,
            vacant: catapults - units - view.enemies(army.side),
            to_catapults: Walks::new(map, catapults - units, units),
            to_towers: Walks::new(map, view.towers(enemy.side), units),
        }
    }

    pub fn footing(&self, index: usize) -> [f32; FOOTING_INPUTS] {
        let (unit, body) = (&self.army.fighters[index], &self.army.bodies[index]);
        let (map, here) = (self.view.map(), unit.square);
        let (forests, hills) = (map.squares(Terrain::Forest), map.squares(Terrain::Hill));
        let (fires, steps) = (self.held.contains(here), self.to_catapults.from(here));
        let manned = self.catapults & self.view.units(self.enemy.side);
        let threatens = |squares: Squares| flag(!(unit.threatened() & squares).is_empty());
        [
            flag(fires),
            flag(fires && !body.is_doomed()),
            flag(forests.contains(here)),
            flag(hills.contains(here)),
            scaled(FAR.saturating_sub(steps), 6),
            flag(!self.vacant.is_empty() && steps <= unit.stats.speed),
            threatens(manned),
            threatens(self.vacant),
            threatens(self.held.grown(1)),
            scaled(self.to_towers.from(here), 8),
            scaled(
                (unit.threatened() & self.view.units(self.enemy.side)).len() as u8,
                2,
            ),
            flag(self.enemy.threatened.contains(here)),
        ]
    }

    /// What its catapults will do to the towers.
    pub fn siege(&self) -> [f32; SIEGE_INPUTS] {
        let shot = self.view.ruleset().catapult_hit();
        let crews = self.army.bodies.iter();
        let crews = crews.filter(|body| self.held.contains(body.square));
        let safe = crews.filter(|body| !body.is_doomed()).count() as u8;

        let mut towers = self.enemy.towers.clone();
        let shots = |hp: u8| hp.div_ceil(shot.max(1));
        let needed: u8 = towers.iter().map(|tower| shots(tower.hp)).sum();
        let mut felled = 0;
        for catapult in self.held {
            let standing = towers.iter_mut().filter(|tower| tower.hp > 0);
            if let Some(tower) = standing.min_by_key(|it| it.square.distance(catapult)) {
                tower.hp = tower.hp.saturating_sub(shot);
                felled += u8::from(tower.hp == 0);
            }
        }
        let held = self.held.len() as u8;
        [
            scaled(held, 2),
            scaled(safe, 2),
            scaled(self.vacant.len() as u8, 2),
            scaled(needed, 8),
            scaled(held, needed.max(held).max(1)),
            scaled(safe, needed.max(safe).max(1)),
            flag(felled > 0),
            flag(usize::from(felled) == towers.len()),
            flag(towers.iter().any(|tower| tower.is_doomed())),
            flag(towers.iter().all(|tower| tower.is_doomed())),
        ]
    }
}

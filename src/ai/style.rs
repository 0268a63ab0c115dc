//! What a rival cares for beyond winning.

use super::walk::Walks;
use crate::game::{PublicView, Side, Square, Squares, Terrain};

/// A liking that bends a player's judgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Runs up to the enemy's units.
    Charge,
    /// Creeps along the edges of the field.
    Sneak,
    /// Keeps its units side by side.
    Huddle,
    /// Makes for the towers.
    Storm,
    /// Mans the catapults.
    Siege,
    /// Stands in forests and on hills.
    Cover,
    /// Wounds and kills units.
    Hunt,
}

impl Style {
    /// How much a position is to this liking. One order changes it by about 1 at best.
    pub fn liking(self, view: &PublicView, side: Side) -> f32 {
        let (map, units, enemy) = (view.map(), view.units(side), side.opponent());
        let count = |squares: Squares| squares.len() as f32;
        let life = |pieces: Squares| 0.5 * count(pieces) + 0.15 * f32::from(view.hp_on(pieces));
        let nearness = |goals: Squares| {
            let walks = Walks::new(map, goals, units);
            let each = units.map(move |unit| 9u8.saturating_sub(walks.from(unit)));
            each.map(|steps| f32::from(steps) / 4.0)
        };
        match self {
            Style::Charge => nearness(view.units(enemy)).sum(),
            Style::Sneak => count(units.filter(|&it| is_on_wing(it)).collect()),
            Style::Huddle => count(
                units
                    .filter(|it| !(it.within(1) & units).is_empty())
                    .collect(),
            ),
            Style::Storm => {
                let towers = view.towers(enemy);
                nearness(towers).sum::<f32>() - 1.5 * life(towers)
            }
            Style::Siege => count(units & map.squares(Terrain::Catapult)),
            Style::Cover => {
                count(units & (map.squares(Terrain::Forest) | map.squares(Terrain::Hill)))
            }
            Style::Hunt => -life(view.units(enemy)),
        }
    }
}

/// Whether a square is on one of the two outer files of either side.
pub fn is_on_wing(square: Square) -> bool {
    !(2..Square::PER_ROW - 2).contains(&square.file())
}

//! What tells the sides apart: shape and lightness as well as hue. South is blue and North red.

use super::art::Art;
use super::colour::{CLAY, CREAM, Colour, ICE, INK, MAROON, NAVY, PEACH, SCARLET, SKY, STEEL};
use crate::game::Side;

pub struct Livery {
    pub halo: Colour,
    /// Behind its player's name.
    pub cloth: Colour,
    /// For small print on the cloth.
    pub tint: Colour,
    /// Behind its towers.
    pub floor: Colour,
    pub plinth: Plinth,
    pub emblem: Art,
    pub home_row: Art,
    pub catapult: Art,
    pub tower: Art,
    pub damaged_tower: Art,
    pub ruin: Art,
    pub falling_tower: Art,
    pub tower_icon: Art,
    pub plate: Art,
    pub ribbon: Art,
    pub sky: Art,
    pub origin: Art,
    pub step: Art,
}

/// What a piece stands on, and what can be read against it.
pub struct Plinth {
    pub shape: Art,
    pub digits: Colour,
    pub melee: Art,
    pub ranged: Art,
}

const BLUE: Livery = Livery {
    halo: SKY,
    cloth: NAVY,
    tint: ICE,
    floor: STEEL,
    plinth: Plinth {
        shape: Art("badges", "plinth-blue"),
        digits: INK,
        melee: Art("badges", "melee-blue"),
        ranged: Art("badges", "ranged-blue"),
    },
    emblem: Art("icons", "base-blue"),
    home_row: Art("board", "home-blue"),
    catapult: Art("terrain", "catapult-blue"),
    tower: Art("board", "tower-blue"),
    damaged_tower: Art("board", "tower-blue-damaged"),
    ruin: Art("board", "tower-blue-ruin"),
    falling_tower: Art("scenes", "tower-falls-blue"),
    tower_icon: Art("icons", "tower-blue"),
    plate: Art("frames", "plate-blue"),
    ribbon: Art("frames", "ribbon-blue"),
    sky: Art("scenes", "sky-blue"),
    origin: Art("marks", "origin-blue"),
    step: Art("marks", "step-blue"),
};

const RED: Livery = Livery {
    halo: SCARLET,
    cloth: MAROON,
    tint: PEACH,
    floor: CLAY,
    plinth: Plinth {
        shape: Art("badges", "plinth-red"),
        digits: CREAM,
        melee: Art("badges", "melee-red"),
        ranged: Art("badges", "ranged-red"),
    },
    emblem: Art("icons", "base-red"),
    home_row: Art("board", "home-red"),
    catapult: Art("terrain", "catapult-red"),
    tower: Art("board", "tower-red"),
    damaged_tower: Art("board", "tower-red-damaged"),
    ruin: Art("board", "tower-red-ruin"),
    falling_tower: Art("scenes", "tower-falls-red"),
    tower_icon: Art("icons", "tower-red"),
    plate: Art("frames", "plate-red"),
    ribbon: Art("frames", "ribbon-red"),
    sky: Art("scenes", "sky-red"),
    origin: Art("marks", "origin-red"),
    step: Art("marks", "step-red"),
};

const WILD: Plinth = Plinth {
    shape: Art("badges", "plinth-wild"),
    ..RED.plinth
};

impl Livery {
    pub fn of(side: Side) -> &'static Livery {
        match side {
            Side::South => &BLUE,
            Side::North => &RED,
        }
    }
}

impl Plinth {
    /// A goblin has no side.
    pub fn of(side: Option<Side>) -> &'static Plinth {
        side.map_or(&WILD, |side| &Livery::of(side).plinth)
    }
}

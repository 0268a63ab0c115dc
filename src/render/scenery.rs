//! Which drawing shows what on a map.

use super::art::Art;
use super::livery::Livery;
use crate::game::{Map, Side, Square, Squares, Terrain, Theme};

pub const WHEELS: Art = Art("terrain", "catapult-wheels");

/// A drawing that each theme has its own of.
pub fn themed(map: Map, name: &'static str) -> Art {
    of_theme(map.theme(), name)
}

pub fn of_theme(theme: Theme, name: &'static str) -> Art {
    let folder = match theme {
        Theme::Meadow => "terrain/meadow",
        Theme::Autumn => "terrain/autumn",
        Theme::Snow => "terrain/snow",
        Theme::Ashland => "terrain/ashland",
    };
    Art(folder, name)
}

/// What stands on a square, if anything does. Water lies flat, and is drawn by its shores.
pub fn landmark(map: Map, square: Square) -> Option<Art> {
    match map.terrain(square) {
        Some(Terrain::Rock) => Some(Art("board", "rock")),
        Some(Terrain::Forest) => Some(themed(map, "forest")),
        Some(Terrain::Hill) => Some(themed(map, "hill")),
        Some(Terrain::Catapult) => Some(catapult(None)),
        Some(Terrain::Water) => None,
        None => map.bridges().contains(square).then(|| bridge(map, square)),
    }
}

/// It flies the colours of the side that holds it.
pub fn catapult(holder: Option<Side>) -> Art {
    holder.map_or(Art("terrain", "catapult"), |side| Livery::of(side).catapult)
}

/// Tufts and pebbles on about a quarter of the plain squares, always the same ones.
pub fn decorations(map: Map) -> impl Iterator<Item = (Square, Art)> {
    const KINDS: [&str; 3] = ["decor-1", "decor-2", "decor-3"];
    let homes = Squares::first_row(Side::South) | Squares::first_row(Side::North);
    let seed: u32 = map.id().bytes().map(u32::from).sum();
    (Squares::ALL - homes - map.bridges()).filter_map(move |square| {
        // Squaring keeps them from falling into rows.
        let number = (seed + u32::from(10 * square.rank() + square.file())).wrapping_pow(2);
        let lot = (number.wrapping_mul(0x9e37_79b9) >> 16) as usize % (4 * KINDS.len());
        let kind = KINDS.get(lot).filter(|_| map.terrain(square).is_none())?;
        Some((square, themed(map, kind)))
    })
}

/// A bridge is walked across the water's course, however many squares wide the bridge is.
fn bridge(map: Map, square: Square) -> Art {
    let rank: Squares = Squares::ALL
        .filter(|it| it.rank() == square.rank())
        .collect();
    let widen = |span: Squares, _| span.grown(1) & map.bridges() & rank;
    let span = map.bridges().fold(square.into(), widen);
    if (span.grown(1) & rank & map.squares(Terrain::Water)).is_empty() {
        Art("terrain", "bridge-across")
    } else {
        Art("terrain", "bridge-along")
    }
}

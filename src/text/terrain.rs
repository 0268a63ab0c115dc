//! Maps and their terrain in words, with the ruleset's numbers.

use super::{Lang, Named, tr};
use crate::game::{Map, PublicView, Ruleset, Side, Square, Squares, Terrain};

/// What decides a battle comes first, since the end of a list may be cut.
pub const TERRAINS: [Terrain; Terrain::ALL.len()] = [
    Terrain::Catapult,
    Terrain::Hill,
    Terrain::Forest,
    Terrain::Water,
    Terrain::Rock,
];

/// The kinds of terrain that a map has.
pub fn terrains_of(map: Map) -> impl Iterator<Item = Terrain> {
    let has = move |&terrain: &Terrain| !map.squares(terrain).is_empty();
    TERRAINS.into_iter().filter(has)
}

/// A sentence or two on what a terrain does.
pub fn terrain_text(lang: Lang, ruleset: Ruleset, terrain: Terrain) -> String {
    let key = format!("terrain-{}-text", terrain.id());
    tr!(lang, key, amount = amount(ruleset, terrain))
}

/// "Hill: +2 on attacks": what a unit of `side` gets from standing on the square.
pub fn terrain_effect(lang: Lang, view: &PublicView, side: Side, square: Square) -> Option<String> {
    let terrain = view.map().terrain(square)?;
    let tower = view.catapult_target(side, square)?;
    Some(tr!(
        lang,
        "terrain-effect",
        terrain = terrain.id(),
        amount = amount(view.ruleset(), terrain),
        tower = tower.to_string(),
    ))
}

/// "on a hill": where a piece stands, unless that is plain ground.
pub fn standing_text(lang: Lang, map: Map, square: Square) -> Option<String> {
    let terrain = map.terrain(square)?;
    Some(tr!(lang, "terrain-standing", terrain = terrain.id()))
}

/// "Catapult: e5, f6. Rock: c4, h7."
pub fn terrain_squares(lang: Lang, map: Map) -> String {
    let list = |name: String, squares: Squares| {
        let squares: Vec<String> = squares.map(|square| square.to_string()).collect();
        tr!(
            lang,
            "terrain-squares",
            name = name,
            squares = squares.join(", ")
        )
    };
    let mut lists: Vec<String> = terrains_of(map)
        .map(|terrain| list(terrain.name(lang), map.squares(terrain)))
        .collect();
    if !map.bridges().is_empty() {
        lists.push(list(tr!(lang, "terrain-bridge"), map.bridges()));
    }
    lists.join(" ")
}

fn amount(ruleset: Ruleset, terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Forest => ruleset.forest_defence(),
        Terrain::Hill => ruleset.hill_attack(),
        Terrain::Catapult => ruleset.catapult_hit(),
        Terrain::Rock | Terrain::Water => 0,
    }
}

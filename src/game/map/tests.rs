//! What every map must be.

use super::*;
use crate::game::Ruleset;

fn all() -> impl Iterator<Item = Map> {
    FILED.iter().copied().chain([Map::CLASSIC])
}

fn turned(squares: Squares) -> Squares {
    let last = Square::PER_ROW - 1;
    let opposite = |at: Square| Square::new(last - at.file(), last - at.rank());
    squares.filter_map(opposite).collect()
}

#[test]
fn a_map_is_the_same_turned_by_180_degrees() {
    for map in all() {
        let terrains = Terrain::ALL.iter().map(|&terrain| map.squares(terrain));
        for squares in terrains.chain([map.bridges(), map.goblins()]) {
            assert_eq!(turned(squares), squares, "{map:?}");
        }
        let [south, north] = Side::BOTH.map(|side| map.towers(side));
        assert_eq!(turned(south), north, "{map:?}");
    }
}

#[test]
fn a_first_row_has_three_towers_and_nothing_else() {
    for map in all() {
        for side in Side::BOTH {
            let row = Squares::first_row(side);
            assert_eq!(map.towers(side).len(), 3, "{map:?}");
            assert_eq!(map.towers(side) - row, Squares::NONE, "{map:?}");
            assert_eq!(map.goblins() & row, Squares::NONE, "{map:?}");
            for square in row {
                assert_eq!(map.ground().mark(square), None, "{map:?} {square}");
            }
        }
    }
}

#[test]
fn a_map_has_two_goblins_or_none() {
    for map in all() {
        assert!(matches!(map.goblins().len(), 0 | 2), "{map:?}");
    }
}

#[test]
fn every_square_can_be_walked_to_from_both_first_rows() {
    for map in all() {
        for side in Side::BOTH {
            let step = |seen: Squares, _| seen.grown(1) - map.impassable();
            let walked = Squares::ALL.fold(Squares::first_row(side), step);
            assert_eq!(walked, Squares::ALL - map.impassable(), "{map:?}");
        }
    }
}

#[test]
fn a_map_has_a_name_and_an_idea_of_its_own_in_each_language() {
    let mut seen = Vec::new();
    for map in all() {
        for language in ["en", "es"] {
            for text in [map.name(language), map.idea(language)] {
                assert!(!text.is_empty() && !seen.contains(&text), "{map:?}");
                // The most that an option of a Discord menu holds.
                assert!(text.chars().count() <= 100, "{text}");
                seen.push(text);
            }
        }
        assert_eq!(map.name("fr"), map.name("en"));
    }
}

#[test]
fn ids_are_plain_and_numbers_count_from_one() {
    for (number, map) in (1..).zip(FILED.iter()) {
        let is_plain = |c: char| c.is_ascii_lowercase() || c == '-';
        assert!(
            map.id().chars().all(is_plain) && !map.is_sketch(),
            "{map:?}"
        );
        assert_eq!(fact(map.0.text, "number"), Some(&*number.to_string()));
    }
    assert!(all().all(|map| Map::from_id(map.id()) == Some(map)));
}

#[test]
fn the_maps_use_every_theme_and_terrain() {
    let maps = || Ruleset::Three.maps().iter();
    assert!(maps().len() >= 8);
    for &theme in Theme::ALL {
        assert!(maps().any(|map| map.theme() == theme), "{theme:?}");
    }
    for &terrain in Terrain::ALL {
        let used = maps().any(|map| !map.squares(terrain).is_empty());
        assert!(used, "{terrain:?}");
    }
}

/// A program that knows nothing of maps gets the first, and may rely on the `Squares` constants.
#[test]
fn a_rulesets_first_map_has_the_classic_rocks_towers_and_goblins() {
    for ruleset in Ruleset::ALL {
        let map = ruleset.maps()[0];
        assert_eq!(map.impassable(), Squares::ROCKS);
        assert_eq!(map.goblins(), Squares::GOBLINS);
        assert_eq!(map.towers(Side::South), Squares::towers(Side::South));
        for square in Squares::ALL {
            assert_eq!(map.sight(square), square.sight());
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = FILED[0].0.text;
    for (from, to, cause) in [
        ("theme: meadow", "theme: moon", "\"theme:\" must be"),
        (" 1 | . T", " 1 | T", "rank 1 must have 10 squares"),
        (" 9 |", "19 |", "rank 9 must have 10 squares"),
        (
            " 1 | . T",
            " 1 | RAM T",
            "\"RAM\" on a1 is no part of a map",
        ),
        (" 1 | . T", " 1 | . ~T", "nothing can stand on b1"),
    ] {
        let told = Field::read("bad", &good.replace(from, to)).err();
        assert!(
            told.as_ref().is_some_and(|it| it.starts_with(cause)),
            "{told:?}"
        );
    }
}

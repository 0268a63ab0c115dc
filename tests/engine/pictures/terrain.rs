//! Terrain on the board, a map's own picture, and the ladder of rivals.

use three_towers::game::{Map, Ruleset, Side, Square, Squares, Terrain};
use three_towers::internal::render::{
    Battlefield, Board, Ladder, Marks, Picture, Still, render_svg,
};
use three_towers::internal::text::Lang;
use tiny_skia::Pixmap;

use super::{drawn, fidelity, samples, words, writes};

/// The sample position with last turn's trail, with a unit's orders, and with the threats.
fn boards() -> [Board; 3] {
    samples::terrain_boards("meadow", Lang::English)
}

fn plain() -> Board {
    let [_, _, board] = boards();
    Board {
        marks: Marks::default(),
        ..board
    }
}

/// Whether meadow water covers a point, given from a square's top left corner.
fn is_wet(board: &Board, square: &str, (x, y): (u32, u32)) -> bool {
    let square: Square = square.parse().unwrap();
    let (file, rank) = (u32::from(square.file()), u32::from(square.rank()));
    let (column, row) = match board.bottom {
        Side::South => (file, 9 - rank),
        Side::North => (9 - file, rank),
    };
    let pixels = Pixmap::decode_png(&board.clone().file().bytes()).unwrap();
    let pixel = pixels.pixel(32 + 64 * column + x, 64 + 56 * row + y);
    pixel.is_some_and(|it| it.red() < 90 && it.blue() > 160)
}

#[test]
fn each_theme_has_its_own_ground_and_the_old_rulesets_have_the_meadows() {
    for (theme, title) in samples::THEMES
        .into_iter()
        .zip(["Meadow", "Autumn", "Snow", "Ashland"])
    {
        let [board, ..] = samples::terrain_boards(theme, Lang::English);
        assert_eq!(
            drawn(&board, &format!("{title} ground: two cells by two")),
            25
        );
        assert_eq!(drawn(&board, &format!("{title} forest")), 8);
    }
    let old = &samples::replay()[0];
    assert_eq!(drawn(old, "Meadow ground: two cells by two"), 25);
    assert_eq!(drawn(old, "Rock"), 4);
}

#[test]
fn no_board_of_a_battle_on_any_map_passes_60_kb() {
    for &map in Ruleset::Three.maps() {
        for (step, board) in samples::battle_on(map, Lang::English).iter().enumerate() {
            let bytes = board.scene().png().len();
            assert!(bytes <= 60_000, "{bytes} bytes at step {step} on {map:?}");
        }
    }
}

#[test]
fn the_busiest_board_of_32_battles_keeps_to_60_kb_and_40_db() {
    let battle = samples::random_battle(Map::from_id("wood").unwrap(), 2);
    let scene = samples::played(&battle, Lang::English)[164].scene();
    let png = scene.png();
    assert!(png.len() <= 60_000, "{} bytes", png.len());
    assert!(fidelity::psnr(&png, &render_svg(&scene.svg()).unwrap()) >= 40.0);
}

#[test]
fn water_has_shores_only_towards_land_from_either_side() {
    const LEFT: (u32, u32) = (0, 30);
    const RIGHT: (u32, u32) = (63, 30);
    const TOP: (u32, u32) = (30, 0);
    const BOTTOM: (u32, u32) = (30, 55);
    let wet = |bottom, square| {
        let board = Board { bottom, ..plain() };
        [LEFT, RIGHT, TOP, BOTTOM].map(|point| is_wet(&board, square, point))
    };
    assert_eq!(wet(Side::South, "e6"), [true, false, false, true]);
    assert_eq!(wet(Side::North, "e6"), [false, true, true, false]);
    assert_eq!(wet(Side::South, "a6")[..2], [true, true], "past the edge");
}

#[test]
fn a_bridge_lies_across_its_water() {
    assert_eq!(drawn(&plain(), "Bridge walked along a file"), 2);
    assert_eq!(drawn(&plain(), "Bridge walked along a rank"), 1);
}

#[test]
fn a_catapult_flies_its_holders_colours_and_its_shot_leaves_a_trail() {
    for (title, count) in [
        ("Catapult square, held by blue", 1),
        ("Catapult square, held by red", 1),
        ("Catapult square, neutral", 3),
        ("Wheels of a catapult, in front of whoever stands there", 8),
        ("Meadow forest: the bushes in front of a unit", 3),
    ] {
        assert_eq!(drawn(&plain(), title), count, "{title}");
    }
    let stones = |board| drawn(board, "A catapult's stone in flight, to the right");
    assert_eq!((stones(&boards()[0]), stones(&boards()[1])), (3, 0));
}

#[test]
fn terrain_shows_through_every_mark() {
    let hill = Squares::from("d5".parse::<Square>().unwrap());
    let colours = |marks| {
        let pixels = Pixmap::decode_png(&Board { marks, ..plain() }.scene().png()).unwrap();
        // The top of the hill, and the earth at its foot.
        [(266, 364), (240, 392)].map(|(x, y)| pixels.pixel(x, y))
    };
    let reach = Marks {
        reach: hill,
        ..Marks::default()
    };
    let threats = Marks {
        threats: hill,
        ..Marks::default()
    };
    for marks in [reach, threats] {
        let marked = colours(marks);
        assert_ne!(marked, colours(Marks::default()));
        assert_ne!(marked[0], marked[1]);
    }
}

#[test]
fn a_boards_alt_text_tells_the_terrain_and_who_stands_on_it() {
    let alt = plain().file().alt;
    for told in [
        "HP) on a catapult, Lancer f4 (",
        "HP) in a forest, Squire g3",
        "Catapult: g3, i3, c4, a7, g7.",
        "Bridge: ",
    ] {
        assert!(alt.contains(told), "{told}: {alt}");
    }
}

#[test]
fn the_median_board_of_each_map_is_under_60_kb() {
    for &map in Ruleset::Three.maps() {
        let boards = samples::battle_on(map, Lang::English);
        let size = |board: &Board| board.scene().png().len();
        let mut sizes: Vec<usize> = boards.iter().step_by(20).map(size).collect();
        sizes.sort_unstable();
        assert!(sizes[sizes.len() / 2] < 60_000, "{map:?}: {sizes:?}");
    }
}

#[test]
fn a_maps_picture_shows_its_field_and_its_alt_text_every_square_of_terrain() {
    for &map in Ruleset::Three.maps() {
        let picture = Battlefield {
            map,
            lang: Lang::English,
        };
        assert_eq!(drawn(&picture, "Bog Goblin"), map.goblins().len());
        let alt = picture.file().alt;
        let name = words(&picture)[0].clone();
        assert!(alt.starts_with(&format!("The battlefield {name}")), "{alt}");
        for &terrain in Terrain::ALL {
            let told = |square: Square| alt.contains(&format!(" {square}"));
            assert!(map.squares(terrain).all(told), "{alt}");
        }
    }
}

#[test]
fn the_ladder_shows_each_record_and_marks_the_beaten_and_the_chosen() {
    let ladder = samples::ladder(Lang::English);
    assert_eq!(drawn(&ladder, "Beaten"), 3);
    assert_eq!(drawn(&ladder, "Morwen the Pale"), 1);
    assert!(writes(&ladder, "128 W · 345 L"));
    let told = "3: Sister Maud, 2 wins, 1 loss. \
                4: Ragna Redbraid (selected), not beaten yet, 2 losses. \
                5: Sir Aldous, not beaten yet. ";
    assert!(ladder.alt().contains(told), "{}", ladder.alt());
    let other = Ladder {
        highlighted: 0,
        ..ladder.clone()
    };
    assert_ne!(other.scene(), ladder.scene());
}

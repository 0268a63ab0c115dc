//! The maps, in the order in which a slash command counts them.

use three_towers::game::{Event, Format, Game, Record, Ruleset, Side, Squares, Terrain};

use super::records::record;
use super::{pins, spaced};

#[test]
fn maps_keep_their_places_and_squares() {
    pins::hold("maps.txt", |place| {
        let map = Ruleset::Three.maps()[place.parse::<usize>().unwrap()];
        let towers = map.towers(Side::South) | map.towers(Side::North);
        let pieces = [("towers", towers), ("goblins", map.goblins())];
        let ground = Terrain::ALL.iter().map(|&it| (it.id(), map.squares(it)));
        let parts = pieces.into_iter().chain(ground);
        let parts = parts.filter(|&(_, squares)| squares != Squares::NONE);
        let parts = parts.map(|(name, squares)| format!("{name}: {}", spaced(squares)));
        format!("{} {}", map.id(), spaced(parts))
    });
}

fn events(record: &Record) -> Vec<Event> {
    let mut game = Game::new(record.setup());
    let played = record.actions().iter().map(|&action| game.play(action));
    played.flat_map(Result::unwrap).collect()
}

#[test]
fn the_records_show_every_pinned_map_and_each_terrain_at_work() {
    let names = pins::read("records.txt").into_iter();
    let records: Vec<Record> = names.map(|(name, _)| record(&name)).collect();
    for format in [Format::Standard, Format::Blitz] {
        let records = || records.iter().filter(|it| it.setup().format() == format);
        for map in &Ruleset::Three.maps()[..pins::read("maps.txt").len()] {
            let shown = records().any(|record| record.setup().map() == *map);
            assert!(shown, "{map:?} in {format:?}");
        }
    }
    let events: Vec<Event> = records.iter().flat_map(events).collect();
    assert!(events.iter().any(|it| matches!(it, Event::Sheltered(..))));
    assert!(events.iter().any(|it| matches!(it, Event::HighGround(..))));
    assert!(events.iter().any(|it| matches!(it, Event::Fired(..))));
}

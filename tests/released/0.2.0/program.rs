//! A program written against release 0.2.0, which uses every export that it added to `game`.
//! Never edit it: if it stops compiling or passing, so do other people's programs.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use three_towers::ai::{Level, plan};
use three_towers::game::{
    Action, Card, Ending, Event, Figure, Format, Game, Item, LootError, Map, PublicView, Record,
    Refusal, Ruleset, Setup, SetupError, Side, Square, Squares, Terrain,
};

const DEAL: &str = "\
ruleset: 3
south: dawn-lancer gate-warden banner-squire gryphon-rider wellspring-healer oathbound-paladin wyrmbane-ballista
north: cinder-pyromancer thunder-adept barrow-warlock reckless-apprentice winter-witch oathbound-paladin wolfblood-huscarl
";

fn at(square: &str) -> Square {
    square.parse().unwrap()
}

fn record(format: Format, map: &str, actions: &str) -> Record {
    let loot = Vec::from_iter(Ruleset::Three.loot(format).map(Item::id)).join(" ");
    let format = format.id();
    let text = format!("{DEAL}format: {format}\nmap: {map}\nloot: {loot}\n{actions}");
    text.parse().unwrap()
}

/// What the last action does, after the others.
fn play(map: &str, actions: &str, last: &str) -> Result<Vec<Event>, Refusal> {
    let mut game = record(Format::Standard, map, actions).replay().unwrap();
    game.play(last.parse().unwrap())
}

#[test]
fn types_implement_their_traits() {
    fn plain<T: Copy + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn hashed<T: Hash>() {}
    fn ordered<T: Ord + Hash>() {}
    fn error<T: Error>() {}
    plain::<(Map, Terrain, SetupError)>();
    hashed::<Map>();
    ordered::<Terrain>();
    error::<SetupError>();
    let _: fn(SetupError) -> LootError = |error| error;
}

#[test]
fn signatures_and_variants_are_as_released() {
    let _: fn(Map) -> &'static str = Map::id;
    let _: fn(&str) -> Option<Map> = Map::from_id;
    let _: fn(Map, Square) -> Option<Terrain> = Map::terrain;
    let _: fn(Map, Terrain) -> Squares = Map::squares;
    let _: fn(Map, Side) -> Squares = Map::towers;
    let _: fn(Map) -> Squares = Map::goblins;
    let _: fn(Map, Square) -> Squares = Map::sight;
    let _: fn(Terrain) -> &'static str = Terrain::id;
    let _: fn(Ruleset) -> &'static [Map] = Ruleset::maps;
    let _: fn(Setup, Map) -> Result<Setup, SetupError> = Setup::on;
    let _: fn(&Setup) -> Map = Setup::map;
    let _: fn(&PublicView) -> Map = PublicView::map;
    let _: [fn(Figure, u8) -> Event; 2] = [Event::Sheltered, Event::HighGround];
    let _: fn(Figure, Figure) -> Event = Event::Fired;
    let _: fn(Card) -> Refusal = Refusal::NotInRuleset;
}

#[test]
fn a_ruleset_has_its_cards_and_maps() {
    assert_eq!(Ruleset::from_number(3), Some(Ruleset::Three));
    assert_eq!(Ruleset::Three.cards().clone().len(), 24);
    assert_eq!(Ruleset::Two.maps(), [Map::CLASSIC]);
    assert_eq!(Map::CLASSIC.squares(Terrain::Rock), Squares::ROCKS);
    assert_eq!(Map::CLASSIC.sight(at("c1")), at("c1").sight());

    let lake = Map::from_id("lake").unwrap();
    assert_eq!(lake.terrain(at("d5")), Some(Terrain::Water));
    let deal = record(Format::Standard, "wood", "").setup().clone();
    assert!(deal.clone().on(Map::CLASSIC).is_err());
    let game = Game::new(&deal.on(lake).unwrap());
    assert_eq!(game.public().map(), lake);
    assert_eq!(game.public().goblins(), lake.goblins());
    assert!(!plan(&game.view(Side::South), Level::Squire, 7).is_empty());
}

#[test]
fn terrain_has_its_names_and_effects() {
    use Terrain::{Catapult, Forest, Hill, Rock, Water};
    let released = [Rock, Water, Forest, Hill, Catapult];
    assert!(Terrain::ALL.starts_with(&released));
    let ids = ["rock", "water", "forest", "hill", "catapult"];
    assert_eq!(released.map(Terrain::id), ids);

    let march = |map| play(map, "dawn-lancer@d1", "d1-d5");
    assert_eq!(march("lake"), Err(Refusal::Water(at("d5"))));
    assert_eq!(march("crossroads"), Err(Refusal::BeyondForest(at("d5"))));
    let rest = play("crossroads", "dawn-lancer@d1 d1-d4", "end").unwrap();
    assert!(rest.iter().any(|it| matches!(it, Event::Sheltered(_, 2))));
    let dawn = play("crossroads", "dawn-lancer@j1 j1-j4 end", "end").unwrap();
    assert!(dawn.iter().any(|it| matches!(it, Event::Fired(..))));
}

#[test]
fn only_a_blitz_battle_runs_out_of_time() {
    assert_eq!(play("lake", "", "time-up"), Err(Refusal::NoBattleClock));
    let record = record(Format::Blitz, "lake", "time-up");
    assert_eq!(record.actions(), [Action::TimeUp]);
    let ending = record.replay().unwrap().public().outcome().unwrap().by;
    assert_eq!((ending, ending.id()), (Ending::TimeUp, "time-up"));
}

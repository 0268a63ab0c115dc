use three_towers::game::{Game, Map, Ruleset, Setup, Terrain};
use three_towers::internal::diagram;

use crate::project;
use crate::random::{battle, battles};

#[test]
fn the_opening_board_prints_as_the_map() {
    let is_plain = |setup: &Setup| setup.map() == Map::CLASSIC && setup.loot().len() == 3;
    let record = (0..).map(battle).find(|record| is_plain(record.setup()));
    let text = diagram::print(&Game::new(record.unwrap().setup()));
    let map = "
10 | . t . . . t . . t .
 9 | . . . . . . . . . .
 8 | . . . . . . . . . .
 7 | . . . # . . . # . .
 6 | . . g . . . . . . .
 5 | . . . . . . . g . .
 4 | . . # . . . # . . .
 3 | . . . . . . . . . .
 2 | . . . . . . . . . .
 1 | . T . . T . . . T .
";
    assert!(text.ends_with(map), "{text}");
}

#[test]
fn every_map_opens_as_its_file_draws_it() {
    let ranks = |text: &str| -> Vec<String> {
        let ranks = text.lines().filter(|line| line.contains('|'));
        let cells = ranks.flat_map(str::split_whitespace);
        cells.map(String::from).collect()
    };
    for record in battles(0).filter(|record| record.setup().ruleset() == Ruleset::Three) {
        let file = project(&format!("assets/maps/{}.txt", record.setup().map().id()));
        let printed = diagram::print(&Game::new(record.setup()));
        assert_eq!(
            ranks(&printed),
            ranks(&std::fs::read_to_string(file).unwrap())
        );
    }
}

#[test]
fn a_diagram_without_a_map_draws_its_own_field() {
    let game = diagram::parse("ruleset: 3\ntheme: snow\n2 | # ~ *RAM ^g @ = .").unwrap();
    let map = game.public().map();
    let terrain = |file| map.terrain(format!("{file}2").parse().unwrap());
    let drawn: Vec<Terrain> = ('a'..='j').filter_map(terrain).collect();
    assert_eq!(drawn, Terrain::ALL);
    assert!(!Ruleset::Three.maps().contains(&map));

    let printed = diagram::print(&game);
    assert!(printed.contains("theme: snow\n") && printed.contains("# ~ *RAM ^g @ = ."));
    assert_eq!(diagram::parse(&printed), Ok(game));
}

#[test]
fn a_bad_diagram_is_refused_with_its_cause() {
    for (text, cause) in [
        ("1 | RAM\n2 | dragon", "line 2: \"dragon\" is not a card"),
        ("1 | RAM12", "from 1 to 11"),
        ("1 | T5\nformat: blitz", "from 1 to 4"),
        ("1 | Ram", "all capitals"),
        ("1 | t,stun", "only a unit"),
        ("1 | ram,spent", "no status"),
        ("4 | . . RAM", "c4 is a rock"),
        ("1 | #", "no rock on a1"),
        ("1 | *RAM", "no forest on a1"),
        ("ruleset: 3\n1 | ~RAM", "nothing can stand on a1"),
        ("ruleset: 3\nmap: river\n1 | =", "no bridge on a1"),
        ("ruleset: 3\nmap: river\n5 | .", "a5 is water, written ~"),
        ("ruleset: 3\nmap: moon", "map cannot be"),
        ("ruleset: 3\ntheme: moon", "theme cannot be"),
        ("ruleset: 3\nmap: river\ntheme: snow", "theme cannot be"),
        ("map: river", "no map called river"),
        ("11 | .", "from 1 to 10"),
        ("1 | . . . . . . . . . . .", "10 squares"),
        ("1 | RAM\n1 | T", "twice"),
        ("1 | RAM\nsouth hand: ram", "south has oakhead-ram twice"),
        ("1 | t t t t", "north has too many towers"),
        ("1 | g g g", "too many goblins"),
        ("loot: whetstone\nnorth exile: whetstone", "only one"),
        ("format: blitz\norders: 3", "ended by itself"),
        ("weather: rain", "weather cannot be"),
    ] {
        let told = diagram::parse(text).unwrap_err().to_string();
        assert!(told.contains(cause), "{text}: {told}");
    }
}

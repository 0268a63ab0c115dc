use three_towers::game::Game;
use three_towers::internal::diagram;

use crate::random::battle;

#[test]
fn the_opening_board_prints_as_the_map() {
    let record = (0..).map(battle).find(|r| r.setup().loot().len() == 3);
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

//! A danger mark is the most that a unit could lose: worked cases, and replies played out.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use three_towers::game::{Action, Card, Event, Game, Item, Ruleset, Side, Square, Squares};
use three_towers::internal::danger::{Risk, risk, unsafe_squares};
use three_towers::internal::diagram;

use crate::random::{battle, positions};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// In ruleset 1, whose numbers are frozen.
fn position(rows: &str) -> Game {
    let home = if rows.contains("1 |") { "" } else { "1 | . T" };
    diagram::parse(&format!("10 | . t\n{home}\n{rows}")).unwrap()
}

#[track_caller]
fn assert_loss(rows: &str, unit: &str, loss: u8) {
    let game = position(rows);
    assert_eq!(risk(game.public(), square(unit)).loss, loss, "{rows}");
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let played = worst_reply(&game, square(unit), loss, 3000, rng);
    assert_eq!(played.loss, loss, "as played: {rows}");
}

#[test]
fn a_fireball_reaches_past_its_range_through_a_neighbour() {
    let (far, near) = ("8 | . . . . . RAM", "7 | . . . # . SQUIRE");
    let mage = "4 | . . # . . pyromancer #";
    assert_loss(&[far, near, mage].join("\n"), "f8", 4);
    assert_loss(&[far, mage].join("\n"), "f8", 0);
    let game = position(&[near, mage].join("\n"));
    assert!(unsafe_squares(game.public(), Side::South).contains(square("f8")));
    assert!(!unsafe_squares(game.public(), Side::South).contains(square("f9")));
    assert!(!game.public().threats(Side::South).contains(square("f8")));
}

#[test]
fn attackers_add_up_but_cannot_share_a_square() {
    assert_loss("5 | . . squire . RAM . warden", "e5", 5);
    assert_loss("3 | warden\n2 | . squire\n1 | RAM T", "a1", 2);
}

#[test]
fn defence_is_counted_as_it_will_be() {
    assert_loss("5 | . . squire RAM11/0", "d5", 3);
    assert_loss("5 | . . squire RAM WARDEN", "d5", 0);
    // The goblin takes the Defence first.
    assert_loss("6 | . . g\n5 | . squire RAM", "c5", 4);
}

#[test]
fn a_blocker_that_can_be_killed_is_no_shelter_but_takes_an_order() {
    let guarded = "3 | warden\n2 | SQUIRE1/0\n1 | RAM T";
    assert_loss(guarded, "a1", 0);
    assert_loss(&format!("5 | crossbow\n{guarded}"), "a1", 2);
}

#[test]
fn blitz_allows_three_orders() {
    let ring = "6 | . . . . squire\n5 | . . . warden AXEMAN paladin\n4 | . . # . lancer";
    assert_loss(&format!("format: blitz\n{ring}"), "e5", 10);
    assert!(risk(position(ring).public(), square("e5")).deadly);
}

#[test]
fn items_auras_and_deaths_count() {
    assert_loss("north pouch: whetstone\n5 | . . warden RAM", "d5", 4);
    assert_loss(
        "north pouch: fire-flask\n8 | . . . . witch\n3 | . . . . RAM",
        "e3",
        3,
    );
    assert_loss(
        "8 | . . . . jarl\n5 | . . . . warden\n4 | . . # . RAM",
        "e4",
        3,
    );
    // The Apprentice walks up to the goblin to die of it.
    assert_loss(
        "6 | . . . . . apprentice1\n5 | . . . . . . . g\n4 | . . # . . . # RAM",
        "h4",
        7,
    );
}

#[test]
fn nothing_answers_the_last_turn_or_a_player_out_of_time() {
    assert_loss("round: 20\nturn: north\n5 | . . WARDEN ram", "d5", 0);
    assert_loss(
        "format: blitz\nnorth clock: out\n5 | . . warden RAM",
        "d5",
        0,
    );
}

/// The worst of some replies that the rules play out. It stops early once one reaches `enough`,
/// though never before it has tried to do better.
fn worst_reply(game: &Game, unit: Square, enough: u8, tries: u32, rng: &mut ChaCha8Rng) -> Risk {
    let side = game.public().piece(unit).unwrap().side.unwrap();
    let suffer = |so_far: &mut Risk, events: Vec<Event>| {
        for event in events {
            match event {
                Event::Hit { on, wound, .. } if on.square == unit && on.side == Some(side) => {
                    so_far.loss += wound;
                }
                Event::Died { victim, .. } if victim.square == unit => {
                    so_far.deadly |= victim.side == Some(side);
                }
                _ => {}
            }
        }
    };
    let (mut start, mut first) = (game.clone(), Risk::default());
    if start.public().to_move() == Some(side) {
        suffer(&mut first, start.play(Action::EndTurn).unwrap());
    }
    let pouch = start.public().zones(side.opponent()).pouch();
    let (mut worst, mut best_line) = (first, Vec::<Action>::new());
    for tried in 0..tries {
        if worst.loss >= enough && tried >= tries / 8 {
            break;
        }
        let (mut game, mut so_far, mut line) = (start.clone(), first, Vec::new());
        // Half of the tries go on from a part of the best line so far.
        let mut known = best_line.clone();
        known.retain(|_| tried % 2 == 1 && rng.random_ratio(3, 4));
        known.reverse();
        let quiet_start = rng.random_ratio(1, 3);
        while game.public().to_move() == Some(side.opponent()) {
            let weight = |action: &Action| {
                let stand = action.stand().map_or(0, |stand| stand.distance(unit));
                match *action {
                    Action::Summon(..) => 0,
                    Action::UseItem(item, _) if !pouch.contains(item) => 0,
                    Action::UseItem(Item::Whetstone | Item::FireFlask, _) => 60,
                    Action::Strike { target, .. } if target == unit => 300,
                    Action::Strike { .. } => 60,
                    Action::Move { .. } if stand <= 3 => 6,
                    Action::EndTurn => 10,
                    _ => 1,
                }
            };
            let mut legal = game.legal_actions();
            if quiet_start && line.is_empty() {
                legal.retain(|it| !matches!(it, Action::Strike { target, .. } if *target == unit));
            }
            let follows = !(quiet_start && line.is_empty());
            let again = known.pop_if(|_| follows).filter(|it| legal.contains(it));
            let action = again.unwrap_or_else(|| *legal.choose_weighted(rng, weight).unwrap());
            suffer(&mut so_far, game.play(action).unwrap());
            line.extend((action != Action::EndTurn).then_some(action));
        }
        if so_far.loss >= worst.loss {
            (worst, best_line) = (so_far, line);
        }
    }
    worst
}

/// A crowd of wounded pieces in a corner of any ground, where blockers and chains are common.
fn skirmish(rng: &mut ChaCha8Rng) -> Game {
    loop {
        let ruleset = *Ruleset::ALL.choose(rng).unwrap();
        let mut cells = vec![[""; 10].map(|_| String::new()); 10];
        let mut free: Vec<Square> = square("e6").within(3).collect();
        free.shuffle(rng);
        let mut put = |text: String| {
            let at = free.pop().unwrap();
            cells[usize::from(at.rank())][usize::from(at.file())] = text;
        };
        let terrain = ruleset == Ruleset::Three;
        for side in Side::BOTH {
            let mut cards: Vec<Card> = ruleset.cards().collect();
            cards.shuffle(rng);
            // The cards with which chains are made are there more often than the others.
            let chains = [
                "reckless-apprentice",
                "briar-shieldmaiden",
                "rimebeard-jarl",
            ];
            let favoured = *chains.choose(rng).unwrap();
            cards.sort_by_key(|card| card.id() != favoured);
            let skipped = usize::from(rng.random_bool(0.4));
            for card in cards.iter().skip(skipped).take(rng.random_range(1..=4)) {
                let full = ruleset.stats(*card).hp;
                let hp = *[1, 2, full / 2, full, full].choose(rng).unwrap();
                let name = card.id().rsplit('-').next().unwrap();
                let name = match side {
                    Side::South => name.to_uppercase(),
                    Side::North => name.into(),
                };
                let ground = ["", "", "", "*", "^"].choose(rng).filter(|_| terrain);
                let status = ["", "", "", "", "", ",stun", ",slow2"].choose(rng).unwrap();
                put(format!("{}{name}{hp}{status}", ground.unwrap_or(&"")));
            }
        }
        for _ in 0..rng.random_range(0..=2) {
            put("g".into());
        }
        for _ in 0..rng.random_range(0..=8) * usize::from(terrain) {
            put(["#", "~", "~", "*", "^"].choose(rng).unwrap().to_string());
        }
        (cells[0][1], cells[9][1]) = ("T".into(), "t".into());
        let format = ["standard", "standard", "blitz"].choose(rng).unwrap();
        let pouch = ["iron-rune", "iron-rune", "whetstone", "fire-flask"]
            .choose(rng)
            .unwrap();
        let number = ruleset.number();
        let mut text = format!("ruleset: {number}\nformat: {format}\nnorth pouch: {pouch}\n");
        for (rank, row) in (1..).zip(&cells) {
            let row = row.iter().map(|it| if it.is_empty() { "." } else { it });
            text += &format!("{rank} | {}\n", Vec::from_iter(row).join(" "));
        }
        if let Ok(game) = diagram::parse(&text) {
            return game;
        }
    }
}

/// Returns how many of the marks a reply reached exactly, and how many there were.
fn play_out(games: impl Iterator<Item = Game>, tries: u32, rng: &mut ChaCha8Rng) -> (u32, u32) {
    let (mut exact, mut marked) = (0, 0);
    for game in games.filter(|game| game.public().outcome().is_none()) {
        let view = game.public();
        let all = view.units(Side::South) | view.units(Side::North);
        let in_reach = |&unit: &Square| {
            let side = view.piece(unit).unwrap().side.unwrap();
            // A player who is out of time has no next turn, and is shown no marks.
            !view.zones(side).is_out_of_time()
                && unit.within(7) & view.units(side.opponent()) != Squares::NONE
        };
        let Some(&unit) = Vec::from_iter(all.filter(in_reach)).choose(rng) else {
            continue;
        };
        let mark = risk(view, unit);
        let played = worst_reply(&game, unit, mark.loss, tries, rng);
        assert!(
            played.loss <= mark.loss && (mark.deadly || !played.deadly),
            "{unit} is marked {mark:?} and suffers {played:?} in\n{}",
            diagram::print(&game)
        );
        marked += u32::from(mark.loss > 0);
        exact += u32::from(mark.loss > 0 && played == mark);
    }
    (exact, marked)
}

fn assert_sound_and_tight(battles: u64, skirmishes: usize, tries: u32) {
    let (rng, dealer) = (
        &mut ChaCha8Rng::seed_from_u64(1),
        &mut ChaCha8Rng::seed_from_u64(2),
    );
    let played = (0..battles).flat_map(|seed| positions(&battle(seed)).into_iter().step_by(9));
    let crowded = std::iter::repeat_with(|| skirmish(dealer)).take(skirmishes);
    let results = [
        ("battles", play_out(played, tries, rng)),
        ("skirmishes", play_out(crowded, tries, rng)),
    ];
    for (name, (exact, marked)) in results {
        println!("{name}: a reply reached {exact} of {marked} marks exactly");
        assert!(
            marked > 50 && exact * 10 >= marked * 9,
            "{exact} of {marked}"
        );
    }
}

#[test]
fn no_reply_does_more_than_the_mark_and_most_marks_are_reached() {
    assert_sound_and_tight(20, 400, 160);
}

#[test]
#[ignore = "it takes minutes; its output is the figure in docs/developers/balance.md"]
fn nor_does_one_among_many_more() {
    assert_sound_and_tight(100, 4000, 400);
}

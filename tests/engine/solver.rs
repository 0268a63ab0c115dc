//! The win-this-turn solver, against plain enumeration and the solved set.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use three_towers::ai::Level;
use three_towers::game::{Card, Format, Game, Ruleset, Side};
use three_towers::internal::ai::{Solution, has_won, solve};
use three_towers::internal::diagram;
use three_towers::internal::lab::{Player, Wins};

fn solution(position: &str, nodes: u32) -> Solution {
    solve(&diagram::parse(position).unwrap().view(Side::South), nodes)
}

fn win(actions: &str) -> Solution {
    Solution::Win(actions.split(' ').map(|it| it.parse().unwrap()).collect())
}

#[test]
fn it_clears_the_way_and_leaves_out_needless_actions() {
    let position = "
        10 | t9
         9 | witch1
         8 | . . . . . . . . JARL healer
         7 | RAM
         6 | CROSSBOW1
         1 | T";
    assert_eq!(solution(position, 10_000), win("a6xa9 a7-a9xa10"));
    assert_eq!(solution(position, 1), Solution::Unknown);
}

#[test]
fn a_win_never_counts_on_loot() {
    let board = "10 | t7\n9 | . WARLOCK,spent\n6 | . . g1\n5 | . . RAM\n1 | T";
    let looting = format!("loot: fire-flask\nnorth exile: whetstone iron-rune\n{board}");
    assert_eq!(solution(&looting, 10_000), Solution::NoWin);
    let holding = format!("south pouch: fire-flask\n{board}");
    assert_eq!(solution(&holding, 10_000), win("fire-flask@b9"));
}

#[test]
fn a_win_may_need_a_hill() {
    let melee = "ruleset: 3\n10 | . t7\n9 | . ^\n8 | . RIDER\n1 | T";
    let attack = Ruleset::Three
        .stats(Card::from_id("gryphon-rider").unwrap())
        .attack;
    let melee = melee.replace("t7", &format!("t{}", attack + 1));
    assert_eq!(solution(&melee, 10_000), win("b8-b9xb10"));
    assert_eq!(solution(&melee.replace('^', "."), 10_000), Solution::NoWin);
}

#[test]
fn a_catapult_wins_this_turn_only_if_the_opponent_cannot_answer() {
    let board = "ruleset: 3\nformat: blitz\n10 | . t1\n5 | . @\n4 | . RAM\n1 | T";
    assert_eq!(solution(board, 10_000), Solution::NoWin);
    let unanswered = format!("north clock: out\n{board}");
    assert_eq!(solution(&unanswered, 10_000), win("b4-b5 end"));
}

/// The solver's bound on damage leaves out the hand.
#[test]
fn no_card_strikes_a_tower_in_the_turn_of_its_summon() {
    const BETWEEN_FIRST_ROWS: u8 = 9;
    const WIDEST_SPLASH: u8 = 2;
    for ruleset in Ruleset::ALL {
        for stats in Card::all().map(|card| ruleset.stats(card)) {
            assert!(stats.speed.max(stats.range) + WIDEST_SPLASH < BETWEEN_FIRST_ROWS);
        }
    }
}

/// Two attackers and two defenders of any cards, crowded round the last tower. `ground` holds
/// the marks of terrain that squares off the first row may have.
fn skirmish(header: &str, tower_hp: RangeInclusive<u8>, ground: &[&str], dice: &mut Dice) -> Game {
    let mut cards: Vec<Card> = Ruleset::One.cards().collect();
    cards.shuffle(dice);
    let mut cells = vec![".".to_string(); 11];
    for (index, card) in cards[..4].iter().enumerate() {
        let name = card.id().rsplit('-').next().unwrap();
        let name = if index < 2 {
            name.to_uppercase()
        } else {
            name.into()
        };
        cells[index] = format!("{name}{}", dice.random_range(1..=4));
    }
    cells.shuffle(dice);
    cells.insert(0, format!("t{}", dice.random_range(tower_hp)));
    for cell in &mut cells[4..] {
        match (ground.choose(dice), cell.as_str()) {
            (None | Some(&""), _) => {}
            (Some(mark), ".") => *cell = mark.to_string(),
            (Some(&("~" | "#")), _) => {}
            (Some(mark), _) => cell.insert_str(0, mark),
        }
    }
    let item = ["whetstone", "fire-flask", "iron-rune"]
        .choose(dice)
        .unwrap();
    let ranks = (8..=10).rev().zip(cells.chunks(4));
    let rows: String = ranks
        .map(|(rank, row)| format!("{rank} | {}\n", row.join(" ")))
        .collect();
    diagram::parse(&format!("{header}\nsouth pouch: {item}\n{rows}1 | T")).unwrap()
}

fn wins_by_enumeration(game: &Game, seen: &mut HashSet<Game>) -> bool {
    if game.public().to_move() != Some(Side::South) || game.public().round() > 1 {
        return has_won(game.public(), Some(Side::South));
    }
    seen.insert(game.clone())
        && game.legal_actions().into_iter().any(|action| {
            let mut next = game.clone();
            next.apply(action).unwrap();
            wins_by_enumeration(&next, seen)
        })
}

#[test]
fn it_agrees_with_trying_everything() {
    agrees_with_enumeration("ruleset: 1", 5..=10, &[]);
}

#[test]
fn it_agrees_with_trying_everything_on_terrain() {
    let full = |format| Ruleset::Three.tower_hp(format)..=Ruleset::Three.tower_hp(format);
    let ground = ["", "", "^", "^", "*", "@", "~", "#"];
    agrees_with_enumeration("ruleset: 3", full(Format::Standard), &ground);
    let unanswered = "ruleset: 3\nformat: blitz\norders: 2\nnorth clock: out";
    agrees_with_enumeration(unanswered, full(Format::Blitz), &["", "#", "*", "@"]);
}

fn agrees_with_enumeration(header: &str, tower_hp: RangeInclusive<u8>, ground: &[&str]) {
    let mut dice = Dice::seed_from_u64(1);
    let mut wins = 0;
    for _ in 0..200 {
        let game = skirmish(header, tower_hp.clone(), ground, &mut dice);
        let solved = matches!(solve(&game.view(Side::South), u32::MAX), Solution::Win(_));
        let expected = wins_by_enumeration(&game, &mut HashSet::new());
        assert_eq!(solved, expected, "{}", diagram::print(&game));
        wins += u32::from(solved);
    }
    assert!((40..190).contains(&wins), "{wins}");
}

#[test]
fn the_warlord_wins_a_sample_of_the_solved_set() {
    let text = std::fs::read_to_string(crate::project("tests/engine/wins.txt"));
    let Wins(set) = text.unwrap().parse().unwrap();
    assert!(!set.is_empty());
    for win in set.iter().take(30) {
        let found = win.is_found_by(Player::Level(Level::Warlord), 1);
        assert!(found, "{}", diagram::print(&win.game));
    }
}

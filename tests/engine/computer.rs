//! The computer player: what it may know, that it repeats, and that its turns are legal.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use three_towers::ai::{Level, plan};
use three_towers::game::{
    Action, Card, Event, Format, Game, Item, Map, Ruleset, Setup, Side, Squares, Starter, Terrain,
};
use three_towers::internal::ai::{Rival, play_turn};
use three_towers::internal::diagram;
use three_towers::internal::lab::{Player, Pool, Series, turn_starts};

const KNIGHT: Player = Player::Level(Level::Knight);

pub fn series(format: Format, players: [Player; 2], games: u32) -> Series {
    Series {
        ruleset: Ruleset::CURRENT,
        format,
        map: None,
        seed: 1,
        games,
        players,
        pool: Pool::Mixed,
        decks: [None; 2],
        swap_sides: false,
    }
}

fn positions(format: Format) -> Vec<(Game, Side)> {
    turn_starts(&series(format, [KNIGHT; 2], 1).battle(0).record)
}

/// South can kill a goblin and a tower, so its turn both loots and draws.
fn with_secrets(secrets: &str) -> Game {
    let board = "
        round: 19
        south hand: squire
        10 | . t2 . . . t . . t .
         9 | . RAM
         6 | . . g2
         5 | . . LANCER
         1 | . T . . T . . . T .";
    diagram::parse(&format!("{secrets}\n{board}")).unwrap()
}

#[test]
fn secrets_do_not_change_a_plan() {
    let one = with_secrets(
        "south library: witch jarl\nnorth hand: adept warden\nnorth library: ranger healer
         loot: whetstone fire-flask iron-rune",
    );
    let other = with_secrets(
        "south library: jarl witch\nnorth hand: axeman healer\nnorth library: rider adept
         loot: iron-rune whetstone fire-flask",
    );
    for &level in Level::ALL {
        let [one, other] = [&one, &other].map(|game| plan(&game.view(Side::South), level, 5));
        assert_eq!(one, other, "{level:?}");
    }
}

#[test]
fn a_plan_stops_at_the_first_draw_or_loot() {
    let mut game = with_secrets("south library: witch jarl\nloot: whetstone fire-flask");
    let mut stops = 0;
    while game.public().to_move() == Some(Side::South) {
        let actions = plan(&game.view(Side::South), Level::Squire, 1);
        for (number, &action) in (1..).zip(&actions) {
            let reveals = game.play(action).unwrap().iter().any(Event::reveals);
            let stop = reveals || action == Action::EndTurn;
            assert_eq!(stop, number == actions.len(), "{actions:?}");
            stops += u32::from(reveals);
        }
    }
    assert_eq!(stops, 2);
}

#[test]
fn only_the_player_to_move_has_a_plan() {
    let mut game = with_secrets("");
    for &level in Level::ALL {
        assert_eq!(plan(&game.view(Side::North), level, 1), []);
    }
    game.play(Action::Draw).unwrap();
    assert_eq!(plan(&game.view(Side::South), Level::Warlord, 1), []);
}

#[test]
fn an_imagined_game_looks_the_same_and_draws_its_secrets_by_lot() {
    for (game, side) in [Format::Standard, Format::Blitz]
        .into_iter()
        .flat_map(positions)
    {
        let view = game.view(side);
        let [one, other] = [1, 2].map(|seed| view.imagine(&mut Dice::seed_from_u64(seed)));
        assert_eq!(one.view(side), view);
        let enemy = side.opponent();
        let sizes = |game: &Game| (game.hand(enemy).len(), game.library(enemy).len());
        assert_eq!(sizes(&one), sizes(&game));
        let loot = |game: &Game| {
            Item::ALL
                .iter()
                .map(|it| game.loot().contains(it))
                .collect()
        };
        let (imagined, real): (Vec<_>, Vec<_>) = (loot(&one), loot(&game));
        assert_eq!(imagined, real);
        assert!(game.hand(enemy).len() < 4 || one.hand(enemy) != other.hand(enemy));
    }
}

#[test]
fn the_seed_decides_the_turn() {
    let positions = positions(Format::Standard);
    for level in [Level::Random, Level::Squire, Level::Knight] {
        let varies = |(game, side): &(Game, Side)| {
            let plans = || [1, 2, 3, 4, 5, 6].map(|seed| plan(&game.view(*side), level, seed));
            let first = plans();
            assert_eq!(first, plans(), "{level:?}");
            first.iter().any(|turn| *turn != first[0])
        };
        assert!(positions.iter().any(varies), "{level:?}");
    }
}

#[test]
fn every_player_finishes_legal_games_in_every_format_with_every_card() {
    let [random, squire] = [Level::Random, Level::Squire].map(Player::Level);
    let pairs = [
        [random, squire],
        [KNIGHT, Player::Rush],
        [Player::Turtle, Player::Search(300)],
    ];
    let mut unplayed: Vec<Card> = Card::all().collect();
    for (seed, &format) in (1..).zip(Format::ALL) {
        for (number, players) in (0..9).zip(pairs.iter().cycle()) {
            let games = Series {
                seed,
                ..series(format, *players, 9)
            };
            let battle = games.battle(number);
            let replayed = battle.record.replay().unwrap();
            assert_eq!(replayed.public().outcome(), Some(battle.outcome));
            for action in battle.record.actions() {
                unplayed.retain(|card| !matches!(action, Action::Summon(it, _) if it == card));
            }
        }
    }
    assert_eq!(unplayed, []);
}

/// South's turns on a map against an opponent who only ends theirs.
fn unopposed(player: Player, map: Map) -> Vec<Game> {
    let (decks, mut dice) = ([Starter::Greenwood.deck(); 2], Dice::seed_from_u64(1));
    let setup = Setup::deal(Ruleset::Three, Format::Standard, decks, &mut dice);
    let (mut game, mut after_turns) = (Game::new(&setup.on(map).unwrap()), Vec::new());
    while game.public().to_move().is_some() {
        play_turn(&mut game, &player, 1);
        game.apply(Action::EndTurn).ok();
        after_turns.push(game.clone());
    }
    after_turns
}

#[test]
fn the_simple_players_keep_to_their_idea_on_every_map() {
    for &map in Ruleset::Three.maps() {
        for player in [Player::Rush, Player::Novice, Player::Level(Level::Squire)] {
            let end = unopposed(player, map).pop().unwrap();
            assert_eq!(
                end.public().towers(Side::North).len(),
                0,
                "{player} on {map:?}"
            );
        }
        let units = |game: &Game| game.public().units(Side::South);
        let home = Squares::first_row(Side::South).grown(2);
        let turtle = unopposed(Player::Turtle, map);
        assert!(
            turtle.iter().all(|it| (units(it) - home).is_empty()),
            "{map:?}"
        );

        let catapults = map.squares(Terrain::Catapult);
        let sitter = unopposed(Player::Sitter, map);
        let manned = |game: &Game| (units(game) & catapults).len();
        assert!(
            sitter.iter().map(manned).max() >= Some(catapults.len().min(2)),
            "{map:?}"
        );
    }
}

#[test]
fn the_warlord_unseats_the_crew_that_would_take_its_last_tower() {
    let position = "ruleset: 3
        10 | . t . . . t . . t .
         9 | . . . . . . . . . .
         7 | . witch1 . . . . . . . .
         5 | . LANCER . . @adept2
         1 | . T2";
    let mut game = diagram::parse(position).unwrap();
    play_turn(&mut game, &Player::Search(500), 1);
    assert_eq!(game.public().to_move(), Some(Side::North));
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in [
        [Level::Squire, Level::Random],
        [Level::Knight, Level::Squire],
    ] {
        let games = Series {
            swap_sides: true,
            ..series(Format::Standard, pair.map(Player::Level), 10)
        };
        let won = |&number: &u32| games.battle(number).won(games.seat(number)) == Some(true);
        assert!((0..games.games).filter(won).count() >= 7, "{pair:?}");
    }
}

/// A refactoring leaves this number alone. A change of play needs new figures in the docs.
#[test]
fn seeded_self_play_has_its_signature() {
    let mut text = String::new();
    for (format, nodes) in [(Format::Standard, 500), (Format::Blitz, 4000)] {
        let players = [Player::Level(Level::Squire), Player::Search(nodes)];
        let games = Series {
            ruleset: Ruleset::Two,
            ..series(format, players, 1)
        };
        let record = games.battle(0).record;
        text.extend(record.actions().iter().map(Action::to_string));
    }
    let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    assert_eq!(text.bytes().fold(0x811c_9dc5, fnv), 2_977_082_109);
}

/// The same for ruleset 3: two rivals who judge by different means, and the search at two depths.
#[test]
fn seeded_self_play_on_terrain_has_its_signature() {
    let rival = |id| Player::Rival(Rival::from_id(id).unwrap());
    let mut text = String::new();
    for (format, players) in [
        (
            Format::Standard,
            [rival("sister-maud"), rival("sir-aldous")],
        ),
        (
            Format::Standard,
            [Player::Level(Level::Squire), Player::Search(500)],
        ),
        (Format::Blitz, [KNIGHT, Player::Search(1500)]),
    ] {
        let games = Series {
            ruleset: Ruleset::Three,
            ..series(format, players, 2)
        };
        for number in 0..games.games {
            text.extend(
                games
                    .battle(number)
                    .record
                    .actions()
                    .iter()
                    .map(Action::to_string),
            );
        }
    }
    let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    assert_eq!(text.bytes().fold(0x811c_9dc5, fnv), 835_498_300);
}

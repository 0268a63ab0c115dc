//! Boards of recorded and drawn battles, for the tests, the benchmark and the examples.

mod gallery;

use std::fs;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use three_towers::game::{
    Action, BySide, Event, Format, Game, Map, Record, Ruleset, Setup, Side, Square, Starter,
};
use three_towers::internal::diagram;
use three_towers::internal::render::{Board, Danger, LastTurn, Marks, Plate, Portrait, Step};
use three_towers::internal::text::{Lang, Named};

pub use gallery::*;

const LONG_BATTLES: [&str; 4] = [
    "standard-three-towers",
    "standard-round-limit-more-towers",
    "daily-three-towers",
    "daily-round-limit-tower-hp",
];

pub fn plate(side: Side, lang: Lang) -> Plate {
    let (name, deck) = match side {
        Side::South => ("South Player", Starter::Crown),
        Side::North => ("North Player", Starter::Raiders),
    };
    Plate {
        name: name.into(),
        username: side.id().into(),
        deck: deck.name(lang),
        portrait: match side {
            Side::South => Portrait::of_deck(deck.deck(), Ruleset::Two),
            Side::North => Portrait::Rival("ragna-redbraid"),
        },
    }
}

/// The panel's board before each action of a recorded battle, and then the final position.
pub fn battle(name: &str, lang: Lang) -> Vec<Board> {
    played(&record(name), lang)
}

fn record(name: &str) -> Record {
    let path = format!("{}/tests/records/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap().parse().unwrap()
}

/// The same for a [`random_battle`].
pub fn battle_on(map: Map, lang: Lang) -> Vec<Board> {
    played(&random_battle(map, 1), lang)
}

/// A battle of random actions, where a player ends a turn only when there is little else to do.
pub fn random_battle(map: Map, seed: u64) -> Record {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let decks = [Starter::Crown.deck(), Starter::Raiders.deck()];
    let setup = Setup::deal(Ruleset::Three, Format::Standard, decks, &mut rng);
    let setup = setup.on(map).unwrap();
    let (mut game, mut actions) = (Game::new(&setup), Vec::new());
    // Random walkers would stay at home, so they are drawn to terrain and to the middle.
    let urge = |action: &Action| match (action, action.stand()) {
        (Action::Strike { .. } | Action::Summon(..), _) => 60,
        (Action::Move { .. }, Some(to)) if map.terrain(to).is_some() => 60,
        (Action::Move { .. }, Some(to)) if (3..7).contains(&to.rank()) => 10,
        _ => 1,
    };
    while let Ok(&action) = game.legal_actions().choose_weighted(&mut rng, urge) {
        game.apply(action).unwrap();
        actions.push(action);
    }
    Record::new(setup, actions)
}

/// Each turn of a battle, to be animated.
pub fn turns(record: &Record, lang: Lang) -> Vec<LastTurn> {
    let mut game = Game::new(record.setup());
    let mut turns: Vec<LastTurn> = Vec::new();
    for &action in record.actions() {
        let (side, round) = (game.public().to_move().unwrap(), game.public().round());
        if turns.last().is_none_or(|turn| turn.side != side) {
            turns.push(LastTurn {
                start: watched(board(&game, Marks::default(), &[], lang)),
                steps: Vec::new(),
                side,
                round,
            });
        }
        let (events, view) = (game.play(action).unwrap(), game.public().clone());
        turns.last_mut().unwrap().steps.push(Step { events, view });
    }
    turns
}

/// Every board of a battle on each map.
pub fn battlefields(lang: Lang) -> Vec<Board> {
    let maps = Ruleset::Three.maps().iter();
    maps.flat_map(|&map| battle_on(map, lang)).collect()
}

pub fn played(record: &Record, lang: Lang) -> Vec<Board> {
    let mut game = Game::new(record.setup());
    let (mut last_turn, mut this_turn) = (Vec::new(), Vec::new());
    let mut boards = Vec::new();
    for &action in record.actions() {
        let trail = if this_turn.is_empty() {
            &last_turn
        } else {
            &this_turn
        };
        boards.push(board(&game, marks(&game, action), trail, lang));
        this_turn.extend(game.play(action).unwrap());
        if this_turn
            .iter()
            .any(|event| matches!(event, Event::TurnBegan(..)))
        {
            last_turn = std::mem::take(&mut this_turn);
        }
    }
    boards.push(board(&game, Marks::default(), &this_turn, lang));
    boards
}

/// Every board of four long battles.
pub fn boards(lang: Lang) -> Vec<Board> {
    LONG_BATTLES
        .iter()
        .flat_map(|name| battle(name, lang))
        .collect()
}

/// A hundred steps of one battle, as a spectator sees them.
pub fn replay() -> Vec<Board> {
    let boards = battle(LONG_BATTLES[0], Lang::English).into_iter();
    boards.map(watched).take(100).collect()
}

/// The first hundred frames of a [`random_battle`], in which few towers fall.
pub fn replay_on(map: Map) -> Vec<Board> {
    frames(&random_battle(map, 1))[..100].to_vec()
}

/// A whole battle between two computer players, with its falling towers.
pub fn recorded_replay_on(map: Map) -> Vec<Board> {
    frames(&record(&format!("ruleset-3/standard-{}", map.id())))
}

/// Each has the trail of one action, as in a replay.
pub fn frames(record: &Record) -> Vec<Board> {
    let mut game = Game::new(record.setup());
    let mut frames = vec![board(&game, Marks::default(), &[], Lang::English)];
    for &action in record.actions() {
        let trail = game.play(action).unwrap();
        frames.push(board(&game, Marks::default(), &trail, Lang::English));
    }
    frames.into_iter().map(watched).collect()
}

pub fn watched(board: Board) -> Board {
    Board {
        bottom: Side::South,
        viewer: None,
        marks: Marks::default(),
        ..board
    }
}

fn board(game: &Game, marks: Marks, trail: &[Event], lang: Lang) -> Board {
    let viewer = game.public().to_move();
    Board {
        view: game.public().clone(),
        bottom: viewer.unwrap_or(Side::South),
        viewer,
        plates: BySide::from_fn(|side| plate(side, lang)),
        marks,
        trail: trail.to_vec(),
        lang,
    }
}

/// What a player sees just before choosing the action.
fn marks(game: &Game, action: Action) -> Marks {
    let view = game.public();
    let side = view.to_move().unwrap();
    let reach = match (action, action.orders()) {
        (Action::Summon(..), _) => view.summon_squares(side),
        (_, Some(from)) => view.reach(from),
        _ => return Marks::default(),
    };
    let orders = game.legal_actions().into_iter();
    let targets = orders
        .filter(|order| matches!(order, Action::Strike { .. }) && order.orders() == action.orders())
        .filter_map(|order| {
            game.view(side)
                .forecast(order)
                .unwrap()
                .harms()
                .first()
                .copied()
        });
    // The numbers are made up: they only have to be of every kind.
    let danger = |square: Square| Danger {
        square,
        loss: 2 + square.file() % 4,
        deadly: square.file() % 4 == 3,
    };
    let exposed = (reach | view.units(side)) & view.threats(side);
    Marks {
        selected: action.orders(),
        reach,
        dangers: exposed.map(danger).collect(),
        targets: targets.collect(),
        ..Marks::default()
    }
}

pub const THEMES: [&str; 4] = ["meadow", "autumn", "snow", "ashland"];

/// Each terrain empty, and with a unit of each side on it. North is to move.
const EVERY_TERRAIN: &str = "
    ruleset: 3
    round: 5
    turn: north

    10 | .  t . .       .       t         .        . t     .
     9 | *  * . .       .       .         ^        . .     huscarl
     8 | .  . # .       ~       =         ~        . ^jarl .
     7 | @g . . *witch  .       .         @axeman  . .     *
     6 | ~  ~ = ~       ~       .         ^reaver1 . .     .
     5 | .  . . ^       ~       .         .        * .     ~
     4 | .  . @ *       .       ^LANCER   .        ^ .     =
     3 | *  . . .       *WARDEN .         @SQUIRE  . @     ~
     2 | .  ^ . ^RANGER .       .         .        . .     .
     1 | .  T . .       T       .         .        . T     .";

/// One position with last turn's trail, with a unit's orders, and with the threats.
pub fn terrain_boards(theme: &str, lang: Lang) -> [Board; 3] {
    let mut game = diagram::parse(&format!("theme: {theme}{EVERY_TERRAIN}")).unwrap();
    let mut trail = Vec::new();
    for action in ["end", "end", "j9-j7", "end"] {
        trail.extend(game.play(action.parse().unwrap()).unwrap());
    }
    let threats = Marks {
        threats: game.public().threats(Side::South),
        ..Marks::default()
    };
    let orders = marks(&game, "f4-f5".parse().unwrap());
    [
        board(&game, Marks::default(), &trail, lang),
        board(&game, orders, &[], lang),
        board(&game, threats, &[], lang),
    ]
}

/// South's catapult is about to bring down i10, and then a Lancer can take b10.
const SIEGE: &str = "
    ruleset: 3
    round: 9
    turn: north
    south pouch: whetstone

    10 | .  t1     . .       .       t         .        . t1    .
     9 | *  LANCER . .       .       .         ^        . .     huscarl
     8 | .  .      # .       ~       =         ~        . ^jarl .
     7 | g  .      . *witch  .       .         .        @RIDER . *
     6 | ~  ~      = ~       ~       .         ^reaver1 . .     .
     4 | .  .      @ *       .       .         .        ^ .     =
     3 | *  .      . .       *WARDEN .         .        . .     ~
     1 | .  T      . .       T6      .         .        . T     .";

/// What an onlooker sees after the catapult's shot, and after the Lancer's blow.
pub fn falls(theme: &str, lang: Lang) -> [Board; 2] {
    let mut game = diagram::parse(&format!("theme: {theme}{SIEGE}")).unwrap();
    ["end", "b9xb10"].map(|action| {
        let trail = game.play(action.parse().unwrap()).unwrap();
        watched(board(&game, Marks::default(), &trail, lang))
    })
}

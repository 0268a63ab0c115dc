//! Pictures of recorded battles and of every card, for the tests, the benchmark and the examples.

use std::fs;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use three_towers::game::{
    Action, BySide, Card, Class, Event, Format, Game, Item, Map, Record, Ruleset, Setup, Side,
    Square, Starter,
};
use three_towers::internal::arena::{Title, TitleGroup};
use three_towers::internal::diagram;
use three_towers::internal::render::{
    Battlefield, Berth, Board, Bracket, CardFace, ChancesChart, Chip, Danger, DeckSheet, Deeds,
    Hand, Heading, Ladder, LastTurn, Marks, Medallist, Plaque, Plate, Podium, Portrait,
    RatingChart, Rung, Sheet, Standings, StandingsRow, Step, Still, Subject, Summary, TitleList,
    Welcome,
};
use three_towers::internal::text::{Lang, Named};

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

/// The public result of a recorded battle.
pub fn summary(name: &str, lang: Lang) -> Summary {
    summary_of(&record(name), lang)
}

pub fn summary_of(record: &Record, lang: Lang) -> Summary {
    let mut game = Game::new(record.setup());
    let play = |&action| game.play(action).unwrap();
    let events: Vec<Event> = record.actions().iter().flat_map(play).collect();
    Summary {
        view: game.public().clone(),
        left: Side::South,
        viewer: None,
        plates: BySide::from_fn(|side| plate(side, lang)),
        titles: BySide::new(Some(lang.format("title-flower-of-chivalry", None)), None),
        deeds: BySide::from_fn(|side| Deeds::of(side, &events)),
        decks: BySide::from_fn(|side| record.setup().deck(side).cards().to_vec()),
        reason: lang.format("ending-towers", None),
        parting: Some((Side::North, lang.format("rival-ragna-redbraid-lost", None))),
        name: "Emberfall".into(),
        length: "14 · 9 min".into(),
        lang,
    }
}

pub fn ladder(lang: Lang) -> Ladder {
    let rung = |(id, name, wins, losses): (_, &str, _, _)| Rung {
        id,
        name: name.into(),
        wins,
        losses,
    };
    let rungs = [
        ("pip-the-squire", "Pip the Squire", 1, 0),
        ("grub-the-goblin-chief", "Grub the Goblin Chief", 128, 345),
        ("sister-maud", "Sister Maud", 2, 1),
        ("ragna-redbraid", "Ragna Redbraid", 0, 2),
        ("sir-aldous", "Sir Aldous", 0, 0),
        ("wren-of-the-wood", "Wren of the Wood", 0, 0),
        ("morwen-the-pale", "Morwen the Pale", 0, 0),
        ("the-iron-warlord", "The Iron Warlord", 0, 1),
    ];
    Ladder {
        rungs: rungs.map(rung).into(),
        highlighted: 3,
        lang,
    }
}

/// A full page of the standings and of a bracket, and the podium with and without its medallists.
fn tournament(lang: Lang) -> [Box<dyn Still>; 4] {
    let player = |seed: usize| plate(Side::BOTH[seed % 2], lang);
    let (title, alt) = (
        || "Friday Cup".to_owned(),
        || "A sample tournament".to_owned(),
    );
    let heading = || Heading {
        title: title(),
        detail: lang.format("tournament-finished", None),
    };
    let chips = [
        Chip::Won,
        Chip::Drawn,
        Chip::Lost,
        Chip::Forfeited,
        Chip::Rested,
    ];
    let row = |seed: usize| StandingsRow {
        place: 113 + seed,
        player: player(seed),
        chips: chips.into_iter().cycle().skip(seed).take(15).collect(),
        points: "14½".into(),
        tie_break: "128¾".into(),
        is_withdrawn: seed > 13,
    };
    let berths = |seed: usize| match seed % 3 {
        0 => [Berth::Through(player(0)), Berth::Out(player(1))],
        1 => [Berth::Through(player(1)), Berth::Bye],
        _ => [Berth::Waiting(player(0)), Berth::Open],
    };
    let round = |count| {
        let name = lang.format("tournament-quarter-finals", None);
        (name, (0..count).map(berths).collect())
    };
    let medallist = |(place, emblem)| Medallist {
        place,
        player: player(place),
        emblem,
    };
    let podium = |places: &[usize]| Podium {
        title: title(),
        caption: lang.format("system-knockout", None),
        medallists: places
            .iter()
            .copied()
            .zip(Card::all())
            .map(medallist)
            .collect(),
        alt: alt(),
        lang,
    };
    [
        Box::new(Standings {
            heading: heading(),
            rows: (0..16).map(row).collect(),
            rounds: 15,
            alt: alt(),
            lang,
        }),
        Box::new(Bracket {
            heading: heading(),
            rounds: [8, 4, 2, 1].map(round).into(),
            alt: alt(),
            lang,
        }),
        Box::new(podium(&[])),
        Box::new(podium(&[1, 2, 3, 3])),
    ]
}

pub fn subjects() -> impl Iterator<Item = Subject> {
    let items = Item::ALL.iter().copied().map(Subject::Item);
    let cards = Card::all().map(Subject::Card);
    cards.chain([Subject::Goblin, Subject::Tower]).chain(items)
}

/// Every kind of still picture, in each of its states.
pub fn gallery(lang: Lang) -> Vec<Box<dyn Still>> {
    let ruleset = Ruleset::CURRENT;
    let mut gallery: Vec<Box<dyn Still>> = vec![Box::new(Welcome { lang })];
    for (number, mut board) in boards(lang).into_iter().enumerate().step_by(23) {
        if number % 5 == 4 {
            board.marks.threats = board.view.threats(board.bottom);
        }
        gallery.push(Box::new(board));
    }
    for board in battlefields(lang).into_iter().step_by(97) {
        gallery.push(Box::new(board));
    }
    for theme in THEMES {
        gallery.extend(terrain_boards(theme, lang).map(|board| Box::new(board) as _));
        let [shot, blow] = falls(theme, lang);
        let bottom = Side::North;
        let to_order = Board {
            viewer: Some(Side::South),
            ..blow.clone()
        };
        let boards = [shot, Board { bottom, ..blow }, to_order];
        gallery.extend(boards.map(|board| Box::new(board) as _));
    }
    for &map in Ruleset::Three.maps() {
        gallery.push(Box::new(Battlefield { map, lang }));
    }
    gallery.push(Box::new(ladder(lang)));
    gallery.extend(tournament(lang));
    for subject in subjects() {
        gallery.push(Box::new(CardFace {
            subject,
            ruleset,
            lang,
        }));
    }
    let in_class = |class| Card::all().filter(move |card| card.class() == class);
    for subjects in [
        Card::all().map(Subject::Card).collect(),
        in_class(Class::Viking).map(Subject::Card).collect(),
        subjects().skip(Card::all().len()).collect(),
    ] {
        let title = lang.format("game-title", None);
        gallery.push(Box::new(Sheet {
            subjects,
            title,
            ruleset,
            lang,
        }));
    }
    for (size, starter) in [0, 2, 5, 7].into_iter().zip(Starter::ALL.iter().rev()) {
        let (name, cards) = (starter.name(lang), starter.deck().cards()[..size].to_vec());
        gallery.push(Box::new(Hand {
            cards: cards.clone(),
            ruleset,
            energy: 4,
            selected: cards.get(1).copied(),
            lang,
        }));
        gallery.push(Box::new(DeckSheet {
            name,
            cards,
            ruleset,
            lang,
        }));
    }
    for &group in TitleGroup::ALL {
        let plaque = |(title, row): (Title, u32)| {
            let count = [("count", title.deed().number())].into_iter().collect();
            Plaque {
                art: title.art(),
                name: title.name(lang),
                deed: lang.format(&format!("title-{}-deed", title.id()), Some(&count)),
                is_earned: row % 2 == 0,
                is_worn: row == 0,
                progress: Some((40, 100)),
            }
        };
        let titles = Title::all().filter(|title| title.group() == group);
        gallery.push(Box::new(TitleList {
            plaques: titles.zip(0..).map(plaque).collect(),
            alt: "A group of titles".into(),
        }));
    }
    for (name, viewer) in [
        (LONG_BATTLES[0], None),
        (LONG_BATTLES[0], Some(Side::South)),
        (LONG_BATTLES[0], Some(Side::North)),
        (LONG_BATTLES[1], Some(Side::South)),
        (LONG_BATTLES[3], None),
        ("blitz-round-limit-draw", None),
    ] {
        gallery.push(Box::new(Summary {
            viewer,
            left: viewer.unwrap_or(Side::South),
            ..summary(name, lang)
        }));
    }
    for (turns, marked) in [(1, vec![]), (5, vec![1, 2, 3]), (40, vec![38, 39, 40])] {
        let moment = |turn: u8| (turn.div_ceil(2), 50 + turn - turn % 4 * 9);
        gallery.push(Box::new(ChancesChart {
            plates: BySide::from_fn(|side| plate(side, lang)),
            bottom: Side::BOTH[usize::from(turns % 2)],
            moments: (0..=turns).map(moment).collect(),
            marked: marked.into_iter().zip([100, 60, 0]).collect(),
            lang,
        }));
    }
    for battles in [0, 1, 12, 3000] {
        let rating = |n: i32| 1500 + n / 8 + n * n * 37 % 61;
        gallery.push(Box::new(RatingChart {
            player: plate(Side::North, lang),
            ratings: (0..battles).map(rating).collect(),
            peak: (0..battles).map(rating).max().unwrap_or(0),
            provisional: battles < 20,
            lang,
        }));
    }
    gallery
}

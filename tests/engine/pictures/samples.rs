//! Pictures of recorded battles and of every card, for the tests, the benchmark and the examples.

use std::fs;

use three_towers::game::{
    Action, BySide, Card, Class, Event, Game, Item, Record, Ruleset, Side, Starter,
};
use three_towers::internal::render::{
    Banner, Board, CardFace, ChancesChart, DeckSheet, Hand, Marks, Plate, RatingChart, Sheet,
    Still, Subject, Verdict, Welcome,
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
    }
}

/// The panel's board before each action of a recorded battle, and then the final position.
pub fn battle(name: &str, lang: Lang) -> Vec<Board> {
    let path = format!("{}/tests/records/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let record: Record = fs::read_to_string(path).unwrap().parse().unwrap();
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
    let watched = |board| Board {
        bottom: Side::South,
        viewer: None,
        marks: Marks::default(),
        ..board
    };
    let boards = battle(LONG_BATTLES[0], Lang::English).into_iter();
    boards.map(watched).take(100).collect()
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
    Marks {
        selected: action.orders(),
        reach,
        risky: reach & view.threats(side),
        targets: targets.collect(),
        ..Marks::default()
    }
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
    for (verdict, winner) in [
        (Verdict::Victory, Some(plate(Side::South, lang))),
        (Verdict::Victory, None),
        (Verdict::Defeat, None),
        (Verdict::Draw, None),
    ] {
        let caption = "Round 12 · 3–1".into();
        gallery.push(Box::new(Banner {
            verdict,
            winner,
            caption,
            lang,
        }));
    }
    for (turns, marked) in [(1, vec![]), (5, vec![1, 2, 3]), (40, vec![38, 39, 40])] {
        let moment = |turn: u8| (turn.div_ceil(2), 50 + turn - turn % 4 * 9);
        gallery.push(Box::new(ChancesChart {
            plates: BySide::from_fn(|side| plate(side, lang)),
            bottom: Side::BOTH[usize::from(turns % 2)],
            moments: (0..=turns).map(moment).collect(),
            marked,
            lang,
        }));
    }
    for battles in [0, 1, 12, 3000] {
        let rating = |n: i32| 1500 + n / 8 + n * n * 37 % 61;
        gallery.push(Box::new(RatingChart {
            player: plate(Side::North, lang),
            ratings: (0..battles).map(rating).collect(),
            provisional: battles < 20,
            lang,
        }));
    }
    gallery
}

//! What holds in every battle.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use three_towers::game::{
    Action, Card, Deck, Event, Game, Item, Piece, PublicView, Setup, Side, Square, Squares, Strike,
    Terrain,
};
use three_towers::internal::diagram;

use crate::random::{battle, battles, positions, seeded};

/// Far more than could be legal: no piece moves more than 4 or strikes beyond 5.
fn candidates(game: &Game) -> Vec<Action> {
    let mut all = vec![Action::EndTurn];
    for square in Squares::ALL {
        all.extend(Card::all().map(|card| Action::Summon(card, square)));
        all.extend(Item::ALL.iter().map(|&item| Action::UseItem(item, square)));
    }
    let pieces: Squares = game.public().pieces().map(|(square, _)| square).collect();
    for from in pieces {
        all.extend(Squares::ALL.map(|to| Action::Move { from, to }));
        for via in Squares::from(from).grown(5).map(Some).chain([None]) {
            for target in pieces | via.unwrap_or(from).within(1) {
                let strike = |with| Action::Strike {
                    from,
                    via,
                    with,
                    target,
                };
                all.extend([Strike::Attack, Strike::Ability].map(strike));
            }
        }
    }
    all
}

/// The set-up with all that `viewer` cannot know after these actions changed.
fn with_other_secrets(setup: &Setup, actions: &[Action], viewer: Side) -> Setup {
    let mut game = Game::new(setup);
    let mut shown = Vec::new();
    for &action in actions {
        if let Action::Summon(card, _) = action
            && game.public().to_move() != Some(viewer)
        {
            shown.push(card);
        }
        game.apply(action).unwrap();
    }
    let decks = Side::BOTH.map(|side| {
        let deck = setup.deck(side);
        let mut cards = deck.cards().to_vec();
        if side == viewer {
            cards[Deck::SIZE - game.library(side).len()..].reverse();
        } else {
            let spare = setup
                .ruleset()
                .cards()
                .filter(|card| !deck.cards().contains(card));
            let hidden = cards.iter_mut().filter(|card| !shown.contains(card));
            hidden.zip(spare).for_each(|(card, other)| *card = other);
        }
        Deck::new(&cards).unwrap()
    });
    let mut loot = setup.loot().to_vec();
    loot[setup.loot().len() - game.loot().len()..].reverse();
    Setup::new(setup.ruleset(), setup.format(), decks, &loot)
        .and_then(|other| other.on(setup.map()))
        .unwrap()
}

/// Where a unit can stop, by trying every path step by step as the rule book words it.
fn path_ends(view: &PublicView, unit: &Piece, from: Square, steps: u8) -> Squares {
    let flies = unit.kind.card().unwrap().flies();
    let mut ends = Squares::NONE;
    for next in from.within(steps.min(1)) {
        let (terrain, piece) = (view.map().terrain(next), view.piece(next));
        let is_land = !matches!(terrain, Some(Terrain::Rock | Terrain::Water));
        let is_open = is_land && piece.is_none_or(|other| other.side == unit.side);
        if is_land && piece.is_none() {
            ends |= next.into();
        }
        if flies || is_open && terrain != Some(Terrain::Forest) {
            ends |= path_ends(view, unit, next, steps - 1);
        }
    }
    ends
}

// Each case is a battle on every map of every ruleset.
proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_listed_actions_are_exactly_the_accepted_ones(seed: u64, moment: Index) {
        for record in battles(seed) {
            let game = moment.get(&positions(&record)).clone();
            let accepted = candidates(&game).into_iter().filter(|&a| game.clone().apply(a).is_ok());
            let listed = game.legal_actions();
            let distinct: HashSet<Action> = listed.iter().copied().collect();
            prop_assert_eq!(distinct.len(), listed.len());
            prop_assert_eq!(accepted.collect::<HashSet<_>>(), distinct, "{}", diagram::print(&game));
        }
    }

    #[test]
    fn a_refusal_changes_nothing(seed: u64, moment: Index) {
        for record in battles(seed) {
            let before = moment.get(&positions(&record)).clone();
            let legal: HashSet<Action> = before.legal_actions().into_iter().collect();
            let mut game = before.clone();
            for action in candidates(&before).into_iter().filter(|a| !legal.contains(a)) {
                prop_assert!(game.play(action).is_err());
            }
            prop_assert_eq!(game, before);
        }
    }

    #[test]
    fn every_game_ends(seed: u64) {
        for record in battles(seed) {
            let game = record.replay().unwrap();
            prop_assert!(game.public().outcome().is_some());
            prop_assert!(game.public().round() <= game.public().round_limit());
            prop_assert_eq!(game.legal_actions(), []);
        }
    }

    #[test]
    fn nothing_stands_on_a_rock_or_in_water(seed: u64) {
        for record in battles(seed) {
            let map = record.setup().map();
            let barred = map.squares(Terrain::Rock) | map.squares(Terrain::Water);
            for game in positions(&record) {
                prop_assert!(game.public().pieces().all(|(square, _)| !barred.contains(square)));
            }
        }
    }

    #[test]
    fn a_unit_reaches_the_ends_of_its_paths(seed: u64) {
        for record in battles(seed) {
            for game in positions(&record).into_iter().step_by(13) {
                let view = game.public();
                for from in view.units(Side::South) | view.units(Side::North) {
                    let unit = view.piece(from).unwrap();
                    let speed = view.stats(unit.kind).speed.saturating_sub(unit.slow);
                    prop_assert_eq!(view.reach(from), path_ends(view, unit, from, speed));
                }
            }
        }
    }

    #[test]
    fn a_record_round_trips(seed: u64, name in "(?s).{0,12}|south|loot|map", value in "(?s).{0,30}") {
        for record in battles(seed) {
            let record = record.with_header(&name, &value);
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }

    #[test]
    fn a_diagram_round_trips(seed: u64) {
        for record in battles(seed) {
            let positions = positions(&record);
            for game in positions.into_iter().rev().step_by(7) {
                prop_assert_eq!(diagram::parse(&diagram::print(&game)), Ok(game));
            }
        }
    }

    #[test]
    fn hidden_cards_change_nothing_that_others_receive(seed: u64, moment: Index, south: bool) {
        for record in battles(seed) {
            let viewer = if south { Side::South } else { Side::North };
            let actions = &record.actions()[..moment.index(record.actions().len().min(120))];
            let other = with_other_secrets(record.setup(), actions, viewer);
            // Late in a battle there may be no secret left.
            prop_assert!(other != *record.setup() || actions.len() > 40);

            let (mut a, mut b) = (Game::new(record.setup()), Game::new(&other));
            for &action in actions {
                prop_assert_eq!(a.play(action), b.play(action));
                prop_assert_eq!(a.public(), b.public());
                prop_assert_eq!(a.view(viewer), b.view(viewer));
            }
            if a.view(viewer).is_to_move() {
                prop_assert_eq!(a.legal_actions(), b.legal_actions());
                for action in candidates(&a).into_iter().step_by(11) {
                    prop_assert_eq!(a.clone().apply(action), b.clone().apply(action));
                }
            }
        }
    }

    #[test]
    fn a_forecast_is_what_then_happens(seed: u64) {
        for record in battles(seed) {
            let mut game = Game::new(record.setup());
            for &action in record.actions() {
                let mover = game.public().to_move().unwrap();
                let forecast = game.view(mover).forecast(action).unwrap();
                let unseen = |event| match event {
                    Event::Looted(side, _) => Event::Looted(side, None),
                    event => event,
                };
                let events: Vec<Event> = game.play(action).unwrap().into_iter().map(unseen).collect();
                prop_assert!(events.starts_with(forecast.events()), "{action}");
            }
        }
    }
}

#[test]
fn random_battles_reach_every_card_and_item() {
    let played = (0..40).flat_map(|seed| battle(seed).actions().to_vec());
    let ids = played.filter_map(|action| match action {
        Action::Summon(card, _) => Some(card.id()),
        Action::UseItem(item, _) => Some(item.id()),
        _ => None,
    });
    let distinct = ids.collect::<HashSet<_>>().len();
    assert_eq!(distinct, Card::all().len() + Item::ALL.len());
}

#[test]
fn the_squares_within_a_distance_are_those_no_farther() {
    for from in Squares::ALL {
        for distance in (0..=20).chain([u8::MAX]) {
            let near = Squares::ALL.filter(|&to| (1..=distance).contains(&from.distance(to)));
            assert_eq!(from.within(distance), near.collect::<Squares>());
        }
    }
}

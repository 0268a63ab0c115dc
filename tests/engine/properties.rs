//! What holds in every battle.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use three_towers::game::{Action, Card, Deck, Event, Game, Item, Setup, Side, Squares, Strike};
use three_towers::internal::diagram;

use crate::random::{battle, positions, seeded};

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
            let spare = Card::all().filter(|card| !deck.cards().contains(card));
            let hidden = cards.iter_mut().filter(|card| !shown.contains(card));
            hidden.zip(spare).for_each(|(card, other)| *card = other);
        }
        Deck::new(&cards).unwrap()
    });
    let mut loot = setup.loot().to_vec();
    loot[setup.loot().len() - game.loot().len()..].reverse();
    Setup::new(setup.ruleset(), setup.format(), decks, &loot).unwrap()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_listed_actions_are_exactly_the_accepted_ones(seed: u64, moment: Index) {
        let game = moment.get(&positions(&battle(seed))).clone();
        let accepted = candidates(&game).into_iter().filter(|&a| game.clone().apply(a).is_ok());
        let listed = game.legal_actions();
        let distinct: HashSet<Action> = listed.iter().copied().collect();
        prop_assert_eq!(distinct.len(), listed.len());
        prop_assert_eq!(accepted.collect::<HashSet<_>>(), distinct, "{}", diagram::print(&game));
    }

    #[test]
    fn a_refusal_changes_nothing(seed: u64, moment: Index) {
        let before = moment.get(&positions(&battle(seed))).clone();
        let legal: HashSet<Action> = before.legal_actions().into_iter().collect();
        let mut game = before.clone();
        for action in candidates(&before).into_iter().filter(|a| !legal.contains(a)) {
            prop_assert!(game.play(action).is_err());
        }
        prop_assert_eq!(game, before);
    }

    #[test]
    fn every_game_ends(seed: u64) {
        let game = battle(seed).replay().unwrap();
        prop_assert!(game.public().outcome().is_some());
        prop_assert!(game.public().round() <= game.public().round_limit());
        prop_assert_eq!(game.legal_actions(), []);
    }

    #[test]
    fn a_record_round_trips(seed: u64, name in "(?s).{0,12}|south|loot", value in "(?s).{0,30}") {
        let record = battle(seed).with_header(&name, &value);
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }

    #[test]
    fn a_diagram_round_trips(seed: u64) {
        let positions = positions(&battle(seed));
        for game in positions.into_iter().rev().step_by(7) {
            prop_assert_eq!(diagram::parse(&diagram::print(&game)), Ok(game));
        }
    }

    #[test]
    fn hidden_cards_change_nothing_that_others_receive(seed: u64, moment: Index, south: bool) {
        let viewer = if south { Side::South } else { Side::North };
        let record = battle(seed);
        let actions = &record.actions()[..moment.index(record.actions().len().min(120))];
        let other = with_other_secrets(record.setup(), actions, viewer);
        prop_assert_ne!(&other, record.setup());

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

    #[test]
    fn a_forecast_is_what_then_happens(seed: u64) {
        let record = battle(seed);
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

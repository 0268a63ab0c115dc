//! What the screens offer and what they keep secret, over the positions of many random battles.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use three_towers::game::{Action, Card, Deck, Format, Game, Kind, Ruleset, Setup, Side, Strike};
use three_towers::internal::arena::SeatView;
use three_towers::internal::message::{Message, Row};
use three_towers::internal::screens::{self, Control, Page};
use three_towers::internal::text::Lang;

use crate::harness::Table;

fn deal(format: Format, rng: &mut ChaCha8Rng) -> Setup {
    let mut cards: Vec<Card> = Card::all().collect();
    let decks = [(); 2].map(|()| {
        cards.shuffle(rng);
        Deck::new(&cards[..Deck::SIZE]).unwrap()
    });
    Setup::deal(Ruleset::CURRENT, format, decks, rng)
}

/// Random play that seldom ends a turn early, so that boards get crowded.
fn some_action(game: &Game, rng: &mut ChaCha8Rng) -> Action {
    let legal = game.legal_actions();
    let keeps_items = legal
        .iter()
        .filter(|action| !matches!(action, Action::UseItem(..)) || rng.random_ratio(1, 8));
    *keeps_items
        .collect::<Vec<_>>()
        .choose(rng)
        .copied()
        .unwrap()
}

fn controls(message: &Message) -> Vec<Control> {
    assert!(message.rows.len() <= Row::MAX_PER_MESSAGE);
    let ids = message.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons
            .iter()
            .filter(|button| button.enabled)
            .map(|button| button.id.clone())
            .collect(),
        Row::Menu(menu) => {
            assert!(menu.choices.len() <= 25);
            menu.choices
                .iter()
                .map(|choice| choice.value.clone())
                .collect::<Vec<_>>()
        }
    });
    ids.map(|id| Control::parse(&id).filter(|_| id.len() <= 100).unwrap())
        .collect()
}

/// The fewest interactions that give each action, with turning a menu's page free or not.
fn costs(seat: &SeatView, paging: u8) -> HashMap<Action, u8> {
    let mut costs = HashMap::new();
    let (mut pages, mut seen) = (vec![(0, Page::MAIN)], Vec::new());
    while let Some((spent, page)) = pages.pop() {
        if seen.contains(&page) {
            continue;
        }
        seen.push(page);
        for control in controls(&screens::panel::panel(seat, page, Lang::Spanish, "")) {
            match control {
                Control::Order(_, _, action) => drop(costs.entry(action).or_insert(spent + 1)),
                Control::Panel(
                    _,
                    next @ (Page::Board(_, 0, 0) | Page::Pad(_) | Page::ConfirmEnd(_)),
                ) => pages.push((spent + 1, next)),
                Control::Panel(_, next @ Page::Board(..)) => pages.push((spent + paging, next)),
                _ => {}
            }
        }
        pages.sort_by_key(|&(spent, _)| std::cmp::Reverse(spent));
    }
    costs
}

#[tokio::test]
async fn every_legal_action_and_no_other_is_within_its_count_of_interactions() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let first = Table::new(&deal(Format::Standard, &mut rng)).await;
    let (mut paged, mut crowded) = (0, 0);
    for format in [
        Format::Standard,
        Format::Standard,
        Format::Standard,
        Format::Blitz,
        Format::Blitz,
    ] {
        let mut table = first.dealt(&deal(format, &mut rng));
        while let Some(side) = table.game.public().to_move() {
            if table.log.len() % 3 == 0 {
                let (seat, legal) = (table.seat(side), table.game.legal_actions());
                let (free, counted) = (costs(&seat, 0), costs(&seat, 1));
                assert_eq!(free.len(), legal.len());
                for action in &legal {
                    // The list of units or cards, one of them, and its menu.
                    let most = 3;
                    assert!(free[action] <= most, "{action} takes {}", free[action]);
                }
                for unit in table.game.public().units(side) {
                    let strikes = legal.iter().filter(
                        |action| matches!(action, Action::Strike { from, .. } if *from == unit),
                    );
                    assert!(
                        strikes
                            .map(|strike| counted[strike])
                            .min()
                            .is_none_or(|best| best == 1)
                    );
                }
                paged += usize::from(free != counted);
                crowded += usize::from(table.game.public().units(side).len() >= 5);
            }
            table.play(some_action(&table.game, &mut rng));
        }
    }
    assert!(
        paged > 0 && crowded > 0,
        "the sample must hold the hard cases"
    );
}

#[tokio::test]
async fn a_menu_of_attacks_too_long_for_one_page_loses_none() {
    let mut table = Table::new(&deal(Format::Standard, &mut ChaCha8Rng::seed_from_u64(0))).await;
    let surrounded = "
        10 | . t
         7 | . . . #      . witch   . #
         6 | . . g
         5 | . . . squire . PALADIN . g
         3 | . . . healer . adept   . ram
         1 | . T";
    table.game = three_towers::internal::diagram::parse(surrounded).unwrap();

    let legal = table.game.legal_actions();
    assert!(
        legal
            .iter()
            .filter(|action| matches!(
                action,
                Action::Strike {
                    with: Strike::Attack | Strike::Ability,
                    ..
                }
            ))
            .count()
            > 25
    );
    let offered = costs(&table.seat(Side::South), 0);
    assert!(
        legal
            .iter()
            .filter(|action| action.orders().is_some())
            .all(|order| offered[order] == 1)
    );
}

/// All that a viewer receives of a message, pictures included.
fn received(message: &Message) -> (String, Vec<bytes::Bytes>) {
    (
        format!("{message:?}"),
        message.files.iter().map(|file| file.bytes()).collect(),
    )
}

#[tokio::test]
async fn hidden_cards_change_nothing_that_the_opponent_or_an_onlooker_receives() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..2 {
        let setup = deal(Format::Standard, &mut rng);
        // North shows only its first two cards; every other card of its deck, and the loot, differ.
        let shown = setup.deck(Side::North).cards()[..2].to_vec();
        let others = Card::all().filter(|card| !setup.deck(Side::North).cards().contains(card));
        let north = Deck::new(
            &shown
                .iter()
                .copied()
                .chain(others)
                .take(Deck::SIZE)
                .collect::<Vec<_>>(),
        )
        .unwrap();
        let loot: Vec<_> = setup.loot().iter().rev().copied().collect();
        let twin = Setup::new(
            setup.ruleset(),
            setup.format(),
            [setup.deck(Side::South), north],
            &loot,
        )
        .unwrap();

        let table = Table::new(&setup).await;
        let mut tables = [table.dealt(&twin), table];
        while tables[0].log.len() < 24 {
            let action = some_action(&tables[0].game, &mut rng);
            let hidden = tables[0].game.public().to_move() == Some(Side::North)
                && matches!(action, Action::Summon(card, _) if !shown.contains(&card));
            if hidden
                || tables[0]
                    .game
                    .clone()
                    .play(action)
                    .unwrap()
                    .iter()
                    .any(|event| event.reveals())
            {
                continue;
            }
            tables.iter_mut().for_each(|table| table.play(action));
            let enemy = tables[0]
                .game
                .public()
                .pieces()
                .find(|(_, piece)| piece.side == Some(Side::North) && piece.kind != Kind::Goblin)
                .unwrap()
                .0;
            let [first, second] = tables.each_ref().map(|table| {
                let seat = table.seat(Side::South);
                let pages = [
                    Page::MAIN,
                    Page::More,
                    Page::Zones,
                    Page::Log(None),
                    Page::Inspect(enemy),
                ];
                let panels = pages
                    .map(|page| received(&screens::panel::panel(&seat, page, Lang::English, "")));
                (panels, received(&screens::board(&seat.battle)))
            });
            assert!(first == second, "a secret shows after {action}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_custom_id_is_refused_or_reads_back_the_same(
        id in "1:(order|panel|accept|pick|undo|display|practice|[a-z]{1,6})(:(7K3QX9A|[0-9]{0,4}|board|log|unit|card|crown|blitz|[a-k][0-9]([-x!@][a-k][0-9]){0,2}|end|\\PC{0,3})){0,6}"
    ) {
        if let Some(control) = Control::parse(&id) {
            prop_assert_eq!(Control::parse(&control.to_string()), Some(control));
        }
    }
}

//! What the panel's clicks cost, and what a finger finds when the panel changes under it.

use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use three_towers::ai::Level;
use three_towers::game::{Action, Format, Game, Record, Ruleset, Setup, Side, Starter};
use three_towers::internal::ai::play_turn;
use three_towers::internal::app::clicks::{Clicks, Stage, price};
use three_towers::internal::arena::{SeatView, StageView};
use three_towers::internal::diagram;
use three_towers::internal::message::{Message, Row};
use three_towers::internal::screens::panel::panel;
use three_towers::internal::screens::{Control, Focus, Page};
use three_towers::internal::text::Lang;

use crate::harness::World;

/// A battle between two knights, who are quick to play one.
fn played(format: Format, seed: u64) -> Record {
    let decks = [0, 1].map(|next| Starter::ALL[(seed as usize + next) % Starter::ALL.len()].deck());
    let setup = Setup::deal(
        Ruleset::CURRENT,
        format,
        decks,
        &mut ChaCha8Rng::seed_from_u64(seed),
    );
    let maps = Ruleset::CURRENT.maps();
    let setup = setup.on(maps[seed as usize % maps.len()]).unwrap();
    let (mut game, mut actions) = (Game::new(&setup), Vec::new());
    while game.public().outcome().is_none() {
        actions.extend(play_turn(&mut game, &Level::Knight, seed));
    }
    Record::new(setup, actions)
}

#[test]
fn self_play_costs_nine_seconds_a_standard_turn_and_under_half_a_blitz_clock() {
    let priced = |format| {
        let each = (0..8).map(|seed| Clicks::of(&played(format, seed), Lang::English).unwrap());
        each.fold(Clicks::default(), Clicks::and)
    };
    let (standard, blitz) = (priced(Format::Standard), priced(Format::Blitz));
    assert!((4..=9).contains(&standard.turn(50)), "{standard}");
    assert!((15.0..=45.0).contains(&blitz.share_of_clock()), "{blitz}");
}

#[test]
fn a_button_is_priced_at_one_second_and_a_menu_at_three() {
    let position =
        "south pouch: whetstone\n10 | . t\n5 | . . . . squire\n3 | . . . . WARDEN\n1 | . T";
    let seat = Stage::at(diagram::parse(position).unwrap()).seat(Side::South);
    let seconds = |action: &str| price(&seat, action.parse().unwrap(), Lang::English);
    assert_eq!(seconds("e3-e4xe5"), Some(1));
    assert_eq!(seconds("whetstone@e3"), Some(3));
    assert_eq!(seconds("end"), Some(2));
    assert_eq!(seconds("e3-e9"), None);
}

#[tokio::test]
async fn a_summon_a_move_and_a_move_with_its_attack_are_one_tap_each() {
    let world = World::start().await;
    let mut duel = world.rigged("dawn-lancer@h1").await;
    let lancer = duel.south.panel.button("Lancer").unwrap();
    assert!(!lancer.emoji.is_empty(), "a unit's button has its portrait");
    let line = "▸ Lancer → h4 killed Goblin h5, found Whetstone";
    assert!(duel.south.press("h4×h5 ☠").await.contains(line));
    for (sign, told) in [('@', "▸ summoned Squire"), ('-', "▸ Squire → ")] {
        let first = duel.south.panel.buttons().next().unwrap().label.clone();
        assert!(duel.south.press(&first).await.contains(told));
        let actions = world.actions(duel.id).await;
        assert!(actions.rsplit(' ').next().unwrap().contains(sign));
    }
}

/// A control, and the pixels that it covers, from the message's bottom left corner.
#[derive(Debug)]
struct Spot {
    /// None for a menu.
    control: Option<Control>,
    across: Range<usize>,
    up: Range<usize>,
}

/// The enabled ones, at the sizes of the sandbox's page on a phone.
fn spots(message: &Message) -> Vec<Spot> {
    let (mut spots, mut bottom) = (Vec::new(), 0);
    for row in message.rows.iter().rev() {
        let Row::Buttons(buttons) = row else {
            let (control, across, up) = (None, 0..340, bottom..bottom + 40);
            spots.push(Spot {
                control,
                across,
                up,
            });
            bottom += 44;
            continue;
        };
        let (mut placed, mut line, mut left) = (Vec::new(), 0, 0);
        for button in buttons {
            let text = button.label.chars().count() * 73 / 10;
            let width = (24 + text + 24 * usize::from(button.emoji.is_some())).max(48);
            if left + width > 360 {
                (line, left) = (line + 1, 0);
            }
            placed.push((button, line, left..left + width));
            left += width + 4;
        }
        for (button, own_line, across) in placed.into_iter().filter(|it| it.0.enabled) {
            let (control, up) = (Control::parse(&button.id), bottom + 36 * (line - own_line));
            let up = up..up + 32;
            spots.push(Spot {
                control,
                across,
                up,
            });
        }
        bottom += 36 * (line + 1);
    }
    spots
}

/// Whether it ends the turn or the battle. End turn that asks first does not.
fn is_final(spot: &Spot, seat: &SeatView) -> bool {
    let is_last = seat.battle.duel().unwrap().game.orders_left() == Some(1);
    match spot.control {
        Some(Control::Order(_, _, Action::EndTurn)) => true,
        Some(Control::Order(_, _, action)) => is_last && !matches!(action, Action::UseItem(..)),
        Some(Control::Resign(_) | Control::AnswerDraw(_, true) | Control::Auto(..)) => true,
        _ => false,
    }
}

#[track_caller]
fn assert_clear(finger: &Spot, after: &[Spot], seat: &SeatView) {
    let meet = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
    let mut under = after
        .iter()
        .filter(|it| meet(&it.across, &finger.across) && meet(&it.up, &finger.up));
    let found = under.find(|it| is_final(it, seat));
    assert!(found.is_none(), "{found:?} appears under {finger:?}");
}

fn offered(mut seat: SeatView, by: Side) -> SeatView {
    if let (StageView::Dealt(duel), Some(own)) = (&mut seat.battle.stage, &mut seat.own) {
        (duel.draw_offer, own.may_offer_draw) = (Some(by), false);
    }
    seat
}

/// Every page that buttons lead to, with its controls.
fn pages(seat: &SeatView, lang: Lang) -> Vec<(Page, Vec<Spot>)> {
    let (mut found, mut open) = (Vec::<(Page, Vec<Spot>)>::new(), vec![Page::MAIN]);
    while let Some(page) = open.pop() {
        if found.iter().all(|(seen, _)| *seen != page) {
            let spots = spots(&panel(seat, page, lang, ""));
            open.extend(spots.iter().filter_map(|spot| match spot.control {
                Some(Control::Panel(_, Page::Log(Some(_)))) => None,
                Some(Control::Panel(_, next)) => Some(next),
                _ => None,
            }));
            found.push((page, spots));
        }
    }
    found
}

/// Presses each button twice.
fn double_tap(stage: &Stage, side: Side, seat: &SeatView, lang: Lang) {
    let all = pages(seat, lang);
    let page = |wanted: Page| all.iter().find(|(page, _)| *page == wanted);
    for (_, fingers) in &all {
        let mut tried = Vec::new();
        for finger in fingers {
            match finger.control {
                Some(Control::Panel(_, next)) => {
                    assert_clear(finger, page(next).map_or(&[], |it| &it.1), seat);
                }
                // One order from each line of buttons stands for the others.
                Some(Control::Order(_, _, action)) if !tried.contains(&finger.up) => {
                    tried.push(finger.up.clone());
                    let mut after = stage.clone();
                    after.play(action).unwrap();
                    let next = after.seat(side);
                    if after.game.public().outcome().is_none() {
                        assert_clear(finger, &spots(&panel(&next, Page::MAIN, lang, "")), &next);
                    }
                }
                // These lead to the result, or to nothing that is not tried above.
                Some(Control::Order(..) | Control::Resign(_) | Control::AnswerDraw(_, true)) => {}
                // A menu or a form opens, and the last turn comes in a message of its own.
                None | Some(Control::AskOrders(_) | Control::LastTurn(_)) => {}
                // The computer has the turn, so the panel waits.
                Some(Control::Auto(..)) => {}
                Some(_) => assert_clear(finger, &page(Page::MAIN).unwrap().1, seat),
            }
        }
    }
}

/// The panel changes by itself, on whichever page it was left.
fn surprise(before: &SeatView, after: &SeatView, lang: Lang) {
    for (page, fingers) in pages(before, lang) {
        let mut new = spots(&panel(after, page, lang, ""));
        let was_there = |it: &Spot, old: &Spot| (&old.control, &old.up) == (&it.control, &it.up);
        new.retain(|it| {
            !fingers
                .iter()
                .any(|old| was_there(it, old) && old.across == it.across)
        });
        for finger in &fingers {
            assert_clear(finger, &new, after);
        }
    }
}

#[test]
fn nothing_that_ends_a_turn_or_a_battle_appears_under_the_finger() {
    let battles = [Format::Standard, Format::Blitz, Format::Blitz]
        .into_iter()
        .zip(0..);
    for (format, seed) in battles {
        let record = played(format, seed);
        let mut stage = Stage::new(record.setup());
        for (number, &action) in record.actions().iter().enumerate().take(40) {
            let (side, lang) = (
                stage.game.public().to_move().unwrap(),
                Lang::ALL[number % 2],
            );
            let (mover, waiter) = (stage.seat(side), stage.seat(side.opponent()));
            double_tap(&stage, side, &mover, lang);
            if number % 5 == 0 {
                for (seat, by) in [(&mover, side.opponent()), (&waiter, side)] {
                    surprise(seat, &offered(seat.clone(), by), lang);
                    double_tap(&stage, by.opponent(), &offered(seat.clone(), by), lang);
                }
            }
            let ends_turn = stage.play(action).unwrap().ends_turn();
            if ends_turn && stage.game.public().outcome().is_none() {
                let next = stage.seat(side.opponent());
                surprise(&waiter, &next, lang);
                surprise(&offered(waiter, side), &offered(next, side), lang);
            }
        }
    }
}

#[test]
fn a_turn_that_comes_straight_back_is_not_ended_by_the_same_tap() {
    let position = "format: blitz\nnorth clock: out\n10 | . t\n3 | WARDEN\n1 | . T";
    let mut stage = Stage::at(diagram::parse(position).unwrap());
    double_tap(&stage, Side::South, &stage.seat(Side::South), Lang::English);
    stage.play(Action::EndTurn).unwrap();
    let seat = stage.seat(Side::South);
    assert_eq!(price(&seat, Action::EndTurn, Lang::English), Some(2));
    double_tap(&stage, Side::South, &seat, Lang::English);
    let army = panel(&seat, Page::on(Focus::Army), Lang::English, "");
    assert!(army.rows.len() <= Row::MAX_PER_MESSAGE);
}

//! No graded puzzle falls to a way of playing that needs no thought.

use std::collections::HashSet;

use rayon::prelude::*;
use three_towers::game::{Action, Game, Harm, Kind, Side};
use three_towers::internal::ai::{Bound, Rival, has_won};
use three_towers::internal::arena::solo::{
    Attempt, Day, Exercise, Moves, Outcome, Progress, Task, Wish,
};
use three_towers::internal::arena::{Person, Place, Tidiness, Visit};
use three_towers::internal::message::Row;
use three_towers::internal::screens::{Ask, Control, Focus, Page, SoloControl, SoloScreen};
use three_towers::internal::text::Lang;

use super::{graded_tasks, wins};

/// The first release's puzzles show that the way of playing can win at all.
#[track_caller]
fn assert_none_falls(falls: impl Fn(Task) -> bool + Sync) {
    assert!((0..100).any(|day| falls(Task::Daily(Day(day)))));
    let tasks = graded_tasks().into_par_iter();
    let fallen: Vec<Task> = tasks.filter(|&task| falls(task)).collect();
    assert_eq!(fallen, []);
}

fn visit() -> Visit {
    let person = Person {
        id: 1,
        name: "Solver".into(),
        username: "solver".into(),
    };
    Visit {
        interaction: 1,
        press: None,
        person,
        text_board: false,
        place: Place {
            guild: None,
            channel: 1,
        },
        tidiness: Tidiness::default(),
        at: Day(0).start(),
        public_lang: Lang::English,
        can_post: true,
        lacking: Vec::new(),
    }
}

/// The order that heads the menu of this page, and any that a button gives.
fn first_orders(attempt: &Attempt, page: Page) -> Vec<Action> {
    let screen = SoloScreen {
        visit: &visit(),
        attempt,
        progress: &Progress::default(),
        ask: Ask::Look(page),
        lang: Lang::English,
    };
    let ids = |row| match row {
        Row::Buttons(buttons) => Vec::from_iter(buttons.into_iter().map(|button| button.id)),
        Row::Menu(menu) => Vec::from_iter(menu.choices.into_iter().take(1).map(|it| it.value)),
    };
    let order = |id: String| match Control::parse(&id)? {
        Control::Solo(SoloControl::Play(_, _, Ask::Order(action))) => Some(action),
        _ => None,
    };
    let rows = screen.message().rows.into_iter();
    rows.flat_map(ids).filter_map(order).collect()
}

#[test]
fn none_falls_to_the_panels_first_attack_whichever_unit_is_selected() {
    assert_none_falls(|task| {
        let exercise = Exercise::Puzzle(task.puzzle().unwrap());
        let play = |line: &Moves, wish| Attempt::play(task, exercise, line, wish).unwrap();
        let (mut open, mut seen) = (vec![play(&Moves::default(), Wish::Look)], HashSet::new());
        while let Some(attempt) = open.pop() {
            if attempt.outcome == Some(Outcome::Passed) {
                return true;
            }
            let view = attempt.view();
            let (public, side) = (view.public(), view.side());
            if !Bound::of(public, side).could_win(public) || !seen.insert(public.clone()) {
                continue;
            }
            let is_ready = |&unit: &_| public.piece(unit).unwrap().is_ready();
            let pages = public.units(side).filter(is_ready).map(Focus::Unit);
            let mut orders: HashSet<Action> = pages
                .flat_map(|unit| first_orders(&attempt, Page::on(unit)))
                .filter(|order| matches!(order, Action::Strike { .. }))
                .collect();
            let unasked = first_orders(&attempt, Page::MAIN).into_iter();
            orders.extend(unasked.filter(|order| !matches!(order, Action::Move { .. })));
            open.extend(
                orders
                    .iter()
                    .map(|&it| play(&attempt.line, Wish::Order(it))),
            );
        }
        false
    });
}

/// It follows every tie.
fn wins_by_damage(game: &Game, side: Side, damage: fn(&Harm) -> u32) -> bool {
    let (view, mut blows) = (game.public(), Vec::new());
    if has_won(view, Some(side)) || !Bound::of(view, side).could_win(view) {
        return has_won(view, Some(side));
    }
    for action in game.legal_actions() {
        if matches!(action, Action::Strike { .. } | Action::UseItem(..)) {
            let mut after = game.clone();
            let harms = Harm::tally(&after.play(action).unwrap());
            let dealt = harms.iter().filter(|harm| harm.on.side != Some(side));
            blows.extend((!harms.is_empty()).then(|| (dealt.map(damage).sum::<u32>(), after)));
        }
    }
    let most = blows.iter().map(|&(dealt, _)| dealt).max();
    let mut greatest = blows.iter().filter(|&&(dealt, _)| Some(dealt) == most);
    greatest.any(|(_, after)| wins_by_damage(after, side, damage))
}

#[test]
fn none_falls_to_the_greatest_damage_first() {
    let measures: [fn(&Harm) -> u32; 3] = [
        |harm| harm.wound.into(),
        |harm| (harm.wound + harm.absorbed).into(),
        |harm| u32::from(harm.wound) << if harm.on.kind == Kind::Tower { 8 } else { 0 },
    ];
    for damage in measures {
        assert_none_falls(|task| {
            let game = &task.puzzle().unwrap().game;
            wins_by_damage(game, game.public().to_move().unwrap(), damage)
        });
    }
}

#[test]
fn none_falls_to_the_three_weak_rivals_that_it_was_mined_against() {
    for id in ["pip-the-squire", "grub-the-goblin-chief", "sister-maud"] {
        let rival = Rival::from_id(id).unwrap();
        assert_none_falls(|task| {
            let puzzle = task.puzzle().unwrap();
            let view = puzzle.game.view(puzzle.game.public().to_move().unwrap());
            (0..3).any(|seed| wins(puzzle, &rival.plan(&view, seed)))
        });
    }
}

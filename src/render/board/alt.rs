//! The board in words, the most important first because the end may be cut.

use super::{Board, fall};
use crate::clip::length;
use crate::game::{Event, Harm, Side, Squares};
use crate::render::picture::MAX_ALT;
use crate::text::{Named, clip, plain, standing_text, terrain_squares, tr};

pub fn describe(board: &Board) -> String {
    with_trail(board, tr!(board.lang, "picture-board-lately"))
}

/// For a board whose trail is still to come.
pub fn describe_plan(board: &Board) -> String {
    with_trail(board, tr!(board.lang, "picture-board-planned"))
}

fn with_trail(board: &Board, heading: String) -> String {
    let (view, lang) = (&board.view, board.lang);
    let winner = view.outcome().and_then(|outcome| outcome.winner);
    let state = match (view.to_move(), winner) {
        (Some(side), _) => tr!(lang, "picture-board-to-move", name = name(board, side)),
        (None, Some(side)) => tr!(lang, "picture-wins", name = name(board, side)),
        (None, None) => tr!(lang, "picture-draw"),
    };
    let (round, limit) = (view.round(), board.marks.round_limit(view));
    let mut sentences = vec![tr!(
        lang,
        "picture-board-alt",
        round = round,
        limit = limit,
        state = state
    )];
    sentences.extend(fall::falls(board).map(|fall| {
        let cause = fall.cause(board, name(board, fall.owner.opponent()));
        format!(
            "{} {cause}. {}.",
            tr!(lang, "picture-fall"),
            fall.stake(board)
        )
    }));
    sentences.extend([board.bottom, board.bottom.opponent()].map(|side| army(board, side)));
    if !view.goblins().is_empty() {
        let goblins = pieces(board, view.goblins());
        sentences.push(tr!(lang, "picture-board-neutral", pieces = goblins));
    }
    if let Some(square) = board.marks.selected {
        sentences.push(tr!(
            lang,
            "picture-board-selected",
            square = square.to_string()
        ));
    }
    let flags = board.marks.flags.map(|it| it.to_string());
    sentences.extend(listed(tr!(lang, "picture-board-flags"), flags));
    let essential = sentences.len();
    sentences.extend(warnings(board));
    sentences.extend(listed(heading, traces(board)));
    let marks = &board.marks;
    for (key, squares) in [
        ("picture-board-reach", marks.reach),
        (
            "picture-board-threats",
            marks.threats - view.map().impassable(),
        ),
    ] {
        sentences.extend(listed(tr!(lang, key), squares.map(|it| it.to_string())));
    }
    if view.ruleset().has_terrain() {
        sentences.push(terrain_squares(lang, view.map()));
    }
    // Half a list would mislead, so what does not fit is left out whole.
    while sentences.len() > essential && length(&sentences.join(" ")) > MAX_ALT {
        sentences.pop();
    }
    sentences.join(" ")
}

/// "Heading: a, b.", unless there is nothing to list.
fn listed(heading: String, things: impl IntoIterator<Item = String>) -> Option<String> {
    let things: Vec<String> = things.into_iter().collect();
    (!things.is_empty()).then(|| format!("{heading}: {}.", things.join(", ")))
}

/// The forecasts and the dangers.
fn warnings(board: &Board) -> impl Iterator<Item = String> {
    let (marks, lang) = (&board.marks, board.lang);
    let targets = Squares::ALL.filter_map(|square| marks.forecast(square));
    let dangers = || Squares::ALL.filter_map(|square| marks.danger(square));
    let deadly = dangers().filter(|it| it.deadly);
    let hurtful = dangers().filter(|it| !it.deadly);
    let lists = [
        listed(
            tr!(lang, "picture-board-targets"),
            targets.map(|it| harm(board, it)),
        ),
        listed(
            tr!(lang, "picture-board-deadly"),
            deadly.map(|it| it.square.to_string()),
        ),
        listed(
            tr!(lang, "picture-board-dangers"),
            hurtful.map(|it| format!("{} ({})", it.square, it.loss)),
        ),
    ];
    lists.into_iter().flatten()
}

fn harm(board: &Board, harm: &Harm) -> String {
    let (lang, square) = (board.lang, harm.on.square.to_string());
    match (harm.fatal, harm.wound, harm.absorbed) {
        (true, ..) => tr!(lang, "picture-board-kill", square = square),
        (_, 0, amount @ 1..) => tr!(lang, "picture-board-dent", square = square, amount = amount),
        (_, amount, _) => tr!(
            lang,
            "picture-board-wound",
            square = square,
            amount = amount
        ),
    }
}

/// The arrivals, moves, wounds and deaths that the trail shows.
fn traces(board: &Board) -> Vec<String> {
    let lang = board.lang;
    let moves = board.trail.iter().filter_map(|event| match *event {
        Event::Summoned(unit) => {
            let (name, square) = (unit.kind.short_name(lang), unit.square.to_string());
            Some(tr!(
                lang,
                "picture-board-arrival",
                name = name,
                square = square
            ))
        }
        Event::Moved(unit, to) => {
            let (from, to) = (unit.square.to_string(), to.to_string());
            Some(tr!(lang, "picture-board-move", from = from, to = to))
        }
        _ => None,
    });
    let wounds = board.wounds().into_iter().map(|it| harm(board, &it));
    let deaths = board.fallen().map(|victim| {
        let (name, square) = (victim.kind.short_name(lang), victim.square.to_string());
        tr!(lang, "picture-board-grave", name = name, square = square)
    });
    moves.chain(wounds).chain(deaths).collect()
}

fn name(board: &Board, side: Side) -> String {
    clip(&plain(&board.plates[side].name), 40)
}

fn army(board: &Board, side: Side) -> String {
    let view = &board.view;
    tr!(
        board.lang,
        "picture-board-army",
        name = name(board, side),
        energy = view.zones(side).energy(),
        pieces = pieces(board, view.towers(side) | view.units(side)),
    )
}

fn pieces(board: &Board, squares: Squares) -> String {
    let describe = |square| {
        let piece = board.view.piece(square)?;
        let described = tr!(
            board.lang,
            "picture-board-piece",
            name = piece.kind.short_name(board.lang),
            square = square.to_string(),
            hp = piece.hp,
        );
        Some(match standing_text(board.lang, board.view.map(), square) {
            Some(standing) => format!("{described} {standing}"),
            None => described,
        })
    };
    let described: Vec<String> = squares.filter_map(describe).collect();
    if described.is_empty() {
        return tr!(board.lang, "picture-board-no-pieces");
    }
    described.join(", ")
}

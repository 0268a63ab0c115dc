//! The traces of what just happened.

use super::arrow::Arrow;
use super::grid::Grid;
use super::{Board, route};
use crate::game::{Event, Figure, Kind, PublicView, Side, Square};
use crate::render::art::Art;
use crate::render::livery::Livery;

pub fn under_pieces(board: &Board, grid: &mut Grid) {
    for square in board.graves() {
        grid.put(square, Art("marks", "fallen").sized(48, 42), 6, 12);
    }
    for (at, event) in board.trail.iter().enumerate() {
        match *event {
            Event::Summoned(unit) => star(board, grid, unit, &board.trail[at..]),
            Event::Moved(
                unit @ Figure {
                    side: Some(side), ..
                },
                to,
            ) => {
                let (earlier, later) = board.trail.split_at(at);
                let route = route::of_move(&board.view, unit, to, earlier, later);
                footsteps(grid, &board.view, side, &route);
                grid.put(unit.square, Livery::of(side).origin.square(20), 22, 18);
            }
            Event::Struck(by, _, on) if by.square.distance(on.square) > 1 => {
                Arrow::between(grid, by.square, on.square).shaft(grid);
            }
            Event::Fired(by, tower) => Arrow::between(grid, by.square, tower.square).arc(grid),
            Event::Died { victim, .. } if victim.kind == Kind::Tower => rubble(board, grid, victim),
            _ => {}
        }
    }
}

/// Between neighbours the head is all that shows of a strike.
pub fn over_pieces(board: &Board, grid: &mut Grid) {
    for event in &board.trail {
        let (by, on) = match *event {
            Event::Struck(by, _, on) => (by, on),
            // A goblin's strike is no order, so only its hit is told.
            Event::Hit { by, on, .. } if by.kind == Kind::Goblin => (by, on),
            Event::Fired(by, tower) => {
                Arrow::between(grid, by.square, tower.square).stone(grid, 1.0);
                continue;
            }
            _ => continue,
        };
        Arrow::between(grid, by.square, on.square).head(grid, "strike-head", 31.0);
    }
}

/// It marks a new unit where that now stands, since most move in the turn of their summoning.
fn star(board: &Board, grid: &mut Grid, unit: Figure, later: &[Event]) {
    let moved = later.iter().find_map(|event| match *event {
        Event::Moved(mover, to) if mover == unit => Some(to),
        _ => None,
    });
    let square = moved.unwrap_or(unit.square);
    if (board.view.piece(square)).is_some_and(|piece| piece.kind == unit.kind) {
        grid.fill(square, Art("marks", "summoned"));
    }
}

/// A tower that has just fallen is still bursting, within its own square.
fn rubble(board: &Board, grid: &mut Grid, tower: Figure) {
    let is_bare = (board.view.empty() - board.marks.reach).contains(tower.square);
    if let Some(side) = tower.side.filter(|_| is_bare) {
        grid.put(
            tower.square,
            Livery::of(side).falling_tower.square(72),
            -4,
            -10,
        );
    }
}

/// One dot stamped many times, so that no route needs a sprite of its own.
fn footsteps(grid: &mut Grid, view: &PublicView, side: Side, route: &[Square]) {
    const SPACING: f32 = 12.0;
    for (&from, &to) in route.iter().zip(route.iter().skip(1)) {
        let step = Arrow::between(grid, from, to);
        // Where no unit has arrived, an arrowhead shows the end.
        let has_head = route.last() == Some(&to) && view.piece(to).is_none();
        let (length, dots) = (step.length(), (step.length() / SPACING).round());
        for place in 0..dots as u8 {
            let (x, y) = step.along(length * (1.0 - f32::from(place) / dots));
            step.put(grid, Livery::of(side).step.square(10), (x - 5, y - 5));
        }
        if has_head {
            step.head(grid, "move-head", 4.0);
        }
    }
}

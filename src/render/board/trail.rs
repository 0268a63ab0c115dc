//! The traces of what just happened.

use super::grid::Grid;
use super::{Board, route};
use crate::game::{Event, Kind, PublicView, Square};
use crate::render::art::Art;
use crate::render::cell::{CELL_HEIGHT, CELL_WIDTH};
use crate::render::colour::{CREAM, GOLD, ROSE};
use crate::render::sprite::Sprite;

const CENTRE: (i32, i32) = (CELL_WIDTH / 2, CELL_HEIGHT / 2);
/// A stone is drawn as it reaches the tower, and leaves its badges clear.
const STONE_SHORT_BY: f32 = 36.0;

pub fn under_pieces(board: &Board, grid: &mut Grid) {
    for (at, event) in board.trail.iter().enumerate() {
        match *event {
            Event::Summoned(unit) => grid.fill(unit.square, Art("marks", "summoned")),
            Event::Moved(unit, to) => {
                let (earlier, later) = board.trail.split_at(at);
                let route = route::of_move(&board.view, unit, to, earlier, later);
                footsteps(grid, &board.view, &route);
                grid.fill(unit.square, Art("marks", "origin"));
            }
            Event::Struck(by, _, on) => {
                Arrow::between(grid, by.square, on.square).shaft(grid);
            }
            Event::Fired(by, tower) => Arrow::between(grid, by.square, tower.square).arc(grid),
            Event::Died { victim, .. }
                if victim.kind != Kind::Tower && board.view.piece(victim.square).is_none() =>
            {
                grid.fill(victim.square, Art("marks", "fallen"));
            }
            _ => {}
        }
    }
}

/// Between neighbours the head is all that shows of a strike.
pub fn over_pieces(board: &Board, grid: &mut Grid) {
    for event in &board.trail {
        match *event {
            Event::Struck(by, _, on) if !board.marks.reach.contains(on.square) => {
                Arrow::between(grid, by.square, on.square).head(grid, "strike-head", 29.0);
            }
            Event::Fired(by, tower) => Arrow::between(grid, by.square, tower.square).stone(grid),
            _ => {}
        }
    }
}

/// One dot stamped many times, so that no route needs a sprite of its own.
fn footsteps(grid: &mut Grid, view: &PublicView, route: &[Square]) {
    const SPACING: f32 = 13.0;
    let dot = Sprite::Line {
        points: vec![(0, 0), (1, 0)],
        colour: CREAM,
        dotted: true,
    };
    for (&from, &to) in route.iter().zip(route.iter().skip(1)) {
        let step = Arrow::between(grid, from, to);
        let (length, is_last) = (step.length(), route.last() == Some(&to));
        let dots = (length / SPACING).round();
        for place in 0..if is_last { 2 } else { dots as u8 } {
            let (x, y) = step.along(length * (1.0 - f32::from(place) / dots));
            grid.put(from, dot.clone(), CENTRE.0 + x, CENTRE.1 + y);
        }
        if is_last {
            // Clear of the unit, whether it has arrived or has yet to set out.
            let clearance = view.piece(to).map_or(-4.0, |_| 4.0);
            step.head(grid, "move-head", length / 2.0 + clearance);
        }
    }
}

/// From the centre of a square to the centre of another, `(dx, dy)` pixels away.
struct Arrow {
    from: Square,
    dx: f32,
    dy: f32,
}

impl Arrow {
    fn between(grid: &Grid, from: Square, to: Square) -> Arrow {
        let (start, end) = (grid.corner(from), grid.corner(to));
        let (dx, dy) = ((end.0 - start.0) as f32, (end.1 - start.1) as f32);
        Arrow { from, dx, dy }
    }

    fn shaft(&self, grid: &mut Grid) {
        let line = Sprite::Line {
            points: vec![self.along(self.length() - 12.0), self.along(36.0)],
            colour: ROSE,
            dotted: false,
        };
        grid.put(self.from, line, CENTRE.0, CENTRE.1);
    }

    fn head(&self, grid: &mut Grid, name: &'static str, short_by: f32) {
        let degrees = self.dy.atan2(self.dx).to_degrees().round() as i32;
        let (x, y) = self.along(short_by);
        let head = Sprite::Turned(Art("marks", name), 22, degrees);
        grid.put(self.from, head, CENTRE.0 + x, CENTRE.1 + y);
    }

    /// A catapult's shot curves, which tells it from a strike along the same file.
    fn arc(&self, grid: &mut Grid) {
        const POINTS: u8 = 16;
        let flown = 1.0 - STONE_SHORT_BY / self.length();
        let point = |n| self.on_arc(flown * f32::from(n) / f32::from(POINTS));
        let line = Sprite::Line {
            points: (0..=POINTS).map(point).collect(),
            colour: GOLD,
            dotted: true,
        };
        grid.put(self.from, line, CENTRE.0, CENTRE.1);
    }

    fn stone(&self, grid: &mut Grid) {
        let flown = 1.0 - STONE_SHORT_BY / self.length();
        let ((x, y), before) = (self.on_arc(flown), self.on_arc(flown - 0.1));
        let heading = ((y - before.1) as f32).atan2((x - before.0) as f32);
        let stone = Sprite::Turned(Art("marks", "stone"), 26, heading.to_degrees() as i32);
        grid.put(self.from, stone, CENTRE.0 + x, CENTRE.1 + y);
    }

    /// The point of the curve after a part of the way, from 0 to 1.
    fn on_arc(&self, part: f32) -> (i32, i32) {
        let bulge = 0.5 * part * (1.0 - part);
        (
            (self.dx * part - self.dy * bulge).round() as i32,
            (self.dy * part + self.dx * bulge).round() as i32,
        )
    }

    fn length(&self) -> f32 {
        self.dx.hypot(self.dy)
    }

    /// The point that is some pixels short of the end.
    fn along(&self, short_by: f32) -> (i32, i32) {
        let part = 1.0 - short_by / self.length();
        (
            (self.dx * part).round() as i32,
            (self.dy * part).round() as i32,
        )
    }
}

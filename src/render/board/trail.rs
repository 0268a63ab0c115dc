//! The traces of what just happened.

use super::Board;
use super::grid::{CELL_HEIGHT, CELL_WIDTH, Grid};
use crate::game::{Event, Kind, Square};
use crate::render::art::Art;
use crate::render::colour::{CREAM, Colour, ROSE};
use crate::render::sprite::Sprite;

const CENTRE: (i32, i32) = (CELL_WIDTH / 2, CELL_HEIGHT / 2);

pub fn under_pieces(board: &Board, grid: &mut Grid) {
    for event in &board.trail {
        match *event {
            Event::Summoned(unit) => grid.fill(unit.square, Art("marks", "summoned")),
            Event::Moved(unit, to) => {
                let arrow = Arrow::between(grid, unit.square, to);
                arrow.shaft(grid, CREAM, true);
                grid.fill(unit.square, Art("marks", "origin"));
                arrow.head(grid, "move-head", 36.0);
            }
            Event::Struck(by, _, on) => {
                Arrow::between(grid, by.square, on.square).shaft(grid, ROSE, false);
            }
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
        if let Event::Struck(by, _, on) = *event
            && !board.marks.reach.contains(on.square)
        {
            Arrow::between(grid, by.square, on.square).head(grid, "strike-head", 29.0);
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

    fn shaft(&self, grid: &mut Grid, colour: Colour, dotted: bool) {
        let line = Sprite::Line {
            points: vec![self.along(self.length() - 12.0), self.along(36.0)],
            colour,
            dotted,
        };
        grid.put(self.from, line, CENTRE.0, CENTRE.1);
    }

    fn head(&self, grid: &mut Grid, name: &'static str, short_by: f32) {
        let degrees = self.dy.atan2(self.dx).to_degrees().round() as i32;
        let (x, y) = self.along(short_by);
        let head = Sprite::Turned(Art("marks", name), 22, degrees);
        grid.put(self.from, head, CENTRE.0 + x, CENTRE.1 + y);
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

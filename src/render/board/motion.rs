//! The frames between the position before an action and the one after it.

use super::arrow::Arrow;
use super::grid::{Grid, corner};
use super::pieces::Placed;
use super::plate::Recalled;
use super::{Board, route};
use crate::game::{Event, Square, Squares};
use crate::render::Scene;

/// How far above its square a summoned unit is in each frame.
const DROP: [i32; 2] = [30, 12];
/// The parts of its way that a missile has flown in each frame.
const FLIGHT: [f32; 4] = [0.25, 0.5, 0.75, 0.95];
const LUNGE: i32 = 22;

/// The action's events are the trail of `after`.
pub fn between(before: &Board, after: &Board, turn: Recalled) -> Vec<Scene> {
    let mut stage = Stage {
        board: before,
        turn,
        mover: None,
    };
    let mut scenes = Vec::new();
    for event in &after.trail {
        match *event {
            Event::Summoned(unit) => scenes.extend(stage.arrival(after, unit.square)),
            Event::Moved(unit, to) => {
                let way = route::of_move(&before.view, unit, to, &[], &[]);
                stage.mover = Some((unit.square, to));
                scenes.extend(stage.walk(unit.square, &way));
            }
            Event::Struck(by, _, on) if by.square.distance(on.square) == 1 => {
                scenes.push(stage.lunge(by.square, on.square));
            }
            Event::Struck(by, _, on) => scenes.extend(FLIGHT.map(|part| {
                stage.missile(by.square, on.square, |arrow, grid| {
                    arrow.head(grid, "strike-head", arrow.length() * (1.0 - part));
                })
            })),
            Event::Fired(by, tower) => scenes.extend(FLIGHT.map(|part| {
                stage.missile(by.square, tower.square, |arrow, grid| {
                    arrow.stone(grid, part)
                })
            })),
            _ => {}
        }
    }
    scenes
}

struct Stage<'a> {
    board: &'a Board,
    turn: Recalled,
    /// Where the unit that has moved stands on the board, and where it has gone.
    mover: Option<(Square, Square)>,
}

impl Stage<'_> {
    fn corner(&self, square: Square) -> (i32, i32) {
        corner(square, self.board.bottom)
    }

    /// The board with one piece carried to another place in the picture.
    fn carrying(&self, square: Square, to: (i32, i32)) -> Grid {
        let mut grid = self.board.layers(Some(self.turn), square.into());
        if let Some(piece) = Placed::on(self.board, square) {
            piece.lifted_to(to).whole(&mut grid.scene);
        }
        grid
    }

    fn arrival(&self, after: &Board, square: Square) -> [Scene; 2] {
        let (x, y) = self.corner(square);
        DROP.map(|height| {
            let mut scene = self.board.layers(Some(self.turn), Squares::NONE).scene;
            if let Some(unit) = Placed::on(after, square) {
                unit.lifted_to((x, y - height)).whole(&mut scene);
            }
            scene
        })
    }

    /// Two frames to a square, the first with a hop.
    fn walk(&self, unit: Square, way: &[Square]) -> impl Iterator<Item = Scene> {
        let steps = way.iter().zip(way.iter().skip(1));
        let places = steps.flat_map(|(&from, &to)| {
            let (from, to) = (self.corner(from), self.corner(to));
            [((from.0 + to.0) / 2, (from.1 + to.1) / 2 - 6), to]
        });
        places.map(move |place| self.carrying(unit, place).scene)
    }

    fn lunge(&self, from: Square, at: Square) -> Scene {
        let ((x, y), target) = (self.corner(from), self.corner(at));
        let towards = |here: i32, there: i32| here + (there - here).signum() * LUNGE;
        let unit = self.mover.map_or(from, |(began, _)| began);
        let place = (towards(x, target.0), towards(y, target.1));
        self.carrying(unit, place).scene
    }

    fn missile(&self, from: Square, to: Square, draw: impl Fn(&Arrow, &mut Grid)) -> Scene {
        let mut grid = match self.mover {
            Some((began, arrived)) => self.carrying(began, self.corner(arrived)),
            None => self.board.layers(Some(self.turn), Squares::NONE),
        };
        draw(&Arrow::between(&grid, from, to), &mut grid);
        grid.scene
    }
}

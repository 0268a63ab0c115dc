//! Pieces and their badges. A piece has three places for one, which leave its face clear: health at
//! the bottom left, Defence at the bottom right, and its news at the top right. A forecast takes the
//! top right, and moves a status to the top left.

use super::Board;
use super::grid::Grid;
use crate::game::{Harm, Kind, Piece, Side, Square, Terrain};
use crate::render::art::Art;
use crate::render::cell::{CELL_HEIGHT, CELL_WIDTH};
use crate::render::colour::{CREAM, Colour, INK, WINE};
use crate::render::label::Label;
use crate::render::sprite::Sprite;
use crate::render::token::Token;
use crate::render::{Subject, scenery};

/// From the top left corner of a square.
type Offset = (i32, i32);

const BOTTOM_LEFT: Offset = (0, 34);
const BOTTOM_CENTRE: Offset = (16, 34);
const BOTTOM_RIGHT: Offset = (32, 34);
const TOP_LEFT: Offset = (-9, -3);
const TOP_RIGHT: Offset = (33, -3);

/// How much higher a piece stands on a hill or a catapult, with its HP and Defence.
const RISE: i32 = 9;

pub fn bodies(board: &Board, grid: &mut Grid) {
    let map = board.view.map();
    for (square, piece) in board.view.pieces() {
        let terrain = map.terrain(square);
        let mut cell = Cell::new(board, grid, square);
        match (piece.kind, piece.side) {
            (Kind::Unit(card), Some(side)) => {
                let marks = &board.marks;
                let token = Token {
                    card,
                    side,
                    spent: is_spent(board, piece),
                    marked: marks.selected == Some(square) || marks.forecast(square).is_some(),
                    on_terrain: terrain.is_some(),
                };
                cell.put(Sprite::Token(token), 0, 0);
            }
            (Kind::Tower, Some(side)) => {
                let damaged = piece.hp < board.view.stats(Kind::Tower).hp;
                grid.fill(square, scenery::tower(side, damaged));
            }
            _ => cell.put(Subject::Goblin.portrait().square(54), 5, -1),
        }
        match terrain {
            Some(Terrain::Catapult) => grid.fill(square, scenery::WHEELS),
            Some(Terrain::Forest) => {
                // Higher than the square, to show over the badges.
                let bushes = scenery::themed(map, "forest-front");
                grid.put(square, bushes.sized(CELL_WIDTH, CELL_HEIGHT), 0, -12);
            }
            _ => {}
        }
    }
}

pub fn badges(board: &Board, grid: &mut Grid) {
    let wounds = Harm::tally(&board.trail);
    for (square, piece) in board.view.pieces() {
        let mut cell = Cell::new(board, grid, square);
        let forecast = board.marks.forecast(square);
        let alone = piece.kind == Kind::Tower;
        cell.health(piece, if alone { BOTTOM_CENTRE } else { BOTTOM_LEFT });
        if piece.defence > 0 {
            cell.defence(piece.defence.to_string(), INK, BOTTOM_RIGHT);
        }
        // Raised, its news would cover the badges of the piece behind.
        cell.rise = 0;
        if let Some(harm) = forecast {
            cell.forecast(harm);
        }
        let corner = forecast.map_or(TOP_RIGHT, |_| TOP_LEFT);

        let wound = wounds.iter().find(|harm| {
            let same =
                (harm.on.square, harm.on.kind, harm.on.side) == (square, piece.kind, piece.side);
            same && harm.wound > 0 && !harm.fatal
        });
        // Beside a forecast, an old wound would read as part of it.
        match (status(board, piece), wound.filter(|_| forecast.is_none())) {
            (Some(icon), _) => cell.status(icon, corner),
            (None, Some(harm)) => cell.number("wound", loss(harm.wound), WINE, TOP_RIGHT),
            (None, None) if piece.cooldown > 0 => cell.status("cooldown", corner),
            (None, None) => {}
        }
    }
}

fn is_spent(board: &Board, piece: &Piece) -> bool {
    piece.spent && piece.side == board.view.to_move()
}

/// The icon of what most changes what the unit can do.
fn status(board: &Board, piece: &Piece) -> Option<&'static str> {
    let statuses = [
        (piece.stunned, "stunned"),
        (is_spent(board, piece), "spent"),
        (piece.bonus_attack > 0, "buffed"),
        (piece.slow > 0, "slowed"),
    ];
    statuses
        .into_iter()
        .find_map(|(has, icon)| has.then_some(icon))
}

fn loss(amount: u8) -> String {
    format!("-{amount}")
}

struct Cell<'a> {
    grid: &'a mut Grid,
    square: Square,
    rise: i32,
}

impl<'a> Cell<'a> {
    fn new(board: &Board, grid: &'a mut Grid, square: Square) -> Self {
        let rise = match board.view.map().terrain(square) {
            Some(Terrain::Hill | Terrain::Catapult) => RISE,
            _ => 0,
        };
        Cell { grid, square, rise }
    }

    fn put(&mut self, sprite: impl Into<Sprite>, x: i32, y: i32) {
        self.grid.put(self.square, sprite, x, y - self.rise);
    }

    fn health(&mut self, piece: &Piece, offset: Offset) {
        let (shape, ink) = match piece.side {
            Some(Side::South) => ("health-blue", INK),
            Some(Side::North) => ("health-red", CREAM),
            None => ("health-wild", CREAM),
        };
        self.number(shape, piece.hp.to_string(), ink, offset);
    }

    fn defence(&mut self, text: String, colour: Colour, (x, y): Offset) {
        match text.len() {
            1 => self.number("defence", text, colour, (x + 4, y)),
            _ => self.number("defence-wide", text, colour, (x, y)),
        }
    }

    fn forecast(&mut self, harm: &Harm) {
        if harm.fatal {
            // Lower, since it is taller than other badges.
            let (x, y) = (TOP_RIGHT.0, TOP_RIGHT.1 + 6);
            self.shape("lethal", (x, y));
            self.put(Art::icon("kill").square(24), x + 5, y - 3);
        } else if harm.wound == 0 && harm.absorbed > 0 {
            self.defence(loss(harm.absorbed), WINE, TOP_RIGHT);
        } else {
            self.number("forecast", loss(harm.wound), INK, TOP_RIGHT);
        }
    }

    fn status(&mut self, icon: &'static str, (x, y): Offset) {
        self.shape("status", (x, y));
        self.put(Art::icon(icon).square(20), x + 10, y + 2);
    }

    fn number(&mut self, shape: &'static str, text: String, colour: Colour, (x, y): Offset) {
        self.shape(shape, (x, y));
        self.put(Label::new(text, 21, colour), x + 16, y + 19);
    }

    fn shape(&mut self, name: &'static str, (x, y): Offset) {
        self.put(Art("badges", name).sized(32, 24), x, y);
    }
}

//! Pieces and their badges. A piece has three places for one, which leave its face clear: health at
//! the bottom left, Defence at the bottom right, and its news at the top right. A forecast takes the
//! top right, and moves a status to the top left.

use super::Board;
use super::grid::Grid;
use crate::game::{Harm, Kind, Piece, Side, Square};
use crate::render::Subject;
use crate::render::art::Art;
use crate::render::colour::{CREAM, Colour, INK, WINE};
use crate::render::label::Label;
use crate::render::sprite::Sprite;
use crate::render::token::Token;

/// From the top left corner of a square.
type Offset = (i32, i32);

const BOTTOM_LEFT: Offset = (0, 34);
const BOTTOM_CENTRE: Offset = (16, 34);
const BOTTOM_RIGHT: Offset = (32, 34);
const TOP_LEFT: Offset = (-9, -3);
const TOP_RIGHT: Offset = (33, -3);

pub fn bodies(board: &Board, grid: &mut Grid) {
    for (square, piece) in board.view.pieces() {
        match (piece.kind, piece.side) {
            (Kind::Unit(card), Some(side)) => {
                let spent = is_spent(board, piece);
                let marked =
                    board.marks.selected == Some(square) || board.marks.forecast(square).is_some();
                let token = Token {
                    card,
                    side,
                    spent,
                    marked,
                };
                grid.put(square, Sprite::Token(token), 0, 0);
            }
            (Kind::Tower, Some(side)) => {
                let damaged = piece.hp < board.view.stats(Kind::Tower).hp;
                grid.fill(square, tower(side, damaged));
            }
            _ => grid.put(square, Subject::Goblin.portrait().square(54), 5, -1),
        }
    }
}

pub fn badges(board: &Board, grid: &mut Grid) {
    let wounds = Harm::tally(&board.trail);
    for (square, piece) in board.view.pieces() {
        let mut cell = Cell { grid, square };
        let forecast = board.marks.forecast(square);
        let alone = piece.kind == Kind::Tower;
        cell.health(piece, if alone { BOTTOM_CENTRE } else { BOTTOM_LEFT });
        if piece.defence > 0 {
            cell.defence(piece.defence.to_string(), INK, BOTTOM_RIGHT);
        }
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

fn tower(side: Side, damaged: bool) -> Art {
    let name = match (side, damaged) {
        (Side::South, false) => "tower-blue",
        (Side::South, true) => "tower-blue-damaged",
        (Side::North, false) => "tower-red",
        (Side::North, true) => "tower-red-damaged",
    };
    Art("board", name)
}

fn loss(amount: u8) -> String {
    format!("-{amount}")
}

struct Cell<'a> {
    grid: &'a mut Grid,
    square: Square,
}

impl Cell<'_> {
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
            self.grid
                .put(self.square, Art::icon("kill").square(24), x + 5, y - 3);
        } else if harm.wound == 0 && harm.absorbed > 0 {
            self.defence(loss(harm.absorbed), WINE, TOP_RIGHT);
        } else {
            self.number("forecast", loss(harm.wound), INK, TOP_RIGHT);
        }
    }

    fn status(&mut self, icon: &'static str, (x, y): Offset) {
        self.shape("status", (x, y));
        self.grid
            .put(self.square, Art::icon(icon).square(20), x + 10, y + 2);
    }

    fn number(&mut self, shape: &'static str, text: String, colour: Colour, (x, y): Offset) {
        self.shape(shape, (x, y));
        self.grid
            .put(self.square, Label::new(text, 21, colour), x + 16, y + 19);
    }

    fn shape(&mut self, name: &'static str, (x, y): Offset) {
        self.grid
            .put(self.square, Art("badges", name).sized(32, 24), x, y);
    }
}

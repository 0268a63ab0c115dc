//! Towers, their ruins, and units on their plinths.

use super::Board;
use super::grid::{Grid, corner};
use crate::game::{Kind, Piece, PublicView, Side, Square, Squares, Terrain};
use crate::render::art::Art;
use crate::render::cell::{self, CELL_HEIGHT, CELL_WIDTH};
use crate::render::label::Label;
use crate::render::livery::{Livery, Plinth};
use crate::render::sprite::Sprite;
use crate::render::token::Token;
use crate::render::{Scene, Subject, scenery};
use crate::sort::Sort;

pub const PORTRAIT: i32 = 46;
/// How much higher a piece stands on a hill or a catapult.
const RISE: i32 = 9;

/// A piece, and where in the picture it is drawn.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    view: &'a PublicView,
    pub piece: &'a Piece,
    pub square: Square,
    /// What it stands on.
    terrain: Option<Terrain>,
    /// The top left corner of its cell.
    corner: (i32, i32),
    /// Only the units of the side to move look it.
    pub is_spent: bool,
}

/// Drawings overstep their squares upwards, so the lower rows come later.
pub fn from_the_top(board: &Board, left_out: Squares) -> Vec<Placed<'_>> {
    let squares = Squares::ALL - board.view.empty() - left_out;
    let mut pieces: Vec<_> = squares.filter_map(|it| Placed::on(board, it)).collect();
    pieces.order_by_key(|piece| piece.corner.1);
    pieces
}

pub fn ruins(board: &Board, grid: &mut Grid) {
    for side in Side::BOTH {
        for square in board.view.map().towers(side) & board.view.empty() {
            grid.fill(square, Livery::of(side).ruin);
        }
    }
}

/// Where a side's three towers stand or stood, from the left of a picture with `bottom` below.
pub fn towers(view: &PublicView, side: Side, bottom: Side) -> impl Iterator<Item = Square> {
    // A diagram may put a tower elsewhere than its map does.
    let (standing, built) = (view.towers(side), view.map().towers(side));
    let mut squares: Vec<Square> = standing.chain(built - standing).take(built.len()).collect();
    squares.order_by_key(|&square| cell::position(square, bottom).0);
    squares.into_iter()
}

/// One of a side's [`towers`] away from the board: with its HP, or as a ruin.
pub fn draw_tower(
    view: &PublicView,
    side: Side,
    square: Square,
    scene: &mut Scene,
    corner: (i32, i32),
) {
    match view.piece(square).filter(|piece| piece.kind == Kind::Tower) {
        Some(piece) => {
            let tower = Placed {
                view,
                piece,
                square,
                terrain: None,
                corner,
                is_spent: false,
            };
            tower.whole(scene);
        }
        None => {
            let ruin = Livery::of(side).ruin.sized(CELL_WIDTH, CELL_HEIGHT);
            scene.put(ruin, corner.0, corner.1);
        }
    }
}

impl<'a> Placed<'a> {
    pub fn on(board: &'a Board, square: Square) -> Option<Placed<'a>> {
        let piece = board.view.piece(square)?;
        Some(Placed {
            view: &board.view,
            piece,
            square,
            terrain: board.view.map().terrain(square),
            corner: corner(square, board.bottom),
            is_spent: piece.spent && piece.side == board.view.to_move() && !board.marks.is_filmed,
        })
    }

    /// Clear of the ground, with its cell's top left corner here.
    pub fn lifted_to(self, corner: (i32, i32)) -> Placed<'a> {
        Placed {
            corner,
            terrain: None,
            ..self
        }
    }

    pub fn unspent(self) -> Placed<'a> {
        Placed {
            is_spent: false,
            ..self
        }
    }

    /// Places a sprite relative to its cell, as high as the piece stands.
    pub fn put(&self, scene: &mut Scene, sprite: impl Into<Sprite>, x: i32, y: i32) {
        let rise = match self.terrain {
            Some(Terrain::Hill | Terrain::Catapult) => RISE,
            _ => 0,
        };
        self.pin(scene, sprite, x, y - rise);
    }

    /// Places a sprite relative to its cell, whatever the piece stands on.
    pub fn pin(&self, scene: &mut Scene, sprite: impl Into<Sprite>, x: i32, y: i32) {
        scene.put(sprite, self.corner.0 + x, self.corner.1 + y);
    }

    pub fn whole(&self, scene: &mut Scene) {
        self.body(scene);
        self.plinth(scene);
    }

    pub fn body(&self, scene: &mut Scene) {
        match (self.piece.kind, self.piece.side) {
            (Kind::Unit(card), Some(side)) => {
                let token = Token {
                    spent: self.is_spent,
                    ..Token::new(Subject::Card(card).portrait(), side, PORTRAIT)
                };
                self.put(scene, token, 9, -5);
            }
            (Kind::Tower, Some(side)) => {
                let tower = match self.piece.hp < self.view.stats(Kind::Tower).hp {
                    true => Livery::of(side).damaged_tower,
                    false => Livery::of(side).tower,
                };
                self.fill(scene, tower);
            }
            _ => self.put(scene, Subject::Goblin.portrait().square(PORTRAIT), 9, -3),
        }
    }

    /// With its weapon and HP, and the part of the terrain that is in front of it.
    pub fn plinth(&self, scene: &mut Scene) {
        let (plinth, hp) = (Plinth::of(self.piece.side), self.piece.hp);
        if self.piece.kind == Kind::Tower {
            self.put(scene, Sprite::Stretched(plinth.shape, 36, 22), 14, 35);
            return self.put(scene, Label::new(hp, 21, plinth.digits), 32, 53);
        }
        self.put(scene, plinth.shape.sized(48, 23), 8, 33);
        match self.terrain {
            Some(Terrain::Catapult) => self.fill(scene, scenery::WHEELS),
            Some(Terrain::Forest) => {
                self.fill(scene, scenery::themed(self.view.map(), "forest-front"));
            }
            _ => {}
        }
        let weapon = match self.view.stats(self.piece.kind).is_melee() {
            true => plinth.melee,
            false => plinth.ranged,
        };
        let (x, size) = if hp < 10 { (13, 22) } else { (11, 21) };
        self.put(scene, weapon.square(17), x, 36);
        self.put(scene, Label::new(hp, size, plinth.digits), 40, 52);
    }

    fn fill(&self, scene: &mut Scene, art: Art) {
        self.pin(scene, art.sized(CELL_WIDTH, CELL_HEIGHT), 0, 0);
    }
}

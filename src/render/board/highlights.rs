//! The marks that help a player to choose: reach, threats, the selection, targets and dangers.

use super::grid::Grid;
use super::{Board, Danger, badges};
use crate::render::art::Art;
use crate::render::colour::{INK, PARCHMENT, WINE};
use crate::render::label::Label;
use crate::render::sprite::Sprite;

/// They are translucent, so that the terrain shows through.
pub fn washes(board: &Board, grid: &mut Grid) {
    let (view, marks) = (&board.view, &board.marks);
    let unmarked = view.map().impassable() | view.enemies(board.bottom) | marks.reach;
    for square in marks.threats - unmarked {
        grid.fill(square, Art("marks", "threat"));
    }
    for square in marks.reach {
        let is_deadly = marks.danger(square).is_some_and(|danger| danger.deadly);
        grid.fill(
            square,
            Art("marks", if is_deadly { "deadly" } else { "reach" }),
        );
    }
}

pub fn selection(board: &Board, grid: &mut Grid) {
    if let Some(square) = board.marks.selected {
        grid.fill(square, Art("marks", "selected"));
    }
}

pub fn flags(board: &Board, grid: &mut Grid) {
    for square in board.marks.flags {
        grid.fill(square, Art("marks", "flag"));
    }
}

pub fn targets(board: &Board, grid: &mut Grid) {
    for harm in &board.marks.targets {
        grid.fill(harm.on.square, Art("marks", "target"));
    }
}

/// The names of the squares within reach, and the dangers of those with no piece.
pub fn labels(board: &Board, grid: &mut Grid) {
    for square in board.marks.reach {
        let name = Label::new(square, 21, INK).left().outlined_in(PARCHMENT);
        grid.put(square, name, 6, 21);
    }
    let dangers = board.view.empty().filter_map(|it| board.marks.danger(it));
    for &Danger {
        square,
        loss,
        deadly,
    } in dangers
    {
        if deadly {
            grid.put(square, badges::SKULL_TAB.sized(27, 23), 35, 31);
        } else {
            let (text, width) = badges::loss(loss, 31);
            let tab = Sprite::Stretched(Art("badges", "danger"), width, 21);
            grid.put(square, tab, 62 - width, 33);
            grid.put(square, Label::new(text, 21, WINE), 61 - width / 2, 51);
        }
    }
}

//! What is pinned to a piece, clear of its face. Defence is on the right. The top right corner is
//! for what may happen to it, the top left for last turn's wound, and a status goes where is free.
//! Badges in a corner keep to their own cell, or they would hide a number in the one above.

use super::pieces::Placed;
use super::{Board, Danger};
use crate::game::Harm;
use crate::render::Scene;
use crate::render::art::Art;
use crate::render::colour::{INK, PINK, WINE};
use crate::render::label::Label;
use crate::render::sprite::Sprite;

pub const SKULL_TAB: Art = Art("badges", "danger-deadly");

/// From the top left corner of a cell.
const STATUS_PLACES: [(i32, i32); 3] = [(42, -5), (-2, -5), (-4, 14)];

pub fn draw(board: &Board, pieces: &[Placed<'_>], scene: &mut Scene) {
    let wounds = board.wounds();
    let wound_of = |it: &Placed<'_>| wounds.iter().find(|harm| harm.on.square == it.square);
    for piece in pieces {
        let (marks, square) = (&board.marks, piece.square);
        let has_outlook = marks.forecast(square).is_some() || marks.danger(square).is_some();
        let status = status(piece);
        defence(piece, has_outlook || status.is_some(), scene);
        if let Some(icon) = status {
            let taken =
                usize::from(has_outlook) + usize::from(has_outlook && wound_of(piece).is_some());
            let (x, y) = STATUS_PLACES[taken];
            piece.pin(scene, Art::icon(icon).square(24), x, y);
        }
    }
    for piece in pieces {
        if let Some(harm) = wound_of(piece) {
            let (text, width) = loss(harm.wound, 30);
            let burst = Sprite::Stretched(Art("badges", "wound"), width, 24);
            piece.pin(scene, burst, -2, -8);
            piece.pin(scene, Label::new(text, 21, PINK), width / 2 - 2, 11);
        }
    }
    for piece in pieces {
        if let Some(harm) = board.marks.forecast(piece.square) {
            forecast(piece, harm, scene);
        } else if let Some(risk) = board.marks.danger(piece.square) {
            danger(piece, risk, scene);
        }
    }
}

/// "-4", and the width of a badge that has room for it, given that for one digit.
pub fn loss(amount: u8, width: i32) -> (String, i32) {
    let text = format!("-{amount}");
    let width = width + 10 * (text.len() as i32 - 2);
    (text, width)
}

/// A pip for each point, or a numbered shield. They move down to make room for a badge.
pub fn defence(piece: &Placed<'_>, is_corner_taken: bool, scene: &mut Scene) {
    const MOST_PIPS: u8 = 3;
    let mut put = |sprite: Sprite, x: i32, y: i32| match is_corner_taken {
        true => piece.pin(scene, sprite, x + 4, y + 18),
        false => piece.put(scene, sprite, x, y),
    };
    let points = piece.piece.defence;
    if points <= MOST_PIPS {
        let top = if is_corner_taken {
            2
        } else {
            35 - 11 * i32::from(points)
        };
        for pip in (0..i32::from(points)).rev() {
            put(Art("badges", "defence-pip").square(13), 50, top + 11 * pip);
        }
    } else {
        let (shape, x) = if points < 10 {
            ("defence", 41)
        } else {
            ("defence-wide", 36)
        };
        let y = if is_corner_taken { -1 } else { 8 };
        put(Art("badges", shape).sized(32, 24), x, y);
        put(Label::new(points, 21, INK).into(), x + 16, y + 19);
    }
}

/// The icon of what most changes what the unit can do.
fn status(placed: &Placed<'_>) -> Option<&'static str> {
    let piece = placed.piece;
    let statuses = [
        (piece.stunned, "stunned"),
        (placed.is_spent, "spent"),
        (piece.bonus_attack > 0, "buffed"),
        (piece.slow > 0, "slowed"),
        (piece.cooldown > 0, "cooldown"),
    ];
    statuses
        .into_iter()
        .find_map(|(has, icon)| has.then_some(icon))
}

fn forecast(piece: &Placed<'_>, harm: &Harm, scene: &mut Scene) {
    let bubble = Art("badges", "forecast");
    if harm.fatal {
        piece.pin(scene, bubble.sized(36, 24), 33, -4);
        piece.pin(scene, Art::icon("kill").square(22), 40, -3);
        return;
    }
    // A hit that takes only Defence shows on a shield.
    let (shape, (text, width), colour) = match harm.wound == 0 && harm.absorbed > 0 {
        true => (Art("badges", "defence-wide"), loss(harm.absorbed, 34), WINE),
        false => (bubble, loss(harm.wound, 36), INK),
    };
    piece.pin(scene, Sprite::Stretched(shape, width, 24), 69 - width, -4);
    piece.pin(scene, Label::new(text, 22, colour), 69 - width / 2, 15);
}

/// The tab of an empty square would cover the unit's HP, so it goes above.
fn danger(piece: &Placed<'_>, danger: &Danger, scene: &mut Scene) {
    if danger.deadly {
        return piece.pin(scene, SKULL_TAB.sized(27, 23), 39, -2);
    }
    let (text, width) = loss(danger.loss, 33);
    let tab = Sprite::Stretched(Art("badges", "danger-held"), width, 23);
    piece.pin(scene, tab, 67 - width, -3);
    piece.pin(scene, Label::new(text, 21, WINE), 66 - width / 2, 16);
}

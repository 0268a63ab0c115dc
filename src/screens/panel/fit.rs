//! How much room text and buttons take on a phone, in pixels. These are estimates: clients differ.

use crate::message::{Button, Row};

/// The width of a message.
const COLUMN: usize = 340;
/// The height that is in view on a screen of 650, less the board, a menu and the bottom row.
/// A line of text may lose the space above its letters.
const ROOM: usize = 126;
const BUTTON_ROW: usize = 36;
const GAP: usize = 4;

/// How many rows of buttons there is room for, if this text is to stay in view above the board.
pub fn rows_under(text: &str) -> usize {
    ROOM.saturating_sub(text.lines().map(line_height).sum()) / BUTTON_ROW
}

fn line_height(line: &str) -> usize {
    let (words, size, height) = match line.strip_prefix("-# ") {
        Some(words) => (words, 13, 18),
        None => (line, 16, 22),
    };
    // A countdown's markup is about as long as its words.
    let shown = words.replace(['*', '`', '\\'], "");
    (width(&shown) * size / 14).div_ceil(COLUMN).max(1) * height
}

/// At the size of a button's label.
fn width(text: &str) -> usize {
    let tenths = |letter| match letter {
        '\u{fe0f}' => 0,
        ' ' | 'i' | 'l' | 'j' | 'í' | 'I' | 'J' | '.' | ',' | ':' | '·' | '(' | ')' => 38,
        'f' | 't' | 'r' => 55,
        'c' | 's' | 'z' => 68,
        'm' | 'w' | 'M' | 'W' | '…' | '→' | '✓' | '✗' => 125,
        'A'..='Z' => 90,
        '\u{2300}'.. => 175,
        _ => 83,
    };
    text.chars().map(tenths).sum::<usize>().div_ceil(10)
}

fn button_width(button: &Button) -> usize {
    let sign = if button.emoji.is_some() { 24 } else { 0 };
    (24 + sign + width(&button.label)).max(48)
}

/// Whether the buttons make one row that does not wrap.
pub fn is_one_line<'a>(buttons: impl IntoIterator<Item = &'a Button>) -> bool {
    let widths: Vec<usize> = buttons.into_iter().map(button_width).collect();
    let total: usize = widths.iter().map(|width| width + GAP).sum();
    widths.len() <= Row::MAX_BUTTONS && total <= COLUMN + GAP
}

/// Puts each thing on the first of so many lines that has room for its button, and returns those
/// that found none too. The last line keeps room for the `reserved` buttons.
pub fn pack<T>(
    things: impl IntoIterator<Item = (T, Button)>,
    lines: usize,
    reserved: &[Button],
) -> (Vec<Vec<(T, Button)>>, Vec<(T, Button)>) {
    let mut packed: Vec<Vec<(T, Button)>> = (0..lines).map(|_| Vec::new()).collect();
    let mut left = Vec::new();
    for thing in things {
        let has_room = |&line: &usize| {
            let reserved = reserved.iter().filter(|_| line + 1 == lines);
            let there = packed[line].iter().map(|(_, button)| button);
            is_one_line(there.chain(reserved).chain([&thing.1]))
        };
        match (0..lines).find(has_room) {
            Some(line) => packed[line].push(thing),
            None => left.push(thing),
        }
    }
    (packed, left)
}

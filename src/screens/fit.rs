//! How much room text and buttons take on a phone, in pixels. These are estimates: clients differ.

use super::parts::lines;
use crate::message::{Button, Row};

/// The width of a message.
const COLUMN: usize = 340;
const EMBED_LIST_COLUMN: usize = 280;
/// What a screen of 650 leaves for text and rows, beside a board, the author and "Only you can see this".
const WHOLE: usize = 253;
/// The part of that which is in view between a channel's header and its command box.
/// A line of text may lose the space above its letters.
const IN_VIEW: usize = 206;
const BUTTON_ROW: usize = 36;
const MENU_ROW: usize = 44;
const GAP: usize = 4;

/// How much a part of a caption matters, from the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// It must be read without scrolling, so it comes last.
    InView,
    /// It is never left out.
    Kept,
    Wanted,
    Spare,
}

/// The text above a board, from the top. It leaves out what matters least to fit the screen.
pub struct Caption(pub Vec<(Need, String)>);

impl Caption {
    /// How many rows of buttons fit beside a menu and a bottom row, under the parts that matter so much.
    pub fn rows_under(&self, need: Need) -> usize {
        let room = if need == Need::InView { IN_VIEW } else { WHOLE };
        room.saturating_sub(self.height(need) + MENU_ROW + BUTTON_ROW) / BUTTON_ROW
    }

    pub fn above(mut self, rows: &[Row]) -> String {
        let taken = rows.iter().map(row_height).sum::<usize>() + self.height(Need::Kept);
        let mut room = WHOLE.saturating_sub(taken);
        for need in [Need::Wanted, Need::Spare] {
            for (_, text) in self.0.iter_mut().filter(|part| part.0 == need) {
                match room.checked_sub(text_height(text)) {
                    Some(left) => room = left,
                    None => text.clear(),
                }
            }
        }
        self.whole()
    }

    pub fn whole(self) -> String {
        lines(self.0.into_iter().map(|(_, text)| text))
    }

    fn height(&self, least: Need) -> usize {
        let parts = self.0.iter().filter(|(need, _)| *need <= least);
        parts.map(|(_, text)| text_height(text)).sum()
    }
}

fn row_height(row: &Row) -> usize {
    match row {
        Row::Menu(_) => MENU_ROW,
        Row::Buttons(buttons) if is_one_line(buttons) => BUTTON_ROW,
        Row::Buttons(_) => 2 * BUTTON_ROW,
    }
}

fn text_height(text: &str) -> usize {
    text.lines().map(line_height).sum()
}

fn line_height(line: &str) -> usize {
    let (words, size, height) = match line.strip_prefix("-# ") {
        Some(words) => (words, 13, 18),
        None => (line, 16, 22),
    };
    wrapped(words, size, COLUMN) * height
}

/// How many lines an item of a list takes in an embed.
pub fn lines_in_embed(item: &str) -> usize {
    wrapped(item, 14, EMBED_LIST_COLUMN)
}

fn wrapped(words: &str, size: usize, column: usize) -> usize {
    let (mut count, mut filled) = (1, 0);
    // A countdown's markup is about as long as its words.
    for word in words.replace(['*', '`', '\\'], "").split(' ') {
        let wide = width(word) * size / 14;
        if filled + wide > column {
            (count, filled) = (count + 1, 0);
        }
        filled += wide + width(" ");
    }
    count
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

/// Things, each with its button.
type Buttoned<T> = Vec<(T, Button)>;

/// Puts each thing on the first of so many lines that has room for its button, and returns those
/// that found none too. The last line keeps room for the `reserved` buttons.
pub fn pack<T>(
    things: impl IntoIterator<Item = (T, Button)>,
    lines: usize,
    reserved: &[Button],
) -> (Vec<Buttoned<T>>, Buttoned<T>) {
    let mut packed: Vec<Buttoned<T>> = (0..lines).map(|_| Vec::new()).collect();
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

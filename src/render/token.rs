use super::Subject;
use super::art::Art;
use super::cell::{CELL_HEIGHT, CELL_WIDTH};
use super::colour::greyed;
use crate::game::{Card, Side};

/// A unit on the board: its portrait on its side's base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token {
    pub card: Card,
    pub side: Side,
    pub spent: bool,
    /// Selected or targeted. Its base is left out, because it would hide the mark beneath.
    pub marked: bool,
    /// It is drawn smaller, or its base would hide the terrain.
    pub on_terrain: bool,
}

impl Token {
    pub fn markup(self) -> String {
        let whole = self.full_size();
        if self.on_terrain {
            format!(r#"<g transform="translate(6 9) scale(0.81)">{whole}</g>"#)
        } else {
            whole
        }
    }

    fn full_size(self) -> String {
        let base = if self.marked {
            String::new()
        } else {
            base(self.side).within(0, 0, CELL_WIDTH, CELL_HEIGHT)
        };
        let portrait = Subject::Card(self.card).portrait().within(5, -4, 54, 54);
        if self.spent {
            // The base keeps its colour, so that a spent unit still shows whose it is.
            let portrait = greyed(&portrait);
            format!(r#"{base}<g transform="rotate(-14 32 28)">{portrait}</g>"#)
        } else {
            base + &portrait
        }
    }
}

/// The sides differ in shape and lightness as well as in hue.
pub fn base(side: Side) -> Art {
    match side {
        Side::South => Art("board", "base-blue"),
        Side::North => Art("board", "base-red"),
    }
}

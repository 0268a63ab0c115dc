//! All that is known of one map, and how its file is read.

use super::{Ground, Terrain, Theme};
use crate::game::{BySide, Side, Square, Squares};

pub(super) struct Field {
    pub id: &'static str,
    /// The map's file, in which its names are looked up.
    pub text: &'static str,
    pub theme: Theme,
    pub ground: Ground,
    pub towers: BySide<Squares>,
    pub goblins: Squares,
    pub sight: [Squares; 100],
}

impl Field {
    /// Some ground, with the towers where the classic map has them.
    pub const fn new(id: &'static str, theme: Theme, ground: Ground) -> Field {
        Field {
            id,
            text: "",
            theme,
            ground,
            towers: BySide::new(Squares::towers(Side::South), Squares::towers(Side::North)),
            goblins: Squares::NONE,
            sight: ground.squares(Terrain::Rock).sight_table(),
        }
    }

    pub fn read(id: &'static str, text: &str) -> Result<Field, String> {
        let theme = fact(text, "theme").and_then(Theme::from_id);
        let theme = theme.ok_or("\"theme:\" must be meadow, autumn, snow or ashland")?;
        let mut ground = Ground::PLAIN;
        let (mut towers, mut goblins) = (BySide::<Squares>::default(), Squares::NONE);
        for (square, cell) in Squares::ALL.zip(cells(text)?) {
            match ground.read(square, cell)? {
                None => {}
                Some("T") => towers[Side::South] |= square.into(),
                Some("t") => towers[Side::North] |= square.into(),
                Some("g") => goblins |= square.into(),
                Some(_) => return Err(format!("{cell:?} on {square} is no part of a map")),
            }
        }
        Ok(Field {
            text: text.to_owned().leak(),
            towers,
            goblins,
            ..Field::new(id, theme, ground)
        })
    }
}

/// The value of a `key: value` line.
pub(super) fn fact<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut facts = text.lines().filter_map(|line| line.split_once(':'));
    facts.find_map(|(name, value)| (name == key).then(|| value.trim()))
}

/// The diagram's cells, in square order.
fn cells(text: &str) -> Result<Vec<&str>, String> {
    let mut all = Vec::new();
    for rank in 1..=Square::PER_ROW {
        let mut rows = text.lines().filter_map(|line| line.split_once('|'));
        let row = rows.find(|(label, _)| label.trim().parse() == Ok(rank));
        let cells: Vec<&str> = row.unwrap_or_default().1.split_whitespace().collect();
        if cells.len() != usize::from(Square::PER_ROW) {
            return Err(format!("rank {rank} must have 10 squares"));
        }
        all.extend(cells);
    }
    Ok(all)
}

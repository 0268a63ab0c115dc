//! All that a picture of the board is drawn from.

use crate::game::{BySide, Event, Harm, PublicView, Side, Square, Squares};
use crate::render::font::Font;
use crate::text::Lang;

#[derive(Clone, Debug)]
pub struct Board {
    pub view: PublicView,
    /// The board is turned so that this side is below.
    pub bottom: Side,
    /// Who reads "your turn" rather than a neutral mark.
    pub viewer: Option<Side>,
    pub plates: BySide<Plate>,
    pub marks: Marks,
    /// The summons, moves, hits and deaths that leave a trace.
    pub trail: Vec<Event>,
    pub lang: Lang,
}

/// What the board points out to a player who is choosing.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub selected: Option<Square>,
    /// Where a move or a summon can end. These squares show their coordinate.
    pub reach: Squares,
    /// The part of `reach` that an enemy can hit.
    pub risky: Squares,
    /// Forecasts. The first for a square is the one shown.
    pub targets: Vec<Harm>,
    /// The threat overlay, for the side below.
    pub threats: Squares,
}

impl Marks {
    pub(super) fn forecast(&self, square: Square) -> Option<&Harm> {
        self.targets.iter().find(|harm| harm.on.square == square)
    }
}

/// A player as pictures name them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    pub name: String,
    /// Written instead of a name that the font cannot write.
    pub username: String,
    pub deck: String,
}

impl Plate {
    pub(in crate::render) fn written_name(&self) -> String {
        let name = Font::Text.spell(&self.name).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| Font::Text.salvage(&self.username))
    }
}

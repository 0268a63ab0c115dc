//! All that a picture of the board is drawn from.

use crate::game::{BySide, Event, Figure, Harm, Kind, PublicView, Side, Square, Squares};
use crate::render::Plate;
use crate::text::Lang;

#[derive(Clone, Debug)]
pub struct Board {
    pub view: PublicView,
    /// The board is turned so that this side is below.
    pub bottom: Side,
    /// Who reads "your turn" rather than a neutral mark. While it is their turn, a tower's fall
    /// hides nothing from them.
    pub viewer: Option<Side>,
    pub plates: BySide<Plate>,
    pub marks: Marks,
    /// The summons, moves, hits and deaths that leave a trace, and any tower's fall.
    pub trail: Vec<Event>,
    pub lang: Lang,
}

impl Board {
    /// What the trail cost the pieces that still stand where they were hit.
    pub(super) fn wounds(&self) -> Vec<Harm> {
        let mut wounds = Harm::tally(&self.trail);
        wounds.retain(
            |&Harm {
                 on, wound, fatal, ..
             }| {
                let piece = self.view.piece(on.square);
                wound > 0
                    && !fatal
                    && piece.is_some_and(|it| (it.kind, it.side) == (on.kind, on.side))
            },
        );
        wounds
    }

    /// The units and goblins that died in the trail.
    pub(super) fn fallen(&self) -> impl Iterator<Item = Figure> {
        self.trail.iter().filter_map(|event| match *event {
            Event::Died { victim, .. } if victim.kind != Kind::Tower => Some(victim),
            _ => None,
        })
    }

    pub(super) fn graves(&self) -> Squares {
        let squares: Squares = self.fallen().map(|victim| victim.square).collect();
        squares & self.view.empty()
    }
}

/// What the board points out to a player who is choosing.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub selected: Option<Square>,
    /// Where a move or a summon can end. These squares show their coordinate.
    pub reach: Squares,
    /// On squares of `reach`, and under the viewer's own units. A square with none is safe.
    pub dangers: Vec<Danger>,
    /// Forecasts. The first for a square is the one shown.
    pub targets: Vec<Harm>,
    /// The threat overlay, for the side below.
    pub threats: Squares,
    /// The squares that a mission's goal is about.
    pub flags: Squares,
    /// A mission's, in place of the ruleset's.
    pub last_round: Option<u8>,
    /// In a replay, spent units are not greyed and a tower's fall does not shade the field.
    pub is_filmed: bool,
}

/// The most that a unit could suffer on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub square: Square,
    pub loss: u8,
    pub deadly: bool,
}

impl Marks {
    pub fn round_limit(&self, view: &PublicView) -> u8 {
        self.last_round.unwrap_or(view.round_limit())
    }

    pub(super) fn danger(&self, square: Square) -> Option<&Danger> {
        let mut dangers = self.dangers.iter();
        dangers.find(|it| it.square == square && (it.deadly || it.loss > 0))
    }

    pub(super) fn forecast(&self, square: Square) -> Option<&Harm> {
        self.targets.iter().find(|harm| harm.on.square == square)
    }
}

//! All that the player can choose among on one page of the board.

use super::Panel;
use super::attacks::{Prospect, targets};
use super::moves::Destination;
use super::selection::Selection;
use crate::render::Marks;
use crate::screens::Focus;

pub struct Options {
    pub focus: Focus,
    pub selection: Selection,
    /// Best first.
    pub prospects: Vec<Prospect>,
    /// Those of the selection.
    pub destinations: Vec<Destination>,
}

impl Panel<'_> {
    pub(super) fn options(&self, focus: Focus) -> Options {
        let prospects = self.prospects();
        let selection = self.select(focus, &prospects);
        Options {
            focus,
            selection,
            prospects,
            destinations: self.destinations(selection),
        }
    }
}

impl Options {
    /// Whether the player made the selection, so that the page is about that alone.
    pub fn is_chosen(&self) -> bool {
        self.focus != Focus::Any && self.focus == self.selection.focus()
    }

    /// The selected unit's attacks, abilities and items.
    pub fn own_prospects(&self) -> impl Iterator<Item = &Prospect> {
        let all = self.prospects.iter();
        all.filter(|prospect| self.selection == Selection::Unit(prospect.unit))
    }

    pub fn marks(&self) -> Marks {
        let (selected, reach) = (self.selection.unit(), self.destinations.iter());
        Marks {
            selected,
            reach: reach.clone().map(|to| to.square).collect(),
            dangers: reach.filter_map(|to| to.danger).collect(),
            targets: selected
                .map(|unit| targets(&self.prospects, unit))
                .unwrap_or_default(),
            ..Marks::default()
        }
    }
}

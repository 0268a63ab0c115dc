//! The danger marks of a board, and their words.

use crate::game::danger::risk;
use crate::game::{Action, PlayerView, PublicView, Side, Square};
use crate::render::Danger;
use crate::text::{Lang, tr};

/// None if the unit on the square is safe there.
pub(super) fn danger(view: &PublicView, square: Square) -> Option<Danger> {
    let risk = risk(view, square);
    (risk.loss > 0).then_some(Danger {
        square,
        loss: risk.loss,
        deadly: risk.deadly,
    })
}

/// To the unit that the action moves or summons, where it ends.
pub(super) fn danger_after(view: &PlayerView, action: Action) -> Option<Danger> {
    danger(view.forecast(action).ok()?.after(), action.stand()?)
}

/// To a side's units where they stand.
pub(super) fn standing(view: &PublicView, side: Side) -> impl Iterator<Item = Danger> {
    view.units(side).filter_map(|square| danger(view, square))
}

pub(super) fn warning(lang: Lang, danger: Danger) -> String {
    match danger.deadly {
        true => tr!(lang, "danger-deadly"),
        false => tr!(lang, "danger-loss", amount = danger.loss),
    }
}

//! Who would win if the battle ended now, told as the round limit comes near.

use super::parts::{joined, safe};
use crate::arena::DuelView;
use crate::game::Side;
use crate::text::{Lang, tr};

/// Empty until the last fifth of the rounds, or the last two.
pub(super) fn outlook(duel: &DuelView, viewer: Option<Side>, lang: Lang) -> String {
    let game = &duel.game;
    let left = game.round_limit().saturating_sub(game.round()) + 1;
    let when = match game.to_move() {
        _ if left > (game.round_limit() / 5).max(2) => return String::new(),
        None => return String::new(),
        _ if left > 1 => tr!(lang, "limit-rounds-left", count = left),
        mover if mover == viewer => tr!(lang, "limit-your-last-turn"),
        Some(Side::South) => tr!(lang, "limit-last-round"),
        Some(Side::North) => tr!(lang, "limit-last-turn"),
    };
    let [south, north] = Side::BOTH.map(|side| game.standing(side));
    let mut measures = (0..).zip(south.into_iter().zip(north));
    let lead = match measures.find(|(_, (south, north))| south != north) {
        Some((measure, (south, north))) => {
            let leader = Side::BOTH[usize::from(north > south)];
            tr!(
                lang,
                "limit-leader",
                name = safe(&duel.fighters[leader].player, lang),
                measure = measure,
                high = south.max(north),
                low = south.min(north),
            )
        }
        None => tr!(lang, "limit-level"),
    };
    joined([when, lead], " ")
}

//! Sets the towers' HP so that little or no damage can be wasted.

use crate::game::{Game, Kind, Side, Square};
use crate::lab::wins::Win;

/// Removes the towers that cannot be hit, then raises the others from 1 HP while `win` finds one.
pub fn tightest(game: &Game, side: Side, win: fn(Game, Side) -> Option<Win>) -> Option<Win> {
    let towers = game.public().towers(side.opponent());
    let only = |kept: &[Square]| {
        towers.fold(game.clone(), |game, tower| {
            game.with_hp(tower, u8::from(kept.contains(&tower)))
        })
    };
    let mut rising: Vec<Square> = towers
        .filter(|&tower| win(only(&[tower]), side).is_some())
        .collect();
    rising.first()?;
    let mut best = win(only(&rising), side)?;
    for hp in 2..=game.public().stats(Kind::Tower).hp {
        rising.retain(|&tower| {
            let tighter = win(best.game.with_hp(tower, hp), side);
            tighter.map(|win| best = win).is_some()
        });
    }
    Some(best)
}

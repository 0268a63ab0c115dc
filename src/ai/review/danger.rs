//! What the opponent can do to a player after their turn, with what is on the board.

use rand::SeedableRng;

use super::turns::{Variation, WIN_NODES};
use crate::ai::dice::Dice;
use crate::ai::solver::{self, Solution};
use crate::ai::turn::whose_turn;
use crate::game::{Action, Game, Square, Squares};

pub(super) struct Exposure {
    /// Whether the opponent can destroy the last tower, or a catapult already has.
    pub defeat: Solution,
    /// The player's pieces that enemy units can destroy by striking at them, each on its own.
    pub doomed: Squares,
}

impl Exposure {
    /// The opponent's hand is imagined, and plays no part.
    pub fn after(line: &Variation) -> Exposure {
        let (side, enemy) = (line.after.side(), line.after.side().opponent());
        let game = line.after.imagine(&mut Dice::seed_from_u64(0));
        let own = game.public().units(side) | game.public().towers(side);
        let replies = game.public().to_move() == Some(enemy);
        let shelled = !line.shelled().is_empty() && game.public().towers(side).is_empty();
        Exposure {
            defeat: match shelled {
                true => Solution::Win(Vec::new()),
                false => solver::solve(&game.view(enemy), WIN_NODES),
            },
            doomed: own.filter(|&at| replies && can_kill(&game, at)).collect(),
        }
    }
}

/// Tries every order of strikes at the piece. Few units can reach one square, or it dies early.
fn can_kill(game: &Game, victim: Square) -> bool {
    let aimed =
        |action: &Action| matches!(*action, Action::Strike { target, .. } if target == victim);
    let mut strikes = game.legal_actions().into_iter().filter(aimed);
    strikes.any(|strike| {
        let mut next = game.clone();
        next.apply(strike).is_ok()
            && (next.public().piece(victim).is_none()
                || (whose_turn(&next) == whose_turn(game) && can_kill(&next, victim)))
    })
}

//! How likely a player is to want a square, by a few fixed rules.

use super::{Panel, PlayedIn};
use crate::ai::mission::Goal;
use crate::ai::walk::Walks;
use crate::game::{Card, Square, Squares, Strike, Terrain};
use crate::render::Danger;

/// What a card makes of each square of the board.
pub struct Appeal {
    /// To the squares from which it can attack an enemy tower, or serve a mission's goal.
    siege: Walks,
    /// Where it wins a mission by arriving.
    finish: Squares,
    /// To the catapults that are free.
    catapults: Option<Walks>,
    /// From where it could strike an enemy unit or a goblin in its next turn.
    menacing: Squares,
    /// Hills and forests.
    vantage: Squares,
}

impl Panel<'_> {
    pub(super) fn appeal(&self, card: Card) -> Appeal {
        let (game, side) = (self.game(), self.side());
        let (map, stats) = (game.map(), game.ruleset().stats(card));
        // Lines of attack are the same in both directions.
        let aiming_at = |targets: Squares, with| {
            let stands = targets.map(|target| game.aim(card, target, with));
            stands.fold(Squares::NONE, |all, some| all | some)
        };
        let towers = game.towers(side.opponent());
        let foes = game.enemies(side) - towers;
        let free = map.squares(Terrain::Catapult) & game.empty();
        let goal = match self.played_in {
            PlayedIn::Mission(mission, _) => Some(mission.goal),
            _ => None,
        };
        let posts = match goal {
            Some(Goal::Cross(_, flags)) => flags,
            Some(Goal::Hold(tower)) => Squares::from(tower).grown(1),
            Some(goal) => aiming_at(goal.targets(game), Strike::Attack),
            None => aiming_at(towers, Strike::Attack),
        };
        Appeal {
            siege: Walks::new(map, posts, Squares::ALL),
            finish: match goal {
                Some(Goal::Cross(runner, flags)) if runner == card => flags,
                _ => Squares::NONE,
            },
            catapults: (!free.is_empty()).then(|| Walks::new(map, free, Squares::ALL)),
            menacing: match stats.is_melee() {
                true => foes.grown(stats.speed + 1),
                false => aiming_at(foes, Strike::Attack) | aiming_at(foes, Strike::Ability),
            },
            vantage: map.squares(Terrain::Hill) | map.squares(Terrain::Forest),
        }
    }
}

impl Appeal {
    pub fn of(&self, square: Square, danger: Option<Danger>) -> i32 {
        let to_siege = self.siege.from(square);
        let to_catapult = self.catapults.as_ref().map(|walks| walks.from(square));
        let points = [
            (100, self.finish.contains(square).into()),
            (-3, to_siege),
            (-1, to_catapult.unwrap_or(0)),
            (12, (to_catapult == Some(0)).into()),
            (5, (to_siege == 0).into()),
            (5, self.menacing.contains(square).into()),
            (5, self.vantage.contains(square).into()),
            (-1, danger.is_some().into()),
            (-12, danger.is_some_and(|danger| danger.deadly).into()),
        ];
        let each = points.map(|(points, times): (i32, u8)| points * i32::from(times));
        each.iter().sum()
    }
}

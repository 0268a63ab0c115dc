//! The rival in a mission: itself, but aware of the goal and with its sentries posted.

use super::{FOE, HERO, Mission};
use crate::ai::Dice;
use crate::ai::mind::Mind;
use crate::ai::threat::Fighter;
use crate::ai::turn::{self, Strategy};
use crate::game::{Action, Game, PlayerView, PublicView, Square, Squares};

/// What one HP of the goal's margin is worth to the rival, on the network's scale.
const STAKE: f32 = 0.08;

/// A mission's rival as a strategy.
pub struct Opposition<'a> {
    mission: &'a Mission,
    mind: Mind,
}

impl<'a> Opposition<'a> {
    /// At its full strength.
    pub fn of(mission: &'a Mission) -> Opposition<'a> {
        let mind = mission.rival.mind();
        Opposition { mission, mind }
    }

    /// With no look ahead, for a player who tries to foresee it.
    pub fn hasty(mut self) -> Opposition<'a> {
        self.mind.nodes = 1;
        self
    }

    /// As [`plan`](crate::ai::plan). It is given only the rival's view of the game.
    pub fn plan(&self, game: &Game, seed: u64) -> Vec<Action> {
        let view = game.with_rooted(self.waiting(game.public())).view(FOE);
        turn::plan(&view, self, seed)
    }

    /// The sentries that do not move now. One leaves its post only when it could move and strike,
    /// so the board's danger marks stay true.
    fn waiting(&self, view: &PublicView) -> Squares {
        let start = self.mission.start.public();
        let waits = |&post: &Square| {
            Fighter::at(view, post).is_some_and(|it| {
                let is_sentry = start.piece(post).map(|it| it.kind) == Some(it.piece.kind);
                let has_prey = !(it.threatened() & view.units(HERO)).is_empty();
                is_sentry && !(it.stats.is_melee() && has_prey)
            })
        };
        let posts = self.mission.sentries & view.units(FOE);
        posts.filter(waits).collect()
    }
}

impl Strategy for Opposition<'_> {
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        let stake = |after: &PublicView| -STAKE * self.mission.goal.margin(after);
        self.mind.turn_for(stake, view, dice)
    }
}

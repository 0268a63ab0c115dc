//! A player made of a few numbers: how far it looks, how well it judges and what it likes.

use super::beam::Manner;
use super::dice::Dice;
use super::network::Network;
use super::race::Search;
use super::style::Style;
use super::turn::Strategy;
use super::{leftovers, simple};
use crate::game::{Action, PlayerView, PublicView};

/// What a plain move must gain, on the network's scale, so that units do not shuffle about.
const TOLL: f32 = 0.02;
/// Below this budget a wider beam is worth more than playing its turns out.
const LOOKS_AHEAD_FROM: u32 = 1_000;
/// What one HP of a count of HP is worth on the network's scale.
const HP: f32 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mind {
    /// About how many positions it weighs for a plan. With 1 it takes each unit's best order.
    pub nodes: u32,
    /// From 0, judging by rules of thumb, to 1, judging by the network.
    pub insight: f32,
    /// The share of its choices that it overlooks, by lot.
    pub oversight: f32,
    /// What it likes, and what that is worth to it on the network's scale.
    pub style: Option<(Style, f32)>,
}

impl Mind {
    /// The strongest at this budget.
    pub const fn clear(nodes: u32) -> Mind {
        Mind {
            nodes,
            insight: 1.0,
            oversight: 0.0,
            style: None,
        }
    }

    /// Its turn when `stake` adds to its opinion of a position, on the network's scale.
    pub fn turn_for(
        &self,
        stake: impl Fn(&PublicView) -> f32,
        view: &PlayerView,
        dice: &mut Dice,
    ) -> Vec<Action> {
        let (network, side) = (Network::trained(view.public()), view.side());
        let opinion = |after: &PublicView| {
            let mut score = self.insight * network.score(after, side);
            if self.insight < 1.0 {
                score += (1.0 - self.insight) * HP * simple::marcher(after, side);
            }
            if let Some((style, worth)) = self.style {
                score += worth * style.liking(after, side);
            }
            score + stake(after)
        };
        let (proposing, turns_ahead) = match self.nodes < LOOKS_AHEAD_FROM {
            true => (self.nodes * 3 / 5, 0),
            false => (self.nodes * 2 / 5, 3),
        };
        let search = Search {
            network,
            nodes: self.nodes,
            proposing,
            turns_ahead,
            opinion: Some(&opinion),
            manner: Manner {
                toll: TOLL,
                oversight: self.oversight,
            },
        };
        let actions = search.best_turn(view, dice);
        leftovers::give(view.imagine(dice), actions)
    }
}

impl Strategy for Mind {
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        self.turn_for(|_| 0.0, view, dice)
    }
}

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::dice::Dice;
use super::mind::Mind;
use super::network::Network;
use super::turn::Strategy;
use super::{beam, leftovers, race, simple};
use crate::game::{Action, Game, PlayerView};

/// The positions that the warlord weighs for one plan.
pub const WARLORD_NODES: u32 = 12_000;
const KNIGHT: Mind = Mind {
    oversight: 0.2,
    ..Mind::clear(1)
};
/// The most by which the knight of rulesets 1 and 2 misjudges a position, on the network's scale.
const KNIGHT_ERROR: f32 = 0.12;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal action, each as likely as the next.
    Random,
    /// Advances and strikes the best target, blind to danger.
    Squire,
    /// Weighs threats, but does not play out the reply.
    Knight,
    /// Plays out the turns that follow, and searches for a forced win.
    Warlord,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = &[Level::Random, Level::Squire, Level::Knight, Level::Warlord];

    /// The English name in lower case.
    pub fn id(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Squire => "squire",
            Level::Knight => "knight",
            Level::Warlord => "warlord",
        }
    }

    /// The level with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.id() == id)
    }
}

impl Strategy for Level {
    fn whole_turn(&self, view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
        match self {
            Level::Random => at_random(view.imagine(dice), dice),
            Level::Squire => squire(view, dice),
            Level::Knight if view.public().ruleset().has_terrain() => KNIGHT.whole_turn(view, dice),
            Level::Knight => classic_knight(view, dice),
            Level::Warlord => warlord(view, WARLORD_NODES, dice),
        }
    }
}

fn squire(view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
    let actions = simple::greedy_turn(view, simple::squire, dice);
    if !view.public().ruleset().has_terrain() {
        return actions;
    }
    // It would spare the nearest enemy, whose death leaves its units far from the next.
    leftovers::give_free_strikes(view.imagine(dice), actions)
}

fn at_random(mut game: Game, dice: &mut Dice) -> Vec<Action> {
    let mover = game.public().to_move();
    let mut actions = Vec::new();
    while game.public().to_move() == mover
        && actions.last() != Some(&Action::EndTurn)
        && let Some(&action) = game.legal_actions().choose(dice)
        && game.apply(action).is_ok()
    {
        actions.push(action);
    }
    actions
}

/// The warlord's turn with a budget of about this many positions.
pub fn warlord(view: &PlayerView, nodes: u32, dice: &mut Dice) -> Vec<Action> {
    match view.public().ruleset().has_terrain() {
        true => Mind::clear(nodes).whole_turn(view, dice),
        false => race::classic_turn(view, nodes, dice),
    }
}

fn classic_knight(view: &PlayerView, dice: &mut Dice) -> Vec<Action> {
    let network = Network::classic(view.public().format());
    let game = view.imagine(dice);
    let line = beam::best_line(&game, dice, |after, dice| {
        network.score(after, view.side()) + dice.random_range(-KNIGHT_ERROR..KNIGHT_ERROR)
    });
    line.actions
}

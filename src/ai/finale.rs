//! The last turn of a battle, played for the tie-break.
//!
//! Nothing follows it, so this search needs no evaluation and can afford a wide beam.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::game::{Action, Ending, Game, Side};

const WIDTH: usize = 32;

/// The result, then the lead in each measure of the tie-break.
type Margin = (i8, [i32; 3]);

const WON: i8 = 1;

#[derive(Clone)]
struct Branch {
    actions: Vec<Action>,
    game: Game,
    margin: Margin,
}

/// The best turn found among the `allowed` actions, or None if the battle goes on after this turn.
pub(super) fn best_turn(game: &Game, allowed: impl Fn(Action) -> bool) -> Option<Vec<Action>> {
    let view = game.public();
    let side = view.to_move()?;
    if view.round() < view.round_limit() || ended(game).public().outcome()?.by != Ending::RoundLimit
    {
        return None;
    }
    let mut best = Branch {
        actions: Vec::new(),
        game: game.clone(),
        margin: margin(game, side),
    };
    let mut beam = vec![best.clone()];
    while best.margin.0 < WON && !beam.is_empty() {
        let mut next = Vec::new();
        for branch in &beam {
            let actions = branch.game.legal_actions().into_iter();
            let actions = actions.filter(|&action| allowed(action));
            next.extend(actions.filter_map(|action| branch.then(action, side)));
        }
        next.sort_by_key(|branch| Reverse(branch.margin));
        let mut seen = HashSet::new();
        let distinct = next.into_iter().filter(|it| seen.insert(it.game.clone()));
        beam = distinct.take(WIDTH).collect();
        if let Some(leader) = beam.first().filter(|it| it.margin > best.margin) {
            best = leader.clone();
        }
    }
    Some(best.actions)
}

impl Branch {
    /// Plain moves that gain nothing are dropped, or they would fill the beam.
    fn then(&self, action: Action, side: Side) -> Option<Branch> {
        let mut game = self.game.clone();
        game.apply(action).ok()?;
        let margin = margin(&game, side);
        let idle = matches!(action, Action::Move { .. } | Action::EndTurn) && margin <= self.margin;
        (!idle).then(|| Branch {
            actions: [&self.actions[..], &[action]].concat(),
            game,
            margin,
        })
    }
}

fn ended(game: &Game) -> Game {
    let mut game = game.clone();
    game.apply(Action::EndTurn).ok();
    game
}

fn margin(game: &Game, side: Side) -> Margin {
    let game = ended(game);
    let winner = game.public().outcome().and_then(|outcome| outcome.winner);
    let result = winner.map_or(0, |winner| if winner == side { WON } else { -WON });
    let [own, theirs] = [side, side.opponent()].map(|side| game.public().standing(side));
    let lead = std::array::from_fn(|at| i32::from(own[at]) - i32::from(theirs[at]));
    (result, lead)
}

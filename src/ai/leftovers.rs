//! The good orders that a search left ungiven.

use super::network::{Network, expectation};
use super::turn::whose_turn;
use crate::game::{Action, Game, Harm, Kind, Side};

/// An order is good if it adds this much to the expected result: 5 points of winning chances.
const GOOD_GAIN: f32 = 0.1;

/// Plays a turn, and adds good orders before its end for as long as there are any.
pub fn give(mut game: Game, mut actions: Vec<Action>) -> Vec<Action> {
    let turn = whose_turn(&game);
    let is_open = |game: &Game| whose_turn(game) == turn;
    let (Some(side), Some((Action::EndTurn, orders))) = (turn.1, actions.split_last()) else {
        return actions;
    };
    // An action that is illegal here follows a draw or loot, where the plan is cut anyway.
    if orders.iter().any(|&order| game.apply(order).is_err()) {
        return actions;
    }
    actions.pop();
    while is_open(&game)
        && let Some(order) = good_order(&game, side)
        && game.apply(order).is_ok()
    {
        actions.push(order);
    }
    actions.extend(is_open(&game).then_some(Action::EndTurn));
    actions
}

/// The best order or summon that clearly gains, or that is a free strike.
fn good_order(game: &Game, side: Side) -> Option<Action> {
    let network = Network::trained(game.public());
    let after = |action: Action| {
        let mut next = game.clone();
        next.apply(action).ok();
        if whose_turn(&next) == whose_turn(game) {
            next.apply(Action::EndTurn).ok();
        }
        expectation(network.score(next.public(), side))
    };
    let mut orders = game.legal_actions();
    orders.retain(|action| !matches!(action, Action::UseItem(..) | Action::EndTurn));
    let idle = after(Action::EndTurn);
    if idle >= 1.0 {
        return None;
    }
    let gains = orders.into_iter().map(|order| (order, after(order) - idle));
    // Even a free strike is not given if it is a blunder, such as a kill that loses the tie-break.
    let good = gains.filter(|&(order, gain)| {
        gain >= GOOD_GAIN || (gain > -2.0 * GOOD_GAIN && is_free_strike(game, side, order))
    });
    good.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}

/// Whether a unit, from where it stands, wounds the opponent or kills a goblin at no cost in HP.
fn is_free_strike(game: &Game, side: Side, order: Action) -> bool {
    if !matches!(order, Action::Strike { via: None, .. }) {
        return false;
    }
    let forecast = game.view(side).forecast(order);
    let harms = forecast.map_or(Vec::new(), |forecast| forecast.harms());
    let wounded = || harms.iter().filter(|harm| harm.wound > 0);
    let tells = |harm: &Harm| harm.fatal || harm.on.kind != Kind::Goblin;
    wounded().any(tells) && wounded().all(|harm| harm.on.side != Some(side))
}

//! The good orders that a search left ungiven.

use super::network::{Network, expectation};
use super::turn::whose_turn;
use crate::game::{Action, Game, Harm, Kind, Side};

/// An order is good if it adds this much to the expected result: 5 points of winning chances.
const GOOD_GAIN: f32 = 0.1;

/// Plays a turn, and adds good orders before its end for as long as there are any.
pub fn give(game: Game, actions: Vec<Action>) -> Vec<Action> {
    extend(game, actions, good_order)
}

/// The same with free strikes alone, for a player who does not judge by the evaluation.
pub fn give_free_strikes(game: Game, actions: Vec<Action>) -> Vec<Action> {
    extend(game, actions, |game, side| {
        let mut orders = game.legal_actions().into_iter();
        orders.find(|&order| is_free_strike(game, side, order))
    })
}

fn extend(
    mut game: Game,
    mut actions: Vec<Action>,
    next_order: fn(&Game, Side) -> Option<Action>,
) -> Vec<Action> {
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
        && let Some(order) = next_order(&game, side)
        && game.apply(order).is_ok()
    {
        actions.push(order);
    }
    actions.extend(is_open(&game).then_some(Action::EndTurn));
    actions
}

/// The best order or summon that clearly gains, or a free strike that does not spoil the result.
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
    let is_good = |&(order, result): &(Action, f32)| {
        let spoils = result < idle && (result <= -1.0 || idle >= 1.0);
        result - idle >= GOOD_GAIN || (is_free_strike(game, side, order) && !spoils)
    };
    let good = orders.into_iter().map(|it| (it, after(it))).filter(is_good);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::diagram;

    fn given(rows: &str) -> String {
        let position = format!("ruleset: 3\n10 | . t . . . t . . t\n{rows}\n1 | . T . . T . . . T");
        let actions = give(diagram::parse(&position).unwrap(), vec![Action::EndTurn]);
        Vec::from_iter(actions.iter().map(Action::to_string)).join(" ")
    }

    #[test]
    fn a_kill_that_takes_a_step_first_is_given() {
        let turn = given("6 | . . . . @jarl1\n3 | . . . . LANCER");
        assert!(
            turn.starts_with("e3-") && turn.ends_with("xe6 end"),
            "{turn}"
        );
    }

    #[test]
    fn a_strike_is_free_only_if_it_wounds_the_opponent_and_not_the_striker() {
        let is_free = |foe: &str| {
            let position = format!("ruleset: 3\n10 | t\n5 | JARL {foe}\n1 | T");
            let strike = "a5xb5".parse().unwrap();
            is_free_strike(&diagram::parse(&position).unwrap(), Side::South, strike)
        };
        assert!(is_free("ram") && is_free("g1"));
        assert!(!is_free("shieldmaiden") && !is_free("ram9/9"));
    }
}

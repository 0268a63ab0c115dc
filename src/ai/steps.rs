//! The choices that make up a turn. Actions that only pay together form one step.

use arrayvec::ArrayVec;

use crate::game::{Action, Card, Effect, Game, PublicView, Side, Square, Squares, Strike, Target};

/// At most a summon, an order and an item.
pub type Step = ArrayVec<Action, 3>;

/// One decision in a turn.
#[derive(Clone, Copy)]
pub enum Decision {
    /// Which item to use.
    Item,
    /// What the unit on this square does.
    Order(Square),
    /// Which card to summon, and its order.
    Summon,
    /// What to spend the next of a limited number of orders on.
    Anything,
}

/// Lists steps, reusing its buffers.
#[derive(Default)]
pub struct Steps {
    steps: Vec<Step>,
    orders: Vec<Action>,
}

impl Steps {
    pub fn list(&mut self, game: &Game, side: Side, decision: Decision) -> &[Step] {
        let view = game.public();
        self.steps.clear();
        match decision {
            Decision::Item => self.add_items(view, side),
            Decision::Order(unit) => self.add_orders(view, side, unit, None, Squares::NONE),
            Decision::Summon => {
                affordable(game, side).for_each(|card| self.add_sorties(game, side, card));
            }
            Decision::Anything => {
                self.add_items(view, side);
                for unit in view.units(side) {
                    self.add_orders(view, side, unit, None, Squares::NONE);
                }
                for card in affordable(game, side) {
                    let summons = view.summon_squares(side).map(|at| Action::Summon(card, at));
                    self.steps.extend(summons.map(alone));
                }
            }
        }
        &self.steps
    }

    fn add_items(&mut self, view: &PublicView, side: Side) {
        for item in view.zones(side).pouch().iter() {
            let useful = |&unit: &Square| match (item.step().what, item.step().whom) {
                (Effect::Attack, _) => false,
                (Effect::Heal, _) => is_wounded(view, unit),
                (_, Target::EnemiesWithin(far)) => has_enemy_within(view, side, unit, far),
                _ => true,
            };
            let users = view.units(side).filter(useful);
            self.steps
                .extend(users.map(|unit| alone(Action::UseItem(item, unit))));
        }
    }

    /// A card's summons, each with each order. A square is reached from one summon only.
    fn add_sorties(&mut self, game: &Game, side: Side, card: Card) {
        let entries = game.public().summon_squares(side);
        let mut reached = entries;
        for entry in entries {
            let (summon, mut after) = (Action::Summon(card, entry), game.clone());
            if after.apply(summon).is_ok() {
                self.steps.push(alone(summon));
                self.add_orders(after.public(), side, entry, Some(summon), reached);
                reached |= after.public().reach(entry);
            }
        }
    }

    fn add_orders(
        &mut self,
        view: &PublicView,
        side: Side,
        unit: Square,
        summon: Option<Action>,
        reached: Squares,
    ) {
        self.orders.clear();
        view.list_orders(unit, &mut self.orders);
        let pouch = view.zones(side).pouch();
        for &order in &self.orders {
            if matches!(order, Action::Move { to, .. } if reached.contains(to)) {
                continue;
            }
            let mut add = |actions: &[Action]| {
                let step = summon.iter().chain(actions).copied();
                self.steps.push(step.collect());
            };
            add(&[order]);
            let stand = order.stand().unwrap_or(unit);
            for item in pouch.iter() {
                match (item.step().what, item.step().whom) {
                    (Effect::Attack, _) if is_attack(order) => {
                        add(&[Action::UseItem(item, unit), order]);
                    }
                    (_, Target::EnemiesWithin(far)) if has_enemy_within(view, side, stand, far) => {
                        add(&[order, Action::UseItem(item, stand)]);
                    }
                    _ => {}
                }
            }
        }
    }
}

fn alone(action: Action) -> Step {
    std::iter::once(action).collect()
}

fn affordable(game: &Game, side: Side) -> impl Iterator<Item = Card> {
    let (ruleset, energy) = (game.public().ruleset(), game.public().zones(side).energy());
    let hand = game.hand(side);
    hand.filter(move |&card| u16::from(ruleset.stats(card).cost) <= energy)
}

fn is_attack(order: Action) -> bool {
    matches!(order, Action::Strike { with, .. } if with == Strike::Attack)
}

fn is_wounded(view: &PublicView, unit: Square) -> bool {
    view.piece(unit)
        .is_some_and(|piece| piece.hp < view.stats(piece.kind).hp)
}

fn has_enemy_within(view: &PublicView, side: Side, of: Square, distance: u8) -> bool {
    !(of.within(distance) & view.enemies(side)).is_empty()
}

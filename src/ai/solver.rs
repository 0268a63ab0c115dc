//! An exhaustive search for a way to destroy the last tower in this turn.
//!
//! It uses only the cards and items that the player already holds, so a win never depends on a
//! draw or on loot.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rand::SeedableRng;

use super::dice::Dice;
use super::threat::Fighter;
use crate::game::{
    Action, Cards, Effect, Ending, Game, Items, PlayerView, PublicView, Side, Square, Step, Target,
    Terrain, Trigger,
};

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// These actions win, with as few plain moves and summons as any that do.
    Win(Vec<Action>),
    /// No sequence of actions wins.
    NoWin,
    /// The budget ran out first.
    Unknown,
}

/// Looks for a win by three towers in the player's current turn, trying at most `nodes` actions.
pub fn solve(view: &PlayerView, nodes: u32) -> Solution {
    if !view.is_to_move() {
        return Solution::NoWin;
    }
    let game = view.imagine(&mut Dice::seed_from_u64(0));
    let mut search = WinSearch {
        side: view.side(),
        round: view.public().round(),
        hand: view.hand(),
        bound: Bound::of(view.public(), view.side()),
        nodes_left: nodes,
        failed: HashMap::new(),
        held_back: true,
    };
    // Most wins are all strikes, and quiet actions are most of the tree: allow them one by one.
    let mut quiet = 0;
    while std::mem::take(&mut search.held_back) {
        if let Some(mut actions) = search.win_from(&game, quiet) {
            actions.reverse();
            return Solution::Win(trim(&game, actions));
        }
        if search.nodes_left == 0 {
            return Solution::Unknown;
        }
        quiet += 1;
    }
    Solution::NoWin
}

/// Drops each action that the win does not need.
fn trim(game: &Game, mut actions: Vec<Action>) -> Vec<Action> {
    for index in (0..actions.len()).rev() {
        let (mut after, dropped) = (game.clone(), actions.remove(index));
        let legal = actions.iter().all(|&action| after.apply(action).is_ok());
        if !legal || !has_won(after.public(), game.public().to_move()) {
            actions.insert(index, dropped);
        }
    }
    actions
}

/// Whether this side has destroyed the last tower.
pub fn has_won(view: &PublicView, side: Option<Side>) -> bool {
    view.outcome()
        .is_some_and(|outcome| outcome.by == Ending::Towers && outcome.winner == side)
}

struct WinSearch {
    side: Side,
    round: u8,
    hand: Cards,
    bound: Bound,
    nodes_left: u32,
    /// Fingerprints of positions with no win, and how many quiet actions each was allowed.
    failed: HashMap<u64, u8>,
    /// Whether some action was left untried for being quiet.
    held_back: bool,
}

impl WinSearch {
    /// The winning actions, last first.
    fn win_from(&mut self, game: &Game, quiet: u8) -> Option<Vec<Action>> {
        let view = game.public();
        if has_won(view, Some(self.side)) {
            return Some(Vec::new());
        }
        let open = view.to_move() == Some(self.side) && view.round() == self.round;
        if !open || !self.bound.could_win(view) || !self.is_new(view, quiet) {
            return None;
        }
        for action in self.actions(game) {
            let Some(quiet) = quiet.checked_sub(u8::from(is_quiet(action))) else {
                self.held_back = true;
                break;
            };
            self.nodes_left = self.nodes_left.checked_sub(1)?;
            let mut next = game.clone();
            next.apply(action).ok()?;
            if let Some(mut actions) = self.win_from(&next, quiet) {
                actions.push(action);
                return Some(actions);
            }
        }
        None
    }

    fn is_new(&mut self, view: &PublicView, quiet: u8) -> bool {
        let key = fingerprint(view);
        let new = self.failed.get(&key).is_none_or(|&had| had < quiet);
        if new {
            self.failed.insert(key, quiet);
        }
        new
    }

    /// Strikes at towers first, quiet actions last.
    fn actions(&self, game: &Game) -> Vec<Action> {
        let towers = game.public().towers(self.side.opponent());
        let mut actions = game.legal_actions();
        actions.retain(|action| match *action {
            Action::Summon(card, _) => self.hand.contains(card),
            Action::UseItem(item, _) => self.bound.pouch.contains(item),
            _ => true,
        });
        actions.sort_by_key(|&action| match action {
            Action::Strike { target, .. } => u8::from(!towers.contains(target)),
            _ => 2 + u8::from(is_quiet(action)),
        });
        actions
    }
}

/// A quick test of whether a side can still win in this turn, with the items that it began with.
pub struct Bound {
    side: Side,
    pouch: Items,
}

impl Bound {
    /// For the rest of the turn from this position.
    pub fn of(view: &PublicView, side: Side) -> Bound {
        let pouch = view.zones(side).pouch();
        Bound { side, pouch }
    }

    /// False only if some tower is sure to survive. Cards in hand add nothing: none strikes from
    /// one first row to the other.
    pub fn could_win(&self, view: &PublicView) -> bool {
        let mut towers = view.towers(self.side.opponent());
        towers.all(|tower| self.most_damage(view, tower) >= view.hp_on(tower.into()))
    }

    /// An upper bound on what the tower can suffer in the rest of the turn, as if nothing blocked.
    fn most_damage(&self, view: &PublicView, tower: Square) -> u16 {
        let units = view.units(self.side).filter_map(|at| Fighter::at(view, at));
        let (mut total, mut attackers, mut aura) = (0, 0, 0);
        let (mut sharpest, mut burst) = (0, 0);
        for unit in units {
            let reach = Firepower::of(view, &unit, tower);
            total += u16::from(reach.by_order + reach.by_death);
            aura += u16::from(power_if(&unit, |whom| whom != Target::Itself));
            if reach.attacks {
                attackers += 1;
                sharpest = sharpest.max(unit.stats.power);
            }
            burst = burst.max(self.item_hit(view, &unit, reach.closest));
        }
        let sharpens = self.items(view).any(|step| step.what == Effect::Attack);
        let by_items = u16::from(burst) + u16::from(sharpest) * u16::from(sharpens);
        total + attackers * aura + by_items + self.most_shots(view)
    }

    /// Catapults fire before the opponent can answer only if the opponent's clock has run out.
    fn most_shots(&self, view: &PublicView) -> u16 {
        let catapults = view.map().squares(Terrain::Catapult).len() as u16;
        let unanswered = view.zones(self.side.opponent()).is_out_of_time();
        catapults * u16::from(view.ruleset().catapult_hit()) * u16::from(unanswered)
    }

    fn items(&self, view: &PublicView) -> impl Iterator<Item = Step> {
        let (held, first_held) = (view.zones(self.side).pouch(), self.pouch);
        let usable = held.iter().filter(move |&item| first_held.contains(item));
        usable.map(|item| item.step())
    }

    fn item_hit(&self, view: &PublicView, unit: &Fighter, distance: u8) -> u8 {
        let hits = self.items(view).map(|step| match (step.whom, step.what) {
            (Target::EnemiesWithin(far), Effect::Hit(times)) if distance <= far => times,
            _ => 0,
        });
        hits.sum::<u8>() * unit.stats.power
    }
}

/// The most that one unit can do to a tower.
struct Firepower {
    /// The least distance from the tower at which it can stand.
    closest: u8,
    attacks: bool,
    by_order: u8,
    by_death: u8,
}

impl Firepower {
    fn of(view: &PublicView, unit: &Fighter, tower: Square) -> Firepower {
        let (ready, ability) = (unit.piece.is_ready(), unit.ability);
        let speed = unit.stats.speed.saturating_sub(unit.piece.slow) * u8::from(ready);
        let distance = unit.square.distance(tower);
        let closest = distance.saturating_sub(speed);
        let (striking, facing, stands) = match unit.stats.is_melee() {
            true => (closest, true, tower.within(1)),
            false => (
                distance,
                view.map().sight(unit.square).contains(tower),
                unit.square.into(),
            ),
        };
        let from_hill = !(stands & view.map().squares(Terrain::Hill)).is_empty();
        let height = view.ruleset().hill_attack() * u8::from(from_hill);
        let attacks = ready && facing && striking <= unit.stats.range;
        let own_bonus = power_if(unit, |whom| whom == Target::Itself);
        let attack = unit.stats.attack + unit.piece.bonus_attack + own_bonus + height;
        let ability_reaches = ability.steps.iter().any(|step| match step.whom {
            Target::EnemiesWithin(far) => closest <= far,
            Target::EnemiesBesideFoe => striking <= unit.stats.range + 1,
            _ => striking <= unit.stats.range,
        });
        let by_ability = unit.ability_hit(0) * u8::from(ability_reaches);
        let in_order = match ability.trigger {
            Trigger::Active => ready && unit.piece.cooldown == 0,
            Trigger::AfterAttack => ready,
            _ => false,
        };
        Firepower {
            closest,
            attacks,
            by_order: (attack * u8::from(attacks)).max(by_ability * u8::from(in_order)),
            by_death: by_ability * u8::from(ability.trigger == Trigger::Death),
        }
    }
}

/// The unit's Power, if its ability adds to the attacks of such targets.
fn power_if(unit: &Fighter, covers: impl Fn(Target) -> bool) -> u8 {
    let mut steps = unit.ability.steps.iter();
    let adds =
        steps.any(|it| matches!(it.what, Effect::Attack | Effect::Lethality) && covers(it.whom));
    unit.stats.power * u8::from(adds)
}

fn is_quiet(action: Action) -> bool {
    matches!(action, Action::Move { .. } | Action::Summon(..))
}

fn fingerprint(view: &PublicView) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(view)
}

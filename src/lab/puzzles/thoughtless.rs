//! The ways of playing that need no thought, to which a puzzle must not fall.

use rayon::prelude::*;

use super::lines;
use crate::ai::Level;
use crate::ai::gain::gain;
use crate::ai::rival::Rival;
use crate::game::{Action, Game, Harm, Kind, Side};
use crate::lab::player::Player;
use crate::lab::wins::Win;

/// How many of the weakest rivals must fail.
const WEAK_RIVALS: usize = 3;
/// They overlook orders by lot, and must fail with every seed below this.
const RIVAL_SEEDS: u64 = 128;
/// The squire's dice only break ties.
const SQUIRE_SEEDS: u64 = 4;

/// A strike or a harmful item, and how good it looks.
struct Blow {
    action: Action,
    gain: i32,
    harms: Vec<Harm>,
}

/// Whether it is won by always taking a first entry or the greatest damage, however ties fall.
pub fn falls_to_greed(game: &Game, side: Side) -> bool {
    let measures: [fn(&Harm) -> u16; 3] = [
        |harm| harm.wound.into(),
        |harm| (harm.wound + harm.absorbed).into(),
        |harm| u16::from(harm.wound) * if harm.on.kind == Kind::Tower { 100 } else { 1 },
    ];
    let by_damage = |(measure, items): (fn(&Harm) -> u16, bool)| {
        let greatest = |game: &Game, side| greatest(game, side, measure, items);
        lines::winning(game, side, &greatest).is_some()
    };
    let mut ways = measures
        .into_iter()
        .flat_map(|it| [(it, false), (it, true)]);
    lines::winning(game, side, &first_entries).is_some() || ways.any(by_damage)
}

/// Whether a weak rival or the squire finds a win.
pub fn falls_to_the_weak(win: &Win) -> bool {
    let rivals = Rival::all().take(WEAK_RIVALS).map(Player::Rival);
    let rivals = (0..RIVAL_SEEDS).flat_map(|seed| rivals.clone().map(move |it| (it, seed)));
    let squire = (0..SQUIRE_SEEDS).map(|seed| (Player::Level(Level::Squire), seed));
    let tries: Vec<_> = squire.chain(rivals).collect();
    (tries.into_par_iter()).any(|(player, seed)| win.is_found_by(player, seed))
}

/// What may head the menu, or the one-tap buttons, with any unit selected. The buttons leave out a
/// strike that kills one of the player's own, and with no strike left an item comes first.
fn first_entries(game: &Game, side: Side) -> Vec<Action> {
    let (strikes, items): (Vec<_>, Vec<_>) = blows(game, side)
        .into_iter()
        .partition(|blow| blow.action.orders().is_some());
    let is_safe =
        |blow: &&Blow| !(blow.harms.iter()).any(|it| it.fatal && it.on.side == Some(side));
    let mut firsts = Vec::new();
    for unit in game.public().units(side) {
        let own = strikes.iter().filter(|it| it.action.orders() == Some(unit));
        firsts.extend(best(own.clone(), |blow| blow.gain));
        firsts.extend(best(own.filter(is_safe), |blow| blow.gain));
    }
    if strikes.is_empty() {
        firsts.extend(best(items.iter(), |blow| blow.gain));
    }
    firsts
}

/// Items count only `with_items`, or once no strike is left.
fn greatest(game: &Game, side: Side, measure: fn(&Harm) -> u16, with_items: bool) -> Vec<Action> {
    let damage = |blow: &Blow| {
        let dealt = blow.harms.iter().filter(|harm| harm.on.side != Some(side));
        let counts = with_items || blow.action.orders().is_some();
        (counts, dealt.map(measure).sum::<u16>())
    };
    best(blows(game, side).iter(), damage)
}

/// All that tie for first place.
fn best<'a, K: Ord>(
    blows: impl Iterator<Item = &'a Blow> + Clone,
    key: impl Fn(&Blow) -> K,
) -> Vec<Action> {
    let most = blows.clone().map(&key).max();
    let tied = blows.filter(|blow| Some(key(blow)) == most);
    tied.map(|blow| blow.action).collect()
}

fn blows(game: &Game, side: Side) -> Vec<Blow> {
    let blow = |action| {
        let events = game.clone().play(action).ok()?;
        let harms = Harm::tally(&events);
        let gain = gain(&events, &harms, side);
        (!harms.is_empty()).then_some(Blow {
            action,
            gain,
            harms,
        })
    };
    let mut actions = game.legal_actions();
    actions.retain(|it| matches!(it, Action::Strike { .. } | Action::UseItem(..)));
    actions.into_iter().filter_map(blow).collect()
}

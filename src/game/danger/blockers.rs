//! What the player to move gains by first killing pieces that are in the way, and what it costs.

use arrayvec::ArrayVec;

use super::reply::Reply;
use crate::game::{Deck, PublicView, Square, Squares};

/// The most HP that the player to move can take from the piece on `victim` in this turn.
pub fn worst_wound(view: &PublicView, victim: Square) -> u8 {
    let direct = Reply::new(view);
    let mut worst = direct.wound(victim);
    let blockers = direct.blockers() - victim.into();
    if worst == view.hp_on(victim.into()) as u8 || direct.without(blockers).wound(victim) == worst {
        return worst;
    }

    let mortal = mortal(direct, blockers);
    let open = direct.without(mortal);
    let deaths = mortal.map(|blocker| (Squares::from(blocker), 1));
    for (gone, kills) in deaths.chain((mortal.len() > 1).then_some((mortal, 2))) {
        let cleared = direct.without(gone);
        let ceiling = cleared.wound(victim);
        for killers in subsets(direct.single_hitters()) {
            if worst >= ceiling {
                break;
            }
            if killers.len() <= usize::from(direct.orders) && can_kill(open, killers, gone, kills) {
                worst = worst.max(cleared.busy_with(killers).wound(victim));
            }
        }
    }
    worst
}

/// The blockers that could die. One's death may open the way to the next.
fn mortal(reply: Reply<'_>, blockers: Squares) -> Squares {
    let mut dead = Squares::NONE;
    loop {
        let open = reply.without(dead);
        let dying: Squares = (blockers - dead).filter(|&it| open.kills(it)).collect();
        if dying.is_empty() {
            return dead;
        }
        dead |= dying;
    }
}

/// Whether these units, with the help of area effects, might kill so many of the blockers. A
/// unit whose orders hit one piece each cannot help to kill two.
fn can_kill(open: Reply<'_>, killers: Squares, blockers: Squares, kills: usize) -> bool {
    let kills_one = |units: Squares, blocker| open.left_to(units).kills(blocker);
    let kills_another = |units: Squares, first: Square| {
        (blockers - first.into()).any(|second| kills_one(units, second))
    };
    blockers.into_iter().any(|first| match kills {
        1 => kills_one(killers, first),
        _ => subsets(killers)
            .any(|some| kills_one(some, first) && kills_another(killers - some, first)),
    })
}

fn subsets(units: Squares) -> impl Iterator<Item = Squares> {
    let units: ArrayVec<Square, { Deck::SIZE }> = units.take(Deck::SIZE).collect();
    (0..1_u8 << units.len()).map(move |chosen| {
        let numbered = units.iter().enumerate();
        let taken = numbered.filter(|(place, _)| chosen >> place & 1 == 1);
        taken.map(|(_, &unit)| unit).collect()
    })
}

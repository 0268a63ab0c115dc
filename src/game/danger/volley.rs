//! The best way to combine the parts that several units can play against one piece.

use arrayvec::ArrayVec;

use crate::game::effects::Blow;
use crate::game::{Piece, Square, Squares};

/// One thing that a unit can do in its turn, as far as the victim is concerned.
#[derive(Clone, Copy)]
pub struct Part {
    /// Where the unit ends.
    pub stand: Square,
    /// The square beside the victim that it keeps from the others, if any.
    pub holds: Squares,
    pub is_order: bool,
    pub blow: Option<Blow>,
    /// Whether the blow is an attack's own hit, to which allies and items add.
    pub is_attack: bool,
    /// The hit of the unit's own death there.
    pub parting: u8,
}

/// A unit, and the parts of which it plays exactly one.
pub struct Role {
    pub from: Square,
    pub power: u8,
    /// Within what distance it adds its Power to its allies' attacks.
    pub aura: u8,
    pub parts: Vec<Part>,
}

pub struct Volley<'a> {
    pub victim: Square,
    pub piece: &'a Piece,
    pub roles: &'a [Role],
    /// Whether the pouch has an item that adds to an attack.
    pub can_sharpen: bool,
    /// The range of an item in the pouch that hits, and how many times Power it hits for.
    pub burst: Option<(u8, u8)>,
}

impl Volley<'_> {
    pub fn best(&self, orders: u8) -> u8 {
        self.choose(&mut Vec::new(), Squares::NONE, orders)
    }

    fn choose(&self, chosen: &mut Vec<Part>, held: Squares, orders: u8) -> u8 {
        let Some(role) = self.roles.get(chosen.len()) else {
            return self.wound(chosen);
        };
        let mut best = 0;
        for part in &role.parts {
            let left = orders.checked_sub(part.is_order.into());
            if let Some(left) = left.filter(|_| (held & part.holds).is_empty()) {
                chosen.push(*part);
                best = best.max(self.choose(chosen, held | part.holds, left));
                chosen.pop();
            }
            if best == self.piece.hp {
                break;
            }
        }
        best
    }

    fn wound(&self, parts: &[Part]) -> u8 {
        let cast = || self.roles.iter().zip(parts);
        // A unit can give its aura and use an item before its move as well as after.
        let is_near = |(role, part): (&Role, &Part), square: Square, far: u8| {
            role.from.distance(square).min(part.stand.distance(square)) <= far
        };
        let burst = self.burst.and_then(|(far, times)| {
            let bearers = cast().filter(|&bearer| is_near(bearer, self.victim, far));
            bearers.map(|(role, _)| times * role.power).max()
        });
        let blows = |sharpened: Option<Square>| {
            let own = cast().filter_map(|(role, part)| {
                let mut blow = part.blow?;
                let helps = |&ally: &(&Role, &Part)| match ally.0.from == role.from {
                    true => sharpened == Some(role.from),
                    false => ally.0.aura > 0 && is_near(ally, part.stand, ally.0.aura),
                };
                if part.is_attack {
                    blow.amount += cast().filter(helps).map(|it| it.0.power).sum::<u8>();
                }
                Some(blow)
            });
            let partings = parts.iter().map(|part| part.parting).filter(|&it| it > 0);
            let all = own.chain(partings.chain(burst).map(Blow::plain));
            most_wound(self.piece, all.take(MOST_BLOWS).collect())
        };
        let sharpened = cast().filter(|(_, part)| self.can_sharpen && part.is_attack);
        let best = sharpened.map(|(role, _)| blows(Some(role.from))).max();
        best.unwrap_or_else(|| blows(None))
    }
}

/// More than the orders and deaths of a whole deck, and an item.
const MOST_BLOWS: usize = 16;

/// What the blows take from a piece in the order that suits the attacker.
fn most_wound(piece: &Piece, mut blows: ArrayVec<Blow, MOST_BLOWS>) -> u8 {
    // The least is absorbed if the blows that penetrate come last.
    blows.sort_unstable_by_key(|blow| blow.penetration);
    let absorb = |defence: u8, blow: &Blow| defence - blow.absorbed_by(defence);
    let absorbed = piece.defence - blows.iter().fold(piece.defence, absorb);
    // The least Defence is left for a lethal blow if they come first.
    let lethality = blows.iter().enumerate().map(|(place, lethal)| {
        let others = blows[..place].iter().chain(&blows[place + 1..]).rev();
        let wounds = || lethal.absorbed_by(others.fold(piece.defence, absorb)) < lethal.amount;
        match lethal.lethality > 0 && wounds() {
            true => lethal.lethality,
            false => 0,
        }
    });
    let amounts = blows.iter().map(|blow| blow.amount);
    let total = amounts.chain(lethality).fold(0, u8::saturating_add);
    (total - absorbed).min(piece.hp)
}

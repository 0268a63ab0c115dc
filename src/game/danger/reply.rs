//! What each unit of the player to move can do to one piece. Nothing here knows a card by name.

use super::volley::{Part, Role, Volley};
use crate::game::ability::Assault;
use crate::game::effects::Blow;
use crate::game::{
    Card, Effect, Kind, Piece, PublicView, Square, Squares, Step, Strike, Target, Terrain, Trigger,
};

/// The turn of the player to move, on some assumptions.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    view: &'a PublicView,
    pub orders: u8,
    /// Pieces that are taken to have been killed.
    gone: Squares,
    /// Units whose orders have gone on other pieces, so that they may stand anywhere.
    busy: Squares,
}

impl<'a> Reply<'a> {
    pub fn new(view: &'a PublicView) -> Reply<'a> {
        Reply {
            view,
            orders: view.orders_left().unwrap_or(u8::MAX),
            gone: Squares::NONE,
            busy: Squares::NONE,
        }
    }

    pub fn without(self, gone: Squares) -> Reply<'a> {
        Reply { gone, ..self }
    }

    /// With the orders of these units spent elsewhere.
    pub fn busy_with(self, busy: Squares) -> Reply<'a> {
        let orders = self.orders.saturating_sub(busy.len() as u8);
        Reply {
            busy,
            orders,
            ..self
        }
    }

    /// With only these of the [single hitters](Self::single_hitters).
    pub fn left_to(self, units: Squares) -> Reply<'a> {
        let busy = self.single_hitters() - units;
        Reply { busy, ..self }
    }

    /// The units that can strike and never hit two pieces with one order.
    pub fn single_hitters(&self) -> Squares {
        let is_single = |&from: &Square| {
            let unit = self.view.unit(from).filter(|unit| unit.0.is_ready());
            unit.is_some_and(|(_, card, _)| {
                let mut steps = self.view.ruleset.ability(card).steps.iter();
                !steps.any(|step| step.whom != Target::Foe && Blow::of(step.what, 1).is_some())
            })
        };
        self.view.units(self.view.turn).filter(is_single).collect()
    }

    /// The pieces whose death could change what else is hit: by making way, or by hitting back.
    pub fn blockers(&self) -> Squares {
        let (view, side) = (self.view, self.view.turn);
        let walk = |from| view.unit(from).map(|unit| from.within(self.speed(unit.0)));
        let walks = view.units(side).filter_map(walk);
        let in_the_way = walks.fold(Squares::NONE, |all, walk| all | walk);
        let hits_back = |&it: &Square| self.blast(it).is_some();
        let vengeful: Squares = view.units(side.opponent()).filter(hits_back).collect();
        (in_the_way & view.enemies(side)) | vengeful
    }

    pub fn kills(&self, victim: Square) -> bool {
        let is_goblin = self.view.goblins().contains(victim);
        (is_goblin && self.blasted(victim) > 0)
            || u16::from(self.wound(victim)) == self.view.hp_on(victim.into())
    }

    pub fn wound(&self, victim: Square) -> u8 {
        let view = self.view;
        let Some(piece) = view.piece(victim) else {
            return 0;
        };
        let items = || view.zones[view.turn].pouch.iter().map(|item| item.step());
        let burst = items().find_map(|step| match (step.whom, step.what) {
            (Target::EnemiesWithin(far), Effect::Hit(times)) => Some((far, times)),
            _ => None,
        });
        let role = |from| self.role(from, victim, burst.map_or(0, |(far, _)| far));
        let roles: Vec<Role> = view.units(view.turn).filter_map(role).collect();
        let volley = Volley {
            victim,
            piece,
            roles: &roles,
            can_sharpen: items().any(|step| step.what == Effect::Attack),
            burst,
        };
        volley.best(self.orders)
    }

    /// None if the unit is too far away to matter. `burst` is the range of an item that hits.
    fn role(&self, from: Square, victim: Square, burst: u8) -> Option<Role> {
        let (piece, card, _) = self.view.unit(from)?;
        let (stats, ability) = (
            self.view.ruleset.stats(card),
            self.view.ruleset.ability(card),
        );
        let aura = ability
            .steps
            .iter()
            .find_map(|step| match (step.whom, step.what) {
                (Target::AlliesWithin(far), Effect::Attack) => Some(far),
                _ => None,
            });
        let blast = self.blast(from).map_or(0, |(far, _)| far);
        let furthest = (self.speed(piece) + burst.max(blast).max(1)).max(stats.range + 1);
        if aura.is_none() && from.distance(victim) > furthest {
            return None;
        }

        let (is_busy, is_frail) = (self.busy.contains(from), self.is_frail(from, piece));
        let idle = |stand: Square| Part {
            stand,
            holds: match is_frail {
                true => Squares::NONE,
                false => victim.within(1) & stand.into(),
            },
            is_order: stand != from && !is_busy,
            blow: None,
            is_attack: false,
            parting: self.parting(from, stand, victim),
        };
        let moves = self.moves(from, piece, victim);
        let mut parts = Vec::new();
        if piece.is_ready() && !is_busy {
            let approaches = match stats.is_melee() {
                true => moves & victim.within(1),
                false => Squares::NONE,
            };
            for stand in approaches | from.into() {
                let strikes = self.strikes(from, stand, victim);
                parts.extend(strikes.map(|(blow, is_attack)| Part {
                    is_order: true,
                    blow: Some(blow),
                    is_attack,
                    ..idle(stand)
                }));
            }
        }
        parts.push(idle(from));
        // Of the moves that come to the same, one is enough.
        let worth = |part: &Part| {
            (
                part.holds,
                part.parting,
                part.stand.distance(victim) <= burst,
            )
        };
        let mut seen = vec![worth(&idle(from))];
        for part in moves.map(idle) {
            let (holds, parting, in_burst) = worth(&part);
            let is_outdone = |other: &(Squares, u8, bool)| {
                (other.0 - holds).is_empty() && other.1 >= parting && (other.2 || !in_burst)
            };
            if aura.is_some() || !seen.iter().any(is_outdone) {
                seen.push(worth(&part));
                parts.push(part);
            }
        }
        Some(Role {
            from,
            power: stats.power,
            aura: aura.unwrap_or(0),
            parts,
        })
    }

    fn speed(&self, piece: &Piece) -> u8 {
        match piece.is_ready() {
            true => self.view.stats(piece.kind).speed.saturating_sub(piece.slow),
            false => 0,
        }
    }

    /// Where a unit can end a move. Its allies may have left their squares by then.
    fn moves(&self, from: Square, piece: &Piece, victim: Square) -> Squares {
        let (view, side) = (self.view, self.view.turn);
        if !piece.is_ready() {
            return Squares::NONE;
        }
        let barred = (view.enemies(side) - self.gone) | victim.into();
        let stands = |&tower: &Square| u16::from(self.blasted(tower)) < view.hp_on(tower.into());
        let towers: Squares = view.towers(side).filter(stands).collect();
        let passed = view.passable(from, barred, view.map.squares(Terrain::Forest));
        passed - barred - towers - view.map.impassable() - from.into()
    }

    /// The blows that an order from `stand` can land on the victim, and whether each is an attack's own.
    fn strikes(
        &self,
        from: Square,
        stand: Square,
        victim: Square,
    ) -> impl Iterator<Item = (Blow, bool)> {
        let unit = self.view.unit(from);
        let blows = unit.map(|(piece, card, _)| {
            let in_sight = (self.view.aim(card, stand, Strike::Attack)).contains(victim);
            let attack = in_sight.then(|| self.attack(piece, card, from, stand, victim));
            let other = self.ability(piece, card, stand, victim);
            // An attack with no lesser hit and no lesser penetration is always the better.
            let is_better = |other: &Blow| {
                attack
                    .is_none_or(|it| other.amount > it.amount || other.penetration > it.penetration)
            };
            [
                attack.zip(Some(true)),
                other.filter(is_better).zip(Some(false)),
            ]
        });
        blows.into_iter().flatten().flatten()
    }

    fn attack(&self, piece: &Piece, card: Card, from: Square, stand: Square, on: Square) -> Blow {
        let (view, ruleset) = (self.view, self.view.ruleset);
        let stats = ruleset.stats(card);
        let assault = Assault {
            moved: from.distance(stand),
            distance: stand.distance(on),
            on_tower: view.piece(on).is_some_and(|it| it.kind == Kind::Tower),
            wounded: piece.hp < stats.hp || self.blasted(from) > 0,
        };
        let mut blow = Blow::plain(stats.attack + piece.bonus_attack);
        if view.map.squares(Terrain::Hill).contains(stand) {
            blow.amount += ruleset.hill_attack();
        }
        blow.boost(ruleset.ability(card), stats.power, assault, 0);
        blow
    }

    /// The hardest hit of the unit's ability on the victim, whatever it is aimed at.
    fn ability(&self, piece: &Piece, card: Card, stand: Square, victim: Square) -> Option<Blow> {
        let (view, ability) = (self.view, self.view.ruleset.ability(card));
        let aim = match ability.trigger {
            Trigger::Active if piece.cooldown == 0 => view.aim(card, stand, Strike::Ability),
            Trigger::AfterAttack => view.aim(card, stand, Strike::Attack),
            _ => return None,
        };
        let others = (aim & view.enemies(view.turn)) - victim.into();
        let reaches = |step: &&Step| match step.whom {
            Target::Foe | Target::EnemiesInLine => aim.contains(victim),
            Target::EnemiesWithin(far) => !others.is_empty() && stand.distance(victim) <= far,
            Target::EnemiesBesideFoe => others.grown(1).contains(victim),
            Target::Itself | Target::AlliesWithin(_) | Target::MostWoundedAlly => false,
        };
        let power = view.ruleset.stats(card).power;
        let steps = ability.steps.iter().filter(reaches);
        let blows = steps.filter_map(|step| Blow::of(step.what, power));
        blows.max_by_key(|blow| blow.amount)
    }

    /// The range and the hit of what the unit on a square does as it dies.
    fn blast(&self, square: Square) -> Option<(u8, u8)> {
        self.triggered(square, Trigger::Death)
            .find_map(|(step, blow)| match step.whom {
                Target::EnemiesWithin(far) => Some((far, blow.amount)),
                _ => None,
            })
    }

    fn triggered(&self, square: Square, when: Trigger) -> impl Iterator<Item = (Step, Blow)> {
        let ruleset = self.view.ruleset;
        let card = self.view.unit(square).map(|(_, card, _)| card);
        let card = card.filter(|&card| ruleset.ability(card).trigger == when);
        card.into_iter().flat_map(move |card| {
            let hit =
                move |step: &Step| Some((*step, Blow::of(step.what, ruleset.stats(card).power)?));
            ruleset.ability(card).steps.iter().filter_map(hit)
        })
    }

    /// What the dying units of the waiting player deal to a square.
    fn blasted(&self, square: Square) -> u8 {
        let dying = self.gone & self.view.units(self.view.turn.opponent());
        let hit = |dead: Square| self.blast(dead).filter(|it| dead.distance(square) <= it.0);
        dying.filter_map(hit).map(|(_, amount)| amount).sum()
    }

    /// The most that attacking one of the waiting player's units on these squares costs.
    fn recoil(&self, among: Squares) -> u8 {
        let units = among & self.view.units(self.view.turn.opponent());
        let hits = units.flat_map(|unit| self.triggered(unit, Trigger::Attacked));
        hits.map(|(_, blow)| blow.amount).max().unwrap_or(0)
    }

    /// Whether the unit could die in its own turn, and leave its square to another.
    fn is_frail(&self, from: Square, piece: &Piece) -> bool {
        let around = from.within(self.speed(piece)) | from.into();
        let blasted = match self.gone.is_empty() {
            true => 0,
            false => around.map(|it| self.blasted(it)).max().unwrap_or(0),
        };
        self.recoil(around.grown(1)) + blasted.saturating_sub(piece.defence) >= piece.hp
    }

    /// What the unit from `from` deals to the victim by dying on `stand`.
    fn parting(&self, from: Square, stand: Square, victim: Square) -> u8 {
        let (Some((far, amount)), Some(piece)) = (self.blast(from), self.view.piece(from)) else {
            return 0;
        };
        let goblins = (stand.within(1) & self.view.goblins()).len() as u8;
        let struck = goblins * self.view.ruleset.goblin().attack;
        let blasted = self.blasted(from).max(self.blasted(stand));
        let may_attack =
            piece.is_ready() && (stand == from || self.view.stats(piece.kind).is_melee());
        let recoil = match may_attack {
            true => self.recoil(stand.within(1)),
            false => 0,
        };
        let dies = recoil + (struck + blasted).saturating_sub(piece.defence) >= piece.hp;
        match dies && stand.distance(victim) <= far {
            true => amount,
            false => 0,
        }
    }
}

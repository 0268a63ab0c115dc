//! Where a unit can go and strike, and the list of legal actions.

use super::{
    Action, Card, Cards, Piece, PlayerView, PublicView, Side, Square, Squares, Strike, Terrain,
};

impl PublicView {
    /// The squares to which the unit on `from` can move when it is ready.
    pub fn reach(&self, from: Square) -> Squares {
        self.reach_with(from, self.map.squares(Terrain::Forest))
    }

    /// Its [reach](Self::reach) if the forests stood on these squares.
    pub(super) fn reach_with(&self, from: Square, forests: Squares) -> Squares {
        let enemies = self.unit(from).map(|(_, _, side)| self.enemies(side));
        self.passable(from, enemies.unwrap_or_default(), forests) & self.empty()
    }

    /// The squares that the unit on `from` can get to or through, with its enemies on these.
    pub(super) fn passable(&self, from: Square, enemies: Squares, forests: Squares) -> Squares {
        let Some((piece, card, _)) = self.unit(from) else {
            return Squares::NONE;
        };
        let speed = self.ruleset.stats(card).speed.saturating_sub(piece.slow);
        if self.ruleset.ability(card).gives_flight() {
            from.within(speed)
        } else {
            let barred = enemies | self.map.impassable();
            let dead_ends = forests - from.into();
            let step = |seen: Squares, _| seen | ((seen - dead_ends).grown(1) - barred);
            (0..speed).fold(from.into(), step)
        }
    }

    /// The squares that a card standing on `stand` can strike, whatever is on them.
    pub fn aim(&self, card: Card, stand: Square, with: Strike) -> Squares {
        let in_range = stand.within(self.ruleset.stats(card).range);
        match with {
            Strike::Attack => in_range & self.map.sight(stand),
            Strike::Ability if self.ruleset.ability(card).is_active() => in_range,
            Strike::Ability => Squares::NONE,
        }
    }

    /// The squares on which a side may summon.
    pub fn summon_squares(&self, side: Side) -> Squares {
        Squares::first_row(side) & self.empty()
    }

    /// The squares on which a unit of `side` could be hit before its next turn, by a goblin or by an
    /// enemy unit as the board stands. Cards in hand, items and splashes are not counted.
    pub fn threats(&self, side: Side) -> Squares {
        let enemies = self.units(side.opponent());
        let by_goblins = self.goblins().grown(1);
        enemies.fold(by_goblins, |all, enemy| all | self.threat_of(enemy)) - self.map.impassable()
    }

    /// The tower that a unit of `side` on a catapult on `from` would hit.
    pub(crate) fn catapult_target(&self, side: Side, from: Square) -> Option<Square> {
        // Of several equally near, this keeps the first in square order.
        let towers = self.towers(side.opponent());
        towers.min_by_key(|&tower| from.distance(tower))
    }

    fn threat_of(&self, from: Square) -> Squares {
        let Some((piece, card, side)) = self.unit(from).filter(|unit| unit.0.is_ready()) else {
            return Squares::NONE;
        };
        // A cooldown drops by 1 when its owner's turn starts.
        let cooled = piece.cooldown <= u8::from(side != self.turn);
        if self.ruleset.stats(card).is_melee() {
            (self.reach(from) | from.into()).grown(1)
        } else if cooled && self.ruleset.ability(card).is_active() {
            self.aim(card, from, Strike::Ability)
        } else {
            self.aim(card, from, Strike::Attack)
        }
    }

    /// Appends every order that the unit on `from` may take in its owner's turn.
    pub fn list_orders(&self, from: Square, list: &mut Vec<Action>) {
        let Some((piece, card, side)) = self.unit(from).filter(|unit| unit.0.is_ready()) else {
            return;
        };
        let (reach, enemies) = (self.reach(from), self.enemies(side));
        list.extend(reach.map(|to| Action::Move { from, to }));

        let melee = self.ruleset.stats(card).is_melee();
        let approaches = if melee {
            reach & enemies.grown(1)
        } else {
            Squares::NONE
        };
        let cooled = piece.cooldown == 0 && self.ruleset.ability(card).is_active();
        let mut strike_from = |via: Option<Square>| {
            let mut strike = |with| {
                let targets = self.aim(card, via.unwrap_or(from), with) & enemies;
                list.extend(targets.map(|target| Action::Strike {
                    from,
                    via,
                    with,
                    target,
                }));
            };
            strike(Strike::Attack);
            if cooled {
                strike(Strike::Ability);
            }
        };
        strike_from(None);
        approaches.for_each(|via| strike_from(Some(via)));
    }

    pub(super) fn list_actions(&self, hand: Cards, list: &mut Vec<Action>) {
        let Some(side) = self.to_move() else { return };
        let zones = &self.zones[side];
        let affordable = |&card: &Card| u16::from(self.ruleset.stats(card).cost) <= zones.energy;
        let playable = hand.filter(|&card| self.ruleset.has_card(card));
        for card in playable.filter(affordable) {
            list.extend(
                self.summon_squares(side)
                    .map(|square| Action::Summon(card, square)),
            );
        }
        for unit in self.units(side) {
            self.list_orders(unit, list);
            list.extend(zones.pouch.iter().map(|item| Action::UseItem(item, unit)));
        }
        list.push(Action::EndTurn);
    }

    pub(super) fn unit(&self, square: Square) -> Option<(&Piece, Card, Side)> {
        let piece = self.piece(square)?;
        Some((piece, piece.kind.card()?, piece.side?))
    }
}

impl PlayerView {
    /// Every summon, order and item use open to this player now, and ending the turn.
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut list = Vec::new();
        if self.is_to_move() {
            self.public.list_actions(self.hand, &mut list);
        }
        list
    }
}

//! What is selected. Choosing well here saves the player a click on most orders.

use super::attacks::Prospect;
use super::{Panel, PlayedIn};
use crate::game::{Action, Card, Square, Squares, Terrain};
use crate::screens::Focus;
use crate::sort::Sort;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    Unit(Square),
    Card(Card),
    Nothing,
}

impl Selection {
    pub fn unit(self) -> Option<Square> {
        match self {
            Selection::Unit(square) => Some(square),
            _ => None,
        }
    }

    pub fn focus(self) -> Focus {
        match self {
            Selection::Unit(square) => Focus::Unit(square),
            Selection::Card(card) => Focus::Card(card),
            Selection::Nothing => Focus::Any,
        }
    }
}

impl Panel<'_> {
    pub(super) fn select(&self, focus: Focus, prospects: &[Prospect]) -> Selection {
        let units = self.game().units(self.side());
        let ready = || self.next_unit(prospects).map(Selection::Unit);
        let affordable = || {
            self.hand()
                .into_iter()
                .find(|&card| self.can_summon(card))
                .map(Selection::Card)
        };
        let asked = match focus {
            Focus::Unit(square) if units.contains(square) => Some(Selection::Unit(square)),
            Focus::Card(card) if self.own.cards.hand().contains(card) => {
                Some(Selection::Card(card))
            }
            Focus::Hand => affordable().or(self.hand().first().copied().map(Selection::Card)),
            Focus::Army => ready().or_else(|| {
                let army = self.army().into_iter();
                army.min_by_key(|&unit| !self.has_orders(unit))
                    .map(Selection::Unit)
            }),
            _ => None,
        };
        asked
            .or_else(ready)
            .or_else(affordable)
            .unwrap_or(Selection::Nothing)
    }

    /// The unit just summoned or equipped, else the one with the best attack, else the first that can move.
    /// A catapult's crew is chosen only for an attack that does not desert it.
    fn next_unit(&self, prospects: &[Prospect]) -> Option<Square> {
        let attacks = prospects.iter().filter(|prospect| !prospect.deserts);
        let attackers = Vec::from_iter(attacks.filter_map(|prospect| prospect.action.orders()));
        let has_work =
            |unit: &Square| !self.catapults().contains(*unit) || attackers.contains(unit);
        self.just_touched()
            .into_iter()
            .chain(attackers.iter().copied())
            .chain(self.army())
            .filter(has_work)
            .find(|&square| self.has_orders(square))
    }

    /// Those that are worth staying on. A lesson or a puzzle has its own aim.
    fn catapults(&self) -> Squares {
        match self.played_in {
            PlayedIn::Solo(..) => Squares::NONE,
            _ => self.game().map().squares(Terrain::Catapult),
        }
    }

    pub(super) fn leaves_catapult(&self, action: Action) -> bool {
        let is_catapult =
            |square: Option<Square>| square.is_some_and(|it| self.catapults().contains(it));
        is_catapult(action.orders()) && !is_catapult(action.stand())
    }

    /// The unit that the last action summoned or equipped.
    pub(super) fn just_touched(&self) -> Option<Square> {
        match self.duel.log.last().filter(|it| !it.ends_turn())?.action {
            Action::Summon(_, square) | Action::UseItem(_, square) => Some(square),
            _ => None,
        }
    }

    pub(super) fn selected_card(&self, selection: Selection) -> Option<Card> {
        match selection {
            Selection::Unit(square) => self.game().piece(square)?.kind.card(),
            Selection::Card(card) => Some(card),
            Selection::Nothing => None,
        }
    }

    pub(super) fn has_orders(&self, unit: Square) -> bool {
        let mut orders = Vec::new();
        if self.game().units(self.side()).contains(unit) {
            self.game().list_orders(unit, &mut orders);
        }
        !orders.is_empty()
    }

    /// In card order, so that a unit's button stays in its place when the unit moves.
    pub(super) fn army(&self) -> Vec<Square> {
        let mut units: Vec<Square> = self.game().units(self.side()).collect();
        units.order_by_key(|&square| self.game().piece(square).map(|piece| piece.kind));
        units
    }

    /// Cheapest first.
    pub(super) fn hand(&self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.own.cards.hand().collect();
        cards.order_by_key(|&card| self.cost(card));
        cards
    }

    pub(super) fn cost(&self, card: Card) -> u16 {
        self.game().ruleset().stats(card).cost.into()
    }

    pub(super) fn can_summon(&self, card: Card) -> bool {
        self.cost(card) <= self.game().zones(self.side()).energy()
            && !self.game().summon_squares(self.side()).is_empty()
    }
}

//! What is selected. Choosing well here saves the player a click on most orders.

use super::Panel;
use super::attacks::Prospect;
use crate::game::{Action, Card, Square};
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
            Focus::Army => ready().or(self.army().first().copied().map(Selection::Unit)),
            _ => None,
        };
        asked
            .or_else(ready)
            .or_else(affordable)
            .unwrap_or(Selection::Nothing)
    }

    /// The unit just summoned or equipped, else the one with the best attack, else the first that can move.
    fn next_unit(&self, prospects: &[Prospect]) -> Option<Square> {
        let attackers = prospects
            .iter()
            .filter_map(|prospect| prospect.action.orders());
        self.just_touched()
            .into_iter()
            .chain(attackers)
            .chain(self.army())
            .find(|&square| self.has_orders(square))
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

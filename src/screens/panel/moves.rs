//! The squares to move to or summon on.

use std::cmp::Reverse;

use super::Panel;
use super::selection::Selection;
use crate::game::{Action, Side, Square};
use crate::message::Choice;
use crate::render::Danger;
use crate::screens::dangers::{danger_after, warning};
use crate::screens::parts::{dotted, terrain_emoji};
use crate::sort::Sort;
use crate::text::{terrain_effect, tr};

#[derive(Clone, Copy)]
pub struct Destination {
    pub square: Square,
    pub danger: Option<Danger>,
    pub action: Action,
}

impl Destination {
    pub fn label(&self) -> String {
        match self.danger {
            Some(danger) if danger.deadly => format!("{} ☠", self.square),
            Some(_) => format!("{} ⚠", self.square),
            None => self.square.to_string(),
        }
    }
}

impl Panel<'_> {
    /// Nearest the enemy first, then from left to right as the player sees the board.
    pub(super) fn destinations(&self, selection: Selection) -> Vec<Destination> {
        let game = self.game();
        let actions: Vec<Action> = match selection {
            Selection::Unit(from) if self.has_orders(from) => {
                let reach = game.reach(from);
                reach.map(|to| Action::Move { from, to }).collect()
            }
            Selection::Card(card) if self.can_summon(card) => {
                let squares = game.summon_squares(self.side());
                squares.map(|on| Action::Summon(card, on)).collect()
            }
            _ => Vec::new(),
        };
        let destination = |action: Action| {
            Some(Destination {
                square: action.stand()?,
                danger: danger_after(&self.own.cards, action).filter(|_| self.may_end_turn()),
                action,
            })
        };
        let mut all: Vec<Destination> = actions.into_iter().filter_map(destination).collect();
        all.order_by_key(|to| self.reading_order(to.square));
        all
    }

    pub(super) fn destination_choice(&self, to: &Destination) -> Choice {
        let (game, lang) = (self.game(), self.lang);
        let effect = terrain_effect(lang, game, self.side(), to.square);
        let warning = to.danger.map(|danger| warning(lang, danger));
        let choice = Choice::new(self.order(to.action), to.label()).describe(dotted(
            [self.catapult_warning(to.action)]
                .into_iter()
                .chain(warning)
                .chain(effect),
        ));
        match game.map().terrain(to.square) {
            Some(terrain) => choice.emoji(terrain_emoji(terrain)),
            None => choice,
        }
    }

    /// Empty unless the order takes a unit off its catapult.
    pub(super) fn catapult_warning(&self, action: Action) -> String {
        let warning = (self.leaves_catapult(action)).then(|| tr!(self.lang, "leaves-catapult"));
        warning.unwrap_or_default()
    }

    pub(super) fn reading_order(&self, square: Square) -> (Reverse<u8>, u8) {
        let turned = |index: u8| match self.side() {
            Side::South => index,
            Side::North => Square::PER_ROW - 1 - index,
        };
        (Reverse(turned(square.rank())), turned(square.file()))
    }
}

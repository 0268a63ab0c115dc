//! The menu of squares to move to or summon on.

use std::cmp::Reverse;

use super::Panel;
use super::selection::Selection;
use crate::game::{Action, Side, Square};
use crate::message::{Choice, Menu};
use crate::screens::parts::{dotted, terrain_emoji};
use crate::text::{Named, terrain_effect, tr};

#[derive(Clone, Copy)]
pub struct Destination {
    pub square: Square,
    /// Whether an enemy could hit the unit there.
    pub risky: bool,
    action: Action,
}

/// A menu's placeholder and its choices.
pub type MenuPage = (String, Vec<Choice>);

impl Panel<'_> {
    /// Nearest the enemy first, then from left to right as the player sees the board.
    pub(super) fn destinations(&self, selection: Selection) -> Vec<Destination> {
        let actions: Vec<Action> = match selection {
            Selection::Unit(from) => self
                .game()
                .reach(from)
                .map(|to| Action::Move { from, to })
                .collect(),
            Selection::Card(card) => self
                .game()
                .summon_squares(self.side())
                .map(|on| Action::Summon(card, on))
                .collect(),
            Selection::Nothing => Vec::new(),
        };
        let destination = |action: Action| {
            let (square, forecast) = (action.stand()?, self.own.cards.forecast(action).ok()?);
            Some(Destination {
                square,
                risky: forecast.after().threats(self.side()).contains(square),
                action,
            })
        };
        let mut all: Vec<Destination> = actions.into_iter().filter_map(destination).collect();
        all.sort_by_key(|to| {
            (
                Reverse(self.turned(to.square.rank())),
                self.turned(to.square.file()),
            )
        });
        all
    }

    /// One page if they fit a menu; otherwise advancing, then falling back.
    pub(super) fn destination_pages(
        &self,
        selection: Selection,
        all: &[Destination],
    ) -> Vec<MenuPage> {
        let lang = self.lang;
        let page = |key: &str, name: &str, some: &[Destination]| {
            (
                tr!(lang, key, name = name),
                some.iter().map(|to| self.destination_choice(to)).collect(),
            )
        };
        match selection {
            _ if all.is_empty() => Vec::new(),
            Selection::Card(card) => vec![page("menu-summon", &card.short_name(lang), all)],
            Selection::Unit(from) if all.len() > Menu::MAX_CHOICES => {
                let level = self.turned(from.rank());
                let (ahead, behind) =
                    all.split_at(all.partition_point(|to| self.turned(to.square.rank()) >= level));
                // One choice is kept free, for turning the page.
                let pages = |key, some: &[Destination]| -> Vec<MenuPage> {
                    some.chunks(Menu::MAX_CHOICES - 1)
                        .map(|some| page(key, "", some))
                        .collect()
                };
                [
                    pages("menu-advance", ahead),
                    pages("menu-fall-back", behind),
                ]
                .concat()
            }
            _ => vec![page("menu-move", "", all)],
        }
    }

    fn destination_choice(&self, to: &Destination) -> Choice {
        let (game, lang) = (self.game(), self.lang);
        let sign = if to.risky { " ⚠" } else { "" };
        let effect = terrain_effect(lang, game, self.side(), to.square);
        let warning = to.risky.then(|| tr!(lang, "move-risky"));
        let choice = Choice::new(self.order(to.action), format!("{}{sign}", to.square))
            .describe(dotted(effect.into_iter().chain(warning)));
        match game.map().terrain(to.square) {
            Some(terrain) => choice.emoji(terrain_emoji(terrain)),
            None => choice,
        }
    }

    /// A rank or file counted from the player's own corner.
    fn turned(&self, index: u8) -> u8 {
        if self.side() == Side::South {
            index
        } else {
            Square::PER_ROW - 1 - index
        }
    }
}

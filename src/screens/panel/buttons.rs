//! The bottom row, and the buttons that several pages have.

use super::options::Options;
use super::selection::Selection;
use super::{Panel, PlayedIn};
use crate::game::Action;
use crate::message::{Button, Style};
use crate::screens::parts::button;
use crate::screens::{Control, Focus, Page};

impl Panel<'_> {
    /// End turn is always the fourth, where no other page has a button that leads here.
    pub(super) fn bottom_row(&self, options: &Options, swap: Option<Button>) -> Vec<Button> {
        let lang = self.lang;
        let tools = match self.played_in {
            PlayedIn::Battle(battle) => {
                let orders = || button(Control::AskOrders(battle.id), lang, "button-orders");
                vec![
                    swap.filter(|_| self.own.draft.is_empty())
                        .unwrap_or_else(orders),
                ]
            }
            PlayedIn::Solo(_, surround) => surround.tools.clone(),
            PlayedIn::Mission(_, surround) => {
                Vec::from_iter(swap.or(surround.tools.first().cloned()))
            }
        };
        let end = match self.doubt(options) {
            Some(_) => self.goto(Page::ConfirmEnd(self.duel.position)),
            None => self.order(Action::EndTurn),
        };
        let style = match options.selection {
            Selection::Nothing => Style::Success,
            _ => Style::Primary,
        };
        let end = button(end, lang, "button-end-turn").style(style);
        [button(self.undo(), lang, "button-undo").enabled(self.own.can_undo)]
            .into_iter()
            .chain(tools)
            .chain([self.more_button()])
            .chain(self.may_end_turn().then_some(end))
            .collect()
    }

    /// The key of what End turn asks before it ends the turn, if it has a reason to.
    pub(super) fn doubt(&self, options: &Options) -> Option<&'static str> {
        // A unit that stays on its catapult has not been forgotten.

        let can_strike = options
            .prospects
            .iter()
            .any(|it| it.is_strike() && !it.deserts);
        // Such a turn opens with End turn under the finger that ended the last.
        let last = self.duel.log.last();
        let came_back = last.is_some_and(|last| last.side == self.side() && last.ends_turn());
        if can_strike && !self.time_control().has_bank {
            Some("confirm-end")
        } else {
            came_back.then_some("confirm-end-again")
        }
    }

    /// To the hand or, from there, to the units. None if there is nothing to see.
    pub(super) fn swap_button(&self, focus: Focus) -> Option<Button> {
        let hand = self.hand();
        if focus == Focus::Hand {
            return Some(match self.army().is_empty() {
                true => button(self.goto(Page::MAIN), self.lang, "button-board"),
                false => self.units_button(),
            });
        }
        let style = match hand.iter().any(|&card| self.can_summon(card)) {
            true => Style::Success,
            false => Style::Secondary,
        };
        let summon = button(self.goto(Page::on(Focus::Hand)), self.lang, "button-summon");
        (!hand.is_empty()).then(|| summon.style(style))
    }

    pub(super) fn units_button(&self) -> Button {
        button(self.goto(Page::on(Focus::Army)), self.lang, "button-units")
    }

    pub(super) fn more_button(&self) -> Button {
        button(self.goto(Page::More), self.lang, "button-more")
            .style(highlight(self.is_offered_draw()))
    }

    pub(super) fn back_button(&self) -> Button {
        button(self.goto(Page::MAIN), self.lang, "button-board")
            .emoji("↩️")
            .style(Style::Primary)
    }

    pub(super) fn is_offered_draw(&self) -> bool {
        self.duel.draw_offer == Some(self.side().opponent())
    }

    /// It only opens the question, so it may appear anywhere.
    pub(super) fn draw_offer_button(&self) -> Option<Button> {
        let open = || button(self.goto(Page::DrawOffer), self.lang, "button-draw-offer");
        (self.is_offered_draw()).then(|| open().style(Style::Primary))
    }
}

pub fn highlight(on: bool) -> Style {
    if on { Style::Primary } else { Style::Secondary }
}

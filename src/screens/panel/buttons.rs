//! The rows of buttons around the menus.

use super::attacks::{Prospect, best_strikes};
use super::selection::Selection;
use super::{Panel, PlayedIn};
use crate::game::{Action, Card, Kind, Square};
use crate::message::{Button, Style};
use crate::screens::parts::{button, emoji};
use crate::screens::{Control, Focus, Page};
use crate::text::{Named, tr};

/// With a deck's seven cards, these fill two rows.
const QUICK_ATTACKS: usize = 3;

impl Panel<'_> {
    /// A button for each unit or, with a card selected, for each card.
    pub(super) fn pickers(&self, selection: Selection, prospects: &[Prospect]) -> Vec<Button> {
        let (army, hand) = (self.army(), self.hand());
        let units = army
            .iter()
            .map(|&square| self.unit_button(square, selection));
        let cards = hand.iter().map(|&card| self.card_button(card, selection));
        let swap =
            |focus, key, emoji| button(self.goto(Page::on(focus)), self.lang, key).emoji(emoji);
        match selection {
            // In Blitz nothing hides behind another click.
            _ if self.time_control().has_bank => {
                let quick = best_strikes(prospects)
                    .take(QUICK_ATTACKS)
                    .filter_map(|best| self.quick_attack(best));
                let summonable = hand
                    .iter()
                    .zip(cards)
                    .filter(|(card, _)| self.can_summon(**card));
                quick
                    .chain(units)
                    .chain(summonable.map(|(_, button)| button))
                    .collect()
            }
            Selection::Card(_) => cards
                .chain((!army.is_empty()).then(|| swap(Focus::Army, "button-units", "↩️")))
                .collect(),
            _ => {
                let affordable = hand.iter().any(|&card| self.can_summon(card));
                let style = if affordable {
                    Style::Success
                } else {
                    Style::Secondary
                };
                units
                    .chain(
                        (!hand.is_empty())
                            .then(|| swap(Focus::Hand, "button-summon", "🃏").style(style)),
                    )
                    .collect()
            }
        }
    }

    fn unit_button(&self, square: Square, selection: Selection) -> Button {
        let piece = self.game().piece(square);
        let mark = match piece {
            Some(piece) if piece.stunned => " ✗",
            Some(piece) if piece.spent => " ✓",
            _ => "",
        };
        Button::new(
            self.goto(Page::on(Focus::Unit(square))),
            format!("{square}{mark}"),
        )
        .emoji(emoji(piece.map_or(Kind::Tower, |piece| piece.kind)))
        .style(highlight(selection == Selection::Unit(square)))
    }

    fn card_button(&self, card: Card, selection: Selection) -> Button {
        Button::new(
            self.goto(Page::on(Focus::Card(card))),
            format!("{} ⚡{}", card.short_name(self.lang), self.cost(card)),
        )
        .style(highlight(selection == Selection::Card(card)))
    }

    fn quick_attack(&self, best: &Prospect) -> Option<Button> {
        let (from, harm) = (best.action.orders()?, best.harms.first()?);
        let result = if harm.fatal {
            "☠".into()
        } else {
            format!("−{}", harm.wound)
        };
        Some(
            Button::new(
                self.order(best.action),
                format!("{from}×{} {result}", harm.on.square),
            )
            .style(Style::Danger),
        )
    }

    /// Always the same, in the same places.
    pub(super) fn bottom_row(&self, ask_before_ending: bool, nothing_left: bool) -> Vec<Button> {
        let lang = self.lang;
        let tools = match self.played_in {
            PlayedIn::Battle(battle) => {
                vec![button(Control::AskOrders(battle.id), lang, "button-orders")]
            }
            PlayedIn::Solo(_, surround) => surround.tools.clone(),
        };
        let end = if ask_before_ending {
            self.goto(Page::ConfirmEnd(self.duel.position))
        } else {
            self.order(Action::EndTurn)
        };
        let style = if nothing_left {
            Style::Success
        } else {
            Style::Primary
        };
        let end = button(end, lang, "button-end-turn").style(style);
        [button(self.undo(), lang, "button-undo").enabled(self.own.can_undo)]
            .into_iter()
            .chain(tools)
            .chain([self.more_button()])
            .chain(self.may_end_turn().then_some(end))
            .collect()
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

    /// Nothing, unless the opponent has offered a draw.
    pub(super) fn draw_answers(&self) -> Vec<Button> {
        let PlayedIn::Battle(battle) = self.played_in else {
            return Vec::new();
        };
        let answer = |agreed, key: &str| {
            Button::new(Control::AnswerDraw(battle.id, agreed), tr!(self.lang, key))
        };
        if self.is_offered_draw() {
            vec![
                answer(true, "button-agree-draw").emoji("🤝"),
                answer(false, "button-refuse-draw"),
            ]
        } else {
            Vec::new()
        }
    }
}

fn highlight(on: bool) -> Style {
    if on { Style::Primary } else { Style::Secondary }
}

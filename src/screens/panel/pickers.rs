//! The buttons that select a unit or a card.

use super::buttons::highlight;
use super::options::Options;
use super::selection::Selection;
use super::{Panel, PlayedIn};
use crate::game::{Card, Kind, Square};
use crate::message::{Button, Row};
use crate::screens::parts::emoji;
use crate::screens::{Focus, Page, fit};
use crate::sort::Sort;
use crate::text::Named;

/// With the menu and the bottom row, these are all the rows that a message may have.
const MOST_ROWS: usize = Row::MAX_PER_MESSAGE - 2;

impl Panel<'_> {
    /// Units that can act, then cards that can be paid for, then other units, as far as they fit.
    /// If a unit that can act is left out, a last button leads to them all.
    pub(super) fn picker_rows(&self, options: &Options, rows: usize) -> Vec<Vec<Button>> {
        let selection = options.selection;
        let is_solo = matches!(self.played_in, PlayedIn::Solo(..));
        // The panel's own choice needs no button while the one-tap orders are its own.
        let is_served = |it: Selection| {
            it == selection && !options.is_chosen() && (is_solo || self.taps_are_own(options))
        };
        let is_ready = |it: Selection| it.unit().is_some_and(|unit| self.has_orders(unit));
        let units = self.army().into_iter().map(Selection::Unit);
        let cards = self.hand().into_iter().filter(|&it| self.can_summon(it));
        let mut all: Vec<_> = (0..).zip(units.chain(cards.map(Selection::Card))).collect();
        all.order_by_key(|&(_, it)| match it {
            _ if it == selection && options.is_chosen() => 0,
            _ if is_served(it) => 2,
            Selection::Card(_) => 3,
            _ if is_ready(it) => 1,
            _ => 4,
        });
        let button = |&(place, it): &(u8, Selection)| ((place, it), self.picker(it, selection));
        let pack = |reserved: &[Button]| fit::pack(all.iter().map(button), rows, reserved);
        let missed = |left: &[((u8, Selection), Button)]| {
            let left = left.iter().map(|&((_, it), _)| it);
            left.filter(|&it| is_ready(it) && !is_served(it)).count()
        };

        let mut reserved = Vec::from_iter(self.swap_button(options.focus).filter(|_| is_solo));
        let (mut packed, left) = pack(&reserved);
        if missed(&left) > 0 {
            let to_army = self.goto(Page::on(Focus::Army));
            reserved.insert(0, Button::new(&to_army, "+"));
            let (fewer, left) = pack(&reserved);
            (packed, reserved[0].label) = (fewer, format!("+{}", missed(&left)));
        }
        let in_order = |mut row: Vec<((u8, Selection), Button)>| {
            row.order_by_key(|&((place, _), _)| place);
            Vec::from_iter(row.into_iter().map(|(_, button)| button))
        };
        let mut rows: Vec<Vec<Button>> = packed.into_iter().map(in_order).collect();
        if let Some(last) = rows.last_mut() {
            last.extend(reserved);
        }
        rows
    }

    /// Every unit or, with the hand open, every card.
    pub(super) fn all_picker_rows(&self, options: &Options) -> Vec<Vec<Button>> {
        let all: Vec<Selection> = match options.focus {
            Focus::Hand => self.hand().into_iter().map(Selection::Card).collect(),
            _ => self.army().into_iter().map(Selection::Unit).collect(),
        };
        let is_solo = matches!(self.played_in, PlayedIn::Solo(..));
        let buttons = all.into_iter().map(|it| self.picker(it, options.selection));
        let buttons = buttons.chain(self.swap_button(options.focus).filter(|_| is_solo));
        let (mut rows, left) = fit::pack(buttons.map(|button| ((), button)), MOST_ROWS, &[]);
        // These make their rows wrap.
        for (row, button) in rows.iter_mut().rev().zip(left) {
            row.push(button);
        }
        let buttons = |row: Vec<((), Button)>| row.into_iter().map(|((), it)| it).collect();
        rows.into_iter().map(buttons).collect()
    }

    fn picker(&self, of: Selection, selected: Selection) -> Button {
        let button = match of {
            Selection::Unit(square) => self.unit_button(square),
            Selection::Card(card) => self.card_button(card),
            Selection::Nothing => self.back_button(),
        };
        button.style(highlight(of == selected))
    }

    fn unit_button(&self, square: Square) -> Button {
        let piece = self.game().piece(square);
        let mark = match piece {
            Some(piece) if piece.stunned => " ✗",
            Some(piece) if piece.spent => " ✓",
            _ => "",
        };
        let kind = piece.map_or(Kind::Tower, |piece| piece.kind);
        let label = format!("{}{mark}", kind.short_name(self.lang));
        Button::new(self.goto(Page::on(Focus::Unit(square))), label).emoji(emoji(kind))
    }

    fn card_button(&self, card: Card) -> Button {
        let label = format!("{} ⚡{}", card.short_name(self.lang), self.cost(card));
        Button::new(self.goto(Page::on(Focus::Card(card))), label)
    }
}

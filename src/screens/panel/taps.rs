//! The buttons that give an order in one tap.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Panel;
use super::attacks::Prospect;
use super::options::Options;
use crate::game::{Action, Kind, Square, Strike};
use crate::message::{Button, Style};
use crate::screens::parts::emoji;
use crate::screens::{Page, fit};
use crate::sort::Sort;

/// A button, with its square if it only moves or summons.
type Tap = (Option<Square>, Button);

/// The rows of the page that has the further orders of one unit or card.
const PAD_ROWS: usize = 2;
/// How many strikes may come before the unit's likeliest squares.
const LEADING_STRIKES: usize = 2;

impl Panel<'_> {
    /// The likeliest orders, as many as fit on a line beside the `reserved` buttons.
    pub(super) fn tap_row(&self, options: &Options, reserved: &[Button]) -> Vec<Button> {
        let more = Button::new(self.goto(Page::Pad(options.selection.focus())), "…");
        let (taps, reserved) = match self.taps_are_own(options) {
            true => {
                let taps = self.own_taps(options, true);
                let buttons = taps.iter().map(|(_, button)| button);
                let more = (!fit::is_one_line(buttons.chain(reserved))).then_some(more);
                (taps, [Vec::from_iter(more), reserved.to_vec()].concat())
            }
            false => (self.army_taps(options), reserved.to_vec()),
        };
        let line = fit::pack(taps, 1, &reserved).0.into_iter().flatten();
        line.map(|(_, button)| button).chain(reserved).collect()
    }

    /// The selection's orders that are next after those of its [row](Self::tap_row).
    pub(super) fn pad_rows(&self, options: &Options) -> Vec<Vec<Button>> {
        let mut taps = self.own_taps(options, false);
        if !fit::pack(taps.clone(), PAD_ROWS, &[]).1.is_empty() {
            let shown = self.tap_row(options, &[self.units_button()]);
            taps.retain(|(_, tap)| shown.iter().all(|button| button.id != tap.id));
        }
        let likeliest = fit::pack(taps, PAD_ROWS, &[]).0;
        let in_order = |mut row: Vec<Tap>| {
            row.order_by_key(|&(square, _)| square.map(|square| self.reading_order(square)));
            row.into_iter().map(|(_, button)| button).collect()
        };
        likeliest.into_iter().map(in_order).collect()
    }

    /// Whether the row is the selection's alone. Otherwise it has the strikes of the whole army.
    pub(super) fn taps_are_own(&self, options: &Options) -> bool {
        let mut strikes = options
            .prospects
            .iter()
            .filter(|it| it.is_advisable() && !it.deserts);
        options.is_chosen()
            || self.just_touched() == options.selection.unit()
            || strikes.all(|strike| Some(strike.unit) == options.selection.unit())
    }

    /// Each unit's best strike, then its best on each other target, then the others.
    fn army_taps(&self, options: &Options) -> Vec<Tap> {
        let strikes = ranked(options.prospects.iter().filter(|it| !it.deserts));
        strikes.filter_map(|it| self.strike_tap(it, true)).collect()
    }

    /// The first shows whose they are, if `is_signed`.
    fn own_taps(&self, options: &Options, is_signed: bool) -> Vec<Tap> {
        let Some(card) = self.selected_card(options.selection) else {
            return Vec::new();
        };
        let appeal = self.appeal(card);
        let mut squares = options.destinations.clone();
        // A crew leaves its catapult in one tap only if the player has selected it.
        squares.retain(|to| options.is_chosen() || !self.leaves_catapult(to.action));
        squares.order_by_key(|to| Reverse(appeal.of(to.square, to.danger)));
        let squares = squares.iter().map(|to| {
            let button = Button::new(self.order(to.action), to.label());
            (Some(to.square), button.style(Style::Success))
        });
        let strikes =
            ranked((options.own_prospects()).filter(|it| options.is_chosen() || !it.deserts));
        let mut taps: Vec<Tap> = strikes
            .filter_map(|it| self.strike_tap(it, false))
            .collect();
        let lesser = taps.split_off(taps.len().min(LEADING_STRIKES));
        let mut squares = squares.into_iter();
        taps.extend(squares.next());
        taps.extend(lesser);
        taps.extend(squares);
        if let Some((_, first)) = taps.first_mut().filter(|_| is_signed) {
            first.emoji = Some(emoji(Kind::Unit(card)));
        }
        taps
    }

    /// "h4×h5 -4", after any HP that it costs the player.
    fn strike_tap(&self, strike: &Prospect, is_signed: bool) -> Option<Tap> {
        let (Action::Strike { via, with, .. }, Some(harm)) = (strike.action, strike.harms.first())
        else {
            return None;
        };
        let cost = match strike.own_harms().map(|harm| harm.wound).sum::<u8>() {
            0 => String::new(),
            lost => format!("💔{lost} "),
        };
        let via = via.map(|via| via.to_string()).unwrap_or_default();
        let sign = if with == Strike::Ability { '✨' } else { '×' };
        // With a true minus sign, three of these can be too wide for a phone.
        let result = match harm.wound {
            _ if harm.fatal => "☠".into(),
            0 => format!("-{}🛡", harm.absorbed),
            wound => format!("-{wound}"),
        };
        let label = format!("{cost}{via}{sign}{} {result}", harm.on.square);
        let mut button = Button::new(self.order(strike.action), label).style(Style::Danger);
        let striker = self.game().piece(strike.unit).filter(|_| is_signed);
        button.emoji = striker.map(|piece| emoji(piece.kind));
        Some((None, button))
    }
}

fn ranked<'a>(prospects: impl Iterator<Item = &'a Prospect>) -> impl Iterator<Item = &'a Prospect> {
    let (mut struck, mut aimed) = (HashSet::new(), HashSet::new());
    let rank = |it: &'a Prospect| ((!struck.insert(it.unit), !aimed.insert(it.aim())), it);
    let mut all: Vec<_> = prospects.filter(|it| it.is_advisable()).map(rank).collect();
    all.order_by_key(|&(rank, _)| rank);
    all.into_iter().map(|(_, prospect)| prospect)
}

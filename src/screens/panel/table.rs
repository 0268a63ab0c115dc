//! The main page: the board, with the controls for a turn or for waiting.
//!
//! A phone shows the board, three lines of small print and four rows. Under a longer text the
//! units' row folds into one button.

use super::options::Options;
use super::selection::Selection;
use super::status::Briefing;
use super::{Panel, PlayedIn, fit};
use crate::game::danger::unsafe_squares;
use crate::message::{Button, Message};
use crate::render::{Board, Marks};
use crate::screens::board::last_turn;
use crate::screens::parts::{button, lines, picture, small};
use crate::screens::{Focus, Page, dangers, text_board};

impl Panel<'_> {
    pub(super) fn waiting(&self) -> Message {
        let lang = self.lang;
        let hand = button(self.goto(Page::on(Focus::Hand)), lang, "zone-hand").emoji("🃏");
        let hand = hand.enabled(!self.hand().is_empty());
        let last_turn = match self.played_in {
            PlayedIn::Battle(battle) => Some(last_turn(battle, self.duel, lang)),
            PlayedIn::Solo(..) => None,
        };
        let refresh = button(self.goto(Page::MAIN), lang, "button-refresh").emoji("🔄");
        self.with_board(self.briefing().whole(), Marks::default())
            .buttons(
                [hand]
                    .into_iter()
                    .chain(last_turn)
                    .chain(self.draw_offer_button()),
            )
            .buttons([refresh, self.more_button()])
    }

    /// `menu_page` is the page of the menu to show.
    pub(super) fn ordering(&self, focus: Focus, menu_page: u8) -> Message {
        let options = self.options(focus);
        let text = self.text_for(&options);
        let room = fit::rows_under(&text.near).clamp(1, 2);
        let mut swap = self.swap_button(focus);
        let (taps, pickers) = match self.played_in {
            _ if focus == Focus::Army => (Vec::new(), self.all_picker_rows(&options)),
            // A lesson teaches the menu, and a puzzle is not to be given away.
            PlayedIn::Solo(..) => (Vec::new(), self.solo_pickers(&options, room)),
            PlayedIn::Battle(_) if room == 1 && !self.army().is_empty() => {
                (self.tap_row(&options, &[self.units_button()]), Vec::new())
            }
            PlayedIn::Battle(_) => {
                let pickers = self.picker_rows(&options, 1);
                let to_army = self.units_button();
                if pickers.iter().flatten().all(|it| it.id != to_army.id) && !self.army().is_empty()
                {
                    swap = swap.or(Some(to_army));
                }
                (self.tap_row(&options, &[]), pickers)
            }
        };
        let board = self.with_board(text.whole(), options.marks());
        let menu = self.order_menu(&options, menu_page);
        let with_pickers = |message| pickers.into_iter().fold(message, Message::buttons);
        // The last order of a Blitz turn ends it, so its buttons go where no button was.
        let message = match self.game().orders_left() {
            Some(1) if !taps.is_empty() => with_pickers(board.menu(menu)).buttons(taps),
            _ => with_pickers(board.buttons(taps)).menu(menu),
        };
        message.buttons(self.bottom_row(&options, swap))
    }

    /// More of one unit's or card's orders as buttons.
    pub(super) fn pad(&self, focus: Focus) -> Message {
        let options = self.options(focus);
        if !options.is_chosen() || matches!(self.played_in, PlayedIn::Solo(..)) {
            return self.ordering(focus, 0);
        }
        let board = self.with_board(self.text_for(&options).whole(), options.marks());
        let back = button(self.goto(Page::on(focus)), self.lang, "button-back-to-unit");
        let rows = self.pad_rows(&options).into_iter();
        rows.fold(board, Message::buttons)
            .menu(self.order_menu(&options, 0))
            .buttons(self.bottom_row(&options, Some(back)))
    }

    /// None if there is only one thing to select.
    fn solo_pickers(&self, options: &Options, room: usize) -> Vec<Vec<Button>> {
        match self.army().len() + self.hand().len() {
            1 => Vec::new(),
            _ => self.picker_rows(options, room),
        }
    }

    /// What the player selected takes the place of the news, which has been read by then.
    fn text_for(&self, options: &Options) -> Briefing {
        let (title, details) = self.describe(options.selection);
        let (title, news) = (small(title), self.news());
        let own = match options.selection {
            _ if options.is_chosen() => [lines([news, details]), title],
            _ if options.focus == Focus::Army => [lines([news, title]), String::new()],
            Selection::Card(_) if self.duel.log.is_empty() => [lines([title, details]), news],
            _ => [title, news],
        };
        self.briefing_around(own, true)
    }

    pub(in crate::screens) fn with_board(&self, text: String, mut marks: Marks) -> Message {
        let (game, side, lang) = (self.game(), self.side(), self.lang);
        // A puzzle is over before anything can answer.
        if self.may_end_turn() {
            marks.dangers.extend(dangers::standing(game, side));
        }
        if self.own.display.threats {
            let marked = marks.dangers.iter().map(|danger| danger.square).collect();
            marks.threats = unsafe_squares(game, side) | marked;
        }
        if self.own.display.text_board {
            return text_board::message(text, self.duel, side, &marks, lang);
        }
        let board = Board {
            viewer: Some(side),
            marks,
            ..picture(self.duel, side, lang)
        };
        Message::text(text).file(text_board::picture_or_text(self.duel, board))
    }
}

//! The main page: the board, with the controls for a turn or for waiting.
//!
//! A phone shows the board, three lines of small print and four rows. Under a longer text the
//! units' row folds into one button, and under the longest the one-tap orders go too.

use super::options::Options;
use super::selection::Selection;
use super::status::Doing;
use super::{Panel, PlayedIn};
use crate::game::danger::unsafe_squares;
use crate::message::{Button, Message};
use crate::render::{Board, Marks};
use crate::screens::board::last_turn;
use crate::screens::fit::{Caption, Need};
use crate::screens::parts::{button, picture, small};
use crate::screens::{Focus, Page, dangers, text_board};

impl Panel<'_> {
    pub(super) fn waiting(&self) -> Message {
        let lang = self.lang;
        let hand = button(self.goto(Page::on(Focus::Hand)), lang, "zone-hand").emoji("🃏");
        let hand = hand.enabled(!self.hand().is_empty());
        let last_turn = match self.played_in {
            PlayedIn::Battle(battle) => Some(last_turn(battle, self.duel, lang)),
            PlayedIn::Solo(..) | PlayedIn::Mission(..) => None,
        };
        let refresh = button(self.goto(Page::MAIN), lang, "button-refresh").emoji("🔄");
        let controls = Message::default()
            .buttons(
                [hand]
                    .into_iter()
                    .chain(last_turn)
                    .chain(self.draw_offer_button()),
            )
            .buttons([refresh, self.more_button()]);
        let caption = self.caption(vec![(Need::InView, self.news())], Doing::Waiting);
        self.over(controls, caption, Marks::default())
    }

    /// `menu_page` is the page of the menu to show.
    pub(super) fn ordering(&self, focus: Focus, menu_page: u8) -> Message {
        let options = self.options(focus);
        let caption = self.caption_for(&options);
        let in_view = caption.rows_under(Need::InView);
        // A row gives way to the details of what the player selected, if that makes room for them.
        let on_screen = match caption.rows_under(Need::Wanted) {
            rows @ 1.. if options.is_chosen() => rows,
            _ => caption.rows_under(Need::Kept),
        };
        let has_army = !self.army().is_empty();
        let to_army = Vec::from_iter(has_army.then(|| self.units_button()));
        let mut swap = self.swap_button(focus);
        let (taps, pickers) = match self.played_in {
            _ if focus == Focus::Army => (Vec::new(), self.all_picker_rows(&options)),
            // A lesson teaches the menu, and a puzzle is not to be given away.
            PlayedIn::Solo(..) => {
                let room = in_view.min(on_screen).clamp(1, 2);
                (Vec::new(), self.solo_pickers(&options, room))
            }
            // Typed orders that wait would take the place of the way to the units.
            _ if caption.rows_under(Need::Kept) == 0 && self.own.draft.is_empty() => {
                swap = to_army.into_iter().next().or(swap);
                (Vec::new(), Vec::new())
            }
            _ if on_screen < 2 || (in_view < 2 && has_army) => {
                (self.tap_row(&options, &to_army), Vec::new())
            }
            PlayedIn::Battle(_) | PlayedIn::Mission(..) => {
                let pickers = self.picker_rows(&options, 1);
                let is_missing = |way: &Button| pickers.iter().flatten().all(|it| it.id != way.id);
                swap = swap.or(to_army.into_iter().find(is_missing));
                (self.tap_row(&options, &[]), pickers)
            }
        };
        let (none, menu) = (Message::default(), self.order_menu(&options, menu_page));
        let with_pickers = |message| pickers.into_iter().fold(message, Message::buttons);
        // The last order of a Blitz turn ends it, so its buttons go where no button was.
        let controls = match self.game().orders_left() {
            Some(1) if !taps.is_empty() => with_pickers(none.menu(menu)).buttons(taps),
            _ => with_pickers(none.buttons(taps)).menu(menu),
        };
        let controls = controls.buttons(self.bottom_row(&options, swap));
        self.over(controls, caption, options.marks())
    }

    /// More of one unit's or card's orders as buttons.
    pub(super) fn pad(&self, focus: Focus) -> Message {
        let options = self.options(focus);
        if !options.is_chosen() || matches!(self.played_in, PlayedIn::Solo(..)) {
            return self.ordering(focus, 0);
        }
        let back = button(self.goto(Page::on(focus)), self.lang, "button-back");
        let rows = self.pad_rows(&options).into_iter();
        let controls = rows
            .fold(Message::default(), Message::buttons)
            .menu(self.order_menu(&options, 0))
            .buttons(self.bottom_row(&options, Some(back)));
        self.over(controls, self.caption_for(&options), options.marks())
    }

    /// None if there is only one thing to select.
    fn solo_pickers(&self, options: &Options, room: usize) -> Vec<Vec<Button>> {
        match self.army().len() + self.hand().len() {
            1 => Vec::new(),
            _ => self.picker_rows(options, room),
        }
    }

    /// What the player selected takes the place of the news, which has been read by then.
    fn caption_for(&self, options: &Options) -> Caption {
        use Need::{InView, Spare, Wanted};
        let (title, details) = self.describe(options.selection);
        let (title, news) = (small(title), self.news());
        let (own, doing) = match options.selection {
            _ if options.is_chosen() => (
                vec![(Spare, news), (Wanted, details), (InView, title)],
                Doing::Choosing,
            ),
            _ if options.focus == Focus::Army => {
                (vec![(Spare, news), (Wanted, title)], Doing::Choosing)
            }
            Selection::Nothing => (vec![(InView, news), (InView, title)], Doing::Ordering),
            Selection::Card(_) if self.duel.log.is_empty() => (
                vec![(Wanted, title), (Spare, details), (InView, news)],
                Doing::Ordering,
            ),
            _ => (vec![(Wanted, title), (InView, news)], Doing::Ordering),
        };
        self.caption(own, doing)
    }

    /// The board above some controls, under as much of the caption as they leave room for.
    pub(super) fn over(&self, controls: Message, caption: Caption, marks: Marks) -> Message {
        let text = match self.own.display.text_board {
            true => caption.whole(),
            false => caption.above(&controls.rows),
        };
        Message {
            rows: controls.rows,
            ..self.with_board(text, marks)
        }
    }

    pub(in crate::screens) fn with_board(&self, text: String, mut marks: Marks) -> Message {
        let (game, side, lang) = (self.game(), self.side(), self.lang);
        // A puzzle is over before anything can answer, and a player who is out of time faces
        // more turns than the one that a mark holds for.
        if self.may_end_turn() && !game.zones(side).is_out_of_time() {
            marks.dangers.extend(dangers::standing(game, side));
        }
        if let PlayedIn::Mission(mission, _) = self.played_in {
            marks.flags = mission.goal.flags(game);
            marks.last_round = Some(mission.rounds);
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

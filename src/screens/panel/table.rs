//! The main page: the board, with the controls for a turn or for waiting.

use super::Panel;
use super::attacks::{Prospect, targets};
use super::moves::MenuPage;
use super::selection::Selection;
use crate::game::{Card, Kind, Squares};
use crate::message::{Choice, Embed, Menu, Message, Row};
use crate::render::{Board, Hand, Marks, Picture};
use crate::screens::parts::{GOLD, button, lines, picture, stat_line};
use crate::screens::{Control, Focus, Page, text_board};
use crate::text::{Named, tr};

/// Five would wrap on a phone, so a row has five only when two rows of four cannot hold them.
const PICKERS_PER_ROW: usize = 4;

impl Panel<'_> {
    pub(super) fn waiting(&self) -> Message {
        let message = self.with_board(
            lines([self.status(), self.recap(), self.latest_order()]),
            Marks::default(),
        );
        let refresh = button(self.goto(Page::MAIN), self.lang, "button-refresh").emoji("🔄");
        self.with_hand(message, None)
            .buttons(self.draw_answers())
            .buttons([refresh, self.more_button()])
    }

    /// `pages` are those of the attack menu and of the move menu. `asked` is true once End turn has asked.
    pub(super) fn ordering(&self, focus: Focus, pages: [u8; 2], asked: bool) -> Message {
        let prospects = self.prospects();
        let selection = self.select(focus, &prospects);
        let destinations = self.destinations(selection);
        let marks = Marks {
            selected: selection.unit(),
            reach: destinations.iter().map(|to| to.square).collect(),
            dangers: destinations
                .iter()
                .filter(|to| to.risky)
                .map(|to| crate::render::Danger {
                    square: to.square,
                    loss: 1,
                    deadly: false,
                })
                .collect(),
            targets: selection
                .unit()
                .map(|unit| targets(&prospects, unit))
                .unwrap_or_default(),
            threats: Squares::NONE,
        };
        let detail = if asked {
            tr!(self.lang, "confirm-end")
        } else {
            self.describe(selection)
        };
        let last = match asked || selection == Selection::Nothing {
            true => [self.task(), detail],
            false => [detail, self.task()],
        };
        let text = lines([self.status(), self.recap(), lines(last)]);
        let mut message = self.with_board(text, marks);
        if let Selection::Card(card) = selection {
            message = self.with_hand(message, Some(card));
        }
        let pickers = self.pickers(selection, &prospects);
        let per_row = PICKERS_PER_ROW.max(pickers.len().div_ceil(2));
        message = pickers
            .chunks(per_row)
            .fold(message, |message, row| message.buttons(row.to_vec()));

        let title = tr!(
            self.lang,
            if prospects.iter().any(Prospect::is_strike) {
                "menu-attack"
            } else {
                "menu-item"
            }
        );
        let attacks: Vec<MenuPage> = self
            .attack_pages(&prospects, selection.unit())
            .into_iter()
            .map(|page| (title.clone(), page))
            .collect();
        let moves = self.destination_pages(selection, &destinations);
        let ([attack_page, move_page], focus) = (pages, selection.focus());
        let room = spare_rows(&message) - usize::from(!moves.is_empty());
        message = self.with_menus(message, attacks, room.min(1), attack_page, |page| {
            Page::Board(focus, page, move_page)
        });
        let room = spare_rows(&message);
        message = self.with_menus(message, moves, room, move_page, |page| {
            Page::Board(focus, attack_page, page)
        });
        if spare_rows(&message) > 0 {
            message = message.buttons(self.draw_answers());
        }

        let attack_unused = prospects.iter().any(Prospect::is_strike);
        let ask = attack_unused && !asked && !self.time_control().has_bank;
        message.buttons(self.bottom_row(ask, selection == Selection::Nothing))
    }

    /// Every page as a menu of its own if there is room; else one, whose last choice turns the page.
    fn with_menus(
        &self,
        message: Message,
        mut pages: Vec<MenuPage>,
        room: usize,
        wanted: u8,
        turn: impl Fn(u8) -> Page,
    ) -> Message {
        if pages.len() > room.max(1) {
            let shown = usize::from(wanted) % pages.len();
            let next = (shown + 1) % pages.len();
            let label = tr!(
                self.lang,
                "menu-next-page",
                title = pages[next].0.as_str(),
                page = next + 1,
                pages = pages.len()
            );
            pages[shown]
                .1
                .push(Choice::new(self.goto(turn(next as u8)), label).emoji("➡️"));
            pages = vec![pages.swap_remove(shown)];
        }
        pages
            .into_iter()
            .fold(message, |message, (placeholder, choices)| {
                let id = Control::List(message.rows.len() as u8);
                message.menu(Menu::new(id, placeholder, choices))
            })
    }

    pub(in crate::screens) fn with_board(&self, text: String, mut marks: Marks) -> Message {
        let (side, lang) = (self.side(), self.lang);
        if self.own.display.threats {
            marks.threats = self.game().threats(side);
        }
        if self.own.display.text_board {
            let grid = text_board::grid(self.game(), side, &marks, lang);
            return Message::text(lines([text, grid]))
                .embed(text_board::legend(self.duel, side, lang));
        }
        let board = Board {
            viewer: Some(side),
            marks,
            ..picture(self.duel, side, lang)
        };
        Message::text(text).file(text_board::picture_or_text(self.duel, board))
    }

    /// Inside an embed, because Discord would crop two bare pictures into a mosaic.
    fn with_hand(&self, message: Message, selected: Option<Card>) -> Message {
        let (cards, lang) = (self.hand(), self.lang);
        let embed = Embed {
            colour: Some(GOLD),
            ..Embed::default()
        };
        if cards.is_empty() {
            return message;
        }
        if self.own.display.text_board {
            let line = |&card: &Card| {
                let stats = stat_line(lang, self.game().stats(Kind::Unit(card)), None);
                format!("**{}** ⚡{}: {stats}", card.name(lang), self.cost(card))
            };
            return message.embed(Embed {
                title: tr!(lang, "zone-hand"),
                description: lines(cards.iter().map(line)),
                ..embed
            });
        }
        let energy = self.game().zones(self.side()).energy();
        let hand = Hand {
            cards,
            ruleset: self.game().ruleset(),
            energy,
            selected,
            lang,
        }
        .file();
        message
            .embed(Embed {
                image: Some(hand.name.clone()),
                ..embed
            })
            .file(hand)
    }
}

/// Rows still free, with one kept for the bottom buttons.
fn spare_rows(message: &Message) -> usize {
    (Row::MAX_PER_MESSAGE - 1).saturating_sub(message.rows.len())
}

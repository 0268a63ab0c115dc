//! The hand's page. A phone has no room for the cards and the board together.

use super::Panel;
use super::selection::Selection;
use crate::game::{Card, Kind};
use crate::message::{Embed, Message};
use crate::render::{Hand, Picture};
use crate::screens::Focus;
use crate::screens::parts::{GOLD, lines, stat_line};
use crate::text::{Named, tr};

impl Panel<'_> {
    pub(super) fn hand_page(&self) -> Message {
        if !self.own.may_order {
            return self
                .with_hand(self.heading(), None)
                .buttons([self.back_button(), self.more_button()]);
        }
        let options = self.options(Focus::Hand);
        let Selection::Card(card) = options.selection else {
            return self.ordering(Focus::Any, 0);
        };
        let (title, details) = self.describe(options.selection);
        let text = lines([self.heading(), title, details]);
        let rows = self.all_picker_rows(&options).into_iter();
        rows.fold(self.with_hand(text, Some(card)), Message::buttons)
            .menu(self.order_menu(&options, 0))
            .buttons(self.bottom_row(&options, self.swap_button(Focus::Hand)))
    }

    fn with_hand(&self, text: String, selected: Option<Card>) -> Message {
        let (cards, lang, message) = (self.hand(), self.lang, Message::text(text));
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
                colour: Some(GOLD),
                ..Embed::default()
            });
        }
        let hand = Hand {
            cards,
            ruleset: self.game().ruleset(),
            energy: self.game().zones(self.side()).energy(),
            selected,
            lang,
        };
        message.file(hand.file())
    }
}

//! What lies behind More…: the options, the zones and the log.

use super::{Panel, PlayedIn};
use crate::arena::{BattleView, Display};
use crate::game::Side;
use crate::message::{Embed, Field, Message, Style};
use crate::screens::audience::emote_menu;
use crate::screens::board::last_turn;
use crate::screens::parts::{GOLD, button, joined, lines, menu_button, safe, side_mark};
use crate::screens::time::give_time_button;
use crate::screens::{Control, Page, narrate};
use crate::text::{Named, clip, tr};

/// What an embed's description may hold.
const TURN_LENGTH: usize = 4096;

impl Panel<'_> {
    pub(super) fn more(&self) -> Message {
        let board = Message::text(self.heading()).menu(self.piece_menu(None));
        match self.played_in {
            PlayedIn::Battle(battle) => self.with_options(board, battle),
            PlayedIn::Solo(..) => board.buttons([self.back_button(), menu_button(self.lang)]),
            PlayedIn::Mission(_, surround) => {
                let page = |page, key| button(self.goto(page), self.lang, key);
                let (zones, log) = (
                    page(Page::Zones, "button-zones"),
                    page(Page::Log(None), "button-log"),
                );
                board
                    .buttons(surround.tools.clone())
                    .buttons([self.back_button(), zones, log])
            }
        }
    }

    fn with_options(&self, board: Message, battle: &BattleView) -> Message {
        let (id, lang) = (battle.id, self.lang);
        let Display {
            threats,
            text_board,
        } = self.own.display;
        let looks = [
            button(
                Control::Display(id, !threats, text_board),
                lang,
                if threats {
                    "button-threats-off"
                } else {
                    "button-threats-on"
                },
            )
            .emoji("⚠️"),
            button(
                Control::Display(id, threats, !text_board),
                lang,
                if text_board {
                    "button-picture-board"
                } else {
                    "button-text-board"
                },
            )
            .emoji("🔤"),
        ];
        let may_order = self.own.may_order;
        let auto = button(Control::Auto(id, self.duel.position), lang, "button-auto");
        let offer = button(Control::OfferDraw(id), lang, "button-offer-draw");
        let offer = offer.enabled(self.own.may_offer_draw);
        let bring = button(Control::BringBoard(id), lang, "button-bring-board").emoji("⬇️");
        let requests = [
            (!self.duel.has_computer()).then(|| self.draw_offer_button().unwrap_or(offer)),
            battle.place.guild.map(|_| bring),
        ];
        // Auto ends a turn, so nothing in its row or below it comes and goes. And none of this row
        // leads to the board, which has a Blitz turn's last order at the same height.
        let acts = [
            (!battle.rated && self.duel.tournament.is_none())
                .then(|| auto.emoji("🤖").enabled(may_order)),
            Some(button(Control::AskOrders(id), lang, "button-orders").enabled(may_order)),
            Some(button(self.goto(Page::Zones), lang, "button-zones")),
            Some(button(self.goto(Page::Log(None)), lang, "button-log")),
        ];
        let give_time = give_time_button(id, self.duel, self.side(), lang);
        let resign =
            button(self.goto(Page::ConfirmResign), lang, "button-resign").style(Style::Danger);
        board
            .menu(emote_menu(battle, self.side(), lang))
            .buttons((looks.into_iter().chain(give_time)).chain(requests.into_iter().flatten()))
            .buttons(acts.into_iter().flatten())
            .buttons([
                self.back_button(),
                resign,
                last_turn(battle, self.duel, lang),
            ])
    }

    pub(super) fn zones(&self) -> Message {
        let fields = [self.side(), self.side().opponent()]
            .map(|side| self.zones_of(side))
            .to_vec();
        let embed = Embed {
            fields,
            colour: Some(GOLD),
            footer: tr!(self.lang, "zones-footer"),
            ..Embed::default()
        };
        Message::text(self.heading())
            .embed(embed)
            .buttons([self.back_button(), self.more_button()])
    }

    fn zones_of(&self, side: Side) -> Field {
        let (zones, lang) = (self.game().zones(side), self.lang);
        let line = |key: &str, names: Vec<String>| {
            let list = if names.is_empty() {
                "—".into()
            } else {
                joined(names, ", ")
            };
            format!("**{}**: {list}", tr!(lang, key))
        };
        let hidden = |count: u8| vec![tr!(lang, "zone-hidden", count = count)];
        let (hand, library) = if side == self.side() {
            (
                self.names(self.hand()),
                self.names(self.own.cards.library()),
            )
        } else {
            (hidden(zones.hand_size()), hidden(zones.library_size()))
        };
        Field {
            name: format!(
                "{} {}",
                side_mark(side),
                safe(&self.duel.fighters[side].player, lang)
            ),
            value: lines([
                line("zone-hand", hand),
                line("zone-library", library),
                line(
                    "zone-graveyard",
                    self.names(zones.graveyard().iter().copied()),
                ),
                line("zone-pouch", self.names(zones.pouch().iter())),
                line("zone-exile", self.names(zones.exile().iter())),
            ]),
            inline: false,
        }
    }

    fn names(&self, things: impl IntoIterator<Item = impl Named>) -> Vec<String> {
        things
            .into_iter()
            .map(|thing| thing.name(self.lang))
            .collect()
    }

    /// One turn, counted from 1.
    pub(super) fn log(&self, number: Option<u8>) -> Message {
        let lang = self.lang;
        let last = u8::try_from(self.duel.turns().count().max(1)).unwrap_or(u8::MAX);
        let number = number.unwrap_or(last).clamp(1, last);
        let turn = self.duel.turns().nth(usize::from(number - 1));
        let message = match turn.and_then(|turn| Some((turn, turn.first()?))) {
            None => Message::text(lines([self.heading(), tr!(lang, "log-empty")])),
            Some((turn, first)) => {
                let name = safe(&self.duel.fighters[first.side].player, lang);
                let title = tr!(lang, "log-turn", round = first.round, name = name);
                let entries = turn.iter().map(|entry| narrate::entry(lang, entry));
                let entries = lines(entries.map(|entry| format!("- {entry}")));
                Message::text(self.heading()).embed(Embed {
                    title: format!("{} {title}", side_mark(first.side)),
                    description: clip(&entries, TURN_LENGTH),
                    colour: Some(GOLD),
                    ..Embed::default()
                })
            }
        };
        let turn_to = |number, key| button(self.goto(Page::Log(Some(number))), lang, key);
        message.buttons([
            self.back_button(),
            turn_to(number - 1, "button-earlier").enabled(number > 1),
            turn_to(number.saturating_add(1), "button-later").enabled(number < last),
        ])
    }
}

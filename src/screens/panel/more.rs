//! What lies behind More…: the options, the zones, the log and resigning.

use super::{Panel, PlayedIn};
use crate::arena::{BattleView, Display};
use crate::game::Side;
use crate::message::{Embed, Field, Message, Style};
use crate::render::Marks;
use crate::screens::parts::{GOLD, button, joined, lines, menu_button, safe, side_mark};
use crate::screens::rankings::cost_of_resigning;
use crate::screens::time::give_time_button;
use crate::screens::{Control, Page, narrate};
use crate::text::{Named, clip, tr};

/// Two turns must fit the 6000 characters that a message's embeds may have.
const TURN_LENGTH: usize = 2800;

impl Panel<'_> {
    pub(super) fn more(&self) -> Message {
        let board = self
            .with_board(self.status(), Marks::default())
            .menu(self.piece_menu(None));
        match self.played_in {
            PlayedIn::Battle(battle) => self.with_options(board, battle),
            PlayedIn::Solo(..) => board.buttons([self.back_button(), menu_button(self.lang)]),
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
            button(self.goto(Page::Zones), lang, "button-zones").emoji("🪦"),
            button(self.goto(Page::Log(None)), lang, "button-log").emoji("📜"),
        ];
        let may_auto = self.own.may_order && !battle.rated && self.duel.tournament.is_none();
        let acts = [
            may_auto.then(|| {
                button(Control::Auto(id, self.duel.position), lang, "button-auto").emoji("🤖")
            }),
            battle
                .place
                .guild
                .map(|_| button(Control::BringBoard(id), lang, "button-bring-board").emoji("⬇️")),
            self.may_offer_draw()
                .then(|| button(Control::OfferDraw(id), lang, "button-offer-draw").emoji("🤝")),
        ];
        let resign =
            button(self.goto(Page::ConfirmResign), lang, "button-resign").style(Style::Danger);
        board
            .menu(crate::screens::audience::emote_menu(
                battle,
                self.side(),
                lang,
            ))
            .buttons(looks)
            .buttons(acts.into_iter().flatten().chain(self.draw_answers()))
            .buttons(
                [self.back_button(), resign]
                    .into_iter()
                    .chain(give_time_button(id, self.duel, self.side(), lang)),
            )
    }

    fn may_offer_draw(&self) -> bool {
        self.own.may_offer_draw && !self.duel.has_computer()
    }

    pub(super) fn confirm_resign(&self, battle: &BattleView) -> Message {
        let resign =
            button(Control::Resign(battle.id), self.lang, "button-resign").style(Style::Danger);
        let cost = battle
            .rated
            .then(|| cost_of_resigning(self.duel, self.side(), self.lang));
        Message::text(lines([
            self.status(),
            tr!(self.lang, "confirm-resign"),
            cost.unwrap_or_default(),
        ]))
        .buttons([self.back_button(), resign])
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
        Message::text(self.status())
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

    pub(super) fn log(&self, round: Option<u8>) -> Message {
        let lang = self.lang;
        let last = self.duel.log.last().map_or(1, |entry| entry.round);
        let round = round.unwrap_or(last).clamp(1, last);
        let empty = self.duel.log.is_empty().then(|| tr!(lang, "log-empty"));
        let mut message = Message::text(lines([self.status(), empty.unwrap_or_default()]));
        for turn in self.duel.turns() {
            let Some(side) = turn
                .first()
                .filter(|first| first.round == round)
                .map(|first| first.side)
            else {
                continue;
            };
            let name = safe(&self.duel.fighters[side].player, lang);
            message = message.embed(Embed {
                title: format!(
                    "{} {}",
                    side_mark(side),
                    tr!(lang, "log-turn", round = round, name = name)
                ),
                description: clip(
                    &lines(
                        turn.iter()
                            .map(|entry| format!("- {}", narrate::entry(lang, entry))),
                    ),
                    TURN_LENGTH,
                ),
                colour: Some(GOLD),
                ..Embed::default()
            });
        }
        message.buttons([
            self.back_button(),
            button(
                self.goto(Page::Log(Some(round - 1))),
                lang,
                "button-earlier",
            )
            .enabled(round > 1),
            button(self.goto(Page::Log(Some(round + 1))), lang, "button-later")
                .enabled(round < last),
        ])
    }
}

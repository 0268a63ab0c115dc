//! Any piece's full card and statuses.

use super::Panel;
use crate::game::{Kind, Piece, Square};
use crate::message::{Choice, Embed, Menu, Message};
use crate::render::{CardFace, Picture, Subject};
use crate::screens::parts::{GOLD, emoji, lines, side_mark, stat_line};
use crate::screens::text_board::piece_line;
use crate::screens::{Control, Page};
use crate::sort::Sort;
use crate::text::{Named, goblin_text, terrain_text, tower_text, tr};

impl Panel<'_> {
    /// The enemy's units first, since the player knows their own. A full board has 22 pieces.
    pub(super) fn piece_menu(&self, selected: Option<Square>) -> Menu {
        let mut pieces: Vec<(Square, &Piece)> = self.game().pieces().collect();
        pieces.order_by_key(|(_, piece)| {
            (
                piece.kind.card().is_none(),
                piece.side == Some(self.side()),
                piece.kind,
            )
        });
        let choice = |(square, piece): (Square, &Piece)| {
            Choice::new(
                self.goto(Page::Inspect(square)),
                piece_line(self.game(), square, self.lang),
            )
            .emoji(piece.side.map_or(emoji(piece.kind), side_mark))
            .selected(selected == Some(square))
        };
        Menu::new(
            Control::List(0),
            tr!(self.lang, "menu-inspect"),
            pieces.into_iter().map(choice),
        )
    }

    pub(super) fn inspect(&self, square: Square) -> Message {
        let Some(piece) = self.game().piece(square) else {
            return self.more();
        };
        let (ruleset, lang) = (self.game().ruleset(), self.lang);
        let stats = stat_line(lang, self.game().stats(piece.kind), Some(piece));
        let (subject, about) = match piece.kind {
            Kind::Unit(card) => (Subject::Card(card), lines([stats, self.ability(card)])),
            Kind::Goblin => (Subject::Goblin, goblin_text(lang, ruleset)),
            Kind::Tower => (Subject::Tower, tower_text(lang, ruleset)),
        };
        let terrain = self.game().map().terrain(square).map(|terrain| {
            let text = terrain_text(lang, ruleset, terrain);
            format!("**{}**: {text}", terrain.name(lang))
        });
        let face = (!self.own.display.text_board).then(|| {
            CardFace {
                subject,
                ruleset,
                lang,
            }
            .file()
        });
        let embed = Embed {
            title: piece.kind.name(lang),
            description: lines([
                piece_line(self.game(), square, lang),
                about,
                terrain.filter(|_| piece.side.is_some()).unwrap_or_default(),
            ]),
            colour: Some(GOLD),
            thumbnail: face.as_ref().map(|face| face.name.clone()),
            ..Embed::default()
        };
        face.into_iter()
            .fold(Message::text(self.heading()).embed(embed), Message::file)
            .menu(self.piece_menu(Some(square)))
            .buttons([self.back_button(), self.more_button()])
    }
}

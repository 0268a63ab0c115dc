//! The buttons that several screens share.

use super::control::TournamentControl;
use crate::arena::TournamentId;
use crate::message::{Button, Style};
use crate::screens::control::Control;
use crate::screens::parts;
use crate::text::Lang;

pub fn button(control: TournamentControl, lang: Lang, key: &str) -> Button {
    parts::button(Control::Tournament(control), lang, key)
}

pub fn door(lang: Lang) -> Button {
    button(TournamentControl::List(0), lang, "button-tournaments").emoji("👑")
}

pub fn tournament_button(id: TournamentId, lang: Lang) -> Button {
    button(TournamentControl::Show(id), lang, "button-tournament").emoji("👑")
}

pub fn play_button(id: TournamentId, lang: Lang) -> Button {
    let play = button(TournamentControl::Play(id), lang, "button-play");
    play.emoji("⚔️").style(Style::Primary)
}

pub fn podium_button(id: TournamentId, lang: Lang) -> Button {
    button(TournamentControl::Podium(id), lang, "button-podium").emoji("🏆")
}

pub fn join_button(id: TournamentId, lang: Lang) -> Button {
    button(TournamentControl::Join(id, None), lang, "button-join").style(Style::Success)
}

pub fn leave_button(id: TournamentId, lang: Lang) -> Button {
    button(TournamentControl::Leave(id), lang, "button-leave")
}

pub fn paging(
    page: u32,
    has_more: bool,
    to: impl Fn(u32) -> TournamentControl,
    lang: Lang,
) -> Vec<Button> {
    parts::paging(page, has_more, |page| Control::Tournament(to(page)), lang)
}

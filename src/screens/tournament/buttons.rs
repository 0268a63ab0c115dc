//! The buttons that several screens share.

use super::control::TournamentControl;
use crate::arena::{Contest, TournamentId, TournamentView};
use crate::message::{Button, Style};
use crate::screens::control::Control;
use crate::screens::links::watch_button;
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

pub fn results_button(view: &TournamentView, lang: Lang) -> Button {
    button(
        TournamentControl::Results(view.id),
        lang,
        "button-results-file",
    )
}

/// Straight to the battle, if only one is being played.
pub fn watch(view: &TournamentView, contest: &Contest, lang: Lang) -> Button {
    let undecided = contest
        .open_round()
        .iter()
        .filter(|it| it.verdict.is_none());
    match Vec::from_iter(undecided.map(|pairing| pairing.battle))[..] {
        [Some(only)] => watch_button(only, lang),
        _ => button(TournamentControl::Battles(view.id, 0), lang, "button-watch").emoji("👁️"),
    }
}

//! Picking one of a tournament's players or pairings, of which there may be more than a menu holds.

use super::buttons::{paging, tournament_button};
use super::control::TournamentControl;
use super::sheet::page_line;
use super::words::{label, round_name, versus};
use crate::arena::{Pairing, TournamentView};
use crate::message::{Choice, Menu, Message};
use crate::screens::control::{Control, Watch};
use crate::screens::parts::{dotted, lines, safe, small};
use crate::text::{Lang, tr};

pub struct Picker {
    pub text: String,
    pub placeholder: String,
    pub choices: Vec<Choice>,
}

impl Picker {
    pub fn page(self, page: u32, to: impl Fn(u32) -> TournamentControl, lang: Lang) -> Message {
        let pages = self.choices.len().div_ceil(Menu::MAX_CHOICES).max(1);
        let page = (page as usize).min(pages - 1);
        let choices = self.choices.into_iter().skip(page * Menu::MAX_CHOICES);
        let menu = Menu::new(
            Control::List(0),
            self.placeholder,
            choices.take(Menu::MAX_CHOICES),
        );
        Message::text(lines([self.text, small(page_line(page, pages, lang))]))
            .menu(menu)
            .buttons(paging(page as u32, page + 1 < pages, to, lang))
    }
}

/// The battles of the open round that can be watched.
pub fn live_battles(view: &TournamentView, page: u32, lang: Lang) -> Message {
    let choice = |pairing: &Pairing| {
        let battle = pairing.battle.filter(|_| pairing.verdict.is_none())?;
        Some(Choice::new(
            Control::Watch(Watch::Open(battle)),
            versus(view, pairing, label, lang)?,
        ))
    };
    let pairings = view.running().into_iter().flat_map(|it| it.open_round());
    let choices: Vec<Choice> = pairings.filter_map(choice).collect();
    let status = match view.running().filter(|_| !choices.is_empty()) {
        Some(contest) => round_name(contest, contest.round(), lang),
        None => tr!(lang, "tournament-nothing-live"),
    };
    let picker = Picker {
        text: dotted([format!("👁️ **{}**", safe(view, lang)), status]),
        placeholder: tr!(lang, "watch-placeholder"),
        choices,
    };
    let to = |page| TournamentControl::Battles(view.id, page);
    (picker.page(page, to, lang)).buttons([tournament_button(view.id, lang)])
}

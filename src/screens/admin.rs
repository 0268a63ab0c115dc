//! What a server's managers see.

use super::Control;
use super::parts::{self, confirmation, dotted, lines, paging, small};
use super::settings::language_menu;
use super::token::tokens;
use crate::arena::{BattleId, BattleView, Outsiders, ServerSettings};
use crate::message::{Button, Choice, Menu, Message};
use crate::text::{Lang, Named, clip, escape, literal, plain, tr};

pub const BATTLES_A_PAGE: usize = Menu::MAX_CHOICES;
const NAME_LENGTH: usize = 32;

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum AdminControl {
        Show = "show",
        /// None follows the server's language in Discord.
        Language(lang: Option<Lang>) = "language",
        Allow(channel: u64) = "allow",
        Disallow(channel: u64) = "disallow",
        AllowAll = "all",
        OnlyManagersOrganise(only: bool) = "organisers",
        Check = "check",
        GameNight(control: GameNightControl) = "night",
        Battles(page: u32) = "battles",
        AskEnd(battle: BattleId) = "ask-end",
        End(battle: BattleId) = "end",
    }
}

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum GameNightControl {
        Page = "page",
        OtherServers(outsiders: Outsiders) = "servers",
        Threads(on: bool) = "threads",
        ShortResults(on: bool) = "short",
        /// In the presser's channel, or nowhere.
        Lobby(here: bool) = "lobby",
        NoRole = "uncrown",
        RetryRole = "crown",
    }
}

fn button(control: AdminControl, lang: Lang, key: &str) -> Button {
    parts::button(Control::Admin(control), lang, key)
}

/// `here` is the viewer's channel or, in a thread, its parent.
pub fn admin(lang: Lang, server: &ServerSettings, here: u64) -> Message {
    let numbered = || (1..).zip(server.channels.iter().copied());
    let channels = if server.channels.is_empty() {
        tr!(lang, "admin-channels-all")
    } else {
        let list = numbered().map(|(number, channel): (u8, u64)| format!("{number}. <#{channel}>"));
        lines([tr!(lang, "admin-channels-some")].into_iter().chain(list))
    };
    let content = lines([
        tr!(lang, "admin-heading"),
        channels,
        small(tr!(lang, "admin-channels-hint")),
        tr!(lang, "admin-language"),
    ]);
    // A menu cannot show a channel's name, and a deleted channel must be removable too.
    let removals = numbered().map(|(number, channel)| {
        let key = if channel == here {
            "admin-remove-here"
        } else {
            "admin-remove"
        };
        Choice::new(
            Control::Admin(AdminControl::Disallow(channel)),
            tr!(lang, key, number = number),
        )
    });
    let language = |lang| Control::Admin(AdminControl::Language(lang));
    Message::text(content)
        .menu(language_menu(lang, server.lang, language))
        .menu(Menu::new(
            Control::List(1),
            tr!(lang, "admin-remove-placeholder"),
            removals,
        ))
        .buttons([
            button(AdminControl::Allow(here), lang, "button-allow-here")
                .enabled(!server.channels.contains(&here)),
            button(AdminControl::AllowAll, lang, "button-allow-all")
                .enabled(!server.channels.is_empty()),
        ])
        .buttons([
            button(AdminControl::Check, lang, "button-check-channel"),
            button(AdminControl::Battles(0), lang, "button-end-a-battle"),
        ])
        .buttons([
            button(
                AdminControl::GameNight(GameNightControl::Page),
                lang,
                "button-game-night",
            ),
            organisers_button(lang, server),
        ])
}

/// Its label says who may create tournaments now, and a press changes that.
fn organisers_button(lang: Lang, server: &ServerSettings) -> Button {
    let key = match server.only_managers_organise {
        true => "button-organisers-managers",
        false => "button-organisers-anyone",
    };
    button(
        AdminControl::OnlyManagersOrganise(!server.only_managers_organise),
        lang,
        key,
    )
}

/// `battles` has one more than a page holds if there is a next page.
pub fn battles(lang: Lang, page: u32, battles: &[BattleView]) -> Message {
    let choice = |battle: &BattleView| {
        let facts = [
            battle.id.to_string(),
            battle.format.name(lang),
            plain(&battle.name(lang)),
        ];
        Choice::new(
            Control::Admin(AdminControl::AskEnd(battle.id)),
            players(lang, battle, |name| literal(name, NAME_LENGTH)),
        )
        .describe(dotted(facts))
    };
    let to = |page| Control::Admin(AdminControl::Battles(page));
    let key = if battles.is_empty() {
        "admin-no-battles"
    } else {
        "admin-battles"
    };
    let choices = battles.iter().take(BATTLES_A_PAGE).map(choice);
    Message::text(tr!(lang, key))
        .menu(Menu::new(
            Control::List(0),
            tr!(lang, "admin-battles-placeholder"),
            choices,
        ))
        .buttons(paging(page, battles.len() > BATTLES_A_PAGE, to, lang))
        .buttons([back(lang)])
}

pub fn confirm_end(lang: Lang, battle: &BattleView, manager: u64) -> Message {
    let key = match battle.is_rated_for(manager) {
        true => "admin-confirm-resign",
        false if battle.duel().is_some_and(|duel| duel.tournament.is_some()) => {
            "admin-confirm-end-in-tournament"
        }
        false => "admin-confirm-end",
    };
    let question = tr!(
        lang,
        key,
        id = battle.id.to_string(),
        players = players(lang, battle, |name| escape(&clip(name, NAME_LENGTH)))
    );
    confirmation(
        Message::text(question),
        button(AdminControl::End(battle.id), lang, "button-end-battle"),
        button(AdminControl::Battles(0), lang, "button-cancel"),
    )
}

pub fn ended(lang: Lang, id: BattleId, resigned: bool) -> Message {
    let key = if resigned {
        "admin-resigned"
    } else {
        "admin-ended"
    };
    let again = button(AdminControl::Battles(0), lang, "button-end-a-battle");
    Message::text(tr!(lang, key, id = id.to_string())).buttons([again, back(lang)])
}

pub(super) fn back(lang: Lang) -> Button {
    button(AdminControl::Show, lang, "button-server-settings")
}

fn players(lang: Lang, battle: &BattleView, show: fn(&str) -> String) -> String {
    let players = battle.players();
    let name = |seat: usize| match players.get(seat) {
        Some(player) => show(&player.name(lang)),
        None => tr!(lang, "admin-anyone"),
    };
    tr!(lang, "versus", first = name(0), second = name(1))
}

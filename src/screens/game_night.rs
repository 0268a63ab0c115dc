//! The page of `/admin` for other servers, threads, short results, the lobby and the champion's role.

use super::Control;
use super::admin::{AdminControl, GameNightControl};
use super::parts::{self, lines};
use crate::arena::{GameNight, GameNightView, Outsiders, RoleTrouble};
use crate::message::{Button, Choice, Extras, Menu, Message, Style};
use crate::text::{Lang, tr};

fn control(control: GameNightControl) -> Control {
    Control::Admin(AdminControl::GameNight(control))
}

fn button(pressed: GameNightControl, lang: Lang, key: &str) -> Button {
    parts::button(control(pressed), lang, key)
}

/// `granted` is what the bot may do in the manager's channel.
pub fn game_night(lang: Lang, view: &GameNightView, granted: Extras) -> Message {
    let settings = &view.settings;
    let content = lines([
        tr!(lang, "night-heading"),
        match (settings.threads, granted.threads) {
            (false, _) => tr!(lang, "night-threads-off"),
            (true, true) => tr!(lang, "night-threads-on"),
            (true, false) => tr!(lang, "night-threads-forbidden"),
        },
        match settings.short_results {
            true => tr!(lang, "night-results-short"),
            false => tr!(lang, "night-results-full"),
        },
        match settings.lobby.map(|channel| format!("<#{channel}>")) {
            None => tr!(lang, "night-lobby-none"),
            Some(channel) if view.lobby_is_live => tr!(lang, "night-lobby", channel = channel),
            Some(channel) => tr!(lang, "night-lobby-stopped", channel = channel),
        },
        role_lines(lang, settings, granted),
    ]);
    let switch = |control, key, on| {
        let (emoji, style) = if on {
            ("✅", Style::Success)
        } else {
            ("⬜", Style::Secondary)
        };
        button(control, lang, key).emoji(emoji).style(style)
    };
    let (threads, short) = (settings.threads, settings.short_results);
    let remove_lobby = button(GameNightControl::Lobby(false), lang, "button-remove-lobby");
    let remove_role = button(GameNightControl::NoRole, lang, "button-remove-role");
    let retry = button(GameNightControl::RetryRole, lang, "button-retry-role");
    let may_retry = settings.role_trouble == Some(RoleTrouble::Forbidden);
    let rest = [
        may_retry.then_some(retry),
        settings.champion_role.map(|_| remove_role),
        Some(super::admin::back(lang)),
    ];
    let post_lobby = button(GameNightControl::Lobby(true), lang, "button-post-lobby");
    Message::text(content)
        .menu(outsiders_menu(lang, settings.outsiders))
        .buttons([
            switch(
                GameNightControl::Threads(!threads),
                "button-threads",
                threads,
            ),
            switch(
                GameNightControl::ShortResults(!short),
                "button-short-results",
                short,
            ),
        ])
        .buttons(
            [post_lobby]
                .into_iter()
                .chain(settings.lobby.map(|_| remove_lobby)),
        )
        .buttons(rest.into_iter().flatten())
}

fn role_lines(lang: Lang, settings: &GameNight, granted: Extras) -> String {
    let named = match settings.champion_role {
        Some(role) => tr!(lang, "night-role", role = format!("<@&{role}>")),
        None => tr!(lang, "night-role-none"),
    };
    let trouble = match settings.role_trouble {
        Some(RoleTrouble::Deleted) => tr!(lang, "night-role-deleted"),
        Some(RoleTrouble::Forbidden) => tr!(lang, "night-role-forbidden"),
        None if settings.champion_role.is_some() && !granted.roles => {
            tr!(lang, "night-role-forbidden")
        }
        None => String::new(),
    };
    lines([named, trouble])
}

fn outsiders_menu(lang: Lang, chosen: Outsiders) -> Menu {
    let choices = [
        (
            Outsiders::Nobody,
            "outsiders-nobody",
            "outsiders-nobody-hint",
        ),
        (
            Outsiders::Friends,
            "outsiders-friends",
            "outsiders-friends-hint",
        ),
        (
            Outsiders::Anyone,
            "outsiders-anyone",
            "outsiders-anyone-hint",
        ),
    ];
    let choice = |(outsiders, label, hint): (Outsiders, &str, &str)| {
        Choice::new(
            control(GameNightControl::OtherServers(outsiders)),
            tr!(lang, label),
        )
        .describe(tr!(lang, hint))
        .emoji("🌐")
        .selected(outsiders == chosen)
    };
    Menu::new(Control::List(0), "", choices.map(choice))
}

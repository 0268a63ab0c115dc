//! A user's settings, and their data.

use bytes::Bytes;

use super::Control;
use super::links::alerts_button;
use super::parts::{self, confirmation, lines, menu_button, small};
use super::token::tokens;
use crate::arena::{BattleId, NoticeMode, Preferences};
use crate::message::{Button, Choice, File, Menu, Message};
use crate::text::{Lang, tr};

tokens! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum SettingsControl {
        Show = "show",
        /// None follows Discord.
        Language(lang: Option<Lang>) = "language",
        NoticesInChannel = "channel",
        NoticesDirect = "direct",
        NoticesOff = "off",
        TextBoard(on: bool) = "text",
        NoChallenges(on: bool) = "closed",
        Blocks(page: u8) = "blocks",
        /// Blocks the presser's opponent in this battle or challenge.
        Block(battle: BattleId) = "block",
        Unblock(user: u64, page: u8) = "unblock",
        Export = "export",
        AskErase = "ask-erase",
        /// It names the user who was asked, so that nobody else's click confirms it.
        Erase(user: u64) = "erase",
    }
}

pub(super) fn button(control: SettingsControl, lang: Lang, key: &str) -> Button {
    parts::button(Control::Settings(control), lang, key)
}

pub(super) fn door(lang: Lang) -> Button {
    button(SettingsControl::Show, lang, "button-settings").emoji("⚙️")
}

pub fn settings(lang: Lang, chosen: &Preferences, privacy_url: Option<&str>) -> Message {
    let closed =
        (chosen.notices == NoticeMode::DirectRefused).then(|| tr!(lang, "settings-direct-refused"));
    let (challenges, refusing) = match chosen.no_challenges {
        true => ("button-challenges-off", tr!(lang, "settings-no-challenges")),
        false => ("button-challenges-on", String::new()),
    };
    let switch = SettingsControl::NoChallenges(!chosen.no_challenges);
    let policy = privacy_url.map(|url| tr!(lang, "settings-privacy-link", url = url));
    let content = lines([
        tr!(lang, "settings-heading"),
        closed.unwrap_or_default(),
        refusing,
        small(tr!(lang, "settings-privacy")),
        small(policy.unwrap_or_default()),
    ]);
    let language = |lang| Control::Settings(SettingsControl::Language(lang));
    Message::text(content)
        .menu(language_menu(lang, chosen.lang, language))
        .menu(notice_menu(lang, chosen.notices))
        .menu(board_menu(lang, chosen.text_board))
        .buttons([
            button(switch, lang, challenges),
            button(SettingsControl::Blocks(0), lang, "button-blocks"),
            alerts_button(lang),
        ])
        .buttons([
            button(SettingsControl::Export, lang, "button-export-data"),
            button(SettingsControl::AskErase, lang, "button-erase-data"),
            menu_button(lang),
        ])
}

/// Each language is named in itself, so that one who picked the wrong one finds the way back.
pub(super) fn language_menu(
    lang: Lang,
    chosen: Option<Lang>,
    control: impl Fn(Option<Lang>) -> Control,
) -> Menu {
    let choice = |each: Option<Lang>| {
        let label = match each {
            Some(each) => tr!(each, "language-own-name"),
            None => tr!(lang, "language-automatic"),
        };
        Choice::new(control(each), label)
            .emoji("🌐")
            .selected(each == chosen)
    };
    let all = [None].into_iter().chain(Lang::ALL.map(Some));
    Menu::new(Control::List(0), "", all.map(choice))
}

fn choice(control: SettingsControl, lang: Lang, key: &str) -> Choice {
    Choice::new(Control::Settings(control), tr!(lang, key))
        .describe(tr!(lang, format!("{key}-hint")))
}

fn notice_menu(lang: Lang, mode: NoticeMode) -> Menu {
    let choices = [
        choice(
            SettingsControl::NoticesInChannel,
            lang,
            "settings-notices-channel",
        )
        .emoji("🔔")
        .selected(matches!(
            mode,
            NoticeMode::Channel | NoticeMode::DirectRefused
        )),
        choice(
            SettingsControl::NoticesDirect,
            lang,
            "settings-notices-direct",
        )
        .emoji("✉️")
        .selected(matches!(mode, NoticeMode::Direct(_))),
        choice(SettingsControl::NoticesOff, lang, "settings-notices-off")
            .emoji("🔕")
            .selected(mode == NoticeMode::Off),
    ];
    Menu::new(Control::List(1), "", choices)
}

fn board_menu(lang: Lang, text_board: bool) -> Menu {
    let choices = [
        choice(
            SettingsControl::TextBoard(false),
            lang,
            "settings-board-picture",
        )
        .emoji("🖼️")
        .selected(!text_board),
        choice(
            SettingsControl::TextBoard(true),
            lang,
            "settings-board-text",
        )
        .emoji("🔤")
        .selected(text_board),
    ];
    Menu::new(Control::List(2), "", choices)
}

pub fn confirm_erase(lang: Lang, user: u64, open_battles: usize) -> Message {
    let open = (open_battles > 0).then(|| tr!(lang, "erase-open-battles", count = open_battles));
    let question = lines([tr!(lang, "erase-confirm"), open.unwrap_or_default()]);
    let export = button(SettingsControl::Export, lang, "button-export-data");
    confirmation(
        Message::text(question).buttons([export]),
        button(SettingsControl::Erase(user), lang, "button-erase-for-good"),
        button(SettingsControl::Show, lang, "button-cancel"),
    )
}

pub fn erased(lang: Lang) -> Message {
    Message::text(tr!(lang, "erase-done"))
}

pub fn export(lang: Lang, json: Vec<u8>, is_gzipped: bool) -> Message {
    let name = match is_gzipped {
        true => "three-towers-data.json.gz",
        false => "three-towers-data.json",
    };
    let bytes = Bytes::from(json);
    let file = File::new(name, tr!(lang, "export-alt"), move || bytes.clone());
    Message::text(tr!(lang, "export-done")).file(file)
}

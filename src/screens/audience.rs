//! What goes on around a battle: who is watching, and what the players say.

use super::Control;
use super::parts::{dotted, safe, small};
use crate::arena::{BattleView, Emote};
use crate::game::Side;
use crate::message::{Choice, Menu};
use crate::text::{Lang, tr};

/// Apart from the numbers of a panel's other menus.
const MENU: u8 = 20;

/// One small line, for a player or else an onlooker. It is empty if there is nothing to tell.
pub(super) fn line(battle: &BattleView, viewer: Option<Side>, lang: Lang) -> String {
    small(dotted([watching(battle, lang), said(battle, viewer, lang)]))
}

/// The latest emote, if there is one for the viewer to see.
pub(super) fn said(battle: &BattleView, viewer: Option<Side>, lang: Lang) -> String {
    let said = battle.emotes.shown_to(viewer).and_then(|(side, emote)| {
        let (name, (face, words)) = (safe(battle.player(side)?, lang), words(emote, lang));
        Some(tr!(
            lang,
            "emote-said",
            name = name,
            face = face,
            words = words
        ))
    });
    said.unwrap_or_default()
}

/// Empty if nobody is.
pub(super) fn watching(battle: &BattleView, lang: Lang) -> String {
    match battle.watching {
        0 => String::new(),
        count => tr!(lang, "audience-watching", count = count),
    }
}

/// It has the same rows and choices throughout a battle, and none against the computer.
pub(super) fn emote_menu(battle: &BattleView, side: Side, lang: Lang) -> Menu {
    let say = |emote| {
        let (face, words) = words(emote, lang);
        Choice::new(Control::Emote(battle.id, emote), words).emoji(face)
    };
    let is_muted = battle.emotes.mutes[side];
    let toggle = Control::MuteEmotes(battle.id, !is_muted);
    let mute = match is_muted {
        true => Choice::new(toggle, tr!(lang, "emote-unmute")).emoji("🔔"),
        false => Choice::new(toggle, tr!(lang, "emote-mute")).emoji("🔕"),
    };
    let placeholder = match is_muted {
        true => tr!(lang, "emote-placeholder-muted"),
        false => tr!(lang, "emote-placeholder"),
    };
    let is_between_people = battle.duel().is_some_and(|duel| !duel.has_computer());
    let choices = Emote::ALL.map(say).into_iter().chain([mute]);
    let choices = choices.filter(|_| is_between_people);
    Menu::new(Control::List(MENU), placeholder, choices)
}

fn words(emote: Emote, lang: Lang) -> (&'static str, String) {
    match emote {
        Emote::Hello => ("👋", tr!(lang, "emote-hello")),
        Emote::Praise => ("👏", tr!(lang, "emote-praise")),
        Emote::Wow => ("😮", tr!(lang, "emote-wow")),
        Emote::Thinking => ("🤔", tr!(lang, "emote-thinking")),
        Emote::Oops => ("😅", tr!(lang, "emote-oops")),
        Emote::Thanks => ("🙏", tr!(lang, "emote-thanks")),
    }
}

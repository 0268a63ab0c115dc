//! Word that someone is looking for a battle, and asking for it.

use super::parts::{button, countdown, joined, lines, menu_button, safe, small};
use super::{AlertControl, Control};
use crate::arena::{ALERT_GAP, BattleView, StageView};
use crate::message::{Button, Message, Style};
use crate::text::{Lang, Named, tr};

fn stop_button(guild: u64, lang: Lang) -> Button {
    let stop = Control::Alerts(AlertControl::Stop(guild));
    button(stop, lang, "button-stop-alerts").emoji("🔕")
}

/// `guild` is the server in which they are on.
pub fn page(lang: Lang, guild: Option<u64>) -> Message {
    let start = Control::Alerts(AlertControl::Start);
    let start = button(start, lang, "button-start-alerts").style(Style::Primary);
    let (state, switch) = match guild {
        Some(guild) => (tr!(lang, "alerts-on"), stop_button(guild, lang)),
        None => (tr!(lang, "alerts-off"), start.emoji("🔔")),
    };
    let terms = tr!(lang, "alerts-terms", minutes = ALERT_GAP.as_secs() / 60);
    Message::text(lines([state, small(terms)])).buttons([
        switch,
        super::settings::door(lang),
        menu_button(lang),
    ])
}

/// For a direct message, from which they cannot be turned on again.
pub fn stopped(lang: Lang) -> Message {
    Message::text(tr!(lang, "alerts-stopped"))
}

pub fn in_channel(battle: &BattleView, users: &[u64]) -> Message {
    let lang = battle.lang;
    let mentions = joined(users.iter().map(|user| format!("<@{user}>")), " ");
    let accept = button(Control::Accept(battle.id, None), lang, "button-accept");
    let stop = battle.place.guild.map(|guild| stop_button(guild, lang));
    let message = Message::text(lines([looking(battle, lang), small(mentions)]))
        .buttons([accept.style(Style::Success)].into_iter().chain(stop));
    users.iter().copied().fold(message, Message::ping)
}

/// A challenge is accepted in its own channel, so this only leads there.
pub fn direct(battle: &BattleView, lang: Lang) -> Message {
    let way = tr!(
        lang,
        "alert-where",
        channel = format!("<#{}>", battle.place.channel)
    );
    let stop = battle.place.guild.map(|guild| stop_button(guild, lang));
    Message::text(lines([looking(battle, lang), way])).buttons(stop)
}

fn looking(battle: &BattleView, lang: Lang) -> String {
    let StageView::Offered(offer) = &battle.stage else {
        return String::new();
    };
    let (host, format) = (safe(&offer.host, lang), battle.format.name(lang));
    let when = countdown(offer.expires);
    match battle.rated {
        true => tr!(
            lang,
            "alert-rated",
            host = host,
            format = format,
            when = when
        ),
        false => tr!(
            lang,
            "alert-unrated",
            host = host,
            format = format,
            when = when
        ),
    }
}

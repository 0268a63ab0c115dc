//! The one public message that shows what there is to join or watch in a server.

use super::links::{alerts_button, season_button};
use super::parts::{dotted, lines, small};
use super::{Control, Restraint, Watch, explorer, tournament};
use crate::arena::{BattleView, Lobby};
use crate::game::Format;
use crate::message::{Button, Choice, Menu, Message, Style};
use crate::text::{Lang, Named, clip, escape, literal, tr};

/// Two of these fit a line on a phone.
const NAME_LENGTH: usize = 16;

pub fn lobby(lobby: &Lobby, restraint: Restraint) -> Message {
    let lang = lobby.lang;
    let shown = |battles: &[BattleView]| -> Vec<BattleView> {
        battles
            .iter()
            .map(|it| restraint.battle(it.clone()))
            .collect()
    };
    let (challenges, battles) = (shown(&lobby.challenges.0), shown(&lobby.battles.0));
    // A challenge or a tournament is joined in its own channel, which not everyone here may see.
    let is_here = |battle: &&BattleView| battle.place.channel == lobby.channel;
    let way_to = |channel: u64| match channel == lobby.channel {
        true => String::new(),
        false => format!("<#{channel}>"),
    };
    let challenge = |battle: &BattleView| {
        let title = format!("🟢 {}", title(battle, lang, in_markdown));
        dotted([title, way_to(battle.place.channel)])
    };
    let live = |battle: &BattleView| format!("⚔️ {}", title(battle, lang, in_markdown));
    let next = lobby.tournament.as_ref().filter(|_| !restraint.no_names);
    let content = lines([
        tr!(lang, "lobby-heading"),
        tr!(lang, "lobby-challenges", count = lobby.challenges.1),
        lines(challenges.iter().map(challenge)),
        tr!(lang, "lobby-battles", count = lobby.battles.1),
        lines(battles.iter().map(live)),
        match next {
            Some(next) => lines([
                tr!(lang, "lobby-tournament"),
                dotted([
                    tournament::line(next, lang),
                    way_to(next.venue.place.channel),
                ]),
            ]),
            None => String::new(),
        },
        small(tr!(lang, "lobby-hint")),
    ]);

    let accept =
        |it: &BattleView| Choice::new(Control::Accept(it.id, None), title(it, lang, literal));
    let watch =
        |it: &BattleView| Choice::new(Control::Watch(Watch::Open(it.id)), title(it, lang, literal));
    let seek = |&format: &Format| {
        Button::new(Control::OpenChallenge(format), format.name(lang)).style(Style::Primary)
    };
    let joinable = challenges.iter().filter(is_here).map(accept);
    let sign_up = lobby
        .tournament
        .as_ref()
        .map(|next| tournament::tournament_button(next.id, lang));
    let doors = [alerts_button(lang), explorer::door(lang)];
    Message::text(content)
        .menu(Menu::new(
            Control::List(0),
            tr!(lang, "lobby-accept"),
            joinable,
        ))
        .menu(Menu::new(
            Control::List(1),
            tr!(lang, "watch-placeholder"),
            battles.iter().map(watch),
        ))
        .buttons(Format::ALL.iter().map(seek))
        .buttons(
            doors
                .into_iter()
                .chain([sign_up.unwrap_or_else(|| season_button(lang))]),
        )
}

fn in_markdown(name: &str, limit: usize) -> String {
    escape(&clip(name, limit))
}

/// "Name vs Name · Blitz". `write` cuts a name and makes it safe where it goes.
fn title(battle: &BattleView, lang: Lang, write: fn(&str, usize) -> String) -> String {
    let players = battle.players();
    let mut names = players.iter().map(|it| write(&it.name(lang), NAME_LENGTH));
    let format = battle.format.name(lang);
    match (names.next().unwrap_or_default(), names.next()) {
        (first, Some(second)) => {
            dotted([tr!(lang, "versus", first = first, second = second), format])
        }
        (host, None) if battle.rated => dotted([host, format]),
        (host, None) => dotted([host, format, tr!(lang, "lobby-unrated")]),
    }
}

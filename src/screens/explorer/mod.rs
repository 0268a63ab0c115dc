//! The explorer: a server's battles as a list, and one of them as a preview.

mod controls;
mod row;

pub use controls::{Explore, door, search_form};

use super::links::replay_button;
use super::links::review_button;
use super::links::simulate_button;
use super::links::watch_button;
use super::parts::{GOLD, button, dotted, lines, menu_button, picture, play_button, safe};
use super::{Control, board, challenge};
use crate::arena::{BattleView, ChallengeView, Findings, ListedBattle, Query, StageView};
use crate::game::Side;
use crate::message::{Button, Embed, Menu, Message, Style};
use crate::render::{Battlefield, Picture, Welcome};
use crate::text::{Lang, Named, escape, tr};

pub(super) use row::choice;
pub use row::title;

pub fn list(lang: Lang, query: &Query, found: &Findings) -> Message {
    let embed = if found.rows.is_empty() {
        let advice = match query.is_narrowed() {
            true => tr!(lang, "explorer-no-match"),
            false => tr!(lang, "explorer-empty"),
        };
        frame(lang, query, advice)
    } else {
        Embed {
            fields: (found.rows.iter().map(|row| row::field(lang, row))).collect(),
            footer: tally(lang, query, found),
            ..frame(lang, query, String::new())
        }
    };
    let message = Message::default().embed(embed);
    if found.rows.is_empty() && !query.is_narrowed() {
        let challenge = button(Control::HowToChallenge, lang, "button-challenge")
            .emoji("⚔️")
            .style(Style::Primary);
        return message.buttons([
            challenge,
            simulate_button(lang),
            controls::refresh(lang, query),
            menu_button(lang),
        ]);
    }
    let preview = |row: &ListedBattle| {
        let control = Explore::Preview(row.battle.id, query.clone());
        choice(lang, &row.battle, Control::Explore(control))
    };
    let battles = found.rows.iter().map(preview);
    message
        .menu(Menu::new(
            Control::List(0),
            tr!(lang, "explorer-choose"),
            battles,
        ))
        .menu(controls::states(lang, query))
        .menu(controls::formats(lang, query))
        .buttons(controls::paging(lang, query, found))
        .buttons(controls::switches(lang, query))
}

/// Stands in for a list that is slow to come. Should it never come, Refresh asks again.
pub fn loading(lang: Lang, query: &Query) -> Message {
    Message::default()
        .embed(frame(lang, query, tr!(lang, "explorer-loading")))
        .buttons([controls::refresh(lang, query), menu_button(lang)])
}

/// The heading, and what the list is narrowed to.
fn frame(lang: Lang, query: &Query, advice: String) -> Embed {
    let search = escape(query.search.as_str());
    let terms = [
        (!search.is_empty()).then(|| tr!(lang, "explorer-searched", text = search)),
        query.state.map(|state| row::state_name(lang, state)),
        query.format.map(|format| format.name(lang)),
        query.mine.then(|| tr!(lang, "button-mine")),
    ];
    Embed {
        title: tr!(lang, "explorer-title"),
        description: lines([dotted(terms.into_iter().flatten()), advice]),
        colour: Some(GOLD),
        ..Embed::default()
    }
}

/// "6–10 of 340 · Newest first"
fn tally(lang: Lang, query: &Query, found: &Findings) -> String {
    let (first, last) = (found.skipped + 1, found.skipped + found.rows.len());
    let shown = match first == last {
        true => first.to_string(),
        false => format!("{first}–{last}"),
    };
    let total = format!("{}{}", found.total, if found.uncounted { "+" } else { "" });
    let order = match query.popular {
        true => tr!(lang, "explorer-by-views"),
        false => tr!(lang, "explorer-by-date"),
    };
    dotted([
        tr!(lang, "explorer-tally", shown = shown, total = total),
        order,
    ])
}

/// One battle, with what `user` can do about it and the way back to the list.
pub fn preview(lang: Lang, user: u64, listed: &ListedBattle, query: &Query) -> Message {
    let (battle, back) = (&listed.battle, controls::back(lang, query));
    let (picture, status) = match &battle.stage {
        StageView::CalledOff { players, why } => {
            let news = challenge::called_off(lang, players, *why).content;
            return Message::text(news).buttons([back]);
        }
        StageView::Offered(offer) => (
            match offer.map {
                Some(map) => Battlefield { map, lang }.file(),
                None => Welcome { lang }.file(),
            },
            challenge::terms(lang, battle, offer),
        ),
        StageView::Dealt(duel) => (
            picture(duel, Side::South, lang).file(),
            board::whose_turn(duel, lang),
        ),
    };
    let summary = Embed {
        title: safe(battle, lang),
        description: lines([row::details(lang, listed), status]),
        colour: Some(GOLD),
        footer: battle.id.to_string(),
        ..Embed::default()
    };
    Message::default()
        .file(picture)
        .embed(summary)
        .buttons(actions(lang, user, battle).into_iter().chain([back]))
}

fn actions(lang: Lang, user: u64, battle: &BattleView) -> Vec<Button> {
    let id = battle.id;
    let deck = button(Control::PickDeck(id, None), lang, "button-deck");
    let is_for_user = |offer: &ChallengeView| {
        (offer.invited.as_ref()).is_none_or(|invited| invited.user() == Some(user))
    };
    match &battle.stage {
        StageView::Offered(offer) if offer.host.user() == Some(user) => {
            vec![deck, button(Control::Cancel(id), lang, "button-cancel")]
        }
        StageView::Offered(offer) if is_for_user(offer) => {
            let join = button(Control::Accept(id, None), lang, "button-join");
            vec![join.emoji("⚔️").style(Style::Success), deck]
        }
        StageView::Offered(_) | StageView::CalledOff { .. } => Vec::new(),
        StageView::Dealt(_) if battle.is_final() => {
            vec![
                replay_button(id, lang).style(Style::Primary),
                review_button(id, lang),
            ]
        }
        StageView::Dealt(duel) if duel.side_of(user).is_some() => {
            vec![play_button(id, lang), watch_button(id, lang)]
        }
        StageView::Dealt(_) => vec![watch_button(id, lang).style(Style::Primary)],
    }
}

//! The explorer: a server's battles as a list, and one of them as a preview.

mod controls;
mod row;

pub use controls::{Explore, door, search_form};

use super::links::{challenge_button, replay_button, review_button, simulate_button, watch_button};
use super::parts::{GOLD, button, dotted, joined, lines, menu_button, picture, play_button, small};
use super::{Control, challenge, replay};
use crate::arena::{
    BattleView, ChallengeView, Findings, ListedBattle, Query, StageView, Term, Visit,
};
use crate::game::Side;
use crate::message::{Button, Embed, Menu, Message, Style};
use crate::render::{Battlefield, Picture, Welcome};
use crate::text::{Lang, Named, escape, tr};

pub(super) use row::choice;
pub use row::title;

pub fn list(lang: Lang, query: &Query, found: &Findings) -> Message {
    let message = if found.rows.is_empty() {
        let advice = match query.is_narrowed() {
            true => tr!(lang, "explorer-no-match"),
            false => tr!(lang, "explorer-empty"),
        };
        without_rows(lang, query, advice)
    } else {
        let rows = found.rows.iter().map(|row| row::embed(lang, row));
        rows.fold(Message::text(heading(lang, query, found)), Message::embed)
    };
    if found.rows.is_empty() && !query.is_narrowed() {
        let challenge = challenge_button(lang).style(Style::Primary);
        return message
            .buttons([challenge, simulate_button(lang)])
            .buttons([controls::refresh(lang, query), menu_button(lang)]);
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
        .menu(controls::filters(lang, query))
        .buttons(controls::paging(lang, query, found))
        .buttons(controls::ways_on(lang, query))
}

/// Stands in for a list that is slow to come. Should it never come, Refresh asks again.
pub fn loading(lang: Lang, query: &Query) -> Message {
    without_rows(lang, query, tr!(lang, "explorer-loading"))
        .buttons([controls::refresh(lang, query), menu_button(lang)])
}

fn without_rows(lang: Lang, query: &Query, advice: String) -> Message {
    Message::default().embed(Embed {
        title: tr!(lang, "explorer-title"),
        description: lines([narrowing(lang, query), advice]),
        colour: Some(GOLD),
        ..Embed::default()
    })
}

/// "Battles: 14 · page 2 of 5", and what the list is narrowed to.
fn heading(lang: Lang, query: &Query, found: &Findings) -> String {
    let at_least = |count: usize| format!("{count}{}", if found.uncounted { "+" } else { "" });
    let (total, pages) = (at_least(found.total), at_least(found.pages()));
    let order = match query.popular {
        true => tr!(lang, "explorer-by-views"),
        false => tr!(lang, "explorer-by-date"),
    };
    let page =
        (found.pages() > 1).then(|| tr!(lang, "explorer-page", page = found.page(), pages = pages));
    lines([
        dotted([
            tr!(lang, "explorer-tally", total = total),
            page.unwrap_or_default(),
        ]),
        small(dotted([narrowing(lang, query), order])),
    ])
}

fn narrowing(lang: Lang, query: &Query) -> String {
    let term = |term: Term<'_>| match term {
        Term::Player(user) => format!("<@{user}>"),
        Term::Text(text) => escape(text),
    };
    let search = joined(query.search.terms().map(term), " ");
    let terms = [
        (!search.is_empty()).then(|| tr!(lang, "explorer-searched", text = search)),
        query.state.map(|state| row::state_name(lang, state)),
        query.format.map(|format| format.name(lang)),
        query.mine.then(|| tr!(lang, "button-mine")),
    ];
    dotted(terms.into_iter().flatten())
}

/// One battle, with what the visitor can do about it and the way back to the list.
/// It does not follow the battle, so it has no turn's countdown.
pub fn preview(lang: Lang, visit: &Visit, listed: &ListedBattle, query: &Query) -> Message {
    let (battle, back) = (&listed.battle, controls::back(lang, query));
    let (picture, status) = match &battle.stage {
        StageView::CalledOff { players, why } => {
            let news = challenge::called_off(lang, players, *why).content;
            return Message::text(news).buttons([back]);
        }
        StageView::Offered(offer) => {
            let elsewhere = is_elsewhere(visit, battle, offer);
            let directions = elsewhere.then(|| join_in(lang, battle.place.channel));
            let terms = challenge::terms(lang, battle, offer);
            let picture = match offer.map {
                Some(map) => Battlefield { map, lang }.file(),
                None => Welcome { lang }.file(),
            };
            (picture, lines([terms, directions.unwrap_or_default()]))
        }
        StageView::Dealt(duel) => {
            let ending = (duel.game.outcome()).map(|outcome| replay::ending(duel, outcome, lang));
            (
                picture(duel, Side::South, lang).file(),
                ending.unwrap_or_default(),
            )
        }
    };
    let mut summary = row::embed(lang, listed);
    summary.description = lines([summary.description, status]);
    summary.image = Some(picture.name.clone());
    let actions = actions(lang, visit, battle, query);
    Message::default()
        .file(picture)
        .embed(summary)
        .buttons(actions.into_iter().chain([back]))
}

/// Whether it is an open challenge that the visitor would have to go to its channel to accept.
fn is_elsewhere(visit: &Visit, battle: &BattleView, offer: &ChallengeView) -> bool {
    let is_host = offer.host.user() == Some(visit.person.id);
    offer.invited.is_none() && !is_host && battle.place != visit.place
}

/// Discord links the channel for those who can see it, and hides its name from the others.
pub(super) fn join_in(lang: Lang, channel: u64) -> String {
    tr!(lang, "explorer-join-in", channel = format!("<#{channel}>"))
}

fn actions(lang: Lang, visit: &Visit, battle: &BattleView, query: &Query) -> Vec<Button> {
    let (id, user) = (battle.id, visit.person.id);
    let deck = button(Control::PickDeck(id, None), lang, "button-deck");
    let join = button(Control::Accept(id, None), lang, "button-join").style(Style::Success);
    let explore = |control, key| button(Control::Explore(control), lang, key);
    match &battle.stage {
        StageView::Offered(offer) => match &offer.invited {
            _ if offer.host.user() == Some(user) => {
                vec![
                    deck,
                    explore(Explore::Cancel(id, query.clone()), "button-cancel"),
                ]
            }
            Some(invited) if invited.user() == Some(user) => {
                let decline = explore(Explore::Decline(id, query.clone()), "button-decline");
                vec![join, decline.style(Style::Danger), deck]
            }
            None if !is_elsewhere(visit, battle, offer) => vec![join, deck],
            _ => Vec::new(),
        },
        StageView::CalledOff { .. } => Vec::new(),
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

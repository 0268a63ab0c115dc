//! The private pages behind the public message: who has joined, the standings or the bracket.

use super::board::{called_off, page_of, sheet};
use super::buttons::{
    button, door, join_button, leave_button, paging, play_button, podium_button, results_button,
    watch,
};
use super::control::TournamentControl;
use super::sheet::{Sheet, page_line};
use super::words::{billing, champion_line, count_line, names, prospect_line, start_line, title};
use super::{bracket, standings};
use crate::arena::{Prospect, System, TournamentView};
use crate::message::Message;
use crate::screens::parts::{dotted, lines, small};
use crate::text::{Lang, tr};

const NAMES_A_PAGE: usize = 32;

/// With no page, the one that has the viewer.
pub fn page(
    view: &TournamentView,
    user: u64,
    page: Option<u32>,
    in_words: bool,
    lang: Lang,
) -> Message {
    let (id, prospect) = (view.id, view.prospect(user));
    let pages = match &view.contest {
        _ if view.called_off.is_some() => return called_off(view, lang),
        None => view.players.len().div_ceil(NAMES_A_PAGE).max(1),
        Some(contest) if contest.system == System::Knockout => bracket::pages(contest),
        Some(contest) => standings::pages(contest),
    };
    let own = || (view.contest.as_ref()).map_or(0, |contest| page_of(view, contest, Some(user)));
    let page = page.map_or_else(own, |page| page as usize).min(pages - 1);
    let to = |page| TournamentControl::Page(id, page, in_words);
    let mut turning = paging(page as u32, page + 1 < pages, to, lang);
    let mut acts = Vec::new();
    let message = match &view.contest {
        None => {
            acts.push(match prospect {
                Prospect::NotEntered => join_button(id, lang),
                _ => button(TournamentControl::Decks(id), lang, "button-deck"),
            });
            roster(view, user, page, pages, lang)
        }
        Some(contest) => {
            let other_form = if in_words {
                "button-as-picture"
            } else {
                "button-as-text"
            };
            let other = TournamentControl::Page(id, page as u32, !in_words);
            turning.push(button(other, lang, other_form));
            if contest.is_over {
                acts.extend((!contest.medallists().is_empty()).then(|| podium_button(id, lang)));
                acts.push(results_button(view, lang));
            } else if matches!(prospect, Prospect::Playing(_)) {
                acts.push(play_button(id, lang));
            } else {
                acts.push(watch(view, contest, lang));
            }
            let status = lines([title(view, lang), champion_line(view, contest, lang)]);
            let (own, Sheet { picture, words }) = (
                prospect_line(view, user, lang),
                sheet(view, contest, page, lang),
            );
            match in_words {
                true => Message::text(lines([status, words, own])),
                false => Message::text(lines([status, own]))
                    .file(picture.or_else(move || Message::text(words.clone()))),
            }
        }
    };
    acts.extend(prospect.may_leave().then(|| leave_button(id, lang)));
    acts.extend(
        (!view.is_final()).then(|| button(TournamentControl::Manage(id), lang, "button-manage")),
    );
    turning.push(door(lang).without_emoji());
    message.buttons(acts).buttons(turning)
}

fn roster(view: &TournamentView, user: u64, page: usize, pages: usize, lang: Lang) -> Message {
    let organiser =
        (view.organiser).map(|user| tr!(lang, "tournament-organiser", user = format!("<@{user}>")));
    let place = format!("<#{}>", view.venue.place.channel);
    Message::text(lines([
        dotted([title(view, lang), billing(view, lang)]),
        small(dotted(
            organiser
                .into_iter()
                .chain([place, page_line(page, pages, lang)]),
        )),
        start_line(view, lang),
        dotted([
            count_line(view, lang),
            names(view, page * NAMES_A_PAGE, NAMES_A_PAGE, lang),
        ]),
        prospect_line(view, user, lang),
    ]))
}

//! A player's profile in one server.

use std::cmp::Reverse;

use super::links::titles_button;
use super::parts::{GOLD, dotted, emoji, lines, menu_button};
use super::rankings::{absent_key, field, leaderboard_button, own_place};
use super::{titles, tournament};
use crate::arena::{Cabinet, Profile, Results, Standing, Trophies};
use crate::game::Kind;
use crate::message::{Embed, Message};
use crate::render::{Picture, Plate, RatingChart};
use crate::sort::Sort;
use crate::text::{Lang, Named, escape, tr};

const FAVOURITES: usize = 3;

/// It has no `cabinet` if the viewer may not see the player's titles.
pub fn profile(
    profile: &Profile,
    trophies: &Trophies,
    cabinet: Option<&Cabinet>,
    viewer: u64,
    lang: Lang,
) -> Message {
    let Standing {
        person, results, ..
    } = &profile.standing;
    let chart = RatingChart {
        player: Plate {
            name: person.name.clone(),
            username: person.username.clone(),
            ..Plate::default()
        },
        ratings: profile.standing.history.clone(),
        peak: profile.standing.peak().unwrap_or_default(),
        provisional: profile.rating.provisional,
        lang,
    };
    let chart = chart.file();
    let record = lines([full_record(results, lang), streak(results, lang)]);
    let fields = [
        field(lang, "profile-record", record),
        field(
            lang,
            "profile-trophies",
            tournament::trophies(trophies, lang),
        ),
        field(lang, "profile-cards", favourites(&profile.standing, lang)),
    ];
    let earned = cabinet.map(|cabinet| titles::summary(cabinet, person.id == viewer, lang));
    let fields = fields.into_iter().chain(earned);
    let worn = cabinet.and_then(|cabinet| Some(titles::worn(cabinet.worn?, lang)));
    let peak = (profile.standing.peak()).map(|peak| tr!(lang, "profile-peak", rating = peak));
    let place = dotted([own_place(profile, lang)].into_iter().chain(peak));
    let embed = Embed {
        title: escape(&person.name),
        description: lines(worn.into_iter().chain([place])),
        colour: Some(GOLD),
        fields: fields.filter(|it| !it.value.is_empty()).collect(),
        image: Some(chart.name.clone()),
        footer: absent_key(profile.is_absent, lang),
        ..Embed::default()
    };
    Message::default().file(chart).embed(embed).buttons([
        titles_button(None, lang),
        leaderboard_button(lang),
        menu_button(lang),
    ])
}

fn full_record(results: &Results, lang: Lang) -> String {
    let rated = (results.rated() > 0).then(|| {
        tr!(
            lang,
            "record-long",
            wins = results.wins,
            losses = results.losses,
            draws = results.draws
        )
    });
    let unrated =
        (results.unrated > 0).then(|| tr!(lang, "record-unrated", count = results.unrated));
    lines(rated.into_iter().chain(unrated))
}

/// One result is no streak, and would read as a second record.
fn streak(results: &Results, lang: Lang) -> String {
    let present = match results.streak {
        2.. => tr!(lang, "streak-wins", count = results.streak),
        ..=-2 => tr!(lang, "streak-losses", count = -results.streak),
        _ => String::new(),
    };
    let best = results.best_streak;
    let best = (best > 1).then(|| tr!(lang, "streak-best", count = best));
    dotted([present].into_iter().chain(best))
}

fn favourites(standing: &Standing, lang: Lang) -> String {
    let mut summons: Vec<_> = standing.summons.iter().collect();
    summons.order_by_key(|&(_, count)| Reverse(count));
    dotted(summons.into_iter().take(FAVOURITES).map(|(&card, count)| {
        let (sign, name) = (emoji(Kind::Unit(card)), card.short_name(lang));
        format!("{sign}\u{a0}{name}\u{a0}×{count}")
    }))
}

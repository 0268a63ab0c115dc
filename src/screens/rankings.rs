//! The leaderboard, and what other screens say about ratings.

use super::Control;
use super::links::season_button;
use super::parts::{GOLD, button, clipped, dotted, lines, menu_button, safe, small};
use super::token::tokens;
use crate::arena::{
    ABSENT_AFTER_DAYS, DuelView, EARLY_LEAVES_A_DAY, Leaderboard, PAIR_BATTLES_A_DAY, Profile,
    Rating, RatingChange, Results, Settlement, Standing, Unrated, has_acted,
};
use crate::game::Side;
use crate::message::{Button, Choice, Embed, Field, Menu, Message};
use crate::text::{Lang, clip, escape, literal, tr};

/// With more letters in a name and a record together, a line of the leaderboard would wrap on a phone.
const NAME_AND_RECORD: usize = 27;

tokens! {
    /// Pages count from 0. Each way to a page has a tag, since two buttons may lead to the same one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Ranking {
        Top = "top",
        Before(page: u32) = "before",
        After(page: u32) = "after",
        OwnPage(page: u32) = "own",
        /// The viewer's, if it names nobody.
        Profile(user: Option<u64>) = "profile",
    }
}

pub(super) fn leaderboard_button(lang: Lang) -> Button {
    button(Control::Ranking(Ranking::Top), lang, "button-leaderboard").emoji("🏆")
}

pub(super) fn profile_button(lang: Lang) -> Button {
    let own = Control::Ranking(Ranking::Profile(None));
    button(own, lang, "button-profile").emoji("📈")
}

pub fn leaderboard(board: &Leaderboard, lang: Lang) -> Message {
    let ways_on = [season_button(lang), profile_button(lang), menu_button(lang)];
    if board.leaders.is_empty() {
        return Message::text(tr!(lang, "leaderboard-empty")).buttons(ways_on);
    }
    let viewer = board.own.standing.person.id;
    let (ranked, apart): (Vec<_>, Vec<_>) = board.leaders.iter().partition(|it| it.place.is_some());
    let list = |some: &[&Profile]| lines(some.iter().map(|it| leader_line(it, viewer, lang)));
    let fields = [
        field(lang, "leaderboard-apart", list(&apart)),
        field(lang, "leaderboard-own", own_place(&board.own, lang)),
    ];
    let shown = || board.leaders.iter().chain([&board.own]);
    let embed = Embed {
        title: tr!(lang, "leaderboard-title"),
        description: list(&ranked),
        colour: Some(GOLD),
        fields: fields
            .into_iter()
            .filter(|it| !it.value.is_empty())
            .collect(),
        footer: lines([
            extent(board.page, board.pages, board.players, lang),
            provisional_key(shown().any(is_provisional), lang),
            absent_key(shown().any(|it| it.is_absent), lang),
        ]),
        ..Embed::default()
    };
    Message::default()
        .embed(embed)
        .menu(profile_menu(board, lang))
        .buttons(paging(board, lang))
        .buttons(ways_on)
}

fn leader_line(profile: &Profile, viewer: u64, lang: Lang) -> String {
    let Standing {
        person, results, ..
    } = &profile.standing;
    let place = profile.place.map(|place| place_mark(place) + " ");
    let you = if person.id == viewer { " 👈" } else { "" };
    let record = record(results, lang);
    let name = escape(&clip(
        &person.name,
        NAME_AND_RECORD.saturating_sub(record.len()),
    ));
    dotted([
        place.unwrap_or_default() + &marked_rating(profile),
        name,
        record,
    ]) + you
}

pub(super) fn place_mark(place: i64) -> String {
    match place {
        1 => "🥇".into(),
        2 => "🥈".into(),
        3 => "🥉".into(),
        place => format!("`{place}.`"),
    }
}

fn marked_rating(profile: &Profile) -> String {
    let away = if profile.is_absent { " 💤" } else { "" };
    format!("**{}**{away}", points(profile.rating))
}

fn is_provisional(profile: &Profile) -> bool {
    profile.page().is_some() && profile.rating.provisional
}

pub(super) fn own_place(profile: &Profile, lang: Lang) -> String {
    let place = match profile.place {
        _ if profile.page().is_none() => return tr!(lang, "rating-none"),
        Some(place) => tr!(lang, "rating-place", place = place),
        None => tr!(lang, "rating-unranked"),
    };
    dotted([place, marked_rating(profile)])
}

fn profile_menu(board: &Leaderboard, lang: Lang) -> Menu {
    let choice = |leader: &Profile| {
        let (person, place) = (&leader.standing.person, leader.place);
        let place = place.map(|place| format!("{place}. ")).unwrap_or_default();
        let control = Control::Ranking(Ranking::Profile(Some(person.id)));
        Choice::new(control, place + &literal(&person.name, 80))
    };
    let choices = board.leaders.iter().map(choice);
    Menu::new(Control::List(0), tr!(lang, "leaderboard-pick"), choices)
}

fn paging(board: &Leaderboard, lang: Lang) -> Vec<Button> {
    if board.pages == 1 {
        return Vec::new();
    }
    let (page, own) = (board.page, board.own.page());
    let go = |to, key| button(Control::Ranking(to), lang, key);
    vec![
        go(Ranking::Top, "leaderboard-top").enabled(page > 0),
        go(Ranking::Before(page), "button-previous").enabled(page > 0),
        go(Ranking::After(page), "button-next").enabled(page + 1 < board.pages),
        go(Ranking::OwnPage(own.unwrap_or(0)), "leaderboard-own")
            .enabled(own.is_some_and(|own| own != page)),
    ]
}

pub(super) fn field(lang: Lang, key: &str, value: String) -> Field {
    Field {
        name: tr!(lang, key),
        value,
        inline: false,
    }
}

fn record(results: &Results, lang: Lang) -> String {
    tr!(
        lang,
        "record-short",
        wins = results.wins,
        losses = results.losses,
        draws = results.draws
    )
}

/// "1662?" while it is provisional.
fn points(rating: Rating) -> String {
    let mark = if rating.provisional { "?" } else { "" };
    format!("{}{mark}", rating.points)
}

/// "Page 1 of 3 · 25 players", without the page if it is the only one. `page` counts from 0.
pub(super) fn extent(page: u32, pages: u32, players: i64, lang: Lang) -> String {
    let page = (pages > 1).then(|| tr!(lang, "leaderboard-page", page = page + 1, pages = pages));
    let players = tr!(lang, "leaderboard-players", players = players);
    dotted([page.unwrap_or_default(), players])
}

fn provisional_key(needed: bool, lang: Lang) -> String {
    let key = needed.then(|| tr!(lang, "rating-provisional"));
    key.unwrap_or_default()
}

pub(super) fn absent_key(needed: bool, lang: Lang) -> String {
    let key = needed.then(|| tr!(lang, "rating-absent", days = ABSENT_AFTER_DAYS));
    key.unwrap_or_default()
}

/// For a result: each rating's change, or why there is none. `is_tight` leaves room for more lines.
pub(super) fn settlement(duel: &DuelView, bottom: Side, is_tight: bool, lang: Lang) -> String {
    let name = |side: Side| match is_tight {
        true => clipped(&duel.fighters[side].player, lang),
        false => safe(&duel.fighters[side].player, lang),
    };
    let (changes, deserter) = match duel.settlement {
        Some(Settlement::Rated { changes, deserter }) => (changes, deserter),
        Some(Settlement::Unrated(_)) if duel.is_simulation() => return String::new(),
        Some(Settlement::Unrated(why)) => return why_unrated(why, lang),
        None => return String::new(),
    };
    let line = |side: Side| {
        let RatingChange { before, after } = changes[side];
        let gain = after.points - before.points;
        let (trend, sign) = if gain < 0 {
            ("📉", "−")
        } else {
            ("📈", "+")
        };
        let (before, after, gain) = (points(before), points(after), gain.abs());
        format!(
            "{trend} {}: {before} → **{after}** ({sign}{gain})",
            name(side)
        )
    };
    let deserted = deserter.map(|side| {
        let limit = EARLY_LEAVES_A_DAY;
        tr!(lang, "rated-deserter", name = name(side), limit = limit)
    });
    let uncertain = Side::BOTH
        .iter()
        .any(|&side| changes[side].before.provisional);
    lines([
        line(bottom),
        line(bottom.opponent()),
        deserted.unwrap_or_default(),
        small(provisional_key(uncertain && !is_tight, lang)),
    ])
}

fn why_unrated(why: Unrated, lang: Lang) -> String {
    match why {
        Unrated::Asked => tr!(lang, "unrated-asked"),
        Unrated::Computer => tr!(lang, "unrated-computer"),
        Unrated::BetweenServers => tr!(lang, "unrated-between-servers"),
        Unrated::PairLimit => tr!(lang, "unrated-pair", limit = PAIR_BATTLES_A_DAY),
        Unrated::LeftEarly => tr!(lang, "unrated-left-early"),
        Unrated::EarlyDraw => tr!(lang, "unrated-early-draw"),
    }
}

/// What resigning a rated battle would cost this player.
pub(super) fn cost_of_resigning(duel: &DuelView, side: Side, lang: Lang) -> String {
    if duel.absent().is_none() && has_acted(&duel.log, side) {
        tr!(lang, "resign-rated")
    } else if duel.tournament.is_some() {
        tr!(
            lang,
            "resign-early-in-tournament",
            limit = EARLY_LEAVES_A_DAY
        )
    } else {
        tr!(lang, "resign-early", limit = EARLY_LEAVES_A_DAY)
    }
}

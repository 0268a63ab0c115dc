//! Tournaments as lines in other screens: a server's list, a player's own, and trophies.

use super::buttons::paging;
use super::control::TournamentControl;
use super::words::{billing, label, medal, round_name, short_name};
use crate::arena::{TournamentList, TournamentView, Trophies};
use crate::message::{Button, Choice, Menu, Message, Row};
use crate::screens::control::Control;
use crate::screens::parts::{countdown, dotted, lines, menu_button, safe, small};
use crate::text::{Lang, Named, clip, escape, literal, tr};

/// The menu below has them all.
const OWN_IN_TEXT: usize = 2;
/// A longer one would wrap on a phone.
const TROPHY_NAME_LENGTH: usize = 22;
/// It must differ from the menus of the screens that it is added to.
const MENU: Control = Control::List(9);

/// "👑 **Friday Cup** · Round 2 of 5".
pub fn line(view: &TournamentView, lang: Lang) -> String {
    let status = match &view.contest {
        None => {
            let (count, most) = (view.players.len(), view.plan.most_players);
            let when = view.plan.starts.map(countdown).unwrap_or_default();
            dotted([
                tr!(lang, "tournament-sign-up", count = count, most = most),
                when,
            ])
        }
        Some(contest) if !contest.is_over => round_name(contest, contest.round(), lang),
        Some(contest) => match contest.medallists().first() {
            Some(first) => format!(
                "{} {}",
                medal(1),
                escape(&short_name(view, first.seed, lang))
            ),
            None => tr!(lang, "tournament-no-champion"),
        },
    };
    dotted([format!("👑 **{}**", safe(view, lang)), status])
}

fn menu(tournaments: &[TournamentView], lang: Lang) -> Menu {
    let choice = |view: &TournamentView| {
        let show = Control::Tournament(TournamentControl::Show(view.id));
        Choice::new(show, label(&view.name(lang))).describe(billing(view, lang))
    };
    let choices = tournaments.iter().take(Menu::MAX_CHOICES).map(choice);
    Menu::new(MENU, tr!(lang, "tournaments-placeholder"), choices)
}

pub fn list(list: &TournamentList, lang: Lang) -> Message {
    let entry = |view: &TournamentView| {
        let place = match view.is_final() {
            true => format!("<t:{}:d>", view.created.seconds()),
            false => format!("<#{}>", view.venue.place.channel),
        };
        lines([
            line(view, lang),
            small(dotted([billing(view, lang), place])),
        ])
    };
    let none = (list.tournaments.is_empty()).then(|| tr!(lang, "tournaments-none"));
    let entries = list.tournaments.iter().map(entry).chain(none);
    let turning = paging(list.page, list.has_more, TournamentControl::List, lang);
    Message::text(lines(entries.chain([tr!(lang, "tournaments-hint")])))
        .menu(menu(&list.tournaments, lang))
        .buttons(turning.into_iter().chain([menu_button(lang)]))
}

/// Adds the viewer's unfinished tournaments to a screen, with a menu of them if it has a row to spare.
pub fn with_tournaments(mut message: Message, own: &[TournamentView], lang: Lang) -> Message {
    let shown = own.iter().take(OWN_IN_TEXT).map(|view| line(view, lang));
    message.content = lines([message.content].into_iter().chain(shown));
    match message.rows.len() < Row::MAX_PER_MESSAGE {
        true => message.menu(menu(own, lang)),
        false => message,
    }
}

/// To the presser's battle in the round that is being played.
pub fn round_button(view: &TournamentView, lang: Lang) -> Option<Button> {
    let round = view.running().map(|it| round_name(it, it.round(), lang))?;
    let play = Control::Tournament(TournamentControl::Play(view.id));
    Some(Button::new(
        play,
        dotted([literal(&view.name(lang), 20), round]),
    ))
}

/// For a profile. Empty if there are none.
pub fn trophies(trophies: &Trophies, lang: Lang) -> String {
    let total = |place: usize| {
        let count = trophies.medals.iter().filter(|&&won| won == place).count();
        (count > 0).then(|| format!("{} ×{count}", medal(place)))
    };
    let has_more = trophies.medals.len() > trophies.latest.len();
    let totals = dotted((1..=3).filter(|_| has_more).filter_map(total));
    let latest = trophies.latest.iter().map(|(place, view)| {
        let name = escape(&clip(&view.name(lang), TROPHY_NAME_LENGTH));
        let players = tr!(lang, "tournament-players", count = view.players.len());
        dotted([format!("{} {}", medal(*place), name), players])
    });
    lines([totals].into_iter().chain(latest))
}

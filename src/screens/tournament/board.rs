//! The public message, from the sign-up to the champion.

use super::buttons::{button, door, join_button, leave_button, play_button, results_button, watch};
use super::control::TournamentControl;
use super::sheet::Sheet;
use super::words::{
    billing, champion_line, count_line, medal, names, plate, round_name, short_name, start_line,
    title,
};
use super::{bracket, standings};
use crate::arena::{
    Cancellation, Contest, FORFEITS_TO_LEAVE, Placing, System, TimeControl, TournamentDenial,
    TournamentView,
};
use crate::message::{Message, Style};
use crate::render::{Medallist, Picture, Podium};
use crate::screens::parts::{dotted, duration, joined, lines, safe, small};
use crate::screens::titles::public_news;
use crate::text::{Lang, Named, escape, tr};

/// The public message names the latest to join. The private pages have them all.
const NAMES_IN_PUBLIC: usize = 8;

pub fn board(view: &TournamentView) -> Message {
    let (id, lang) = (view.id, view.venue.lang);
    let manage = button(TournamentControl::Manage(id), lang, "button-manage");
    let show = |key| button(TournamentControl::Show(id), lang, key);
    match &view.contest {
        _ if view.called_off.is_some() => called_off(view, lang),
        None => {
            let start = button(TournamentControl::Start(id), lang, "button-start");
            let decks = button(TournamentControl::Decks(id), lang, "button-deck");
            sign_up(view, lang)
                .buttons([join_button(id, lang), decks, leave_button(id, lang)])
                .buttons([start.style(Style::Primary), show("button-players"), manage])
        }
        Some(contest) if contest.is_over => ending(view, contest, lang),
        Some(contest) => {
            let Sheet { picture, words } = sheet(view, contest, page_of(view, contest, None), lang);
            Message::text(lines([title(view, lang), progress(contest, lang)]))
                .file(picture.or_else(move || Message::text(words.clone())))
                .buttons([
                    play_button(id, lang),
                    watch(view, contest, lang),
                    show(sheet_name(contest)),
                ])
                .buttons([leave_button(id, lang), manage])
        }
    }
}

/// For one who comes too late to find the public message.
pub fn podium(view: &TournamentView, lang: Lang) -> Result<Message, TournamentDenial> {
    let contest = view.contest.as_ref().filter(|contest| contest.is_over);
    Ok(ending(
        view,
        contest.ok_or(TournamentDenial::NotOver)?,
        lang,
    ))
}

pub(super) fn page_of(view: &TournamentView, contest: &Contest, user: Option<u64>) -> usize {
    let seed = user.and_then(|user| view.seed_of(user));
    match contest.system {
        System::Knockout => bracket::page_of(contest, seed),
        System::Swiss | System::League => standings::page_of(contest, seed),
    }
}

pub(super) fn sheet(view: &TournamentView, contest: &Contest, page: usize, lang: Lang) -> Sheet {
    match contest.system {
        System::Knockout => bracket::sheet(view, contest, page, lang),
        System::Swiss | System::League => standings::sheet(view, contest, page, lang),
    }
}

fn sheet_name(contest: &Contest) -> &'static str {
    match contest.system {
        System::Knockout => "button-bracket",
        System::Swiss | System::League => "button-standings",
    }
}

fn progress(contest: &Contest, lang: Lang) -> String {
    let pairings = contest.open_round().iter();
    let count = pairings.filter(|it| it.verdict.is_none()).count();
    lines([
        dotted([
            round_name(contest, contest.round(), lang),
            tr!(lang, "tournament-battles-left", count = count),
        ]),
        corrections(contest, lang),
    ])
}

/// Everyone is told that an organiser has had a hand in the results.
fn corrections(contest: &Contest, lang: Lang) -> String {
    let pairings = contest.rounds.iter().flatten();
    let count = pairings.filter(|it| it.is_corrected).count();
    let line = (count > 0).then(|| tr!(lang, "tournament-corrections", count = count));
    small(line.unwrap_or_default())
}

pub(super) fn called_off(view: &TournamentView, lang: Lang) -> Message {
    let key = match view.called_off {
        Some(Cancellation::TooFewPlayers) => "tournament-off-too-few",
        Some(Cancellation::NeverStarted) => "tournament-off-never-started",
        Some(Cancellation::Cancelled) | None => "tournament-off-cancelled",
    };
    Message::text(tr!(lang, key, name = safe(view, lang))).buttons([door(lang)])
}

/// How it is played, and what keeps it moving.
fn terms(view: &TournamentView, lang: Lang) -> String {
    let plan = &view.plan;
    let (system, rounds) = (plan.system, plan.rounds);
    let rule = match system {
        System::Swiss => "system-swiss-rule",
        System::Knockout => "system-knockout-rule",
        System::League => "system-league-rule",
    };
    let rated = if plan.rated {
        "tournament-rated"
    } else {
        "tournament-unrated"
    };
    let facts = [
        Some(billing(view, lang)),
        rounds.map(|count| tr!(lang, "tournament-rounds", count = count)),
        plan.dealing.map.map(|map| map.name(lang.code()).to_owned()),
        Some(tr!(lang, rated)),
        plan.dealing.mirror_decks.then(|| tr!(lang, "mirror-decks")),
    ];
    let patience = duration(lang, TimeControl::of(plan.format).patience);
    let forfeits = (system != System::Knockout)
        .then(|| tr!(lang, "tournament-forfeits", count = FORFEITS_TO_LEAVE));
    let rules = [
        tr!(lang, rule),
        tr!(lang, "tournament-patience", time = patience),
    ];
    lines([
        dotted(facts.into_iter().flatten()),
        small(joined(rules.into_iter().chain(forfeits), " ")),
    ])
}

fn sign_up(view: &TournamentView, lang: Lang) -> Message {
    let earlier = view.players.len().saturating_sub(NAMES_IN_PUBLIC);
    let names = names(view, earlier, NAMES_IN_PUBLIC, lang);
    let names = if earlier > 0 {
        format!("… {names}")
    } else {
        names
    };
    let poster = Podium {
        title: view.name(lang),
        caption: billing(view, lang),
        medallists: Vec::new(),
        alt: tr!(lang, "podium-empty-alt"),
        lang,
    };
    let content = lines([
        title(view, lang),
        terms(view, lang),
        start_line(view, lang),
        dotted([count_line(view, lang), names]),
    ]);
    Message::text(content).file(poster.file().or_else(Message::default))
}

fn ending(view: &TournamentView, contest: &Contest, lang: Lang) -> Message {
    let medallists = contest.medallists();
    let name = |placing: &Placing| short_name(view, placing.seed, lang);
    let runner_up = |it: &Placing| format!("{}\u{a0}{}", medal(it.place), escape(&name(it)));
    let is_cut_short = contest.rounds.len() < contest.planned_rounds;
    let (count, total) = (contest.rounds.len(), contest.planned_rounds);
    let cut_short =
        is_cut_short.then(|| tr!(lang, "tournament-cut-short", count = count, total = total));
    let new_titles = |placing: &Placing| {
        let theirs = view.titles.iter().filter(|(seed, _)| *seed == placing.seed);
        let titles = Vec::from_iter(theirs.map(|&(_, title)| title));
        public_news(&view.players[placing.seed], &titles, lang)
    };
    let message = Message::text(lines([
        format!("## {}", champion_line(view, contest, lang)),
        dotted(medallists.iter().skip(1).map(runner_up)),
        lines(medallists.iter().map(new_titles)),
        small(dotted([safe(view, lang), billing(view, lang)])),
        small(cut_short.unwrap_or_default()),
        corrections(contest, lang),
    ]));
    let table = button(TournamentControl::Show(view.id), lang, sheet_name(contest));
    let message = message.buttons([table, results_button(view, lang)]);
    if medallists.is_empty() {
        return message;
    }
    let medallist = |placing: &Placing| Medallist {
        place: placing.place,
        player: plate(&view.players[placing.seed], lang),
        emblem: view.emblems[placing.seed],
    };
    let places = medallists
        .iter()
        .map(|it| format!("{}) {}", it.place, name(it)));
    let podium = Podium {
        title: view.name(lang),
        caption: billing(view, lang),
        medallists: medallists.iter().map(medallist).collect(),
        alt: tr!(lang, "podium-alt", places = joined(places, "; ")),
        lang,
    };
    message.file(podium.file().or_else(Message::default))
}

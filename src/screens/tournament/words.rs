//! The phrases that several of a tournament's screens share.

use crate::arena::{
    Contest, Exit, Pairing, Person, Player, Prospect, Seed, System, TournamentView, Verdict,
};
use crate::game::Side;
use crate::render::Plate;
use crate::screens::fallback::Restraint;
use crate::screens::parts::{countdown, dotted, joined, safe};
use crate::text::{Lang, Named, clip, escape, literal, plain, tr};

/// So that a page of them fits in a message, even if every character must be escaped.
const NAME_LENGTH: usize = 20;
const LABEL_LENGTH: usize = 80;

/// Makes a name fit for where it is shown: in Markdown, on a label or in alt text.
pub type Dress = fn(&str) -> String;

/// The tournament to make a message from.
pub fn restrained(restraint: Restraint, mut view: TournamentView) -> TournamentView {
    if restraint.no_names {
        view.name = None;
        for (seed, player) in view.players.iter_mut().enumerate() {
            if let Player::Person(Person { name, username, .. }) = player {
                *name = tr!(view.venue.lang, "unnamed-player", number = seed + 1);
                username.clone_from(name);
            }
        }
    }
    view
}

/// Not escaped.
pub fn short_name(view: &TournamentView, seed: Seed, lang: Lang) -> String {
    clip(&plain(&view.players[seed].name(lang)), NAME_LENGTH)
}

pub fn plate(player: &Player, lang: Lang) -> Plate {
    let username = match player {
        Player::Person(person) => person.username.clone(),
        _ => player.name(lang),
    };
    Plate {
        name: player.name(lang),
        username,
        ..Plate::default()
    }
}

pub fn system_name(system: System, lang: Lang) -> String {
    let key = match system {
        System::Swiss => "system-swiss",
        System::Knockout => "system-knockout",
        System::League => "system-league",
    };
    tr!(lang, key)
}

/// "Swiss · Blitz · 12 players".
pub fn billing(view: &TournamentView, lang: Lang) -> String {
    let players = (view.contest.as_ref())
        .map(|contest| tr!(lang, "tournament-players", count = contest.field()));
    let (system, format) = (
        system_name(view.plan.system, lang),
        view.plan.format.name(lang),
    );
    dotted([system, format].into_iter().chain(players))
}

/// `round` counts from 0.
pub fn round_name(contest: &Contest, round: usize, lang: Lang) -> String {
    let key = match contest.planned_rounds.saturating_sub(round) {
        _ if contest.system != System::Knockout => None,
        1 => Some("tournament-final"),
        2 => Some("tournament-semi-finals"),
        3 => Some("tournament-quarter-finals"),
        _ => None,
    };
    let (number, total) = (round + 1, contest.planned_rounds);
    let numbered = || tr!(lang, "tournament-round", number = number, total = total);
    key.map_or_else(numbered, |key| tr!(lang, key))
}

/// "2½", from quarters of a point.
pub fn fraction(quarters: u32) -> String {
    match (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, part) if !part.is_empty() => part.into(),
        (whole, part) => format!("{whole}{part}"),
    }
}

pub fn medal(place: usize) -> &'static str {
    match place {
        1 => "🥇",
        2 => "🥈",
        _ => "🥉",
    }
}

pub fn start_line(view: &TournamentView, lang: Lang) -> String {
    match view.plan.starts {
        Some(at) => {
            let time = format!("<t:{}:f>", at.seconds());
            tr!(lang, "tournament-starts", when = countdown(at), time = time)
        }
        None => tr!(
            lang,
            "tournament-waits",
            when = countdown(view.sign_up_ends)
        ),
    }
}

/// A name for a button or a menu.
pub fn label(name: &str) -> String {
    literal(name, LABEL_LENGTH)
}

/// "Ana vs Bo". None for a bye.
pub fn versus(
    view: &TournamentView,
    pairing: &Pairing,
    dress: Dress,
    lang: Lang,
) -> Option<String> {
    let players = pairing.players()?;
    let [first, second] = Side::BOTH.map(|side| dress(&short_name(view, players[side], lang)));
    Some(tr!(lang, "versus", first = first, second = second))
}

pub fn verdict_text(view: &TournamentView, pairing: &Pairing, dress: Dress, lang: Lang) -> String {
    let name = |side: Side| {
        let name = pairing.seats[side].map(|seed| dress(&short_name(view, seed, lang)));
        name.unwrap_or_default()
    };
    match pairing.verdict {
        None => tr!(lang, "verdict-playing"),
        Some(Verdict::Won(side)) => tr!(lang, "verdict-won", name = name(side)),
        Some(Verdict::Forfeited(side)) => tr!(lang, "verdict-forfeited", name = name(side)),
        Some(Verdict::Drawn) => tr!(lang, "verdict-drawn"),
        Some(Verdict::BothForfeited) => tr!(lang, "verdict-both-forfeited"),
        Some(Verdict::Bye) => tr!(lang, "verdict-bye"),
    }
}

/// How it stands for the viewer.
pub fn prospect_line(view: &TournamentView, user: u64, lang: Lang) -> String {
    let key = match view.prospect(user) {
        _ if view.is_final() => return String::new(),
        Prospect::Playing(opponent) => {
            let name = safe(&view.players[opponent], lang);
            return tr!(lang, "prospect-playing", name = name);
        }
        Prospect::NotEntered => "prospect-not-entered",
        Prospect::SignedUp => "prospect-signed-up",
        Prospect::Bye => "prospect-bye",
        Prospect::Waiting => "prospect-waiting",
        Prospect::Finished => "prospect-finished",
        Prospect::Withdrawn(Exit::Left) => "prospect-left",
        Prospect::Withdrawn(Exit::Removed) => "prospect-removed",
        Prospect::Withdrawn(Exit::Absent) => "prospect-absent",
    };
    tr!(lang, key)
}

pub fn title(view: &TournamentView, lang: Lang) -> String {
    format!("👑 **{}**", safe(view, lang))
}

pub fn count_line(view: &TournamentView, lang: Lang) -> String {
    let (count, most) = (view.players.len(), view.plan.most_players);
    tr!(lang, "tournament-signed-up", count = count, most = most)
}

pub fn names(view: &TournamentView, skip: usize, most: usize, lang: Lang) -> String {
    let seeds = (skip..view.players.len()).take(most);
    joined(
        seeds.map(|seed| escape(&short_name(view, seed, lang))),
        ", ",
    )
}

/// Empty before the end.
pub fn champion_line(view: &TournamentView, contest: &Contest, lang: Lang) -> String {
    match contest.medallists().first() {
        Some(first) => tr!(
            lang,
            "tournament-champion",
            name = safe(&view.players[first.seed], lang)
        ),
        None if contest.is_over => tr!(lang, "tournament-no-champion"),
        None => String::new(),
    }
}

//! The post that tells some players of a round, or of the end.

use super::buttons::{play_button, podium_button, tournament_button};
use super::words::{medal, round_name};
use crate::arena::{Contest, Occasion, Pairing, Seed, TimeControl, TournamentView};
use crate::game::Side;
use crate::message::Message;
use crate::screens::parts::{dotted, duration, joined, lines, mention, safe};
use crate::text::{Lang, tr};

/// So many fit in a message even if each is named with an opponent who is told elsewhere.
pub const MENTIONS_A_POST: usize = 32;

/// It mentions only those `to` whom it is sent.
pub fn announcement(view: &TournamentView, occasion: Occasion, to: &[Seed], lang: Lang) -> Message {
    let (name, show) = (safe(view, lang), tournament_button(view.id, lang));
    let everyone = joined(
        to.iter().map(|&seed| mention(&view.players[seed], lang)),
        " ",
    );
    let message = match (occasion, &view.contest) {
        (Occasion::Round(round), Some(contest)) => {
            let stage = round_name(contest, round, lang);
            let heading = dotted([format!("👑 **{name}**"), stage]);
            Message::text(lines([heading, pairings(view, contest, round, to, lang)]))
                .buttons([play_button(view.id, lang), show])
        }
        (Occasion::End, Some(contest)) => {
            let medallists = contest.medallists().into_iter().map(|placing| {
                let player = mention(&view.players[placing.seed], lang);
                format!("{}\u{a0}{player}", medal(placing.place))
            });
            Message::text(lines([
                tr!(lang, "announce-end", name = name),
                dotted(medallists),
            ]))
            .buttons([podium_button(view.id, lang), show])
        }
        _ => Message::text(lines([
            tr!(lang, "tournament-off-cancelled", name = name),
            everyone,
        ])),
    };
    let users = to.iter().filter_map(|&seed| view.players[seed].user());
    users.fold(message, Message::ping)
}

fn pairings(
    view: &TournamentView,
    contest: &Contest,
    round: usize,
    to: &[Seed],
    lang: Lang,
) -> String {
    let player = |seed: Seed| mention(&view.players[seed], lang);
    let all = contest.rounds.get(round).into_iter().flatten();
    let theirs = all.filter(|pairing| pairing.seeds().any(|seed| to.contains(&seed)));
    let (battles, rests): (Vec<&Pairing>, Vec<&Pairing>) =
        theirs.partition(|pairing| pairing.battle.is_some());
    let battles = dotted(battles.iter().filter_map(|pairing| {
        let players = pairing.players()?;
        Some(Side::BOTH.map(|side| player(players[side])).join(" ⚔️ "))
    }));
    let resting = rests.iter().flat_map(|pairing| pairing.seeds());
    let resting = joined(resting.filter(|seed| to.contains(seed)).map(player), " ");
    let patience = duration(lang, TimeControl::of(view.plan.format).patience);
    let byes = (!resting.is_empty()).then(|| tr!(lang, "announce-byes", players = resting));
    let call = (!battles.is_empty()).then(|| tr!(lang, "announce-play", time = patience));
    lines([battles].into_iter().chain(byes).chain(call))
}

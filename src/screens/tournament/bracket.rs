//! The bracket of a knockout, in pages. A large one has a page for each branch of 16 players, and
//! then one for its last four rounds.

use std::ops::Range;

use super::sheet::{PLAYERS_A_PAGE, Sheet, heading, page_line};
use super::words::{Dress, plate, round_name, short_name};
use crate::arena::{Contest, Seed, Slot, TournamentView};
use crate::render::{Berth, Bracket, Picture};
use crate::screens::parts::{lines, small};
use crate::text::{Lang, escape, tr};

const ROUNDS_A_PAGE: usize = PLAYERS_A_PAGE.ilog2() as usize;

/// A pairing, and who has come through it once it is decided.
struct Tie {
    slots: [Slot; 2],
    survivor: Option<Option<Seed>>,
}

pub fn pages(contest: &Contest) -> usize {
    match contest.field().next_power_of_two() / PLAYERS_A_PAGE {
        0 | 1 => 1,
        branches => branches + 1,
    }
}

/// The last page once it has the open round, and until then that of the player's branch.
pub fn page_of(contest: &Contest, seed: Option<Seed>) -> usize {
    let last = pages(contest) - 1;
    if rounds_on(contest, last).contains(&contest.round()) {
        return last;
    }
    let first_slots = contest.bracket(0).concat();
    let slot = first_slots
        .iter()
        .position(|&it| Some(it) == seed.map(Slot::Taken));
    slot.unwrap_or(0) / PLAYERS_A_PAGE
}

fn rounds_on(contest: &Contest, page: usize) -> Range<usize> {
    match page + 1 == pages(contest) {
        true => contest.planned_rounds.saturating_sub(ROUNDS_A_PAGE)..contest.planned_rounds,
        false => 0..ROUNDS_A_PAGE,
    }
}

fn ties_on(contest: &Contest, page: usize, round: usize) -> Vec<Tie> {
    let tie = |(number, slots): (usize, [Slot; 2])| {
        let pairing = contest.rounds.get(round).and_then(|all| all.get(number));
        let decided = pairing.filter(|it| it.verdict.is_some());
        let survivor = decided.map(|it| it.survivor());
        Tie { slots, survivor }
    };
    let all = contest.bracket(round).into_iter().enumerate().map(tie);
    if page + 1 == pages(contest) {
        return all.collect();
    }
    let count = (PLAYERS_A_PAGE / 2) >> round;
    all.skip(page * count).take(count).collect()
}

pub fn sheet(view: &TournamentView, contest: &Contest, page: usize, lang: Lang) -> Sheet {
    let round = |round| {
        (
            round_name(contest, round, lang),
            ties_on(contest, page, round),
        )
    };
    let rounds: Vec<(String, Vec<Tie>)> = rounds_on(contest, page).map(round).collect();
    let in_words = |dress: Dress| -> Vec<String> {
        let line = |(name, ties): &(String, Vec<Tie>)| {
            let ties: Vec<String> = ties
                .iter()
                .filter_map(|it| it.words(view, dress, lang))
                .collect();
            (!ties.is_empty()).then(|| format!("{name}: {}.", ties.join("; ")))
        };
        rounds.iter().filter_map(line).collect()
    };
    let page = page_line(page, pages(contest), lang);
    let column = |(name, ties): &(String, Vec<Tie>)| {
        (
            name.clone(),
            ties.iter().map(|tie| tie.berths(view, lang)).collect(),
        )
    };
    let picture = Bracket {
        heading: heading(view, contest, page.clone(), lang),
        rounds: rounds.iter().map(column).collect(),
        alt: tr!(
            lang,
            "bracket-alt",
            rounds = in_words(str::to_owned).join(" "),
            page = page.clone()
        ),
        lang,
    };
    Sheet {
        picture: picture.file(),
        words: lines([lines(in_words(escape)), small(page)]),
    }
}

impl Tie {
    fn berths(&self, view: &TournamentView, lang: Lang) -> [Berth; 2] {
        self.slots.map(|slot| match slot {
            Slot::Open => Berth::Open,
            Slot::Empty => Berth::Bye,
            Slot::Taken(seed) => {
                let player = plate(&view.players[seed], lang);
                match self.survivor {
                    None => Berth::Waiting(player),
                    Some(survivor) if survivor == Some(seed) => Berth::Through(player),
                    Some(_) => Berth::Out(player),
                }
            }
        })
    }

    /// None while nobody is in it.
    fn words(&self, view: &TournamentView, dress: Dress, lang: Lang) -> Option<String> {
        let name = |seed| dress(&short_name(view, seed, lang));
        Some(match (self.slots, self.survivor) {
            ([Slot::Taken(one), Slot::Taken(other)], Some(Some(survivor))) => {
                let beaten = if survivor == one { other } else { one };
                tr!(
                    lang,
                    "bracket-over",
                    first = name(survivor),
                    second = name(beaten)
                )
            }
            ([Slot::Taken(one), Slot::Taken(other)], Some(None)) => {
                tr!(
                    lang,
                    "bracket-both-out",
                    first = name(one),
                    second = name(other)
                )
            }
            ([Slot::Taken(one), Slot::Taken(other)], None) => {
                tr!(lang, "versus", first = name(one), second = name(other))
            }
            ([Slot::Taken(one), Slot::Open] | [Slot::Open, Slot::Taken(one)], _) => {
                tr!(lang, "bracket-awaits", name = name(one))
            }
            ([Slot::Taken(one), _] | [_, Slot::Taken(one)], Some(None)) => {
                tr!(lang, "bracket-withdrew", name = name(one))
            }
            ([Slot::Taken(one), _] | [_, Slot::Taken(one)], _) => {
                tr!(lang, "bracket-bye", name = name(one))
            }
            _ => return None,
        })
    }
}

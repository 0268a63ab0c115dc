//! The table of a Swiss or a league, in pages.

use super::sheet::{PLAYERS_A_PAGE, Sheet, heading, page_line};
use super::words::{Dress, fraction, plate, short_name};
use crate::arena::{Contest, Placing, Score, Seed, System, TournamentView};
use crate::render::{Chip, Picture, Standings, StandingsRow};
use crate::screens::parts::{dotted, lines, small};
use crate::text::{Lang, escape, tr};

pub fn pages(contest: &Contest) -> usize {
    contest.field().div_ceil(PLAYERS_A_PAGE)
}

pub fn page_of(contest: &Contest, seed: Option<Seed>) -> usize {
    let row = contest.table().iter().position(|it| Some(it.seed) == seed);
    row.unwrap_or(0) / PLAYERS_A_PAGE
}

pub fn sheet(view: &TournamentView, contest: &Contest, page: usize, lang: Lang) -> Sheet {
    let table = contest.table();
    let shown = table.chunks(PLAYERS_A_PAGE).nth(page).unwrap_or_default();
    let row = |placing: &Placing| StandingsRow {
        place: placing.place,
        player: plate(&view.players[placing.seed], lang),
        chips: (placing.run.outings.iter())
            .map(|outing| chip(outing.score, contest.system))
            .collect(),
        points: fraction(2 * placing.run.points),
        tie_break: fraction(placing.tie_break.unwrap_or(0)),
        is_withdrawn: contest.exits[placing.seed].is_some(),
    };
    let rows: Vec<StandingsRow> = shown.iter().map(row).collect();
    let in_words = |dress: Dress| -> Vec<String> {
        let line = |(placing, row): (&Placing, &StandingsRow)| {
            let name = dress(&short_name(view, placing.seed, lang));
            let withdrawn = row.is_withdrawn.then(|| tr!(lang, "standings-withdrawn"));
            let line = format!("{}) {name}: {} ({})", row.place, row.points, row.tie_break);
            dotted([line].into_iter().chain(withdrawn))
        };
        shown.iter().zip(&rows).map(line).collect()
    };
    let (page, key) = (
        page_line(page, pages(contest), lang),
        tr!(lang, "standings-key"),
    );
    let alt = format!(
        "{}: {}",
        dotted([key.clone(), page.clone()]),
        in_words(str::to_owned).join("; ")
    );
    let words = lines([lines(in_words(escape)), small(dotted([key, page.clone()]))]);
    let picture = Standings {
        heading: heading(view, contest, page, lang),
        rows,
        rounds: contest.rounds.len(),
        alt,
        lang,
    };
    Sheet {
        picture: picture.file(),
        words,
    }
}

fn chip(score: Score, system: System) -> Chip {
    match score {
        Score::Playing => Chip::Playing,
        Score::Bye if score.points(system) == 0 => Chip::Rested,
        Score::Win | Score::Bye => Chip::Won,
        Score::Draw => Chip::Drawn,
        Score::Loss => Chip::Lost,
        Score::Forfeit => Chip::Forfeited,
    }
}

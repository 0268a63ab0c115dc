//! One page of the standings or the bracket, as a picture and in words.

use super::words::round_name;
use crate::arena::{Contest, TournamentView};
use crate::message::File;
use crate::render::Heading;
use crate::screens::parts::dotted;
use crate::text::{Lang, Named, tr};

/// As many as are legible in a picture that a phone shows whole.
pub const PLAYERS_A_PAGE: usize = 16;

pub struct Sheet {
    pub picture: File,
    /// The same, in Markdown.
    pub words: String,
}

/// `page` counts from 0.
pub fn page_line(page: usize, pages: usize, lang: Lang) -> String {
    let line = (pages > 1).then(|| tr!(lang, "tournament-page", page = page + 1, pages = pages));
    line.unwrap_or_default()
}

pub fn heading(view: &TournamentView, contest: &Contest, page: String, lang: Lang) -> Heading {
    let stage = match contest.is_over {
        true => tr!(lang, "tournament-finished"),
        false => round_name(contest, contest.round(), lang),
    };
    Heading {
        title: view.name(lang),
        detail: dotted([stage, page]),
    }
}

//! Check this channel: the messages that it tries, and its report.

use std::time::Duration;

use super::admin::AdminControl;
use super::parts::{button, dotted, lines, side_mark, small};
use super::{Control, denial};
use crate::arena::Denial;
use crate::game::Side;
use crate::message::{Message, Style};
use crate::render::{Picture, Welcome};
use crate::text::{Lang, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    Defer,
    Post,
    Edit,
    Attach,
    Emoji,
    Delete,
}

/// Why a trial failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    Forbidden,
    UploadRefused,
    Blocked,
    Busy,
    NoEmoji,
    Other,
}

pub struct Finding {
    pub took: Duration,
    pub snag: Option<Snag>,
}

pub struct Report {
    /// With no finding for a trial that an earlier failure ruled out.
    pub trials: Vec<(Trial, Option<Finding>)>,
    /// What the interaction itself shows to be missing.
    pub obstacle: Option<Denial>,
    /// Whether the server's settings allow battles here.
    pub is_allowed: bool,
}

/// What the trial's public message shows.
pub fn sample(lang: Lang, trial: Trial) -> Message {
    let text = match trial {
        Trial::Post => tr!(lang, "check-sample"),
        _ => tr!(lang, "check-sample-edited"),
    };
    let again = button(
        Control::Admin(AdminControl::Check),
        lang,
        "button-check-again",
    );
    match trial {
        Trial::Attach => Message::text(text).file(Welcome { lang }.file()),
        // It is on a control that Discord checks an id.
        Trial::Emoji => {
            Message::text(text).buttons([again.emoji(side_mark(Side::South)).enabled(false)])
        }
        _ => Message::text(text),
    }
}

pub fn report(lang: Lang, report: &Report) -> Message {
    let findings = report
        .trials
        .iter()
        .filter_map(|(_, finding)| finding.as_ref());
    let mut advice = Vec::from_iter(report.obstacle.iter().map(|why| denial(lang, why)));
    for snag in findings.filter_map(|finding| finding.snag) {
        let is_explained = snag == Snag::Forbidden && report.obstacle.is_some();
        let words = advise(lang, snag);
        if !is_explained && !advice.contains(&words) {
            advice.push(words);
        }
    }
    let verdict = match advice.is_empty() {
        true => tr!(lang, "check-passed"),
        false => tr!(lang, "check-failed"),
    };
    let note = (!report.is_allowed).then(|| small(tr!(lang, "check-not-allowed")));
    let trials =
        (report.trials.iter()).map(|(trial, finding)| line(lang, *trial, finding.as_ref()));
    let control = |control, key| button(Control::Admin(control), lang, key);
    Message::text(lines(
        [verdict]
            .into_iter()
            .chain(trials)
            .chain(advice)
            .chain(note),
    ))
    .buttons([
        control(AdminControl::Check, "button-check-again").style(Style::Primary),
        control(AdminControl::Show, "button-server-settings"),
    ])
}

fn line(lang: Lang, trial: Trial, finding: Option<&Finding>) -> String {
    let key = match trial {
        Trial::Defer => "check-defer",
        Trial::Post => "check-post",
        Trial::Edit => "check-edit",
        Trial::Attach => "check-attach",
        Trial::Emoji => "check-emoji",
        Trial::Delete => "check-delete",
    };
    let (mark, outcome) = match finding {
        Some(Finding { took, snag }) => (
            if snag.is_some() { "❌" } else { "✅" },
            tr!(lang, "check-took", millis = took.as_millis().to_string()),
        ),
        None => ("➖", tr!(lang, "check-skipped")),
    };
    format!("{mark} {}", dotted([tr!(lang, key), outcome]))
}

fn advise(lang: Lang, snag: Snag) -> String {
    let key = match snag {
        Snag::Forbidden => "check-advice-forbidden",
        Snag::UploadRefused => "check-advice-upload",
        Snag::Blocked => "check-advice-blocked",
        Snag::Busy => "check-advice-busy",
        Snag::NoEmoji => "check-advice-emoji",
        Snag::Other => "check-advice-other",
    };
    tr!(lang, key)
}

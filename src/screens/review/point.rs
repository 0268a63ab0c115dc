//! One turning point: the board before the turn, with either turn drawn on it and told in words.

use super::{Book, ReviewPage, Shown, why};
use crate::ai::review::{TurningPoint, Variation};
use crate::arena::Entry;
use crate::game::{Action, PlayerView};
use crate::message::{File, Message, Style};
use crate::render::{Board, Picture, Plan};
use crate::screens::narrate;
use crate::screens::parts::{button, lines, menu_button, picture};
use crate::text::{Lang, clip, tr};

/// With the heading, well within a message's content.
const LINE_LENGTH: usize = 1024;

impl Shown {
    const ALL: [Shown; 3] = [Shown::Before, Shown::Played, Shown::Better];

    fn id(self) -> &'static str {
        match self {
            Shown::Before => "before",
            Shown::Played => "played",
            Shown::Better => "better",
        }
    }

    fn line(self, point: &TurningPoint) -> Option<&Variation> {
        match self {
            Shown::Before => None,
            Shown::Played => Some(&point.played),
            Shown::Better => Some(&point.better),
        }
    }
}

impl Book<'_> {
    /// All the text is above the board, so that a phone shows the board with its buttons.
    pub(super) fn point_page(&self, number: u8, point: &TurningPoint, shown: Shown) -> Message {
        let (lang, line) = (self.lang, shown.line(point));
        let text = lines([
            format!("**{}**", self.title(number, point)),
            why::sentence(point.cause, lang),
            self.swing(point),
            tr!(lang, format!("review-{}", shown.id())),
            line.map(|line| told(&point.view, line, lang))
                .unwrap_or_default(),
        ]);
        let switch = |other: Shown| {
            let key = format!("review-show-{}", other.id());
            let button = button(self.control(ReviewPage::Turn(number, other)), lang, &key);
            match other == shown {
                true => button.style(Style::Primary).enabled(false),
                false => button,
            }
        };
        let back = button(self.control(ReviewPage::Chart), lang, "review-chart").emoji("📈");
        Message::text(text)
            .file(self.board(&point.view, line))
            .buttons(Shown::ALL.map(switch))
            .buttons(self.point_buttons(Some(number)))
            .buttons([back, menu_button(lang)])
    }

    fn board(&self, view: &PlayerView, line: Option<&Variation>) -> File {
        let board = Board {
            view: view.public().clone(),
            ..picture(self.duel, self.bottom, self.lang)
        };
        Plan::new(board, line.into_iter().flat_map(Variation::events)).file()
    }
}

/// An action to a line. An end in which nothing happens goes without saying.
fn told(view: &PlayerView, line: &Variation, lang: Lang) -> String {
    let deeds = line.deeds.iter();
    let told = deeds.filter(|it| it.action != Action::EndTurn || !it.events.is_empty());
    let told = lines(told.map(|deed| {
        let entry = Entry {
            side: view.side(),
            round: view.public().round(),
            action: deed.action,
            events: deed.events.clone(),
        };
        format!("- {}", narrate::entry(lang, &entry))
    }));
    match told.is_empty() {
        true => tr!(lang, "review-no-orders"),
        false => clip(&told, LINE_LENGTH),
    }
}

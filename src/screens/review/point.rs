//! One turning point: the board before the turn, with either turn drawn on it, or both in words.

use super::{Book, ReviewPage, Shown, why};
use crate::ai::review::{TurningPoint, Variation};
use crate::arena::Entry;
use crate::game::{Action, PlayerView};
use crate::message::{Button, Embed, Field, File, Message, Style};
use crate::render::{Board, Picture, Plan};
use crate::screens::narrate;
use crate::screens::parts::{GOLD, button, lines, menu_button, picture, small};
use crate::text::{Lang, clip, tr};

/// What a field of an embed holds.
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
        let message = Message::text(self.explanation(number, point));
        let message = message.file(self.board(&point.view, shown.line(point)));
        self.with_controls(message, number, ReviewPage::Turn(number, shown))
    }

    pub(super) fn words_page(&self, number: u8, point: &TurningPoint) -> Message {
        let lang = self.lang;
        let field = |(key, line): (&str, &Variation)| Field {
            name: tr!(lang, key),
            value: told(&point.view, line, lang),
            inline: false,
        };
        let both = [
            ("review-played", &point.played),
            ("review-better", &point.better),
        ];
        let message = Message::text(format!("**{}**", self.title(number, point))).embed(Embed {
            fields: both.map(field).to_vec(),
            colour: Some(GOLD),
            ..Embed::default()
        });
        self.with_controls(message, number, ReviewPage::Words(number))
    }

    fn explanation(&self, number: u8, point: &TurningPoint) -> String {
        let (name, (played, better)) = (self.name(self.bottom), self.chances(point));
        lines([
            format!("**{}**", self.title(number, point)),
            why::sentence(point.cause, self.lang),
            small(tr!(
                self.lang,
                "review-swing",
                name = name,
                played = played,
                better = better
            )),
        ])
    }

    fn with_controls(&self, message: Message, open: u8, current: ReviewPage) -> Message {
        let lang = self.lang;
        let to = |page, key: &str| {
            let button = button(self.control(page), lang, key);
            match page == current {
                true => button.style(Style::Primary).enabled(false),
                false => button,
            }
        };
        let drawn = |shown: Shown| {
            to(
                ReviewPage::Turn(open, shown),
                &format!("review-show-{}", shown.id()),
            )
        };
        let words = to(ReviewPage::Words(open), "review-words");
        let other = |(number, _): (u8, &TurningPoint)| {
            Button::new(self.control(ReviewPage::Point(number)), number.to_string())
                .enabled(number != open)
        };
        let ways_on = [to(ReviewPage::Chart, "review-chart"), menu_button(lang)];
        message
            .buttons(Shown::ALL.map(drawn).into_iter().chain([words]))
            .buttons(self.points().map(other).chain(ways_on))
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

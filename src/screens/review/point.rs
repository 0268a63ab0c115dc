//! One turning point: the board before the turn, with either turn drawn on it, and both in words.

use super::{Book, Leaf, Shown, why};
use crate::ai::review::{Line, TurningPoint};
use crate::arena::Entry;
use crate::game::{Action, Harm, PlayerView, Squares};
use crate::message::{Embed, Field, Message, Style};
use crate::render::{Board, Marks, Picture};
use crate::screens::narrate;
use crate::screens::parts::{GOLD, button, joined, lines, picture, small};
use crate::text::{Lang, Named, clip, tr};

/// Discord's limit on a field's value.
const FIELD_LENGTH: usize = 1024;

impl Shown {
    const ALL: [Shown; 3] = [Shown::Before, Shown::Played, Shown::Better];

    fn id(self) -> &'static str {
        match self {
            Shown::Before => "before",
            Shown::Played => "played",
            Shown::Better => "better",
        }
    }

    fn line(self, point: &TurningPoint) -> Option<&Line> {
        match self {
            Shown::Before => None,
            Shown::Played => Some(&point.played),
            Shown::Better => Some(&point.better),
        }
    }
}

impl Book<'_> {
    pub(super) fn point_page(&self, number: u8, point: &TurningPoint, shown: Shown) -> Message {
        let lang = self.lang;
        let heading = lines([
            format!("**{}**", self.title(number, point)),
            why::sentence(point.cause, lang),
            small(tr!(lang, format!("review-drawn-{}", shown.id()))),
        ]);
        let switch = |other: Shown| {
            let key = format!("review-show-{}", other.id());
            let button = button(self.control(Leaf::Turn(number, other)), lang, &key);
            match other == shown {
                true => button.style(Style::Primary).enabled(false),
                false => button,
            }
        };
        let back = button(self.control(Leaf::Chart), lang, "review-chart").emoji("📈");
        Message::text(heading)
            .file(self.board(&point.view, shown.line(point)).file())
            .embed(self.comparison(point))
            .buttons(Shown::ALL.map(switch))
            .buttons(self.point_buttons(Some(number)))
            .buttons([back])
    }

    fn board(&self, view: &PlayerView, line: Option<&Line>) -> Board {
        let events = line.into_iter().flat_map(Line::events);
        Board {
            view: view.public().clone(),
            trail: events.copied().collect(),
            marks: line.map(|line| marks(view, line)).unwrap_or_default(),
            ..picture(self.duel, self.bottom, self.lang)
        }
    }

    fn comparison(&self, point: &TurningPoint) -> Embed {
        let (view, lang) = (&point.view, self.lang);
        let field = |key: &str, line, chances: u8| Field {
            name: tr!(lang, key, chances = chances),
            value: told(view, line, lang),
            inline: false,
        };
        let cards = joined(view.hand().map(|card| card.short_name(lang)), ", ");
        let hand = (!cards.is_empty()).then(|| {
            tr!(
                lang,
                "replay-hand",
                name = self.name(view.side()),
                cards = cards
            )
        });
        Embed {
            description: hand.unwrap_or_default(),
            colour: Some(GOLD),
            fields: vec![
                field("review-played", &point.played, point.played_chances),
                field("review-better", &point.better, point.better_chances),
            ],
            ..Embed::default()
        }
    }
}

/// The squares that the text names, and what each enemy suffers.
fn marks(view: &PlayerView, line: &Line) -> Marks {
    let stands: Squares = line
        .deeds
        .iter()
        .filter_map(|it| it.action.stand())
        .collect();
    let mut targets = Harm::tally(line.events());
    targets.retain(|harm| harm.on.side != Some(view.side()));
    Marks {
        reach: stands & view.public().empty(),
        targets,
        ..Marks::default()
    }
}

/// An action to a line. An end in which nothing happens goes without saying.
fn told(view: &PlayerView, line: &Line, lang: Lang) -> String {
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
        false => clip(&told, FIELD_LENGTH),
    }
}

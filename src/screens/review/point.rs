//! One turning point: the board before the turn, with either turn drawn on it, or both in words.

use super::{Book, ReviewPage, Shown, why};
use crate::ai::review::{TurningPoint, Variation};
use crate::arena::Entry;
use crate::game::{Action, PlayerView};
use crate::message::{Button, Embed, Field, File, Message, Style};
use crate::render::{Board, Picture, Plan};
use crate::screens::parts::{GOLD, button, lines, menu_button, picture, small};
use crate::screens::{fit, narrate};
use crate::text::{Lang, clip, tr};

/// What a field of an embed holds.
const LINE_LENGTH: usize = 1024;
/// What a phone has room for, of both turns together.
const MOST_LINES: usize = 20;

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
        let field = |(key, deeds): (&str, Vec<String>)| Field {
            name: tr!(lang, key),
            value: listed(&deeds, lang),
            inline: false,
        };
        let turns = [&point.played, &point.better].map(|line| told(&point.view, line, lang));
        let [played, better] = shortened(turns);
        let both = [("review-played", played), ("review-better", better)];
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
fn told(view: &PlayerView, line: &Variation, lang: Lang) -> Vec<String> {
    let deeds = line.deeds.iter();
    let told = deeds.filter(|it| it.action != Action::EndTurn || !it.events.is_empty());
    let told = told.map(|deed| {
        let entry = Entry {
            side: view.side(),
            round: view.public().round(),
            action: deed.action,
            events: deed.events.clone(),
        };
        narrate::entry(lang, &entry)
    });
    told.collect()
}

/// Leaves out what came of each action until both turns fit. The turn that was played goes first,
/// as the replay tells it in full.
fn shortened(turns: [Vec<String>; 2]) -> [Vec<String>; 2] {
    let mut taken: usize = turns
        .iter()
        .flatten()
        .map(|it| fit::lines_in_embed(it))
        .sum();
    let mut shorten = |deed: String| match deed.split_once(" · ") {
        Some((order, _)) if taken > MOST_LINES => {
            let short = format!("{order} …");
            taken = taken + fit::lines_in_embed(&short) - fit::lines_in_embed(&deed);
            short
        }
        _ => deed,
    };
    turns.map(|deeds| deeds.into_iter().map(&mut shorten).collect())
}

fn listed(deeds: &[String], lang: Lang) -> String {
    let list = lines(deeds.iter().map(|deed| format!("- {deed}")));
    match list.is_empty() {
        true => tr!(lang, "review-no-orders"),
        false => clip(&list, LINE_LENGTH),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::parts::dotted;

    #[test]
    fn long_turns_lose_what_came_of_their_actions_and_the_better_one_last() {
        let (order, harm) = ("Berserker f8 → f6", "Apprentice e6: −3 Defence, −3 HP");
        let deed = dotted([order, harm, harm].map(String::from));
        assert_eq!(fit::lines_in_embed(&deed), 3);
        let turn = |deeds| vec![deed.clone(); deeds];
        assert_eq!(shortened([turn(3), turn(3)]), [turn(3), turn(3)]);
        let cut = vec![format!("{order} …"); 5];
        assert_eq!(shortened([turn(5), turn(5)]), [cut, turn(5)]);
    }
}

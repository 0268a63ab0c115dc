//! The review of a finished battle: a chart, and a page for each turning point.

mod point;
mod why;

use super::links::replay_button;
use super::parts::{GOLD, dotted, lines, menu_button, plate, safe, side_mark, small};
use super::token::tokens;
use super::{Control, result};
use crate::ai::review::{Moment, Review, TurningPoint};
use crate::arena::{BattleView, DuelView};
use crate::game::{BySide, Ending, Outcome, Side};
use crate::message::{Button, Embed, Field, Message, Style};
use crate::render::{ChancesChart, Picture};
use crate::text::{Lang, Named, tr};

tokens! {
    /// A page of a review.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ReviewPage {
        Chart = "chart",
        /// A turning point, counted from 1, with the better turn drawn.
        Point(number: u8) = "point",
        /// The same page, reached by its own buttons.
        Turn(number: u8, shown: Shown) = "turn",
    }
}

tokens! {
    /// What is drawn on the board before a turn.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Shown {
        Before = "before",
        Played = "played",
        Better = "better",
    }
}

/// The chart stands in for a turning point that is not there. None if the battle is not over.
pub fn review(
    battle: &BattleView,
    review: &Review,
    page: ReviewPage,
    user: u64,
    lang: Lang,
) -> Option<Message> {
    let duel = battle.duel()?;
    let book = Book {
        battle,
        duel,
        outcome: duel.game.outcome()?,
        review,
        bottom: duel.side_of(user).unwrap_or(Side::South),
        lang,
    };
    let (wanted, shown) = match page {
        ReviewPage::Chart => (None, Shown::Better),
        ReviewPage::Point(number) => (Some(number), Shown::Better),
        ReviewPage::Turn(number, shown) => (Some(number), shown),
    };
    Some(match book.points().find(|&(it, _)| Some(it) == wanted) {
        Some((number, point)) => book.point_page(number, point, shown),
        None => book.chart_page(),
    })
}

/// A review as one person reads it.
struct Book<'a> {
    battle: &'a BattleView,
    duel: &'a DuelView,
    outcome: Outcome,
    review: &'a Review,
    bottom: Side,
    lang: Lang,
}

impl Book<'_> {
    fn points(&self) -> impl Iterator<Item = (u8, &TurningPoint)> {
        (1..).zip(&self.review.points)
    }

    fn chart_page(&self) -> Message {
        let (battle, lang) = (self.battle, self.lang);
        let heading = lines([
            tr!(lang, "review-heading", name = safe(battle, lang)),
            small(dotted([
                result::headline(self.duel, self.outcome, lang),
                result::how_it_ended(self.duel, self.outcome, lang),
                battle.format.name(lang),
            ])),
        ]);
        let field = |(number, point)| Field {
            name: self.title(number, point),
            value: lines([why::sentence(point.cause, lang), self.swing(point)]),
            inline: false,
        };
        let summary = Embed {
            description: lines([self.verdict(), self.cut_short()]),
            colour: Some(GOLD),
            fields: self.points().map(field).collect(),
            footer: tr!(lang, "review-footer"),
            ..Embed::default()
        };
        Message::text(heading)
            .file(self.chart().file())
            .embed(summary)
            .buttons(self.point_buttons(None))
            .buttons([replay_button(battle.id, lang), menu_button(lang)])
    }

    fn verdict(&self) -> String {
        match self.review.moments.len() {
            ..=1 => tr!(self.lang, "review-no-turns"),
            _ => tr!(self.lang, "review-points", count = self.review.points.len()),
        }
    }

    /// How it stood when the players stopped, if they did.
    fn stopped_at(&self) -> Option<&Moment> {
        let stopped = matches!(self.outcome.by, Ending::Resignation | Ending::Agreement);
        self.review.moments.last().filter(|_| stopped)
    }

    fn cut_short(&self) -> String {
        let side = self.outcome.winner.map_or(self.bottom, Side::opponent);
        let note = self.stopped_at().map(|moment| {
            let (name, chances) = (self.name(side), moment.chances(side));
            tr!(
                self.lang,
                "review-cut-short",
                name = name,
                chances = chances
            )
        });
        note.unwrap_or_default()
    }

    fn chart(&self) -> ChancesChart {
        let result = Moment::decided(self.duel.game.round(), self.outcome);
        let moments = self.review.moments.iter();
        let moments = moments.chain(self.stopped_at().and(Some(&result)));
        ChancesChart {
            plates: BySide::from_fn(|side| plate(self.duel, side, self.lang)),
            bottom: self.bottom,
            moments: moments
                .map(|it| (it.round, it.chances(self.bottom)))
                .collect(),
            marked: self.points().map(|(_, point)| point.moment).collect(),
            lang: self.lang,
        }
    }

    fn title(&self, number: u8, point: &TurningPoint) -> String {
        let (side, round) = (point.view.side(), point.view.public().round());
        let turn = tr!(self.lang, "log-turn", round = round, name = self.name(side));
        format!("{number} · {} {turn}", side_mark(side))
    }

    fn swing(&self, point: &TurningPoint) -> String {
        let (played, better) = (point.played_chances, point.better_chances);
        tr!(self.lang, "review-swing", played = played, better = better)
    }

    fn point_buttons(&self, open: Option<u8>) -> impl Iterator<Item = Button> {
        self.points().map(move |(number, point)| {
            let round = point.view.public().round();
            let label = tr!(self.lang, "review-point", number = number, round = round);
            let style = open.map_or(Style::Primary, |_| Style::Secondary);
            let button = Button::new(self.control(ReviewPage::Point(number)), label);
            button.style(style).enabled(open != Some(number))
        })
    }

    fn control(&self, page: ReviewPage) -> Control {
        Control::Review(self.battle.id, Some(page))
    }

    fn name(&self, side: Side) -> String {
        safe(&self.duel.fighters[side].player, self.lang)
    }
}

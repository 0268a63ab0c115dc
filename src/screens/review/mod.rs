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
use crate::message::{Button, Embed, Message, Style};
use crate::render::{ChancesChart, Picture};
use crate::text::{Lang, tr};

tokens! {
    /// A page of a review.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ReviewPage {
        Chart = "chart",
        /// A turning point, counted from 1, with the better turn drawn.
        Point(number: u8) = "point",
        /// The same page, reached by its own buttons.
        Turn(number: u8, shown: Shown) = "turn",
        /// Both of its turns in words, in place of the board.
        Words(number: u8) = "words",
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
    let point = |wanted: u8| book.points().find(|&(number, _)| number == wanted);
    let on_board = |wanted, shown| point(wanted).map(|(n, it)| book.point_page(n, it, shown));
    let found = match page {
        ReviewPage::Chart => None,
        ReviewPage::Point(number) => on_board(number, Shown::Better),
        ReviewPage::Turn(number, shown) => on_board(number, shown),
        ReviewPage::Words(number) => point(number).map(|(n, it)| book.words_page(n, it)),
    };
    Some(found.unwrap_or_else(|| book.chart_page()))
}

/// A review as one person reads it. The chart has one scale, so every figure is for the side `bottom`.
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
            ])),
        ]);
        let line = |(number, point): (u8, &TurningPoint)| {
            let ((played, better), round) = (self.chances(point), point.view.public().round());
            let mark = side_mark(point.view.side());
            tr!(
                lang,
                "review-line",
                number = number,
                mark = mark,
                own = (point.view.side() == self.bottom).to_string(),
                round = round,
                played = played,
                better = better
            )
        };
        let points = lines(self.points().map(line));
        let summary = Embed {
            description: lines([self.verdict(), points, self.cut_short()]),
            colour: Some(GOLD),
            footer: tr!(lang, "review-footer"),
            ..Embed::default()
        };
        let open = |(number, point): (u8, &TurningPoint)| {
            let round = point.view.public().round();
            let label = tr!(lang, "review-point", number = number, round = round);
            Button::new(self.control(ReviewPage::Point(number)), label).style(Style::Primary)
        };
        Message::text(heading)
            .file(self.chart().file())
            .embed(summary)
            .buttons(self.points().map(open))
            .buttons([replay_button(battle.id, lang), menu_button(lang)])
    }

    fn verdict(&self) -> String {
        match self.review.moments.len() {
            ..=1 => tr!(self.lang, "review-no-turns"),
            _ => tr!(
                self.lang,
                "review-points",
                count = self.review.points.len(),
                name = self.name(self.bottom)
            ),
        }
    }

    /// How it stood when the players or the battle clock stopped it, if they did.
    fn stopped_at(&self) -> Option<&Moment> {
        let stopped = matches!(
            self.outcome.by,
            Ending::Resignation | Ending::Agreement | Ending::TimeUp
        );
        self.review.moments.last().filter(|_| stopped)
    }

    fn cut_short(&self) -> String {
        let note = self.stopped_at().map(|moment| {
            let (name, chances) = (self.name(self.bottom), moment.chances(self.bottom));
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
            marked: (self
                .points()
                .map(|(_, point)| (point.moment, self.chances(point).1)))
            .collect(),
            lang: self.lang,
        }
    }

    fn title(&self, number: u8, point: &TurningPoint) -> String {
        let (side, round) = (point.view.side(), point.view.public().round());
        let turn = tr!(self.lang, "log-turn", round = round, name = self.name(side));
        format!("{number} · {} {turn}", side_mark(side))
    }

    /// After the turn played and after the better one. A turning point has them for whoever played it.
    fn chances(&self, point: &TurningPoint) -> (u8, u8) {
        let (played, better) = (point.played_chances, point.better_chances);
        match point.view.side() == self.bottom {
            true => (played, better),
            false => (100 - played, 100 - better),
        }
    }

    fn control(&self, page: ReviewPage) -> Control {
        Control::Review(self.battle.id, Some(page))
    }

    fn name(&self, side: Side) -> String {
        safe(&self.duel.fighters[side].player, self.lang)
    }
}

//! A card as hands, decks and sheets show it: every number, and its ability by name.

use super::Subject;
use super::art::Art;
use super::colour::{CREAM, GOLD, INK, LILAC, greyed};
use super::label::{Label, paragraph};
use crate::game::Ruleset;
use crate::text::{Lang, Named};

pub const WIDTH: i32 = 132;
pub const HEIGHT: i32 = 242;

const STATS_TOP: i32 = 135;
const STATS_PITCH: i32 = 27;
const TEXT_WIDTH: i32 = 116;

/// It is placed by its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallCard {
    pub subject: Subject,
    pub ruleset: Ruleset,
    pub lang: Lang,
    pub look: Look,
    /// Its size, as a percentage of `WIDTH` by `HEIGHT`.
    pub scale: i32,
    pub degrees: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Plain,
    Selected,
    Unaffordable,
}

impl SmallCard {
    pub fn upright(subject: Subject, ruleset: Ruleset, lang: Lang, scale: i32) -> SmallCard {
        SmallCard {
            subject,
            ruleset,
            lang,
            look: Look::Plain,
            scale,
            degrees: 0,
        }
    }

    pub fn markup(&self) -> String {
        let frame = |name| Art("frames", name).within(0, 0, WIDTH, HEIGHT);
        // An item has no one-word name.
        let size = if matches!(self.subject, Subject::Item(_)) {
            19
        } else {
            25
        };
        let name = Label::new(self.subject.short_name(self.lang), size, INK);
        let (x, y, side) = self.subject.portrait_in(20, 10, 98);
        let face = [
            self.subject.backdrop().covering(4, 4, WIDTH - 8, 108),
            self.subject.portrait().within(x, y, side, side),
            frame("small-card"),
            name.title().within(TEXT_WIDTH + 4).markup(WIDTH / 2, 124),
            self.cost(),
            self.details(),
        ]
        .concat();
        let face = match self.look {
            Look::Plain => face,
            Look::Selected => frame("small-card-glow") + &face,
            Look::Unaffordable => greyed(&face),
        };
        let (degrees, scale) = (self.degrees, self.scale as f32 / 100.0);
        let (x, y) = (-WIDTH / 2, -HEIGHT / 2);
        format!(r#"<g transform="rotate({degrees}) scale({scale}) translate({x} {y})">{face}</g>"#)
    }

    fn cost(&self) -> String {
        let badge = |cost| {
            Art("badges", "cost").within(-4, -3, 42, 42) + &Label::new(cost, 28, INK).markup(17, 27)
        };
        self.subject
            .cost(self.ruleset)
            .map(badge)
            .unwrap_or_default()
    }

    fn details(&self) -> String {
        let stats = self.subject.stats(self.ruleset);
        let mut markup = String::new();
        for (stat, place) in stats.iter().zip(0..) {
            let column = if stats.len() == 1 { 1 } else { place % 3 };
            let (x, y) = (8 + column * 37, STATS_TOP + place / 3 * STATS_PITCH);
            markup += &stat.icon.within(x, y, 21, 21);
            markup += &Label::new(stat.value, 22, CREAM)
                .left()
                .markup(x + 21, y + 18);
        }
        let (text, colour) = match (self.subject, self.subject.ability_name(self.lang)) {
            (_, Some(ability)) => (ability, GOLD),
            (Subject::Item(_), _) => (self.subject.rules(self.lang, self.ruleset), CREAM),
            _ => (self.subject.family(self.lang), LILAC),
        };
        let top = STATS_TOP + stats.len().div_ceil(3) as i32 * STATS_PITCH;
        for (line, y) in paragraph(&text, 18, colour, (TEXT_WIDTH, HEIGHT - 8 - top)) {
            markup += &line.markup(WIDTH / 2, top + y);
        }
        markup
    }
}

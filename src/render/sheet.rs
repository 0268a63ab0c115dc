use super::colour::GOLD;
use super::label::Label;
use super::small_card::{self, SmallCard};
use super::{Scene, Still, Subject};
use crate::game::Ruleset;
use crate::text::{Lang, Named, tr};

const HEADING: i32 = 72;
const MARGIN: i32 = 12;
/// Room for twice today's cards, and a bound on the picture's size.
const MAX_SUBJECTS: usize = 60;

/// Many cards at a glance.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub subjects: Vec<Subject>,
    pub title: String,
    pub ruleset: Ruleset,
    pub lang: Lang,
}

impl Still for Sheet {
    fn stem(&self) -> &'static str {
        "cards"
    }

    fn alt(&self) -> String {
        let names: Vec<String> = self.subjects.iter().map(|it| it.name(self.lang)).collect();
        let (title, cards) = (self.title.as_str(), names.join(", "));
        tr!(self.lang, "picture-sheet-alt", title = title, cards = cards)
    }

    fn scene(&self) -> Scene {
        let subjects = &self.subjects[..self.subjects.len().min(MAX_SUBJECTS)];
        let (columns, scale) = match subjects.len() {
            0..=6 => (3, 140),
            7..=12 => (4, 115),
            13..=24 => (6, 100),
            // It grows wider and no taller in proportion, so that it still fits a phone.
            25..=28 => (7, 100),
            29..=40 => (8, 100),
            _ => (10, 100),
        };
        let across = (small_card::WIDTH + 10) * scale / 100;
        let down = (small_card::HEIGHT + 12) * scale / 100;
        let width = columns as i32 * across + 2 * MARGIN;
        let rows = subjects.len().div_ceil(columns) as i32;
        let mut scene = Scene::new(width, HEADING + rows * down + MARGIN);
        let title = Label::new(&self.title, 42, GOLD).within(width - 2 * MARGIN);
        scene.put(title, width / 2, 52);
        for (row, line) in subjects.chunks(columns).zip(0..) {
            let first = (width - (row.len() as i32 - 1) * across) / 2;
            for (&subject, column) in row.iter().zip(0..) {
                let card = SmallCard::upright(subject, self.ruleset, self.lang, scale);
                scene.put(
                    card,
                    first + column * across,
                    HEADING + line * down + down / 2,
                );
            }
        }
        scene
    }
}

use super::art::Art;
use super::colour::{CREAM, DUSK, INK, LILAC, PARCHMENT, WINE};
use super::font::Font;
use super::label::{Label, paragraph};
use super::sprite::Sprite;
use super::subject::Stat;
use super::{Scene, Still, Subject};
use crate::game::Ruleset;
use crate::text::{Lang, Named, tr};

pub const WIDTH: i32 = 500;
pub const HEIGHT: i32 = 700;
const MIDDLE: i32 = WIDTH / 2;
const COLUMN_WIDTH: i32 = 146;

/// One card at full size.
#[derive(Clone, Copy, Debug)]
pub struct CardFace {
    pub subject: Subject,
    pub ruleset: Ruleset,
    pub lang: Lang,
}

impl Still for CardFace {
    fn stem(&self) -> &'static str {
        self.subject.portrait().1
    }

    fn alt(&self) -> String {
        let CardFace {
            subject,
            ruleset,
            lang,
        } = *self;
        let stats = subject.stats(ruleset);
        let stats = stats
            .iter()
            .map(|stat| format!("{} {}", stat.name(lang), stat.value));
        let facts: Vec<String> = [subject.family(lang)].into_iter().chain(stats).collect();
        let ability = subject.ability_name(lang).map(|name| name + ": ");
        tr!(
            lang,
            "picture-card-alt",
            name = subject.with_cost(lang, ruleset),
            facts = facts.join(", "),
            rules = ability.unwrap_or_default() + &subject.rules(lang, ruleset),
        )
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        scene.put(self.subject.backdrop().sized(440, 330), 30, 30);
        let (x, y, side) = self.subject.portrait_in(MIDDLE - 136, 54, 272);
        scene.put(self.subject.portrait().square(side), x, y);
        scene.put(Art("frames", "card").sized(WIDTH, HEIGHT), 0, 0);
        let name = Label::new(self.subject.name(self.lang), 50, INK);
        scene.put(name.title().within(440), MIDDLE, 364);
        self.corners(&mut scene);
        let top = self.stats(&mut scene);
        self.rules(&mut scene, top);
        scene
    }
}

impl CardFace {
    fn corners(&self, scene: &mut Scene) {
        if let Some(cost) = self.subject.cost(self.ruleset) {
            scene.put(Art("badges", "cost").square(100), 16, 18);
            scene.put(Label::new(cost, 62, INK), 65, 88);
        }
        let family = self.subject.family(self.lang);
        let width = Font::Text.width(&family, 20) + 24;
        scene.put(Sprite::panel(width, 34, 10, DUSK), 474 - width, 25);
        scene.put(Label::new(family, 20, CREAM), 474 - width / 2, 48);
    }

    /// Returns where the room below them starts.
    fn stats(&self, scene: &mut Scene) -> i32 {
        let stats = self.subject.stats(self.ruleset);
        let mut bottom = 398;
        for (row, number) in stats.chunks(3).zip(0..) {
            let first = MIDDLE - (row.len() as i32 - 1) * COLUMN_WIDTH / 2;
            for (stat, column) in row.iter().zip(0..) {
                let x = first + column * COLUMN_WIDTH;
                bottom = match number {
                    0 => self.major(scene, stat, x),
                    _ => self.minor(scene, stat, x),
                };
            }
        }
        bottom
    }

    fn major(&self, scene: &mut Scene, stat: &Stat, centre: i32) -> i32 {
        let left = centre - (50 + Font::Text.width(&stat.value.to_string(), 46)) / 2;
        scene.put(stat.icon.square(46), left, 392);
        scene.put(Label::new(stat.value, 46, CREAM).left(), left + 50, 431);
        scene.put(Label::new(stat.name(self.lang), 21, LILAC), centre, 460);
        476
    }

    fn minor(&self, scene: &mut Scene, stat: &Stat, centre: i32) -> i32 {
        let text = format!("{} {}", stat.name(self.lang), stat.value);
        let left = centre - (31 + Font::Text.width(&text, 21)) / 2;
        scene.put(stat.icon.square(28), left, 474);
        scene.put(Label::new(text, 21, CREAM).left(), left + 31, 496);
        514
    }

    fn rules(&self, scene: &mut Scene, mut top: i32) {
        const BOTTOM: i32 = 667;
        scene.put(Sprite::panel(434, BOTTOM - top, 12, PARCHMENT), 33, top);
        if let Some(ability) = self.subject.ability_name(self.lang) {
            scene.put(Label::new(ability, 27, WINE), MIDDLE, top + 31);
            top += 32;
        }
        let rules = self.subject.rules(self.lang, self.ruleset);
        for (line, y) in paragraph(&rules, 29, INK, (412, BOTTOM - top - 14)) {
            scene.put(line, MIDDLE, top + 6 + y);
        }
    }
}

use super::colour::{COBALT, CREAM, Colour, GOLD, INK, LILAC, WINE};
use super::label::Label;
use super::sprite::Sprite;
use super::{Plate, Scene, Still};
use crate::game::{BySide, Side};
use crate::text::{Lang, tr};

const WIDTH: i32 = 680;
const HEIGHT: i32 = 480;
const PLOT_LEFT: i32 = 80;
const PLOT_TOP: i32 = 140;
const PLOT_WIDTH: i32 = 576;
const PLOT_HEIGHT: i32 = 270;
const BADGE: i32 = 40;
const BADGE_TOP: i32 = PLOT_TOP - BADGE - 8;
const MOST_ROUND_LABELS: usize = 10;

/// The winning chances through a battle: each side's colour fills its share of the height.
#[derive(Clone, Debug)]
pub struct ChancesChart {
    pub plates: BySide<Plate>,
    /// The side that fills from below, and whose chances the scale reads.
    pub bottom: Side,
    /// From the opening, which is round 0: the round, and the chances of `bottom` in percent.
    pub moments: Vec<(u8, u8)>,
    /// The moments that get a number, in order, each with the chances that a better turn would have left.
    pub marked: Vec<(usize, u8)>,
    pub lang: Lang,
}

impl Still for ChancesChart {
    fn stem(&self) -> &'static str {
        "chances"
    }

    fn alt(&self) -> String {
        let percents = self.moments.iter().map(|(_, percent)| percent.to_string());
        tr!(
            self.lang,
            "picture-chances-alt",
            name = self.plates[self.bottom].name.as_str(),
            percents = percents.collect::<Vec<_>>().join(", "),
        )
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        let name = self.plates[self.bottom].written_name(self.lang);
        let title = Label::new(
            tr!(self.lang, "picture-chances-title", name = name),
            32,
            CREAM,
        );
        scene.put(title.left().within(WIDTH - 40), 20, 40);
        self.legend(&mut scene);
        self.shares(&mut scene);
        self.rounds(&mut scene);
        self.badges(&mut scene);
        scene
    }
}

impl ChancesChart {
    fn legend(&self, scene: &mut Scene) {
        for (side, x) in [(self.bottom, 20), (self.bottom.opponent(), WIDTH / 2 + 10)] {
            scene.put(Sprite::panel(24, 24, 6, colour(side)), x, 56);
            let name = Label::new(self.plates[side].written_name(self.lang), 24, LILAC);
            scene.put(name.left().within(WIDTH / 2 - 62), x + 32, 77);
        }
    }

    fn shares(&self, scene: &mut Scene) {
        let points: Vec<_> = (0..self.moments.len()).map(|at| self.point(at)).collect();
        let floor = [(PLOT_WIDTH, PLOT_HEIGHT), (0, PLOT_HEIGHT)];
        let above = colour(self.bottom.opponent());
        let below = Sprite::Polygon([&points[..], &floor].concat(), colour(self.bottom));
        let even = Sprite::panel(PLOT_WIDTH, 2, 0, INK);
        let line = Sprite::Line {
            points,
            colour: CREAM,
            dotted: false,
        };
        let whole = Sprite::panel(PLOT_WIDTH, PLOT_HEIGHT, 0, above);
        for (sprite, down) in [(whole, 0), (below, 0), (even, height(50) - 1), (line, 0)] {
            scene.put(sprite, PLOT_LEFT, PLOT_TOP + down);
        }
        for percent in [0, 50, 100] {
            let label = Label::new(format!("{percent}%"), 22, LILAC).right();
            scene.put(label, PLOT_LEFT - 10, PLOT_TOP + height(percent) + 8);
        }
    }

    /// Each number stands under the end of its round's first turn.
    fn rounds(&self, scene: &mut Scene) {
        let round = |at: usize| self.moments[at].0;
        let firsts = (1..self.moments.len()).filter(|&at| round(at) != round(at - 1));
        let spacing = firsts.clone().count().div_ceil(MOST_ROUND_LABELS).max(1);
        let y = PLOT_TOP + PLOT_HEIGHT + 30;
        for at in firsts.step_by(spacing) {
            scene.put(Label::new(round(at), 22, LILAC), self.x(at), y);
        }
        let caption = Label::new(tr!(self.lang, "picture-chances-round"), 22, LILAC);
        scene.put(caption, PLOT_LEFT + PLOT_WIDTH / 2, y + 28);
    }

    fn badges(&self, scene: &mut Scene) {
        let centres = spread(self.marked.iter().map(|&(at, _)| self.x(at)).collect());
        for ((&(at, better), centre), number) in self.marked.iter().zip(centres).zip(1..) {
            let (x, y) = (self.x(at), PLOT_TOP + self.point(at).1);
            let ring = PLOT_TOP + height(better);
            let stem = Sprite::Line {
                points: vec![
                    (centre, BADGE_TOP + BADGE / 2),
                    (x, PLOT_TOP),
                    (x, y.max(ring)),
                ],
                colour: GOLD,
                dotted: true,
            };
            scene.put(stem, 0, 0);
            disc(scene, 20, CREAM, (x, ring));
            disc(scene, 12, INK, (x, ring));
            disc(scene, 22, INK, (x, y));
            disc(scene, 16, GOLD, (x, y));
            disc(scene, BADGE, GOLD, (centre, BADGE_TOP + BADGE / 2));
            scene.put(Label::new(number, 30, INK), centre, BADGE_TOP + 31);
        }
    }

    fn x(&self, moment: usize) -> i32 {
        PLOT_LEFT + self.point(moment).0
    }

    /// Within the plot.
    fn point(&self, moment: usize) -> (i32, i32) {
        let steps = self.moments.len().max(2) as i32 - 1;
        let x = moment as i32 * PLOT_WIDTH / steps;
        (x, height(self.moments[moment].1))
    }
}

/// Light against dark, so that it reads in grey too.
fn colour(side: Side) -> Colour {
    match side {
        Side::South => COBALT,
        Side::North => WINE,
    }
}

fn height(percent: u8) -> i32 {
    (100 - i32::from(percent)) * PLOT_HEIGHT / 100
}

fn disc(scene: &mut Scene, across: i32, fill: Colour, (x, y): (i32, i32)) {
    let radius = across / 2;
    scene.put(
        Sprite::panel(across, across, radius, fill),
        x - radius,
        y - radius,
    );
}

/// Moves badges left until none covers the next. Those of a short battle are far apart already.
fn spread(mut centres: Vec<i32>) -> Vec<i32> {
    let mut limit = WIDTH;
    for centre in centres.iter_mut().rev() {
        *centre = limit.min(*centre);
        limit = *centre - BADGE - 4;
    }
    centres
}

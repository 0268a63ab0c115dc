use super::art::Art;
use super::colour::{CREAM, DUSK, GOLD, INDIGO, LILAC, SLATE};
use super::label::Label;
use super::sprite::Sprite;
use super::{Plate, Scene, Still};
use crate::text::{Lang, tr};

const WIDTH: i32 = 680;
const HEIGHT: i32 = 320;
const PLOT_LEFT: i32 = 86;
const PLOT_TOP: i32 = 112;
const PLOT_WIDTH: i32 = 560;
const PLOT_HEIGHT: i32 = 148;
/// More would only blur the line.
const MAX_POINTS: usize = 140;

/// A player's rating over time.
#[derive(Clone, Debug)]
pub struct RatingChart {
    pub player: Plate,
    /// Oldest first.
    pub ratings: Vec<i32>,
    /// The highest ever earned, which may be from before the chart begins.
    pub peak: i32,
    pub provisional: bool,
    pub lang: Lang,
}

impl Still for RatingChart {
    fn stem(&self) -> &'static str {
        "rating"
    }

    fn alt(&self) -> String {
        let (lang, name) = (self.lang, self.player.name.as_str());
        let (Some(first), Some(last)) = (self.ratings.first(), self.ratings.last()) else {
            return format!("{name}: {}", tr!(lang, "picture-chart-empty"));
        };
        let (lowest, highest) = self.extremes();
        tr!(
            lang,
            "picture-chart-alt",
            name = name,
            first = first,
            last = last,
            lowest = lowest,
            highest = highest,
            provisional = self.provisional.to_string(),
        )
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        let name = Label::new(self.player.written_name(self.lang), 36, CREAM);
        scene.put(name.left().within(450), 20, 46);
        scene.put(Sprite::panel(WIDTH - 24, HEIGHT - 104, 14, DUSK), 12, 92);
        if let Some(&current) = self.ratings.last() {
            self.heading(&mut scene, current);
            self.plot(&mut scene);
        } else {
            scene.put(Art("scenes", "draw").sized(180, 132), 250, 108);
            let empty = Label::new(tr!(self.lang, "picture-chart-empty"), 28, LILAC);
            scene.put(empty.within(620), WIDTH / 2, 282);
        }
        scene
    }
}

impl RatingChart {
    fn extremes(&self) -> (i32, i32) {
        let ratings = || self.ratings.iter().copied();
        (ratings().min().unwrap_or(0), ratings().max().unwrap_or(0))
    }

    fn heading(&self, scene: &mut Scene, current: i32) {
        let peak = tr!(self.lang, "picture-chart-peak", rating = self.peak);
        scene.put(Label::new(peak, 22, LILAC).left(), 20, 77);
        scene.put(
            Label::new(current, 50, GOLD).right().within(180),
            WIDTH - 20,
            50,
        );
        if self.provisional {
            let note = Label::new(tr!(self.lang, "picture-chart-provisional"), 22, LILAC);
            scene.put(note.right(), WIDTH - 20, 77);
        }
    }

    fn plot(&self, scene: &mut Scene) {
        let axis = Axis::around(self.extremes());
        let points = self.points(&axis);
        let floor = [(PLOT_WIDTH, PLOT_HEIGHT), (0, PLOT_HEIGHT)];
        let area = Sprite::Polygon([&points[..], &floor].concat(), INDIGO);
        scene.put(area, PLOT_LEFT, PLOT_TOP);
        for rating in axis.ticks() {
            let y = PLOT_TOP + axis.y(rating);
            scene.put(Sprite::panel(PLOT_WIDTH, 2, 0, SLATE), PLOT_LEFT, y - 1);
            scene.put(
                Label::new(rating, 21, LILAC).right().within(60),
                PLOT_LEFT - 10,
                y + 7,
            );
        }
        let end = points.last().map_or(0, |&(_, y)| PLOT_TOP + y);
        let line = Sprite::Line {
            points,
            colour: GOLD,
            dotted: false,
        };
        scene.put(line, PLOT_LEFT, PLOT_TOP);
        scene.put(
            Sprite::panel(16, 16, 8, CREAM),
            PLOT_LEFT + PLOT_WIDTH - 8,
            end - 8,
        );

        let caption = |key: &str| Label::new(tr!(self.lang, key), 21, LILAC);
        let y = PLOT_TOP + PLOT_HEIGHT + 32;
        scene.put(caption("picture-chart-start").left(), PLOT_LEFT, y);
        scene.put(
            caption("picture-chart-now").right(),
            PLOT_LEFT + PLOT_WIDTH,
            y,
        );
    }

    /// Evenly spaced from the first rating to the last. A lone rating is a level line.
    fn points(&self, axis: &Axis) -> Vec<(i32, i32)> {
        let steps = self.ratings.len().clamp(2, MAX_POINTS) - 1;
        let point = |step: usize| {
            let rating = self.ratings[step * (self.ratings.len() - 1) / steps];
            (
                step as i32 * PLOT_WIDTH / steps as i32,
                axis.y(rating.into()),
            )
        };
        (0..=steps).map(point).collect()
    }
}

/// The vertical scale: a few round numbers that enclose every rating.
struct Axis {
    bottom: i64,
    top: i64,
    step: i64,
}

impl Axis {
    fn around((lowest, highest): (i32, i32)) -> Axis {
        let (lowest, highest) = (i64::from(lowest), i64::from(highest));
        let mut step = 25;
        while highest - lowest > 4 * step {
            step *= 2;
        }
        Axis {
            bottom: (lowest - 1).div_euclid(step) * step,
            top: (highest.div_euclid(step) + 1) * step,
            step,
        }
    }

    fn ticks(&self) -> impl Iterator<Item = i64> {
        (self.bottom..=self.top).step_by(self.step as usize)
    }

    fn y(&self, rating: i64) -> i32 {
        ((self.top - rating) * i64::from(PLOT_HEIGHT) / (self.top - self.bottom)) as i32
    }
}

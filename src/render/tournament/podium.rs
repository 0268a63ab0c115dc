//! The medallists on their steps or, during the sign-up, the steps that wait for them.

use super::heading::{WIDTH, written_title};
use crate::game::Card;
use crate::render::art::Art;
use crate::render::colour::{CREAM, Colour, DUSK, GOLD, INDIGO, INK, LILAC, PEACH};
use crate::render::label::Label;
use crate::render::sprite::Sprite;
use crate::render::{Plate, Scene, Still, Subject};
use crate::text::Lang;

const STEP_WIDTH: i32 = 216;
/// For each place: the step's centre, its height and its colour. The champion's is drawn last.
const STEPS: [(usize, i32, i32, Colour); 3] = [
    (3, 556, 112, PEACH),
    (2, 124, 136, LILAC),
    (1, 340, 164, GOLD),
];
const EMPTY_HEIGHT: i32 = 360;
const FULL_HEIGHT: i32 = 490;
/// Both losers of a knockout's semi-finals stand on one step.
const MOST_ON_A_STEP: usize = 2;

#[derive(Clone, Debug)]
pub struct Podium {
    pub title: String,
    pub caption: String,
    pub medallists: Vec<Medallist>,
    pub alt: String,
    pub lang: Lang,
}

#[derive(Clone, Debug)]
pub struct Medallist {
    pub place: usize,
    pub player: Plate,
    pub emblem: Card,
}

impl Still for Podium {
    fn stem(&self) -> &'static str {
        "podium"
    }

    fn alt(&self) -> String {
        self.alt.clone()
    }

    fn scene(&self) -> Scene {
        let height = match self.medallists.is_empty() {
            true => EMPTY_HEIGHT,
            false => FULL_HEIGHT,
        };
        let mut scene = Scene::new(WIDTH, height);
        scene.put(Sprite::panel(WIDTH, height, 0, DUSK), 0, 0);
        rays(&mut scene, height);
        let title = Label::new(written_title(&self.title, self.lang), 48, GOLD)
            .outlined()
            .within(WIDTH - 40);
        scene.put(title, WIDTH / 2, 56);
        let caption = Label::new(&self.caption, 25, CREAM)
            .outlined()
            .within(WIDTH - 40);
        scene.put(caption, WIDTH / 2, 94);
        for (place, centre, rise, colour) in STEPS {
            let standing = self.medallists.iter().filter(|it| it.place == place);
            let standing: Vec<&Medallist> = standing.take(MOST_ON_A_STEP).collect();
            if !standing.is_empty() || self.medallists.is_empty() {
                portraits(&mut scene, &standing, place, (centre, height - rise));
                step(
                    &mut scene,
                    &standing,
                    place,
                    (centre, height - rise),
                    colour,
                    self.lang,
                );
            }
        }
        scene
    }
}

/// Beams that fan out from the foot of the champion's step.
fn rays(scene: &mut Scene, height: i32) {
    let edges = [-1500, -800, -460, -250, -80, 80, 250, 460, 800, 1500];
    for &[from, to] in edges.as_chunks().0 {
        let rim = |x: i32| {
            (
                WIDTH / 2 + x.clamp(-WIDTH, WIDTH),
                height - height * WIDTH / x.abs().max(WIDTH),
            )
        };
        let points = vec![(WIDTH / 2, height), rim(from), rim(to)];
        scene.put(Sprite::Polygon(points, INDIGO), 0, 0);
    }
}

fn portraits(
    scene: &mut Scene,
    standing: &[&Medallist],
    place: usize,
    (centre, floor): (i32, i32),
) {
    let side = match (standing.len(), place) {
        (0, _) => 0,
        (1, 1) => 176,
        (1, _) => 136,
        _ => 106,
    };
    let left = centre - side * standing.len() as i32 / 2;
    for (medallist, column) in standing.iter().zip(0..) {
        let portrait = Subject::Card(medallist.emblem).portrait().square(side);
        scene.put(portrait, left + column * side, floor - side + 4);
    }
    if place == 1 {
        let sunk = if side == 0 { 0 } else { 30 };
        scene.put(
            Art::icon("crown").square(76),
            centre - 38,
            floor - side - 72 + sunk,
        );
    }
}

fn step(
    scene: &mut Scene,
    standing: &[&Medallist],
    place: usize,
    (centre, top): (i32, i32),
    colour: Colour,
    lang: Lang,
) {
    let left = centre - STEP_WIDTH / 2;
    scene.put(Sprite::panel(STEP_WIDTH + 4, 200, 12, INK), left - 2, top);
    scene.put(
        Sprite::panel(STEP_WIDTH - 4, 200, 9, colour),
        left + 2,
        top + 4,
    );
    let size = if standing.len() > 1 { 26 } else { 34 };
    let mut baseline = top + 4;
    for medallist in standing {
        baseline += size + 3;
        let name = Label::new(medallist.player.written_name(lang), size, INK);
        scene.put(name.within(STEP_WIDTH - 20), centre, baseline);
    }
    let size = 112 - 22 * place as i32;
    scene.put(
        Label::new(place, size, INK),
        centre,
        baseline.max(top + 30) + size * 9 / 10,
    );
}

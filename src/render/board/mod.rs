//! The battlefield between the two players' plates. South is always blue and North red.

mod alt;
mod grid;
mod pieces;
mod plan;
mod plate;
mod route;
mod token;
mod trail;

pub use plan::Plan;
pub use plate::Plate;
pub(super) use token::Token;

use super::art::Art;
use super::colour::{CREAM, PARCHMENT};
use super::label::Label;
use super::{Scene, Still};
use crate::game::{
    BySide, Event, Format, Game, Harm, PublicView, Ruleset, Setup, Side, Square, Squares, Starter,
};
use crate::text::Lang;
use grid::{CELL_HEIGHT, CELL_WIDTH, FIELD_HEIGHT, FIELD_WIDTH, Grid, LEFT, TOP};

pub(super) const WIDTH: i32 = 680;
pub(super) const HEIGHT: i32 = 700;

#[derive(Clone, Debug)]
pub struct Board {
    pub view: PublicView,
    /// The board is turned so that this side is below.
    pub bottom: Side,
    /// Who reads "your turn" rather than a neutral mark.
    pub viewer: Option<Side>,
    pub plates: BySide<Plate>,
    pub marks: Marks,
    /// The summons, moves, hits and deaths that leave a trace.
    pub trail: Vec<Event>,
    pub lang: Lang,
}

/// What the board points out to a player who is choosing.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub selected: Option<Square>,
    /// Where a move or a summon can end. These squares show their coordinate.
    pub reach: Squares,
    /// The part of `reach` that an enemy can hit.
    pub risky: Squares,
    /// Forecasts. The first for a square is the one shown.
    pub targets: Vec<Harm>,
    /// The threat overlay, for the side below.
    pub threats: Squares,
}

impl Marks {
    fn forecast(&self, square: Square) -> Option<&Harm> {
        self.targets.iter().find(|harm| harm.on.square == square)
    }
}

impl Still for Board {
    fn stem(&self) -> &'static str {
        "board"
    }

    fn alt(&self) -> String {
        alt::describe(self)
    }

    fn scene(&self) -> Scene {
        let mut grid = self.ground();
        trail::under_pieces(self, &mut grid);
        self.highlights(&mut grid);
        pieces::bodies(self, &mut grid);
        self.finish(grid)
    }
}

impl Board {
    fn ground(&self) -> Grid {
        let mut grid = Grid::new(Scene::new(WIDTH, HEIGHT), self.bottom);
        field(&mut grid);
        for square in self.marks.threats - Squares::ROCKS - self.view.enemies(self.bottom) {
            grid.fill(square, Art("marks", "threat"));
        }
        self.scenery(&mut grid);
        grid
    }

    /// Adds all that lies over the pieces.
    fn finish(&self, mut grid: Grid) -> Scene {
        trail::over_pieces(self, &mut grid);
        plate::draw(self, self.bottom.opponent(), &mut grid.scene, 1);
        plate::draw(self, self.bottom, &mut grid.scene, HEIGHT - 52);
        pieces::badges(self, &mut grid);
        grid.scene
    }

    fn scenery(&self, grid: &mut Grid) {
        for square in Squares::ROCKS {
            grid.fill(square, Art("board", "rock"));
        }
        for square in self.ruins() {
            grid.fill(square, Art("board", "tower-ruin"));
        }
    }

    /// Where a tower stood and nothing stands now.
    fn ruins(&self) -> Squares {
        (Squares::towers(Side::South) | Squares::towers(Side::North)) & self.view.empty()
    }

    fn highlights(&self, grid: &mut Grid) {
        let marks = &self.marks;
        for square in marks.reach {
            let risky = marks.risky.contains(square);
            grid.fill(square, Art("marks", if risky { "risky" } else { "reach" }));
            grid.put(square, Label::new(square, 22, CREAM), 32, 37);
        }
        for harm in &marks.targets {
            grid.fill(harm.on.square, Art("marks", "target"));
        }
        if let Some(square) = marks.selected {
            grid.fill(square, Art("marks", "selected"));
        }
    }
}

/// The ground and the coordinates around it.
fn field(grid: &mut Grid) {
    const RIM: i32 = 4;
    let ground = Art("board", "field").sized(FIELD_WIDTH + 2 * RIM, FIELD_HEIGHT + 2 * RIM);
    grid.scene.put(ground, LEFT - RIM, TOP - RIM);
    for (side, home) in [(Side::South, "home-blue"), (Side::North, "home-red")] {
        for square in Squares::first_row(side).take(1) {
            let row = Art("board", home).sized(FIELD_WIDTH, CELL_HEIGHT);
            grid.scene.put(row, LEFT, grid.corner(square).1);
        }
    }
    for square in (0..Square::PER_ROW).filter_map(|n| Square::new(n, n)) {
        let (x, y) = grid.corner(square);
        let file = Label::new(char::from(b'a' + square.file()), 22, PARCHMENT);
        let rank = Label::new(square.rank() + 1, 21, PARCHMENT);
        grid.scene
            .put(file, x + CELL_WIDTH / 2, TOP + FIELD_HEIGHT + 23);
        grid.scene.put(rank, 14, y + 36);
    }
}

/// Rasterises what the first board needs. It blocks.
pub fn warm_up() {
    for board in openings() {
        board.scene().draw();
    }
}

/// The opening position as each side sees it.
pub(super) fn openings() -> [Board; 2] {
    let decks = [Starter::Crown.deck(); 2];
    let setup = Setup::deal(Ruleset::CURRENT, Format::Standard, decks, &mut rand::rng());
    Side::BOTH.map(|side| Board {
        view: Game::new(&setup).public().clone(),
        bottom: side,
        viewer: Some(side),
        plates: BySide::default(),
        marks: Marks {
            reach: Squares::first_row(side) - Squares::towers(side),
            ..Marks::default()
        },
        trail: Vec::new(),
        lang: Lang::default(),
    })
}

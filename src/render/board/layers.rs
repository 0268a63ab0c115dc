//! The order in which a board is drawn.

use super::grid::{Grid, LEFT, TOP};
use super::{Board, Marks, alt, pieces, plate, trail};
use crate::game::{BySide, Format, Game, Ruleset, Setup, Side, Square, Squares, Starter};
use crate::render::art::Art;
use crate::render::cell::{CELL_HEIGHT, CELL_WIDTH, FIELD_HEIGHT, FIELD_WIDTH};
use crate::render::colour::{CREAM, PARCHMENT};
use crate::render::label::Label;
use crate::render::{Scene, Still};
use crate::text::Lang;

pub const WIDTH: i32 = 680;
pub const HEIGHT: i32 = 700;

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
    pub(super) fn ground(&self) -> Grid {
        let mut grid = Grid::new(Scene::new(WIDTH, HEIGHT), self.bottom);
        field(&mut grid);
        for square in self.marks.threats - Squares::ROCKS - self.view.enemies(self.bottom) {
            grid.fill(square, Art("marks", "threat"));
        }
        self.scenery(&mut grid);
        grid
    }

    /// Adds all that lies over the pieces.
    pub(super) fn finish(&self, mut grid: Grid) -> Scene {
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

    pub(super) fn highlights(&self, grid: &mut Grid) {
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
pub fn openings() -> [Board; 2] {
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

//! The order in which a board is drawn.

use super::grid::Grid;
use super::{Board, Marks, alt, ground, highlights, pieces, plate, trail};
use crate::game::{BySide, Format, Game, Ruleset, Setup, Side, Squares, Starter};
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
        highlights::draw(self, &mut grid);
        pieces::bodies(self, &mut grid);
        self.finish(grid)
    }
}

impl Board {
    pub(super) fn ground(&self) -> Grid {
        let mut grid = Grid::new(Scene::new(WIDTH, HEIGHT), self.bottom);
        ground::draw(self, &mut grid);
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
            reach: Squares::first_row(side) - setup.map().towers(side),
            ..Marks::default()
        },
        trail: Vec::new(),
        lang: Lang::default(),
    })
}

//! The order in which a board is drawn.

use super::grid::Grid;
use super::plate::{self, Recalled};
use super::{Board, Marks, alt, badges, fall, ground, highlights, pieces, trail};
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
        let mut grid = self.layers(None, Squares::NONE);
        let moment = fall::moment(self);
        fall::banners(self, moment, &mut grid.scene);
        if let Some(moment) = moment {
            moment.draw(self, &mut grid);
        }
        grid.scene
    }
}

impl Board {
    /// Whether a tower's fall covers the field.
    pub(in crate::render) fn is_moment(&self) -> bool {
        fall::moment(self).is_some()
    }

    /// As a frame of a past turn, with the whole position in view.
    pub(in crate::render) fn recalled(&self, turn: Recalled) -> Scene {
        let mut grid = self.layers(Some(turn), Squares::NONE);
        fall::banners(self, None, &mut grid.scene);
        grid.scene
    }

    /// The same under the last fall in its trail, if it has one.
    pub(in crate::render) fn recalled_moment(&self, turn: Recalled) -> Option<Scene> {
        let fall = fall::falls(self).last()?;
        let mut grid = self.layers(Some(turn), Squares::NONE);
        fall::banners(self, None, &mut grid.scene);
        fall.draw(self, &mut grid);
        Some(grid.scene)
    }

    /// Everything but a tower's fall and the pieces on `lifted`.
    pub(super) fn layers(&self, turn: Option<Recalled>, lifted: Squares) -> Grid {
        let mut grid = Grid::new(Scene::new(WIDTH, HEIGHT), self.bottom);
        ground::draw(self, &mut grid);
        highlights::washes(self, &mut grid);
        pieces::ruins(self, &mut grid);
        trail::under_pieces(self, &mut grid);
        highlights::selection(self, &mut grid);
        for side in Side::BOTH {
            plate::draw(self, side, turn, &mut grid.scene);
        }
        let standing = pieces::from_the_top(self, lifted);
        for piece in &standing {
            piece.body(&mut grid.scene);
        }
        trail::over_pieces(self, &mut grid);
        highlights::targets(self, &mut grid);
        for piece in &standing {
            piece.plinth(&mut grid.scene);
        }
        highlights::flags(self, &mut grid);
        highlights::labels(self, &mut grid);
        badges::draw(self, &standing, &mut grid.scene);
        grid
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

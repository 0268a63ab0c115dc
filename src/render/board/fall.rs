//! A tower's fall. While it is the latest deed, it covers the field for whoever has no order to
//! give. Otherwise it is a banner on its owner's plate, which hides no square.

use super::arrow::Arrow;
use super::grid::{Grid, LEFT, TOP};
use super::pieces::Placed;
use super::plate::{self, NAME_LEFT, NAME_ROOM};
use super::{Board, badges};
use crate::game::{Event, Figure, Kind, Side, Square};
use crate::render::Scene;
use crate::render::art::Art;
use crate::render::cell::{CELL_HEIGHT, CELL_WIDTH, FIELD_HEIGHT, FIELD_WIDTH};
use crate::render::colour::{CREAM, GOLD, INK, NIGHT, SLATE, WINE};
use crate::render::font::Font;
use crate::render::label::Label;
use crate::render::livery::Livery;
use crate::render::sprite::Sprite;
use crate::text::{Named, tr};

const MIDDLE: i32 = LEFT + FIELD_WIDTH / 2;

#[derive(Clone, Copy, PartialEq)]
pub struct Fall {
    pub owner: Side,
    square: Square,
    by: Figure,
    by_catapult: bool,
    /// Whether no unit has been summoned, given an order or used an item since.
    is_latest: bool,
}

/// Those in the board's trail, in order.
pub fn falls(board: &Board) -> impl Iterator<Item = Fall> {
    let is_deed = |event: &Event| {
        matches!(
            event,
            Event::Summoned(_) | Event::Moved(..) | Event::Struck(..) | Event::UsedItem(..)
        )
    };
    let events = board.trail.iter().enumerate();
    events.filter_map(move |(at, event)| match *event {
        Event::Died { by, victim } if victim.kind == Kind::Tower => {
            let (earlier, later) = board.trail.split_at(at);
            let cause = (earlier.iter()).rfind(|it| is_deed(it) || matches!(it, Event::Fired(..)));
            Some(Fall {
                owner: victim.side?,
                square: victim.square,
                by,
                by_catapult: matches!(cause, Some(Event::Fired(..))),
                is_latest: !later.iter().any(is_deed),
            })
        }
        _ => None,
    })
}

/// The fall that covers the field. A final position is never covered, since nothing follows it.
pub fn moment(board: &Board) -> Option<Fall> {
    let is_looking_on = board.viewer != Some(board.view.to_move()?);
    falls(board)
        .last()
        .filter(|fall| fall.is_latest && is_looking_on)
}

/// Over the name of each side that has lost a tower, unless `shown` already tells of it.
pub fn banners(board: &Board, shown: Option<Fall>, scene: &mut Scene) {
    for side in Side::BOTH {
        let latest = falls(board).filter(|fall| fall.owner == side).last();
        if latest.is_none() || latest == shown {
            continue;
        }
        let (lang, top) = (board.lang, plate::top(board, side));
        let (centre, room) = (NAME_LEFT + NAME_ROOM / 2 - 1, NAME_ROOM - 8);
        scene.framed([NAME_LEFT - 2, top + 3, NAME_ROOM + 2, 44], 7, GOLD, INK);
        let headline = Label::new(tr!(lang, "picture-fall"), 21, WINE);
        scene.put(headline.within(room), centre, top + 23);
        let count = board.view.towers(side).len();
        let left = Label::new(tr!(lang, "picture-fall-left", count = count), 18, INK);
        scene.put(left.within(room), centre, top + 42);
    }
}

impl Fall {
    /// "Marigold's catapult brings down i10", given the attacker's name.
    pub fn cause(self, board: &Board, name: String) -> String {
        let (lang, square) = (board.lang, self.square.to_string());
        if self.by_catapult {
            return tr!(lang, "picture-fall-shot", name = name, square = square);
        }
        let unit = self.by.kind.short_name(lang);
        tr!(
            lang,
            "picture-fall-blow",
            name = name,
            unit = unit,
            square = square
        )
    }

    pub fn stake(self, board: &Board) -> String {
        let count = board.view.towers(self.owner).len();
        tr!(board.lang, "picture-fall-stake", count = count)
    }

    /// A film has only a smaller ribbon, since it pays for all that covers the field twice: to show it and to clear it.
    pub fn draw(self, board: &Board, grid: &mut Grid) {
        let is_still = !board.marks.is_filmed;
        if is_still {
            let shade = Sprite::Shade(FIELD_WIDTH, FIELD_HEIGHT);
            grid.scene.put(shade, LEFT, TOP);
        }
        self.spotlights(board, grid);
        // The words keep away from the loser's row.
        let ribbon = if self.owner == board.bottom { 318 } else { 412 };
        if is_still {
            self.tower(grid, ribbon);
            self.caption(board, &mut grid.scene, ribbon);
        }
        let scaled = |size: i32| if is_still { size } else { size * 3 / 4 };
        let cloth = Livery::of(self.owner.opponent()).ribbon;
        let cloth = cloth.sized(scaled(640), scaled(106));
        grid.scene.put(cloth, MIDDLE - scaled(640) / 2, ribbon);
        let headline = Label::new(tr!(board.lang, "picture-fall"), scaled(64), CREAM);
        let headline = headline.title().outlined().within(scaled(530));
        grid.scene.put(headline, MIDDLE, ribbon + scaled(64));
    }

    /// It keeps away from the attacker.
    fn tower(self, grid: &mut Grid, ribbon: i32) {
        let is_from_left = grid.corner(self.by.square).0 < MIDDLE;
        let centre = MIDDLE + if is_from_left { 70 } else { -70 };
        let tower = Livery::of(self.owner).falling_tower.square(290);
        grid.scene.put(tower, centre - 145, ribbon - 260);
    }

    fn caption(self, board: &Board, scene: &mut Scene, ribbon: i32) {
        scene.framed([MIDDLE - 270, ribbon + 68, 540, 96], 12, NIGHT, SLATE);
        // The name is cut first, so that the square survives.
        let name = board.plates[self.owner.opponent()].written_name(board.lang);
        let cause = self.cause(board, Font::Text.truncate(&name, 20, 190));
        let cause = Label::new(cause, 24, CREAM);
        scene.put(cause.within(524), MIDDLE, ribbon + 124);
        let stake = Label::new(self.stake(board), 22, GOLD);
        scene.put(stake.within(524), MIDDLE, ribbon + 152);
    }

    /// The ruin, the attacker and a last tower are drawn again over the shade.
    fn spotlights(self, board: &Board, grid: &mut Grid) {
        let livery = Livery::of(self.owner);
        let floor = Sprite::panel(CELL_WIDTH, CELL_HEIGHT, 6, livery.floor);
        grid.put(self.square, floor, 0, 0);
        grid.fill(self.square, livery.ruin);
        grid.fill(self.square, Art("marks", "target"));
        let blow = Arrow::between(grid, self.by.square, self.square);
        if self.by_catapult {
            blow.arc(grid);
        }
        let attacker = Placed::on(board, self.by.square);
        if let Some(attacker) = attacker.filter(|it| it.piece.kind == self.by.kind) {
            attacker.unspent().whole(&mut grid.scene);
            badges::defence(&attacker, false, &mut grid.scene);
        }
        let standing = board.view.towers(self.owner);
        for square in standing.filter(|_| standing.len() == 1) {
            if let Some(tower) = Placed::on(board, square) {
                tower.whole(&mut grid.scene);
            }
            self.last_tower(board, grid, square);
        }
    }

    fn last_tower(self, board: &Board, grid: &mut Grid, square: Square) {
        let text = tr!(board.lang, "picture-fall-last");
        let width = Font::Text.width(&text, 20) + 14;
        let (x, y) = grid.corner(square);
        let left = (x + (CELL_WIDTH - width) / 2).clamp(LEFT, LEFT + FIELD_WIDTH - width);
        let top = y + if self.owner == board.bottom { -46 } else { 63 };
        grid.scene.framed([left, top, width, 27], 6, GOLD, INK);
        grid.scene
            .put(Label::new(text, 20, INK), left + width / 2, top + 20);
    }
}

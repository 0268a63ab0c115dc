//! The strip that says who a player is and what they have.

use super::{Board, pieces};
use crate::game::{Kind, Side, Zones};
use crate::render::art::Art;
use crate::render::colour::{CREAM, Colour, GOLD, INK, LILAC, MIST, NIGHT, PARCHMENT};
use crate::render::label::Label;
use crate::render::livery::Livery;
use crate::render::sprite::Sprite;
use crate::render::{Portrait, Scene, Subject};
use crate::text::tr;

/// The part of a plate that holds the name and the deck.
pub const NAME_LEFT: i32 = 58;
pub const NAME_ROOM: i32 = 182;

/// A turn that is over and is being shown again.
#[derive(Clone, Copy)]
pub struct Recalled {
    pub side: Side,
    pub round: u8,
}

pub fn top(board: &Board, side: Side) -> i32 {
    if side == board.bottom { 649 } else { 1 }
}

pub fn draw(board: &Board, side: Side, turn: Option<Recalled>, scene: &mut Scene) {
    let (view, plate, livery) = (&board.view, &board.plates[side], Livery::of(side));
    let top = top(board, side);
    let mut strip = Strip { scene, top };
    strip.put(livery.plate.sized(676, 50), 2, 0);
    if turn.map(|turn| turn.side).or(view.to_move()) == Some(side) {
        strip.put(Art("frames", "plate-active").sized(676, 50), 2, 0);
    }
    strip.portrait(plate.portrait, side);
    let name = Label::new(plate.written_name(board.lang), 22, CREAM);
    strip.put(name.left().within(NAME_ROOM), NAME_LEFT, 23);
    let deck = Label::new(plate.written_deck(board.lang), 18, livery.tint);
    strip.put(deck.left().within(NAME_ROOM), NAME_LEFT, 43);

    strip.towers(board, side);
    strip.put(Art::icon("energy").square(28), 365, 11);
    let energy = Label::new(view.zones(side).energy(), 28, GOLD);
    strip.put(energy.left().within(36), 391, 35);
    strip.pouch(view.zones(side));
    strip.tag(tag(board, side, turn));
    strip.zones(view.zones(side));
}

/// One plate carries the turn or the result, and the other the round. It gives the text, its
/// colour and the colour behind it.
fn tag(board: &Board, side: Side, turn: Option<Recalled>) -> (String, Colour, Colour) {
    let (view, lang) = (&board.view, board.lang);
    let winner = view.outcome().and_then(|outcome| outcome.winner);
    let foremost = turn.map(|turn| turn.side).or(view.to_move()).or(winner);
    if side != foremost.unwrap_or(board.bottom) {
        let round = turn.map_or(view.round(), |turn| turn.round);
        let limit = board.marks.round_limit(view);
        let text = tr!(lang, "picture-tag-round", round = round, limit = limit);
        return (text, LILAC, NIGHT);
    }
    let (key, fill) = match (view.to_move(), winner) {
        _ if turn.is_some() => ("picture-tag-last-turn", PARCHMENT),
        (Some(_), _) if board.viewer == Some(side) => ("picture-tag-your-turn", GOLD),
        (Some(_), _) => ("picture-tag-to-move", PARCHMENT),
        (None, Some(_)) => ("picture-tag-winner", GOLD),
        (None, None) => ("picture-tag-draw", PARCHMENT),
    };
    (tr!(lang, key), INK, fill)
}

struct Strip<'a> {
    scene: &'a mut Scene,
    top: i32,
}

impl Strip<'_> {
    fn put(&mut self, sprite: impl Into<Sprite>, x: i32, y: i32) {
        self.scene.put(sprite, x, self.top + y);
    }

    /// Its frame is round or square, like the side's plinths.
    fn portrait(&mut self, portrait: Portrait, side: Side) {
        let radius = if side == Side::South { 21 } else { 4 };
        let area = [7, self.top + 4, 44, 42];
        self.scene.framed(area, radius, Livery::of(side).tint, INK);
        match portrait {
            // A tower oversteps its box.
            Portrait::Tower => self.put(portrait.art(side).square(36), 11, 9),
            _ => self.put(portrait.art(side).square(44), 7, 2),
        }
    }

    fn towers(&mut self, board: &Board, side: Side) {
        let livery = Livery::of(side);
        for (square, place) in pieces::towers(&board.view, side, board.bottom).zip(0..) {
            let x = 246 + 39 * place;
            match board.view.piece(square).filter(|it| it.kind == Kind::Tower) {
                Some(tower) => {
                    self.put(livery.tower_icon.sized(36, 41), x, 5);
                    let hp = Label::new(tower.hp, 25, livery.plinth.digits);
                    self.put(hp.within(27), x + 18, 39);
                }
                None => self.put(Art::icon("tower-fallen").sized(36, 41), x, 5),
            }
        }
    }

    fn tag(&mut self, (text, ink, fill): (String, Colour, Colour)) {
        const LEFT: i32 = 472;
        const WIDTH: i32 = 80;
        self.put(Sprite::panel(WIDTH, 40, 7, fill), LEFT, 5);
        let first = 41 - 19 * text.lines().count() as i32 / 2;
        for (line, row) in text.lines().zip(0..) {
            let label = match line.starts_with(|c: char| c.is_ascii_digit()) {
                true => Label::new(line, 21, CREAM),
                false => Label::new(line, 18, ink),
            };
            self.put(label.within(WIDTH - 4), LEFT + WIDTH / 2, first + 19 * row);
        }
    }

    /// One item is drawn large; more share its place, two to a row.
    fn pouch(&mut self, zones: &Zones) {
        let items = zones.pouch().iter();
        let (size, left, top) = match items.clone().count() {
            0 | 1 => (36, 431, 7),
            2 => (26, 423, 12),
            _ => (24, 424, 2),
        };
        for (item, place) in items.zip(0..) {
            let (x, y) = (left + place % 2 * 22, top + place / 2 * 22);
            self.put(Subject::Item(item).portrait().square(size), x, y);
        }
    }

    fn zones(&mut self, zones: &Zones) {
        let counts = [
            ("hand", usize::from(zones.hand_size())),
            ("library", usize::from(zones.library_size())),
            ("graveyard", zones.graveyard().len()),
            ("exile", zones.exile().iter().count()),
        ];
        for ((icon, count), place) in counts.into_iter().zip(0..) {
            let (x, colour) = (562 + 29 * place, if count > 0 { LILAC } else { MIST });
            self.put(Art::icon(icon).square(23), x, 3);
            self.put(Label::new(count, 21, colour), x + 11, 45);
        }
    }
}

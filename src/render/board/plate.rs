//! The strip that says who a player is and what they have.

use super::Board;
use crate::game::{Side, Zones};
use crate::render::art::Art;
use crate::render::colour::{CREAM, Colour, GOLD, ICE, INK, LILAC, NIGHT, PARCHMENT, PEACH};
use crate::render::font::Font;
use crate::render::label::Label;
use crate::render::sprite::Sprite;
use crate::render::{Scene, Subject, token};
use crate::text::tr;

const NAME_ROOM: i32 = 200;
const TAG_WIDTH: i32 = 92;

pub fn draw(board: &Board, side: Side, scene: &mut Scene, top: i32) {
    let (view, plate) = (&board.view, &board.plates[side]);
    let (frame, tint) = match side {
        Side::South => ("plate-blue", ICE),
        Side::North => ("plate-red", PEACH),
    };
    let mut strip = Strip { scene, top };
    strip.put(Art("frames", frame).sized(676, 50), 2, 0);
    if view.to_move() == Some(side) {
        strip.put(Art("frames", "plate-active").sized(676, 50), 2, 0);
    }
    strip.put(token::base(side).sized(48, 42), 5, 5);
    strip.put(Art::icon("tower").square(24), 17, 13);

    let name = Label::new(plate.written_name(), 23, CREAM);
    strip.put(name.left().within(NAME_ROOM), 57, 23);
    let deck = Font::Text.truncate(&Font::Text.salvage(&plate.deck), 18, NAME_ROOM);
    strip.put(Label::new(deck, 18, tint).left(), 57, 43);

    let (text, ink, fill) = tag(board, side);
    strip.tag(&text, ink, fill);
    strip.total("tower", view.hp_on(view.towers(side)), CREAM, 360);
    strip.total("energy", view.zones(side).energy(), GOLD, 426);
    strip.pouch(view.zones(side));
    strip.zones(view.zones(side));
}

/// One plate carries the turn or the result, and the other the round.
fn tag(board: &Board, side: Side) -> (String, Colour, Colour) {
    let (view, lang) = (&board.view, board.lang);
    let winner = view.outcome().and_then(|outcome| outcome.winner);
    if side != view.to_move().or(winner).unwrap_or(board.bottom) {
        let (round, limit) = (view.round(), view.round_limit());
        let text = tr!(lang, "picture-tag-round", round = round, limit = limit);
        return (text, LILAC, NIGHT);
    }
    let (key, fill) = match (view.to_move(), winner) {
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

    fn tag(&mut self, text: &str, ink: Colour, fill: Colour) {
        const LEFT: i32 = 262;
        self.put(Sprite::panel(TAG_WIDTH, 42, 8, fill), LEFT, 4);
        let first = 41 - 9 * text.lines().count() as i32;
        for (line, row) in text.lines().zip(0..) {
            let label = Label::new(line, 18, ink).within(TAG_WIDTH - 6);
            self.put(label, LEFT + TAG_WIDTH / 2, first - 1 + 18 * row);
        }
    }

    fn total(&mut self, icon: &'static str, amount: u16, colour: Colour, x: i32) {
        self.put(Art::icon(icon).square(28), x, 11);
        self.put(Label::new(amount, 29, colour).left().within(40), x + 29, 35);
    }

    fn pouch(&mut self, zones: &Zones) {
        const CENTRE: i32 = 540;
        const PITCH: i32 = 26;
        let items = zones.pouch().iter();
        let count = items.clone().count() as i32;
        if count == 0 {
            self.put(Art::icon("pouch").square(22), CENTRE - 20, 14);
            self.put(Label::new(0, 21, LILAC), CENTRE + 12, 33);
        }
        for (item, place) in items.zip(0..) {
            let x = CENTRE - 18 + place * PITCH - (count - 1) * PITCH / 2;
            self.put(Subject::Item(item).portrait().square(36), x, 7);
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
            let (x, y) = (587 + place % 2 * 44, 4 + place / 2 * 21);
            self.put(Art::icon(icon).square(21), x, y);
            self.put(Label::new(count, 21, CREAM), x + 30, y + 18);
        }
    }
}

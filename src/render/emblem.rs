//! The small pictures that become the application's emoji.

use bytes::Bytes;

use super::art::Art;
use super::livery::Livery;
use super::{Subject, render_svg};
use crate::game::Side;

/// The size that Discord asks for.
const SIDE: i32 = 128;
/// Room for an outline that oversteps its drawing.
const MARGIN: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Side(Side),
    Subject(Subject),
}

impl Emblem {
    /// The name of its drawing.
    pub fn id(self) -> &'static str {
        self.art().1
    }

    /// Differs when the drawing does, and needs no drawing to tell.
    pub fn digest(self) -> u32 {
        libdeflater::crc32(self.svg().as_bytes())
    }

    /// In true colour, on a clear ground.
    pub fn png(self) -> Bytes {
        let png = render_svg(&self.svg()).and_then(|pixels| pixels.encode_png().ok());
        png.expect("embedded art can be drawn").into()
    }

    fn art(self) -> Art {
        match self {
            Emblem::Side(side) => Livery::of(side).emblem,
            Emblem::Subject(subject) => subject.portrait(),
        }
    }

    fn svg(self) -> String {
        let room = SIDE - 2 * MARGIN;
        let (x, y, side) = match self {
            Emblem::Side(_) => (MARGIN, MARGIN, room),
            Emblem::Subject(subject) => subject.portrait_in(MARGIN, MARGIN, room),
        };
        let drawing = self.art().within(x, y, side, side);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}">{drawing}</svg>"#
        )
    }
}

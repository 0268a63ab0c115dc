use super::art::Art;
use super::colour::{Colour, INK};
use super::field::Field;
use super::label::Label;
use super::small_card::SmallCard;
use super::token::Token;

/// A part of a picture. It holds all that decides its pixels, so it is also their key in the cache.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// A drawing with a width and a height, placed by its top left corner.
    Art(Art, i32, i32),
    /// The same, pulled to fill its box.
    Stretched(Art, i32, i32),
    /// As much of a wide drawing, from the left, as fills a width and a height.
    Start(Art, i32, i32),
    /// A square drawing with a side, turned by some degrees and placed by its centre.
    Turned(Art, i32, i32),
    Label(Label),
    /// A rectangle, placed by its top left corner.
    Panel {
        size: (i32, i32),
        radius: i32,
        fill: Colour,
    },
    /// A rectangle with a width and a height that darkens what is under it.
    Shade(i32, i32),
    /// An outlined line through some points.
    Line {
        points: Vec<(i32, i32)>,
        colour: Colour,
        dotted: bool,
    },
    Polygon(Vec<(i32, i32)>, Colour),
    Field(Field),
    Token(Token),
    SmallCard(SmallCard),
}

impl Sprite {
    pub fn panel(width: i32, height: i32, radius: i32, fill: Colour) -> Sprite {
        let size = (width, height);
        Sprite::Panel { size, radius, fill }
    }

    /// SVG elements that draw it at the origin.
    pub fn markup(&self) -> String {
        match self {
            Sprite::Art(art, width, height) => art.within(0, 0, *width, *height),
            Sprite::Stretched(art, width, height) => art.stretched(*width, *height),
            Sprite::Start(art, width, height) => art.start(*width, *height),
            Sprite::Turned(art, side, degrees) => {
                let drawing = art.within(-side / 2, -side / 2, *side, *side);
                format!(r#"<g transform="rotate({degrees})">{drawing}</g>"#)
            }
            Sprite::Label(label) => label.markup(0, 0),
            Sprite::Panel { size, radius, fill } => {
                let (width, height) = size;
                format!(r#"<rect width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#)
            }
            Sprite::Shade(width, height) => {
                format!(
                    r#"<rect width="{width}" height="{height}" fill="{INK}" fill-opacity=".55"/>"#
                )
            }
            Sprite::Line {
                points,
                colour,
                dotted,
            } => line(points, *colour, *dotted),
            Sprite::Polygon(points, fill) => {
                format!(r#"<polygon points="{}" fill="{fill}"/>"#, listed(points))
            }
            Sprite::Field(field) => field.markup(),
            Sprite::Token(token) => token.markup(),
            Sprite::SmallCard(card) => card.markup(),
        }
    }
}

impl Art {
    pub fn sized(self, width: i32, height: i32) -> Sprite {
        Sprite::Art(self, width, height)
    }

    pub fn square(self, side: i32) -> Sprite {
        self.sized(side, side)
    }
}

impl From<Label> for Sprite {
    fn from(label: Label) -> Sprite {
        Sprite::Label(label)
    }
}

impl From<Token> for Sprite {
    fn from(token: Token) -> Sprite {
        Sprite::Token(token)
    }
}

impl From<SmallCard> for Sprite {
    fn from(card: SmallCard) -> Sprite {
        Sprite::SmallCard(card)
    }
}

fn line(points: &[(i32, i32)], colour: Colour, dotted: bool) -> String {
    let points = listed(points);
    let (dashes, width) = if dotted { ("0.1 12", 5) } else { ("none", 3) };
    let stroke = |colour: Colour, width: i32| {
        format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"/>"#
        )
    };
    stroke(INK, width + 3) + &stroke(colour, width)
}

fn listed(points: &[(i32, i32)]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y} ")).collect()
}

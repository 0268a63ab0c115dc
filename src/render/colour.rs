use std::fmt;

/// `0xRRGGBB`. It prints as SVG writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(u32);

pub const INK: Colour = Colour(0x1a1423);
pub const NIGHT: Colour = Colour(0x1d1827);
pub const DUSK: Colour = Colour(0x2c2340);
pub const SLATE: Colour = Colour(0x5d5478);
pub const LILAC: Colour = Colour(0xc9c9e4);
pub const CREAM: Colour = Colour(0xfff6df);
pub const PARCHMENT: Colour = Colour(0xf6e9c8);
pub const GOLD: Colour = Colour(0xffcf4a);
pub const WINE: Colour = Colour(0xa81d3f);
pub const ICE: Colour = Colour(0xcfeaff);
pub const PEACH: Colour = Colour(0xf6c9a0);
pub const COBALT: Colour = Colour(0x3a96ff);
pub const INDIGO: Colour = Colour(0x3b2a80);
pub const MIST: Colour = Colour(0x8f83a8);
pub const PINK: Colour = Colour(0xf0a9e0);
pub const SKY: Colour = Colour(0x5cb0ff);
pub const NAVY: Colour = Colour(0x22448a);
pub const STEEL: Colour = Colour(0xa9b8cf);
pub const SCARLET: Colour = Colour(0xd1301f);
pub const MAROON: Colour = Colour(0x7d2420);
pub const CLAY: Colour = Colour(0xcfa892);

/// From dark to light. Few steps, so that greyed art needs few entries of the palette.
const GREYS: [Colour; 8] = [
    INK,
    Colour(0x3a3648),
    Colour(0x545265),
    Colour(0x6f7082),
    Colour(0x858594),
    Colour(0x9a9aa6),
    Colour(0xb4b5be),
    Colour(0xcfd0d6),
];

impl Colour {
    pub fn from_hex(hex: &str) -> Option<Colour> {
        u32::from_str_radix(hex, 16).ok().map(Colour)
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }

    pub fn grey(self) -> Colour {
        let [red, green, blue] = self.rgb().map(usize::from);
        let luma = (3 * red + 6 * green + blue) / 10;
        GREYS[luma * GREYS.len() / 256]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// Our own markup with every `"#rrggbb"` turned grey.
pub fn greyed(markup: &str) -> String {
    recoloured(markup, Colour::grey)
}

/// Our own markup with every `"#rrggbb"` changed.
pub fn recoloured(markup: &str, change: impl Fn(Colour) -> Colour) -> String {
    let changed = |part: &str| match part.strip_prefix('#').and_then(Colour::from_hex) {
        Some(colour) => change(colour).to_string(),
        None => part.to_owned(),
    };
    let parts: Vec<String> = markup.split('"').map(changed).collect();
    parts.join("\"")
}

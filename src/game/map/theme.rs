/// How a map is drawn. It has no effect on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Meadow,
    Autumn,
    Snow,
    Ashland,
}

impl Theme {
    pub const ALL: &[Theme] = &[Theme::Meadow, Theme::Autumn, Theme::Snow, Theme::Ashland];

    /// The name used in map files.
    pub fn id(self) -> &'static str {
        match self {
            Theme::Meadow => "meadow",
            Theme::Autumn => "autumn",
            Theme::Snow => "snow",
            Theme::Ashland => "ashland",
        }
    }

    pub fn from_id(id: &str) -> Option<Theme> {
        Theme::ALL.iter().copied().find(|theme| theme.id() == id)
    }
}

/// How long a battle and its turns are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Format {
    /// 180 seconds a turn.
    Standard,
    /// 24 hours a turn.
    Daily,
    /// 90 seconds a side, weak towers and three orders a turn.
    Blitz,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[Format::Standard, Format::Blitz, Format::Daily];

    /// The name used in records.
    pub fn id(self) -> &'static str {
        match self {
            Format::Standard => "standard",
            Format::Daily => "daily",
            Format::Blitz => "blitz",
        }
    }

    /// The format with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Format> {
        Format::ALL.iter().copied().find(|format| format.id() == id)
    }

    /// After how many orders and summons a turn ends by itself.
    pub fn orders_per_turn(self) -> Option<u8> {
        (self == Format::Blitz).then_some(3)
    }
}

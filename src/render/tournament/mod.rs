//! A tournament's standings, its bracket and its podium.

mod bracket;
mod heading;
mod podium;
mod standings;

pub use bracket::{Berth, Bracket};
pub use heading::Heading;
pub use podium::{Medallist, Podium};
pub use standings::{Chip, Standings, StandingsRow};

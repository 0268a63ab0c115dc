//! The one way in which a battle or a tournament is read and written. It asks nobody's right, so only other rooms hold it.

mod admission;
mod battles;
mod downtime;
mod listing;
mod news;
mod places;
mod rows;
mod tournaments;

pub use admission::MAX_OPEN_BATTLES;
pub use battles::{Battles, Wakers};
pub use downtime::Downtime;
pub use listing::refold;
pub use news::MERGE_WINDOW;
pub use places::outdate_lobby;

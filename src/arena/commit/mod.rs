//! The one way in which a battle is read and written. It asks nobody's right, so only other rooms hold it.

mod battles;
mod downtime;
mod listing;
mod news;
mod rows;

pub use battles::{Battles, Wakers};
pub use downtime::Downtime;
pub use listing::refold;
pub use news::MERGE_WINDOW;

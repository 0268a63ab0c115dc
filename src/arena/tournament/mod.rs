//! A tournament as pure state. Nothing here reads a clock or touches the database.
//!
//! A [`Contest`] is the sport of it, among numbered players. A [`Tournament`] adds who they are,
//! where it is held and what is still to be done for it.

mod battles;
mod chores;
mod contest;
mod entries;
mod fought;
mod herald;
mod knockout;
mod league;
mod plan;
mod privacy;
mod rounds;
mod state;
mod swiss;
mod table;
mod thread;
mod view;

pub use contest::{Contest, Exit, Pairing, Score, Seed, System, Verdict};
pub use herald::Occasion;
pub use knockout::Slot;
pub use plan::Plan;
pub use rounds::FORFEITS_TO_LEAVE;
pub use state::{Cancellation, Tournament};
pub use table::Placing;
pub use view::{Prospect, TournamentView};

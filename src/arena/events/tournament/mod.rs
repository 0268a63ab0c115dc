//! Holding tournaments.

mod finding;
mod organising;
mod running;
mod taking_part;

pub use finding::{TournamentList, Trophies};
pub use organising::Ruling;

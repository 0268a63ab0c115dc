//! Mines positions to be won in one turn.

mod calendar;
mod deal;
pub mod ideas;
mod lines;
pub mod odds;
mod plausible;
mod sieges;
mod skirmishes;
mod thoughtless;
mod towers;

pub use sieges::Sieges;
pub use skirmishes::Skirmishes;

pub mod decks;
mod descent;
pub mod train;

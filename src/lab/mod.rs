//! Self-play and its statistics. Every result depends only on the arguments, never on the threads.

pub mod battle;
pub mod calibration;
pub mod campaign;
pub mod deck_search;
pub mod decks;
mod descent;
pub mod duel;
mod figures;
pub mod habits;
mod naive;
pub mod player;
pub mod puzzles;
pub mod rate;
pub mod report;
pub mod series;
mod table;
mod tally;
pub mod train;
mod turn_share;
pub mod wins;

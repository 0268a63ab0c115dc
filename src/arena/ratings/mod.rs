//! What results count for: settling a battle, standings and the leaderboard.

mod amend;
mod settle;
mod standing;
mod tables;

pub use settle::{EARLY_LEAVES_A_DAY, PAIR_BATTLES_A_DAY, settle};
pub use standing::{ABSENT_AFTER_DAYS, Results, Standing};
pub use tables::{Leaderboard, Profile, Ratings};

//! What results count for: settling a battle, standings and the leaderboard.

mod amend;
mod season;
mod season_points;
mod season_tables;
mod settle;
mod standing;
mod tables;

pub use season::Season;
pub use season_points::{
    POINTS_FOR_DRAW, POINTS_FOR_WIN, close_season, crown_job, season_announced,
};
pub use season_tables::{Champions, SeasonScore, SeasonTable, Seasons};
pub use settle::{EARLY_LEAVES_A_DAY, PAIR_BATTLES_A_DAY, settle};
pub use standing::{ABSENT_AFTER_DAYS, Results, Standing};
pub use tables::{Leaderboard, Profile, Ratings};

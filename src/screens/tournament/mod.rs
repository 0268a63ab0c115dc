//! A tournament's public message, its private pages, and its organiser's.

mod announcement;
mod board;
mod bracket;
mod buttons;
mod control;
mod entry;
mod list;
mod manage;
mod pages;
mod picker;
mod reasons;
mod results_file;
mod sheet;
mod standings;
mod words;

pub use announcement::{MENTIONS_A_POST, announcement};
pub use board::{board, podium};
pub(super) use buttons::{door, tournament_button};
pub use control::TournamentControl;
pub use entry::{confirm_leave, entry};
pub use list::{line, list, with_tournaments};
pub(super) use list::{round_button, trophies};
pub use manage::{confirm_cancel, confirm_remove, corrections, manage, removals, verdicts};
pub use pages::page;
pub use picker::live_battles;
pub(super) use reasons::denial;
pub use results_file::results_file;
pub use words::restrained;

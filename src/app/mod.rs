//! The program around the bot: its command line, settings, wiring, log and status routes.

pub mod bot;
mod campaign;
pub mod cli;
pub mod clicks;
mod files;
mod hint;
mod lab;
pub mod logging;
mod options;
mod puzzles;
pub mod replay;
mod serve;
pub mod settings;
mod simulate;
pub mod status;
mod transfer;

//! The program around the bot: its command line, settings, wiring, log and status routes.

pub mod bot;
pub mod cli;
pub mod logging;
pub mod replay;
mod serve;
pub mod settings;
pub mod status;
mod transfer;

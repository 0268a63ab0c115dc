//! The program around the bot: its settings, log and status routes.

pub mod cli;
pub mod logging;
pub mod replay;
pub mod settings;
pub mod status;

//! The program around the bot: its settings, log and status routes.

pub mod logging;
pub mod settings;
pub mod status;

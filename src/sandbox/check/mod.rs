//! Reads the bot's JSON as strictly as Discord does.

mod commands;
mod components;
mod files;
mod mentions;
mod message;
mod node;
mod spec;

pub use commands::{ENTRY_POINT, commands, suggestions};
pub use components::modal;
pub use files::{FILE_LIMIT, REQUEST_LIMIT, Upload};
pub use mentions::Audience;
pub use message::{Draft, draft};
pub use node::{Node, length};
pub use spec::Spec;

type Checked<T> = Result<T, super::refusal::Refusal>;

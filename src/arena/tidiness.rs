//! How a battle keeps its channel tidy.

use serde::{Deserialize, Serialize};

/// What the server asked for, and the bot was able to do, when the battle came to a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tidiness {
    pub thread: Thread,
    /// Whether its public result is one line.
    pub short_result: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thread {
    #[default]
    Unwanted,
    /// The channel is a thread already, and can have none.
    Within,
    Wanted,
    /// The channel is the thread of its tournament, whose message is in `parent`.
    Shared {
        parent: u64,
    },
    /// It has the id of the message in `parent` from which it was made.
    Made {
        parent: u64,
        id: u64,
    },
}

impl Tidiness {
    /// For when no thread can be made, or there is no message to make it from.
    pub fn forgo_thread(&mut self) {
        if self.thread == Thread::Wanted {
            self.thread = Thread::Unwanted;
        }
    }
}

//! The handles through which tests, benchmarks and the web page act out a Discord server.

mod answer;
mod application;
mod invocation;
mod places;
mod sandbox;
mod server;
mod user;

use std::time::Duration;

use tokio::sync::watch;

pub use answer::Answer;
pub use invocation::is_offered;
pub use places::{Channel, Guild};
pub use sandbox::Sandbox;
pub use server::Role;
pub use user::User;

/// Why a scripted step did not get its result.
#[derive(Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// Discord's client would not have let the user do it.
    #[error("{0}")]
    Impossible(String),
    #[error("the bot is not connected")]
    Offline,
    /// It carries the breaches so far, which often say why.
    #[error("the bot did not respond{0}")]
    NoAnswer(String),
    #[error("the bot deferred, but never followed up{0}")]
    Unfinished(String),
    #[error("gave up waiting for {0}")]
    Timeout(String),
}

/// `unwrap` prints this form, and a dump of messages is easier to read unescaped.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self}")
    }
}

/// Looks now and after each change, until it finds something or patience runs out.
async fn watch_for<T, V>(
    mut changes: watch::Receiver<V>,
    patience: Duration,
    mut look: impl FnMut() -> Option<T>,
) -> Option<T> {
    let search = async {
        loop {
            if let Some(found) = look() {
                return Some(found);
            }
            changes.changed().await.ok()?;
        }
    };
    tokio::time::timeout(patience, search).await.ok()?
}

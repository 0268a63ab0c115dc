//! What commands and workers share, and how an answer or a live message gets through.

mod answer;
mod delivery;
mod host;
mod refusals;
mod strays;
mod traffic;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

pub use answer::{Answer, Showing, Trouble};
pub use delivery::Delivery;
pub use host::GatewayHost;
pub use refusals::Refusals;

use crate::arena::Arena;
use crate::clock::Clock;
use crate::discord::{Links, Sender};
use crate::metrics::Metrics;

/// Clones are the same bot.
#[derive(Clone)]
pub struct Bot {
    pub arena: Arc<Arena>,
    pub clock: Clock,
    pub sender: Sender,
    pub delivery: Arc<Delivery>,
    pub links: Links,
    pub metrics: Metrics,
    /// Where the host publishes its privacy policy.
    pub privacy_url: Option<Arc<str>>,
    /// Work under way, which a shutdown waits for.
    pub tasks: TaskTracker,
}

//! What happens without a click: due jobs, and keeping live messages current.

mod backoff;
mod frame;
mod jobs;
mod notices;
mod pulse;
mod queues;
mod reconciler;
mod recovery;
mod refusals;
mod traffic;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use refusals::Refusals;
pub use traffic::Traffic;

use crate::arena::{self, Arena};
use crate::clock::Time;
use crate::discord::{Links, Sender};
use crate::metrics::Metrics;

/// How often the workers look for work that another process wrote.
const POLL: Duration = Duration::from_secs(1);

/// The least time between two looks for work, so that a busy bot finds it in batches.
const PACE: Duration = Duration::from_millis(20);

/// What commands and workers share. Clones are the same bot.
#[derive(Clone)]
pub struct Bot {
    pub arena: Arena,
    pub sender: Sender,
    pub links: Links,
    pub metrics: Metrics,
    pub traffic: Arc<Traffic>,
    /// Where the host publishes its privacy policy.
    pub privacy_url: Option<Arc<str>>,
    pub refusals: Arc<Refusals>,
    /// Work under way, which a shutdown waits for.
    pub tasks: TaskTracker,
}

/// Runs until `stop` is cancelled. Work already begun carries on in `bot.tasks`.
///
/// The loops share one task, so that a panic in any of them reaches the caller and stops the bot.
pub async fn run(bot: Bot, stop: CancellationToken) {
    let all = async { tokio::join!(pulse::run(&bot), jobs::run(&bot), reconciler::run(&bot)) };
    stop.run_until_cancelled(all).await;
}

impl Bot {
    /// Sleeps until `due`, a hint from `waker`, or the next poll, whichever is first.
    async fn rest(&self, since: Time, due: arena::Result<Option<Time>>, waker: &Notify) {
        let due = due.inspect_err(|error| log_failure("look for work", error));
        let poll = since + POLL;
        self.arena.clock().sleep_until(since + PACE).await;
        tokio::select! {
            () = self.arena.clock().sleep_until(due.ok().flatten().map_or(poll, |due| due.min(poll))) => {}
            () = waker.notified() => {}
        }
    }
}

/// An outage passes by itself. Anything else is a fault of ours, which somebody must look at.
fn log_failure(task: &str, error: &arena::Error) {
    if error.is_outage() {
        tracing::warn!(%error, "cannot {task}");
    } else {
        tracing::error!(%error, "cannot {task}");
    }
}

/// Keeps one battle's error or panic from reaching any other. None if the work failed.
async fn contain<T>(battle: i64, work: impl Future<Output = arena::Result<T>>) -> Option<T> {
    let battle = arena::BattleId(battle);
    match AssertUnwindSafe(work).catch_unwind().await {
        Ok(Ok(done)) => return Some(done),
        Ok(Err(error)) => tracing::error!(%battle, %error, "background work failed"),
        Err(_) => tracing::error!(%battle, "background work panicked"),
    }
    None
}

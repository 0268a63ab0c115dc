//! What happens without a click: due jobs, and keeping live messages current.

mod alerts;
mod announcements;
mod backoff;
mod frame;
mod jobs;
mod notices;
mod outcome;
mod pulse;
mod purge;
mod queues;
mod reconciler;
mod recovery;
mod seasons;
mod threads;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::arena::{self, Parent, Posted, SurfaceKey, Upkeep};
use crate::bot::{Bot, Refusals};
use crate::clock::Time;
use crate::discord::Failure;
use crate::message::Message;
use crate::screens::Restraint;

/// How often the workers look for work that another process wrote.
const POLL: Duration = Duration::from_secs(1);

/// The least time between two looks for work, so that a busy bot finds it in batches.
const PACE: Duration = Duration::from_millis(20);

/// The bot, with the room that no command may enter.
#[derive(Clone)]
struct Worker {
    bot: Bot,
    upkeep: Upkeep,
}

/// Runs until `stop` is cancelled. Work already begun carries on in `bot.tasks`.
///
/// The loops share one task, so that a panic in any of them reaches the caller and stops the bot.
pub async fn run(bot: Bot, upkeep: Upkeep, stop: CancellationToken) {
    let worker = &Worker { bot, upkeep };
    let all = async {
        tokio::join!(
            pulse::run(worker),
            jobs::run(worker),
            purge::run(worker),
            reconciler::run(worker)
        )
    };
    stop.run_until_cancelled(all).await;
}

impl Worker {
    fn refusals(&self) -> &Refusals {
        &self.bot.delivery.refusals
    }

    /// Posts a message or, if the server's moderation blocks that, its form without names.
    async fn post_either(
        &self,
        channel: u64,
        [usual, nameless]: &[Message; 2],
        nonce: &str,
    ) -> Result<u64, Failure> {
        match self.bot.sender.post(channel, usual, nonce).await {
            Err(Failure::Blocked) => self.bot.sender.post(channel, nameless, nonce).await,
            posted => posted,
        }
    }

    /// Posts a message that has the same names as the live one with this key, and so shares its
    /// refusals. None if the `screen` has nothing to say.
    async fn post_beside(
        &self,
        key: SurfaceKey,
        channel: u64,
        nonce: &str,
        screen: impl Fn(Restraint) -> Option<Message>,
    ) -> Result<Option<Posted>, Failure> {
        let mut restraint = self.refusals().restraint(key);
        while let Some(message) = screen(restraint) {
            match self.bot.sender.post(channel, &message, nonce).await {
                Err(blocked @ Failure::Blocked) => {
                    restraint =
                        (self.refusals().plainer(key, restraint, &blocked)).ok_or(blocked)?;
                }
                sent => return sent.map(|message| Some(Posted { channel, message })),
            }
        }
        Ok(None)
    }

    /// Sleeps until `due`, a hint from `waker`, or the next poll, whichever is first.
    async fn rest(&self, since: Time, due: arena::Result<Option<Time>>, waker: &Notify) {
        let due = due.inspect_err(|error| log_failure("look for work", error));
        let poll = since + POLL;
        self.bot.clock.sleep_until(since + PACE).await;
        tokio::select! {
            () = self.bot.clock.sleep_until(due.ok().flatten().map_or(poll, |due| due.min(poll))) => {}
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

/// Keeps an error or a panic in the work for one parent from reaching any other. None if the work failed.
async fn contain<T>(parent: Parent, work: impl Future<Output = arena::Result<T>>) -> Option<T> {
    match AssertUnwindSafe(work).catch_unwind().await {
        Ok(Ok(done)) => return Some(done),
        Ok(Err(error)) if error.is_gone() => tracing::warn!(%parent, "purged during work for it"),
        Ok(Err(error)) => tracing::error!(%parent, %error, "background work failed"),
        Err(_) => tracing::error!(%parent, "background work panicked"),
    }
    None
}

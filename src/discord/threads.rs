//! Whether the bot is in a private thread. Commands work in one that it is not in, and show the
//! usual permissions, but every post there is refused.

use std::time::Duration;

use quick_cache::sync::Cache;
use reqwest::Method;
use serde::Deserialize;

use super::pacing::Key;
use super::transport::{Object, Request};
use super::{Failure, Sender};
use crate::clock::Time;

const REMEMBERED: usize = 4096;
/// A refused post corrects it sooner.
const INSIDE_FOR: Duration = Duration::from_secs(10 * 60);
const OUTSIDE_FOR: Duration = Duration::from_secs(10);
/// The answer to an interaction waits for it.
const TIMEOUT: Duration = Duration::from_millis(800);

/// For each channel, whether the bot was last found to be shut out, and when.
pub(super) struct Memberships(Cache<u64, (bool, Time)>);

impl Memberships {
    pub fn new() -> Self {
        Self(Cache::new(REMEMBERED))
    }

    pub fn note(&self, channel: u64, is_outside: bool, now: Time) {
        self.0.insert(channel, (is_outside, now));
    }
}

#[derive(Deserialize)]
struct ActiveThreads {
    /// One for each that the bot has joined, with the thread's id.
    members: Vec<Object>,
}

impl Sender {
    /// `afresh` is for a user who may just have added the bot. If Discord does not say, the last finding stands.
    pub async fn is_outside(&self, guild: u64, thread: u64, afresh: bool) -> bool {
        let now = self.clock().now();
        let known = self.memberships().0.get(&thread);
        match known {
            Some((false, at)) if now < at + INSIDE_FOR => return false,
            Some((true, at)) if now < at + OUTSIDE_FOR && !afresh => return true,
            _ => {}
        }
        let is_outside = match self.joined_threads(guild).await {
            Ok(joined) => joined.members.iter().all(|it| it.id.get() != thread),
            Err(_) => !afresh && known.is_some_and(|(was_outside, _)| was_outside),
        };
        self.memberships().note(thread, is_outside, now);
        is_outside
    }

    /// Asking for the thread itself would be refused, and refusals count toward a ban.
    async fn joined_threads(&self, guild: u64) -> Result<ActiveThreads, Failure> {
        let mut request = Request::as_bot(Method::GET, format!("/guilds/{guild}/threads/active"));
        request.timeout = Some(TIMEOUT);
        let keys = [Key::ActiveThreads(guild), Key::Global];
        self.try_once(&request, &keys).await?.parse()
    }
}

//! The record of what the bot asked for and which rules it broke.

use std::collections::{HashMap, VecDeque};
use std::fmt;

use super::route::Route;

const REQUESTS_KEPT: usize = 10_000;
const BREACHES_KEPT: usize = 1_000;

/// The kinds of mistake that a bot could have avoided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// No first response in time, or a placeholder that was never filled.
    Late,
    /// A second first response, a type that does not suit the interaction, or a followup too soon.
    Callback,
    /// A body that is malformed, empty or over a limit.
    Body,
    /// An upload that is too large, badly named or missing.
    File,
    /// No `allowed_mentions`.
    Mentions,
    /// A body that the OpenAPI file rejects.
    Spec,
    /// A `User-Agent` that is not `DiscordBot (url, version)`.
    UserAgent,
    UnknownRoute,
    GlobalLimit,
    /// The same call again before its `retry_after`.
    RetryAfter,
    /// The same call again after an error that retrying cannot cure.
    Doomed,
    Gateway,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    pub rule: Rule,
    pub detail: String,
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.rule, self.detail)
    }
}

/// One HTTP request and how it ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub route: Route,
    pub path: String,
    /// The channel that it concerned, also on an interaction's routes.
    pub channel: Option<u64>,
    /// Unix milliseconds.
    pub at: i64,
    /// 0 if it was left hanging.
    pub status: u16,
    /// Discord's error code, if it failed with one.
    pub code: Option<u32>,
    pub nonce: Option<String>,
    /// The size of its uploads together.
    pub file_bytes: usize,
}

#[derive(Default)]
pub struct Ledger {
    /// The latest ones.
    pub requests: VecDeque<Request>,
    pub counts: HashMap<Route, u64>,
    /// The first ones, which tend to explain the rest.
    pub breaches: Vec<Breach>,
}

impl Ledger {
    pub fn log(&mut self, request: Request) {
        *self.counts.entry(request.route).or_default() += 1;
        if self.requests.len() == REQUESTS_KEPT {
            self.requests.pop_front();
        }
        self.requests.push_back(request);
    }

    pub fn breach(&mut self, rule: Rule, detail: impl Into<String>) {
        if self.breaches.len() < BREACHES_KEPT {
            let detail = detail.into();
            tracing::warn!(?rule, detail, "the bot broke a rule of Discord");
            self.breaches.push(Breach { rule, detail });
        }
    }
}

//! Rate limits. Discord publishes only the global one; the others are the figures commonly seen.

use std::collections::HashMap;

use super::ids::birth;
use super::ledger::Rule;
use super::refusal::{OLD_MESSAGE_EDITS, Refusal};
use super::route::{Route, Target};

const HOUR: i64 = 60 * 60 * 1000;
const SWEEP_EVERY: i64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bucket {
    pub name: &'static str,
    pub limit: u32,
    span: i64,
}

const GLOBAL: Bucket = Bucket {
    name: "global",
    limit: 50,
    span: 1000,
};
const SENDS: Bucket = Bucket {
    name: "channel-sends",
    limit: 5,
    span: 5000,
};
const EDITS: Bucket = Bucket {
    name: "channel-edits",
    limit: 5,
    span: 5000,
};
const DELETES: Bucket = Bucket {
    name: "channel-deletes",
    limit: 5,
    span: 1000,
};
const OLD_EDITS: Bucket = Bucket {
    name: "old-edits",
    limit: 3,
    span: 6000,
};
const WEBHOOK: Bucket = Bucket {
    name: "webhook",
    limit: 5,
    span: 2000,
};

/// What the `X-RateLimit` headers report.
#[derive(Clone, Copy)]
pub struct Window {
    pub bucket: Bucket,
    pub remaining: u32,
    pub resets_at: i64,
}

#[derive(Default)]
pub struct Limiter {
    /// By bucket, and by channel or interaction.
    windows: HashMap<(Bucket, u64), Window>,
    swept_at: i64,
}

impl Limiter {
    pub fn admit(&mut self, target: Target, now: i64) -> Result<(), Refusal> {
        if now - self.swept_at > SWEEP_EVERY {
            self.windows.retain(|_, window| window.resets_at > now);
            self.swept_at = now;
        }
        if target.route.needs_bot_token() {
            self.spend((GLOBAL, 0), now).map_err(|refusal| Refusal {
                global: true,
                ..refusal.blame(Rule::GlobalLimit)
            })?;
        }
        if let Some(key) = key(target) {
            self.spend(key, now)?;
        }
        if let (Route::ChannelEdit, Some(channel), Some(message)) =
            (target.route, target.channel, target.message)
            && now - birth(message) > HOUR
        {
            self.spend((OLD_EDITS, channel), now)
                .map_err(|refusal| Refusal {
                    retry_after: refusal.retry_after,
                    ..Refusal::code(OLD_MESSAGE_EDITS)
                })?;
        }
        Ok(())
    }

    pub fn reopen_global(&mut self) {
        self.windows.remove(&(GLOBAL, 0));
    }

    pub fn window(&self, target: Target, now: i64) -> Option<Window> {
        self.windows
            .get(&key(target)?)
            .copied()
            .filter(|window| window.resets_at > now)
    }

    fn spend(&mut self, key: (Bucket, u64), now: i64) -> Result<(), Refusal> {
        let (bucket, _) = key;
        let fresh = Window {
            bucket,
            remaining: bucket.limit,
            resets_at: now + bucket.span,
        };
        let window = self.windows.entry(key).or_insert(fresh);
        if window.resets_at <= now {
            *window = fresh;
        }
        let remaining = window.remaining.checked_sub(1);
        window.remaining =
            remaining.ok_or_else(|| Refusal::rate_limited(window.resets_at - now))?;
        Ok(())
    }
}

fn key(target: Target) -> Option<(Bucket, u64)> {
    match target.route {
        Route::ChannelCreate => Some((SENDS, target.channel?)),
        Route::ChannelEdit => Some((EDITS, target.channel?)),
        Route::ChannelDelete => Some((DELETES, target.channel?)),
        Route::Followup | Route::WebhookGet | Route::WebhookEdit | Route::WebhookDelete => {
            Some((WEBHOOK, target.interaction?))
        }
        _ => None,
    }
}

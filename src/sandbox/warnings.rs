//! Remembers what each call was last told, to catch a bot that does not listen.

use std::collections::HashMap;

use super::refusal::Refusal;
use super::route::Target;

const WARNINGS_KEPT: usize = 50_000;
/// The bot's timer and our clock may disagree by this many milliseconds.
const TIMER_SLACK: i64 = 20;

/// Only a repeat of the very same call counts: another may have been in flight already.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Call {
    pub target: Target,
    /// What tells two posts to one address apart: the nonce, or the recipient of a DM.
    pub subject: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Warning {
    WaitUntil(i64),
    Hopeless(u32),
}

#[derive(Default)]
pub struct Warnings(HashMap<Call, Warning>);

impl Warnings {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn forget_hopeless(&mut self) {
        self.0
            .retain(|_, warning| matches!(warning, Warning::WaitUntil(_)));
    }

    pub fn is_too_soon(&self, call: &Call, now: i64) -> bool {
        matches!(self.0.get(call), Some(Warning::WaitUntil(end)) if now + TIMER_SLACK < *end)
    }

    /// Notes how a call ended. Returns whether it had met that same lasting error before.
    pub fn note(&mut self, call: &Call, refusal: Option<&Refusal>, now: i64) -> bool {
        let warning = refusal.and_then(|refusal| match refusal.retry_after {
            Some(wait) => Some(Warning::WaitUntil(now.saturating_add(wait))),
            None => refusal
                .is_lasting()
                .then_some(Warning::Hopeless(refusal.code)),
        });
        let Some(warning) = warning else {
            self.0.remove(call);
            return false;
        };
        if self.0.len() >= WARNINGS_KEPT {
            self.clear();
        }
        let previous = self.0.insert(call.clone(), warning);
        matches!(warning, Warning::Hopeless(_)) && previous == Some(warning)
    }
}

//! Failures of HTTP requests, on demand.

use std::time::Duration;

use super::config::millis;
use super::refusal::Refusal;
use super::route::Route;

#[derive(Clone, Debug)]
pub(super) enum Effect {
    Refuse(Refusal),
    /// An error page that is not JSON, as from a proxy.
    Html(u16),
    Hang,
    Delay(Duration),
}

/// What befalls the next matching request. Unless narrowed, any request matches.
#[derive(Clone, Debug)]
pub struct Fault {
    pub(super) effect: Effect,
    pub(super) applied: bool,
    routes: Vec<Route>,
    channel: Option<u64>,
    times: u32,
}

impl Fault {
    /// One of Discord's error codes, with its usual HTTP status. Waits are of one second.
    pub fn code(code: u32) -> Self {
        Self::new(Effect::Refuse(Refusal::code(code)))
    }

    /// An HTML error page: a 502, say, or the 429 of a ban.
    pub fn status(status: u16) -> Self {
        Self::new(Effect::Html(status))
    }

    pub fn rate_limit(retry_after: Duration) -> Self {
        Self::new(Effect::Refuse(Refusal::rate_limited(millis(retry_after))))
    }

    pub fn global_rate_limit(retry_after: Duration) -> Self {
        let refusal = Refusal::rate_limited(millis(retry_after));
        Self::new(Effect::Refuse(Refusal {
            global: true,
            ..refusal
        }))
    }

    /// No response, ever.
    pub fn hang() -> Self {
        Self::new(Effect::Hang)
    }

    /// The request succeeds, but spends this much real time on its way there.
    pub fn delay(span: Duration) -> Self {
        Self::new(Effect::Delay(span))
    }

    /// Narrows it to a route. Call it again to add another.
    pub fn on(mut self, route: Route) -> Self {
        self.routes.push(route);
        self
    }

    pub fn in_channel(mut self, channel: u64) -> Self {
        self.channel = Some(channel);
        self
    }

    pub fn times(self, times: u32) -> Self {
        Self { times, ..self }
    }

    /// The request takes effect first, and only its response suffers.
    pub fn after_applying(mut self) -> Self {
        self.applied = true;
        self
    }

    fn new(effect: Effect) -> Self {
        Self {
            effect,
            applied: false,
            routes: Vec::new(),
            channel: None,
            times: 1,
        }
    }

    fn matches(&self, route: Route, channel: Option<u64>) -> bool {
        self.times > 0
            && (self.routes.is_empty() || self.routes.contains(&route))
            && (self.channel.is_none() || self.channel == channel)
    }
}

#[derive(Default)]
pub(super) struct Faults(Vec<Fault>);

impl Faults {
    pub fn add(&mut self, fault: Fault) {
        self.0.retain(|fault| fault.times > 0);
        self.0.push(fault);
    }

    pub fn take(&mut self, route: Route, channel: Option<u64>) -> Option<Fault> {
        let fault = self
            .0
            .iter_mut()
            .find(|fault| fault.matches(route, channel))?;
        fault.times -= 1;
        Some(fault.clone())
    }

    pub fn pending(&self) -> u64 {
        self.0.iter().map(|fault| u64::from(fault.times)).sum()
    }
}

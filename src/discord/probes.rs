//! Asking whether Discord is still there, since neither an open socket nor a quiet spell tells.

use std::time::Duration;

use reqwest::Method;
use tokio::time::{Instant, sleep};

use super::pacing::Key;
use super::transport::Request;
use super::{Links, Sender};
use crate::clock::Time;

pub(super) const LOOK_EVERY: Duration = Duration::from_millis(100);

const GATEWAY_EVERY: Duration = Duration::from_secs(4);
/// This keeps a shard to 80 of the 120 events that it may send in a minute.
const GATEWAY_SPACING: Duration = Duration::from_millis(750);
const MUTE_AFTER: Duration = Duration::from_secs(5);

const API_EVERY: Duration = Duration::from_secs(6);
const API_SPACING: Duration = Duration::from_secs(1);
const API_TIMEOUT: Duration = Duration::from_secs(3);
/// One lost request is no outage.
const MISSES: u32 = 2;

/// Decides when one shard sends an extra heartbeat, and whether its gateway has gone mute.
pub(super) struct GatewayProbe<'a> {
    links: &'a Links,
    shard: u32,
    heard: Time,
    sent: Instant,
    /// When the heartbeat that is still unanswered was sent.
    asked: Option<Time>,
    /// Counted in looks, so that a frozen process does not blame the gateway.
    waited: Duration,
}

impl<'a> GatewayProbe<'a> {
    pub fn new(links: &'a Links, shard: u32) -> Self {
        GatewayProbe {
            links,
            shard,
            heard: Time::default(),
            sent: Instant::now(),
            asked: None,
            waited: Duration::ZERO,
        }
    }

    pub fn answered(&mut self) {
        self.heard = self.asked.take().unwrap_or(self.links.clock().now());
        self.waited = Duration::ZERO;
        self.links.gateway_answered(self.shard, self.heard);
    }

    /// For each look at a connected shard. It calls `ask` if that is due, and is false while the gateway is mute.
    pub fn look(&mut self, ask: impl FnOnce()) -> bool {
        if self.asked.is_some() {
            self.waited += LOOK_EVERY;
        }
        if self.waited == MUTE_AFTER {
            tracing::warn!(
                shard = self.shard,
                "the gateway is mute, so the clocks stand still"
            );
        }
        let is_pressing = self.asked.is_none() && self.heard < self.links.wanted();
        let pause = match is_pressing {
            true => GATEWAY_SPACING,
            false => GATEWAY_EVERY,
        };
        if self.sent.elapsed() >= pause {
            (self.asked, self.sent) = (Some(self.links.clock().now()), Instant::now());
            ask();
        }
        self.waited < MUTE_AFTER
    }
}

impl Sender {
    /// Keeps `links` true to the HTTP API, which is asked only when nothing else has got through.
    pub async fn watch_api(&self, links: &Links) {
        let (mut answered, mut noticed) = (self.last_answer(), Instant::now());
        let (mut misses, mut not_before) = (0, Instant::now());
        loop {
            let is_due = answered < links.wanted() || noticed.elapsed() >= API_EVERY;
            if is_due && not_before <= Instant::now() {
                let mut request = Request::as_bot(Method::GET, "/users/@me");
                request.timeout = Some(API_TIMEOUT);
                self.try_once(&request, &[Key::Probe, Key::Global])
                    .await
                    .ok();
                (misses, not_before) = (misses + 1, Instant::now() + API_SPACING);
            }
            if self.last_answer() != answered {
                if misses > MISSES {
                    tracing::info!("Discord's API answers again");
                }
                (answered, noticed) = (self.last_answer(), Instant::now());
                (misses, not_before) = (0, noticed);
            }
            if misses >= MISSES && !links.is_api_down() {
                tracing::warn!("Discord's API is not answering, so the clocks stand still");
            }
            links.set_api(misses >= MISSES, answered);
            sleep(LOOK_EVERY).await;
        }
    }
}

//! Keeps this process's shards connected.
//!
//! serenity runs each session, resuming included. Starting the next one is done here, because
//! its own queue retries every five seconds for ever, which can use up the day's sessions and
//! so get the token reset.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serenity::all::{ApplicationId, ClientBuilder, Framework, GatewayIntents, HttpBuilder};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::session::{Ending, SessionWiring};
use super::startup::gateway_advice;
use super::transport::Transport;
use super::{Endpoint, Host, Identity, Links, StartError};
use crate::metrics::Metrics;

/// Discord's least time between two new sessions.
const SESSION_SPACING: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_secs(1);
/// At this pace one shard starts fewer than the 1,000 sessions that a day allows.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// A session that lasts this long forgives earlier failures.
const STABLE: Duration = Duration::from_secs(120);
const REJECTIONS_BEFORE_ADVICE: u32 = 3;

/// Hands events to `framework` until `stop` is cancelled or Discord refuses the bot for good.
pub async fn run_gateway(
    endpoint: &Endpoint,
    identity: &Identity,
    framework: impl Framework + 'static,
    host: impl Host,
    links: Links,
    stop: CancellationToken,
) -> Result<(), StartError> {
    let shards = identity.shard_ids.clone();
    shards.clone().for_each(|shard| links.set(shard, false));
    let wiring = wire(endpoint, identity, framework, Arc::new(host), links);
    let Some(wiring) = stop.run_until_cancelled(wiring).await else {
        return Ok(());
    };
    let gateway = Gateway {
        wiring: wiring?,
        transport: Transport::new(endpoint, Metrics::default()),
        concurrency: identity.concurrency,
        next_session: Mutex::new(Instant::now()),
        stop: stop.child_token(),
    };
    let outcomes = join_all(shards.map(|shard| gateway.run_shard(shard))).await;
    outcomes.into_iter().collect()
}

async fn wire(
    endpoint: &Endpoint,
    identity: &Identity,
    mut framework: impl Framework + 'static,
    host: Arc<dyn Host>,
    links: Links,
) -> Result<SessionWiring, StartError> {
    // With its limiter on, serenity ignores the proxy and goes to Discord.
    let http = HttpBuilder::new(endpoint.token.expose())
        .client(endpoint.http_client())
        .proxy(endpoint.origin())
        .ratelimiter_disabled(true)
        .application_id(ApplicationId::new(identity.application))
        .build();
    let client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .await
        .map_err(|error| StartError::Gateway(error.to_string()))?;
    // The builder falls back to Discord's address if its own look-up fails.
    client.ws_url.lock().await.clone_from(&identity.gateway_url);
    framework.init(&client).await;
    Ok(SessionWiring {
        client,
        framework: Arc::new(framework),
        host,
        url: identity.gateway_url.clone(),
        shard_count: identity.shard_count,
        links,
    })
}

struct Gateway {
    wiring: SessionWiring,
    transport: Transport,
    concurrency: u32,
    next_session: Mutex<Instant>,
    stop: CancellationToken,
}

impl Gateway {
    async fn run_shard(&self, shard: u32) -> Result<(), StartError> {
        // What is fatal to one shard is fatal to all.
        let _stop_the_others = self.stop.drop_guard_ref();
        let mut record = RecentSessions::default();
        loop {
            let turn = self.wait_for_turn(shard, &record);
            let Some(turn) = self.stop.run_until_cancelled(turn).await else {
                return Ok(());
            };
            turn?;
            let started = Instant::now();
            let ending = self.wiring.run_session(shard, &self.stop).await?;
            if self.stop.is_cancelled() {
                return Ok(());
            }
            record.note(ending, started.elapsed());
            if record.unreadable >= REJECTIONS_BEFORE_ADVICE {
                return Err(StartError::UnreadableReady);
            }
            let seconds = record.pause().as_secs();
            tracing::warn!(shard, ?ending, "no gateway; trying again in {seconds} s");
        }
    }

    async fn wait_for_turn(&self, shard: u32, record: &RecentSessions) -> Result<(), StartError> {
        if record.failures > 0 {
            // The jitter keeps processes that fell together from returning together.
            sleep(record.pause().mul_f64(rand::random_range(1.0..1.25))).await;
            self.check_welcome(record).await?;
        }
        let mut next_session = self.next_session.lock().await;
        sleep_until(*next_session).await;
        (self.wiring.host.wait_to_identify(shard % self.concurrency)).await;
        *next_session = Instant::now() + SESSION_SPACING;
        Ok(())
    }

    /// serenity hides the close code that asks for more shards, so it is inferred here.
    async fn check_welcome(&self, record: &RecentSessions) -> Result<(), StartError> {
        let advice = match gateway_advice(&self.transport).await {
            Ok(advice) => advice,
            Err(StartError::BadToken) => return Err(StartError::BadToken),
            // The gateway can be up while the rest of Discord is not.
            Err(_) => return Ok(()),
        };
        let advised = advice.shards;
        // Discord advises more shards long before it insists on them.
        let outgrown = advised >= 2 * self.wiring.shard_count;
        if outgrown && record.rejections >= REJECTIONS_BEFORE_ADVICE {
            return Err(StartError::TooFewShards { advised });
        }
        advice.wait_for_budget(1).await;
        Ok(())
    }
}

/// How a shard's latest sessions went.
#[derive(Default)]
struct RecentSessions {
    failures: u32,
    rejections: u32,
    /// Those since the last that became ready.
    unreadable: u32,
}

impl RecentSessions {
    fn note(&mut self, ending: Ending, lasted: Duration) {
        let was_stable = ending == Ending::Dropped && lasted >= STABLE;
        self.failures = if was_stable { 1 } else { self.failures + 1 };
        self.rejections = match ending {
            Ending::Rejected => self.rejections + 1,
            Ending::Dropped | Ending::Unreachable | Ending::Unreadable => 0,
        };
        self.unreadable = match ending {
            Ending::Dropped => 0,
            _ => self.unreadable + u32::from(ending == Ending::Unreadable),
        };
    }

    fn pause(&self) -> Duration {
        let factor = 2_u32.saturating_pow(self.failures.saturating_sub(1));
        FIRST_PAUSE.saturating_mul(factor).min(LONGEST_PAUSE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_double_up_to_a_cap_until_a_session_lasts() {
        let mut record = RecentSessions::default();
        let mut pause_after = |lasted| {
            record.note(Ending::Dropped, lasted);
            record.pause().as_secs()
        };
        let pauses: Vec<u64> = (0..100).map(|_| pause_after(Duration::ZERO)).collect();
        assert_eq!(pauses[..9], [1, 2, 4, 8, 16, 32, 64, 120, 120]);
        assert_eq!(pauses[99], 120);
        assert_eq!(pause_after(STABLE), 1);
    }
}

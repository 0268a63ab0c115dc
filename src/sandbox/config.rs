//! How a sandbox is set up.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The default is as strict as Discord, on a free port, by the wall clock.
#[derive(Clone)]
pub struct Config {
    /// The loopback port; 0 takes a free one.
    pub port: u16,
    /// Unix time in milliseconds, for ids, token expiry, message age and rate limits.
    pub now: Arc<dyn Fn() -> i64 + Send + Sync>,
    /// How long the bot has for a first response. It is real time, so that skipping the clock
    /// cannot make a click in flight late.
    pub answer_within: Duration,
    /// The real time after which a script stops waiting for anything else.
    pub patience: Duration,
    pub rate_limits: bool,
    /// Whether a `User-Agent` must name an address, which that of version 0.1.0 does not.
    pub checks_user_agent: bool,
    /// Discord's OpenAPI file, to check each request against.
    pub openapi: Option<PathBuf>,
    /// The shard count that `GET /gateway/bot` advises.
    pub shards: u32,
    pub heartbeat: Duration,
    /// The least time between two Identifies of one bucket. Discord's is 5 s; the default is
    /// none, so that a restart need not wait.
    pub identify_gap: Duration,
    /// How many buckets the shards fall into. All but the largest bots have one.
    pub max_concurrency: u64,
    /// The bytes a second at which a first response's files are reckoned to arrive; none for at once.
    pub upload_rate: Option<u64>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            port: 0,
            now: Arc::new(wall_clock),
            answer_within: Duration::from_secs(3),
            patience: Duration::from_secs(60),
            rate_limits: true,
            checks_user_agent: true,
            openapi: std::env::var_os("DISCORD_OPENAPI")
                .filter(|path| !path.is_empty())
                .map(PathBuf::from),
            shards: 1,
            heartbeat: Duration::from_millis(41_250),
            identify_gap: Duration::ZERO,
            max_concurrency: 16,
            upload_rate: None,
        }
    }
}

impl Config {
    /// For tests: the given clock, and time to answer even on a busy machine.
    pub fn relaxed(now: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self {
            now: Arc::new(now),
            answer_within: Duration::from_secs(30),
            ..Self::default()
        }
    }
}

pub fn millis(span: Duration) -> i64 {
    i64::try_from(span.as_millis()).unwrap_or(i64::MAX)
}

fn wall_clock() -> i64 {
    millis(
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default(),
    )
}

//! One shard's session on the gateway, from connecting until it cannot be resumed.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Client, ConnectionStage, Context, EventHandler, Framework, GatewayError, GatewayIntents, Shard,
    ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerInfo, ShardRunnerOptions, ShardStageUpdateEvent,
};
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use super::events::{Host, Listener};
use super::probes::{self, GatewayProbe};
use super::runner::Runner;
use super::{Links, StartError};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_millis(500);
/// A gateway that has been mute for this long is given up for a new session.
const SILENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The socket never opened.
    Unreachable,
    /// The socket opened, but the session never became ready.
    Rejected,
    /// Discord accepted the session, in words that cannot be read.
    Unreadable,
    Dropped,
}

/// What all sessions share.
pub(super) struct SessionWiring {
    pub client: Client,
    pub framework: Arc<dyn Framework>,
    pub host: Arc<dyn Host>,
    pub url: String,
    pub shard_count: u32,
    pub links: Links,
}

impl SessionWiring {
    /// An error is a refusal that another session would only meet again.
    pub async fn run_session(
        &self,
        id: u32,
        stop: &CancellationToken,
    ) -> Result<Ending, StartError> {
        let url = Arc::new(Mutex::new(self.url.clone()));
        let Some(shard) = stop
            .run_until_cancelled(self.connect(id, &url))
            .await
            .flatten()
        else {
            return Ok(Ending::Unreachable);
        };
        let listener = Arc::new(Listener {
            host: Arc::clone(&self.host),
            url: Arc::clone(&url),
            ready_was_unreadable: CancellationToken::new(),
        });
        let mut watch = Watchdog {
            id: ShardId(id),
            manager: self.idle_manager()?,
            nudge: Arc::default(),
            url,
            links: &self.links,
            was_ready: false,
        };
        let runner = self.runner(shard, &watch, Arc::clone(&listener));
        watch.enrol(&runner).await;
        let runner = Runner::spawn(runner);
        tokio::select! {
            fatal = runner.ended() => if let Some(error) = fatal {
                return Err(advise(&error));
            },
            () = watch.until_silent(&runner) => tracing::warn!(shard = id, "the gateway is silent"),
            () = listener.ready_was_unreadable.cancelled() => return Ok(Ending::Unreadable),
            () = stop.cancelled() => if watch.was_ready {
                self.links.set(id, false);
                runner.close(watch.id);
                let _ = timeout(CLOSE_TIMEOUT, runner.ended()).await;
            },
        }
        Ok(if watch.was_ready {
            Ending::Dropped
        } else {
            Ending::Rejected
        })
    }

    async fn connect(&self, id: u32, url: &Arc<Mutex<String>>) -> Option<Shard> {
        let info = ShardInfo {
            id: ShardId(id),
            total: self.shard_count,
        };
        // Interactions belong to no intent, and they are all that the bot listens to.
        let (token, intents) = (self.client.http.token(), GatewayIntents::empty());
        let shard = Shard::new(Arc::clone(url), token, info, intents, None);
        let shard = timeout(CONNECT_TIMEOUT, shard).await.ok()?;
        shard
            .inspect_err(|error| tracing::warn!(shard = id, "cannot reach the gateway: {error}"))
            .ok()
    }

    fn runner(&self, shard: Shard, watch: &Watchdog<'_>, listener: Arc<Listener>) -> ShardRunner {
        ShardRunner::new(ShardRunnerOptions {
            data: Arc::clone(&self.client.data),
            event_handlers: vec![watch.nudge.clone()],
            raw_event_handlers: vec![listener],
            framework: Some(Arc::clone(&self.framework)),
            manager: Arc::clone(&watch.manager),
            shard,
            http: Arc::clone(&self.client.http),
        })
    }

    /// A manager that takes a runner's reports but never restarts it. The task that would is
    /// spawned on a runtime that never runs.
    fn idle_manager(&self) -> Result<Arc<ShardManager>, StartError> {
        let nowhere = tokio::runtime::Builder::new_current_thread()
            .build()
            .map_err(|error| StartError::Gateway(error.to_string()))?;
        let entered = nowhere.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: self.shard_count,
            ws_url: Arc::default(),
            http: Arc::clone(&self.client.http),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        drop(entered);
        nowhere.shutdown_background();
        Ok(manager)
    }
}

fn advise(error: &serenity::Error) -> StartError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => StartError::BadToken,
        other => StartError::Gateway(other.to_string()),
    }
}

/// Follows a runner's reports, and keeps its link true to them.
struct Watchdog<'a> {
    id: ShardId,
    manager: Arc<ShardManager>,
    nudge: Arc<Nudge>,
    url: Arc<Mutex<String>>,
    links: &'a Links,
    was_ready: bool,
}

impl Watchdog<'_> {
    async fn enrol(&self, runner: &ShardRunner) {
        let info = ShardRunnerInfo {
            latency: None,
            runner_tx: ShardMessenger::new(runner),
            stage: ConnectionStage::Handshake,
        };
        self.manager.runners.lock().await.insert(self.id, info);
        // A runner that gives up would wait five seconds to hear this.
        self.manager.shutdown_finished(self.id);
    }

    /// Each answered heartbeat reports a new latency, so a report that stays the same is silence.
    async fn until_silent(&mut self, runner: &Runner) {
        let (mut last, mut heard) = (None, Instant::now());
        let mut probe = GatewayProbe::new(self.links, self.id.0);
        while heard.elapsed() < SILENCE {
            runner.end_if_stuck();
            let runners = self.manager.runners.lock().await;
            let report = runners.get(&self.id).map(|info| (info.stage, info.latency));
            drop(runners);
            if report != last {
                (last, heard) = (report, Instant::now());
                probe.answered();
            }
            let up = matches!(report, Some((ConnectionStage::Connected, _)));
            if up && !self.was_ready {
                tracing::info!(shard = self.id.0, "connected to the gateway");
                self.was_ready = true;
            }
            let answers = up && probe.look(|| runner.send_heartbeat());
            self.links.set(self.id.0, answers);
            let pause = if up { probes::LOOK_EVERY } else { LOOK_EVERY };
            // serenity resumes with no pause, but needs this lock to: one attempt for each look.
            let _turnstile = self.url.lock().await;
            let _ = timeout(pause, self.nudge.0.notified()).await;
        }
    }
}

impl Drop for Watchdog<'_> {
    fn drop(&mut self) {
        self.links.set(self.id.0, false);
    }
}

/// Wakes the watchdog early. These events arrive in no order, so their content is not trusted.
#[derive(Default)]
struct Nudge(Notify);

#[serenity::async_trait]
impl EventHandler for Nudge {
    async fn shard_stage_update(&self, _: Context, _: ShardStageUpdateEvent) {
        self.0.notify_one();
    }
}

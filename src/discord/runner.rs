//! serenity's shard runner, on a thread of its own.
//!
//! After some close frames (4003, 4010, 4011, or one with no code) the runner keeps reading its
//! dead socket in a loop that never yields, until the next heartbeat is due. On an async thread
//! that could freeze the whole bot for 41 s. Here it freezes nothing, and can be broken out of.

use std::future::poll_fn;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serenity::all::{OnlineStatus, ShardId, ShardMessenger, ShardRunner, ShardRunnerMessage};
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

/// A healthy runner yields within microseconds.
const STUCK_AFTER: Duration = Duration::from_secs(1);
const NORMAL_CLOSURE: u16 = 1000;

/// Dropping it stops the runner and drops the socket.
pub(super) struct Runner {
    messenger: ShardMessenger,
    busy_since: Arc<Mutex<Option<Instant>>>,
    fatal: watch::Receiver<Option<Arc<serenity::Error>>>,
    abandon: CancellationToken,
}

impl Runner {
    pub fn spawn(mut runner: ShardRunner) -> Self {
        let (report, fatal) = watch::channel(None);
        let this = Self {
            messenger: ShardMessenger::new(&runner),
            busy_since: Arc::default(),
            fatal,
            abandon: CancellationToken::new(),
        };
        let (busy_since, abandon) = (Arc::clone(&this.busy_since), this.abandon.clone());
        tokio::task::spawn_blocking(move || {
            let mut run = Box::pin(runner.run());
            let timed = poll_fn(|context| {
                *busy_since.lock() = Some(Instant::now());
                let progress = run.as_mut().poll(context);
                *busy_since.lock() = None;
                progress
            });
            Handle::current().block_on(async {
                tokio::select! {
                    biased;
                    () = abandon.cancelled() => {}
                    outcome = timed => drop(report.send(outcome.err().map(Arc::new))),
                }
            });
        });
        this
    }

    /// Waits for the runner to end, and returns its error if Discord refused it for good.
    pub async fn ended(&self) -> Option<Arc<serenity::Error>> {
        let mut fatal = self.fatal.clone();
        fatal.wait_for(Option::is_some).await.ok()?.clone()
    }

    pub fn end_if_stuck(&self) {
        let busy_since = *self.busy_since.lock();
        if busy_since.is_some_and(|since| since.elapsed() >= STUCK_AFTER) {
            self.end_if_dead();
        }
    }

    /// Its answer shows as a new latency. serenity keeps the sequence number to itself, and
    /// Discord takes a heartbeat without one.
    pub fn send_heartbeat(&self) {
        let heartbeat = r#"{"op":1,"d":null}"#;
        self.messenger.websocket_message(heartbeat.into());
    }

    /// Asks it to say goodbye, so that Discord shows the bot as offline at once.
    pub fn close(&self, shard: ShardId) {
        // On a dead socket it would wait for Discord's goodbye in the same way, for ever.
        self.end_if_dead();
        let goodbye = ShardRunnerMessage::Shutdown(shard, NORMAL_CLOSURE);
        self.messenger.send_to_shard(goodbye);
    }

    /// Restating the status is harmless on a live socket, and a failed send ends the runner.
    fn end_if_dead(&self) {
        self.messenger.set_status(OnlineStatus::Online);
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.abandon.cancel();
        self.end_if_dead();
    }
}

//! A bot that does nothing by itself, so that each test can answer as it likes.

use std::time::Duration;

use bytes::Bytes;
use serenity::all::{Context, CreateCommand, Framework, FullEvent, Interaction};
use three_towers::internal::clock::Clock;
use three_towers::internal::discord::{
    Endpoint, Identity, Links, Reply, Secret, Sender, ShardRange, StartError, Waiting, identify,
    register, run_gateway,
};
use three_towers::internal::message::{Button, File, Message};
use three_towers::internal::metrics::Metrics;
use three_towers::internal::sandbox::{self, Answer, Config, Route, Sandbox, User};
use tokio::sync::{Mutex, mpsc};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::harness::log;

pub struct Rig {
    pub sandbox: Sandbox,
    pub clock: Clock,
    pub metrics: Metrics,
    pub sender: Sender,
    pub user: User,
    pub channel: u64,
    pub links: Links,
    pub stop: CancellationToken,
    pub gateway: AbortOnDropHandle<Result<(), StartError>>,
    interactions: Mutex<mpsc::UnboundedReceiver<Interaction>>,
}

pub fn endpoint(sandbox: &Sandbox, shards: Option<ShardRange>) -> Endpoint {
    Endpoint {
        token: Secret::new(sandbox.token()),
        api_url: Some(sandbox.api_url()),
        shards,
    }
}

pub async fn sandbox(clock: &Clock) -> Sandbox {
    log::collect();
    let clock = clock.clone();
    let config = Config::relaxed(move || clock.now().0);
    Sandbox::start(config).await.unwrap()
}

pub async fn introduce(endpoint: &Endpoint) -> Identity {
    let identity = identify(endpoint).await.unwrap();
    let commands = vec![CreateCommand::new("try").description("A command for tests")];
    register(endpoint, &identity, commands).await.unwrap();
    identity
}

impl Rig {
    pub async fn start() -> Self {
        let clock = Clock::default();
        Self::join(sandbox(&clock).await, clock, None).await
    }

    pub async fn join(sandbox: Sandbox, clock: Clock, shards: Option<ShardRange>) -> Self {
        let endpoint = endpoint(&sandbox, shards);
        let identity = introduce(&endpoint).await;
        let metrics = Metrics::default();
        let sender = Sender::new(&endpoint, &identity, clock.clone(), metrics.clone());
        let (forward, interactions) = mpsc::unbounded_channel();
        let (links, stop) = (Links::default(), CancellationToken::new());
        let gateway = tokio::spawn({
            let (links, stop) = (links.clone(), stop.clone());
            async move { run_gateway(&endpoint, &identity, Forward(forward), (), links, stop).await }
        });
        soon(links.wait_until_up()).await;
        // The requests of starting up are not the sender's, so it does not count them.
        clock.skip(Duration::from_secs(1));
        Self {
            user: sandbox.add_user("Player"),
            channel: sandbox.channel().id(),
            gateway: AbortOnDropHandle::new(gateway),
            interactions: Mutex::new(interactions),
            sandbox,
            clock,
            metrics,
            sender,
            links,
            stop,
        }
    }

    /// Runs the command, and returns what the user saw beside what `answer` returned.
    pub async fn command<T>(&self, answer: impl AsyncFnOnce(Reply) -> T) -> (Answer, T) {
        let bot = async { answer(self.next_reply(Waiting::Privately).await).await };
        let (seen, result) = tokio::join!(self.user.command("try", &[]), bot);
        (seen.unwrap(), result)
    }

    /// Like `command`, for a click on a new board.
    pub async fn click<T>(&self, answer: impl AsyncFnOnce(Reply) -> T) -> (Answer, T) {
        let board = self.post_board().await;
        let bot = async { answer(self.next_reply(Waiting::Silently).await).await };
        let (seen, result) = tokio::join!(self.user.press(&board, "Go"), bot);
        (seen.unwrap(), result)
    }

    pub async fn post_board(&self) -> sandbox::Message {
        let nonce = format!("board {}", self.sandbox.count(Route::ChannelCreate));
        let message = board("first");
        let id = self
            .sender
            .post(self.channel, &message, &nonce)
            .await
            .unwrap();
        self.user.find(|message| message.id == id).unwrap()
    }

    pub async fn next_reply(&self, waiting: Waiting) -> Reply {
        let next = soon(self.interactions.lock().await.recv()).await.unwrap();
        Reply::new(&self.sender, next.id().get(), next.token(), waiting)
    }

    /// Waits until the route has had that many requests.
    pub async fn heard(&self, route: Route, count: u64) {
        let enough = || self.sandbox.count(route) >= count;
        self.sandbox.wait_until(enough).await.unwrap();
    }

    pub fn assert_never_limited(&self) {
        let requests = self.sandbox.requests();
        assert!(
            requests.iter().all(|request| request.status != 429),
            "{requests:#?}"
        );
    }
}

/// Every test also proves that Discord's rules were kept, and that no unexpected error was logged.
impl Drop for Rig {
    fn drop(&mut self) {
        log::assert_clean();
        if !std::thread::panicking() {
            self.sandbox.assert_no_breaches();
        }
    }
}

/// Turns a hang into a failure.
pub async fn soon<T>(work: impl Future<Output = T>) -> T {
    let outcome = tokio::time::timeout(Duration::from_secs(60), work).await;
    outcome.expect("nothing happened for a minute")
}

pub fn picture(name: &str) -> File {
    File::new(name, format!("A picture called {name}"), || {
        Bytes::from_static(b"\x89PNG\r\n\x1a\n")
    })
}

pub fn board(content: &str) -> Message {
    Message::text(content)
        .file(picture(&format!("{content}.png")))
        .buttons([Button::new("go", "Go")])
}

struct Forward(mpsc::UnboundedSender<Interaction>);

#[serenity::async_trait]
impl Framework for Forward {
    async fn dispatch(&self, _: Context, event: FullEvent) {
        if let FullEvent::InteractionCreate { interaction } = event {
            let _ = self.0.send(interaction);
        }
    }
}

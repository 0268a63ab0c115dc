//! Everything that a sandbox knows, behind one lock.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use data_encoding::BASE64_NOPAD;
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::check::Spec;
use super::config::Config;
use super::fault::Faults;
use super::gateway::Gateway;
use super::history::History;
use super::ids::DISCORD_EPOCH;
use super::interaction::Interactions;
use super::ledger::Ledger;
use super::limits::Limiter;
use super::snapshot::{Emoji, Message, Modal};
use super::warnings::Warnings;
use super::world::{BOT, World};

pub struct Shared {
    pub config: Config,
    pub port: u16,
    pub spec: Option<Arc<Spec>>,
    pub stop: CancellationToken,
    pub changed: watch::Sender<u64>,
    state: Mutex<State>,
}

impl Shared {
    pub fn new(config: Config, port: u16, spec: Option<Arc<Spec>>) -> Self {
        Self {
            state: Mutex::new(State::new(config.clone(), port)),
            config,
            port,
            spec,
            stop: CancellationToken::new(),
            changed: watch::Sender::new(0),
        }
    }

    pub fn read(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// Makes a change at one instant of the clock, then wakes whoever waits for one.
    pub fn write<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        state.now = (self.config.now)();
        let result = change(&mut state);
        drop(state);
        self.changed.send_modify(|version| *version += 1);
        result
    }
}

/// The users and server channels that the page shows.
#[derive(Default)]
pub struct PageState {
    pub users: Vec<u64>,
    pub channels: Vec<u64>,
    /// The modal that each user was last shown.
    pub modals: HashMap<u64, Modal>,
}

pub struct State {
    pub config: Config,
    /// Host and port.
    pub address: String,
    pub token: String,
    pub now: i64,
    pub world: World,
    pub history: History,
    /// The registered commands, in Discord's format.
    pub commands: Vec<Value>,
    pub interactions_endpoint: Option<String>,
    pub emoji: Vec<Emoji>,
    pub deleted_emoji: Vec<u64>,
    pub interactions: Interactions,
    pub gateway: Gateway,
    pub limiter: Limiter,
    /// The latest nonces, each with the message that it made.
    pub nonces: VecDeque<(String, u64)>,
    pub warnings: Warnings,
    pub faults: Faults,
    pub ledger: Ledger,
    pub page: PageState,
    last_id: u64,
}

impl State {
    fn new(config: Config, port: u16) -> Self {
        Self {
            now: (config.now)(),
            config,
            address: format!("127.0.0.1:{port}"),
            token: new_token(),
            world: World::new(),
            history: History::default(),
            commands: Vec::new(),
            interactions_endpoint: None,
            emoji: Vec::new(),
            deleted_emoji: Vec::new(),
            interactions: Interactions::default(),
            gateway: Gateway::default(),
            limiter: Limiter::default(),
            nonces: VecDeque::new(),
            warnings: Warnings::default(),
            faults: Faults::default(),
            ledger: Ledger::default(),
            page: PageState::default(),
            last_id: 0,
        }
    }

    /// A new id that carries the present time.
    pub fn snowflake(&mut self) -> u64 {
        let since_epoch = (self.now - DISCORD_EPOCH).max(0).unsigned_abs();
        self.last_id = (since_epoch << 22).max(self.last_id + 1);
        self.last_id
    }

    pub fn store(&mut self, message: Message) -> Arc<Message> {
        let message = Arc::new(message);
        self.history.put(message.clone());
        self.wake(message.channel);
        message
    }

    pub fn erase(&mut self, message: u64) {
        if let Some(message) = self.history.remove(message) {
            self.wake(message.channel);
        }
    }

    fn wake(&self, channel: u64) {
        if let Some(room) = self.world.rooms.get(&channel) {
            room.changed.send_replace(());
        }
    }
}

/// Shaped like a real bot token, and good for nothing outside this sandbox.
pub fn new_token() -> String {
    let id = BASE64_NOPAD.encode(BOT.to_string().as_bytes());
    format!("{id}.sandbox.{:032x}", rand::random::<u128>())
}

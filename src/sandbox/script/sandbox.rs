//! The sandbox as a whole: its address, its faults and its record.

use std::sync::Arc;

use serde_json::Value;
use tokio_util::sync::DropGuard;

use super::answer::latest_breaches;
use super::{Channel, Error, Guild, User, watch_for};
use crate::sandbox::config::Config;
use crate::sandbox::fault::{Fault, Faults};
use crate::sandbox::gateway::{Disconnect, EventFault};
use crate::sandbox::ledger::{Breach, Request};
use crate::sandbox::route::Route;
use crate::sandbox::server;
use crate::sandbox::snapshot::Message;
use crate::sandbox::state::{Shared, new_token};
use crate::sandbox::world::{BOT, Permissions, Profile};

/// A running stand-in with one server and one channel to begin with. It stops when its last
/// clone is dropped.
#[derive(Clone)]
pub struct Sandbox {
    pub(super) shared: Arc<Shared>,
    guild: Guild,
    channel: Channel,
    _stop: Arc<DropGuard>,
}

impl Sandbox {
    pub async fn start(config: Config) -> std::io::Result<Self> {
        let shared = server::start(config).await?;
        let guild = add_guild(&shared);
        Ok(Self {
            channel: guild.add_channel("battles"),
            guild,
            _stop: Arc::new(shared.stop.clone().drop_guard()),
            shared,
        })
    }

    /// The origin that replaces `https://discord.com`.
    pub fn api_url(&self) -> String {
        format!("http://{}", self.shared.read().address)
    }

    /// The only bot token that it accepts.
    pub fn token(&self) -> String {
        self.shared.read().token.clone()
    }

    /// Seats two players and a spectator at the web page, and returns its address.
    pub fn open_page(&self) -> String {
        let players = ["Player One", "Player Two"].map(|name| Profile::new(name).manager());
        let cast = players.into_iter().chain([Profile::new("Spectator")]);
        let users = cast.map(|profile| self.add_user(profile).id).collect();
        let channels = vec![self.channel.id, self.guild.add_channel("spectators").id];
        self.guild.add_role("Champion", Permissions::NONE);
        (self.guild).grant_bot(Permissions::CREATE_PUBLIC_THREADS | Permissions::MANAGE_ROLES);
        self.shared
            .write(|state| (state.page.users, state.page.channels) = (users, channels));
        self.api_url()
    }

    /// The first server.
    pub fn guild(&self) -> &Guild {
        &self.guild
    }

    /// The first server's first channel.
    pub fn channel(&self) -> &Channel {
        &self.channel
    }

    /// Servers fall on shards in turn: the first on shard 0, the next on shard 1, and so on.
    pub fn add_guild(&self) -> Guild {
        add_guild(&self.shared)
    }

    /// A new user, looking at the first channel.
    pub fn add_user(&self, profile: impl Into<Profile>) -> User {
        self.channel.add_user(profile)
    }

    /// The bot's own account, whose id is also the application's.
    pub fn bot(&self) -> User {
        User {
            id: BOT,
            channel: self.channel.clone(),
        }
    }

    /// The registered commands, in Discord's format.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.read().commands.clone()
    }

    /// The message as it is now, unless it has been deleted.
    pub fn current(&self, message: &Message) -> Option<Message> {
        self.shared
            .read()
            .history
            .get(message.id)
            .map(|message| Message::clone(message))
    }

    /// Waits until every shard is connected and commands are registered.
    pub async fn wait_until_ready(&self) -> Result<(), Error> {
        self.wait("the bot to be ready", || {
            let state = self.shared.read();
            state.gateway.is_fully_connected() && !state.commands.is_empty()
        })
        .await
    }

    /// Waits until no shard is connected.
    pub async fn wait_until_offline(&self) -> Result<(), Error> {
        self.wait("the bot to leave", || self.connected_shards().is_empty())
            .await
    }

    /// A new process cannot know what the last one sent or was told, and is not blamed for either.
    /// A channel's limits carry over, as meeting those is no breach.
    pub fn expect_new_process(&self) {
        self.shared.write(|state| {
            state.limiter.reopen_global();
            state.warnings.clear();
        });
    }

    /// Waits until the condition holds. It is tried after everything that the sandbox hears.
    pub async fn wait_until(&self, holds: impl FnMut() -> bool) -> Result<(), Error> {
        self.wait("a condition", holds).await
    }

    /// The shard of each connection, in order.
    pub fn connected_shards(&self) -> Vec<u64> {
        self.shared.read().gateway.connected_shards()
    }

    pub fn identifies(&self) -> u64 {
        self.shared.read().gateway.identifies
    }

    pub fn resumes(&self) -> u64 {
        self.shared.read().gateway.resumes
    }

    /// The latest requests, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.shared.read().ledger.requests.iter().cloned().collect()
    }

    /// How many requests the route has ever had.
    pub fn count(&self, route: Route) -> u64 {
        self.shared
            .read()
            .ledger
            .counts
            .get(&route)
            .copied()
            .unwrap_or(0)
    }

    pub fn breaches(&self) -> Vec<Breach> {
        self.shared.read().ledger.breaches.clone()
    }

    /// Returns the breaches and forgets them.
    pub fn take_breaches(&self) -> Vec<Breach> {
        self.shared
            .write(|state| std::mem::take(&mut state.ledger.breaches))
    }

    #[track_caller]
    pub fn assert_no_breaches(&self) {
        let breaches = self.breaches();
        assert!(
            breaches.is_empty(),
            "the bot broke Discord's rules: {breaches:#?}"
        );
    }

    pub fn inject(&self, fault: Fault) {
        self.shared.write(|state| state.faults.add(fault));
    }

    /// How many more requests the injected faults are still to hit.
    pub fn pending_faults(&self) -> u64 {
        self.shared.read().faults.pending()
    }

    pub fn clear_faults(&self) {
        self.shared.write(|state| {
            state.faults = Faults::default();
            state.gateway.faults.clear();
        });
    }

    /// Queues a fault for the next interaction that has none.
    pub fn disturb_event(&self, fault: EventFault) {
        self.shared
            .write(|state| state.gateway.faults.push_back(fault));
    }

    /// Ends every gateway connection.
    pub fn disconnect(&self, how: Disconnect) {
        self.shared.write(|state| state.gateway.disconnect(how));
    }

    /// An outage drops every gateway connection and refuses new ones until it ends.
    pub fn set_gateway_down(&self, down: bool) {
        self.shared.write(|state| {
            state.gateway.down = down;
            if down {
                state.gateway.disconnect(Disconnect::Drop);
            }
        });
    }

    /// A mute gateway keeps its connections open, and holds back all that it would send.
    pub fn set_gateway_mute(&self, mute: bool) {
        self.shared.write(|state| state.gateway.set_mute(mute));
    }

    /// Replaces the bot token, so that the old one is refused from now on.
    pub fn reset_token(&self) {
        self.shared.write(|state| state.token = new_token());
    }

    /// Deletes a message, as a moderator would.
    pub fn delete(&self, message: &Message) {
        self.shared.write(|state| state.erase(message.id));
    }

    async fn wait(&self, what: &str, mut holds: impl FnMut() -> bool) -> Result<(), Error> {
        let changes = self.shared.changed.subscribe();
        let held = watch_for(changes, self.shared.config.patience, || {
            holds().then_some(())
        })
        .await;
        held.ok_or_else(|| Error::Timeout(format!("{what}{}", latest_breaches(&self.shared))))
    }
}

fn add_guild(shared: &Arc<Shared>) -> Guild {
    Guild {
        id: shared.write(|state| state.world.add_guild()),
        shared: shared.clone(),
    }
}

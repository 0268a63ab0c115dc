//! Sends, edits and deletes messages, within Discord's limits.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::RwLock;
use reqwest::Method;
use serde_json::json;
use serenity::all::MessageId;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::blockade::Blockade;
use super::drawing::{Studio, Upload};
use super::markup::Markup;
use super::pacing::{Key, Pacer, Permit};
use super::threads::Memberships;
use super::transport::{Body, Exchange, Limit, Miss, Request, Transport};
use super::{Endpoint, Failure, Identity, Priority, payload, permissions};
use crate::clock::{Clock, Time};
use crate::message::Message;
use crate::metrics::Metrics;

/// How long a request that must get through may wait for room and retries.
const PATIENCE: Duration = Duration::from_secs(8);
/// The pauses before each retry of a request that got no clear answer.
pub(super) const BACK_OFF: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(400)];
/// A little under the hour at which Discord slows edits, in case our clocks differ.
const OLD_AGE: Duration = Duration::from_secs(59 * 60);
const MAX_NONCE: usize = 25;

/// Above its lowest 22 bits, an id counts the milliseconds since then.
pub(super) const DISCORD_EPOCH: Time = Time(1_420_070_400_000);
/// Discord refused a message with emoji ids. Sent again, it has Unicode in their place.
const TRY_UNICODE: Failure = Failure::Busy {
    retry_after: Duration::ZERO,
};

/// A way to reach a message that has been sent.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Address {
    Channel {
        channel: u64,
        message: u64,
    },
    /// An interaction's first response, or the message that was clicked.
    Original {
        token: String,
    },
    Followup {
        token: String,
        message: u64,
    },
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Channel { channel, message } => write!(f, "Channel({channel}/{message})"),
            Self::Original { .. } => write!(f, "Original"),
            Self::Followup { message, .. } => write!(f, "Followup({message})"),
        }
    }
}

/// Whether a request may be sent again when it may already have arrived.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repeat {
    Harmless,
    WouldDuplicate,
}

/// Clones share their connections, rate limits and drawing threads.
#[derive(Clone)]
pub struct Sender(Arc<SenderState>);

struct SenderState {
    application: u64,
    transport: Transport,
    pacer: Pacer,
    blockade: Blockade,
    memberships: Memberships,
    studio: Studio,
    markup: RwLock<Markup>,
    emoji_refused: Notify,
    clock: Clock,
    metrics: Metrics,
    token_rejected: CancellationToken,
    /// When a request last got an answer that was not a mere "busy".
    answered: AtomicI64,
}

impl Sender {
    pub fn new(endpoint: &Endpoint, identity: &Identity, clock: Clock, metrics: Metrics) -> Self {
        let our_shards = identity.shard_ids.clone().count() as u32;
        Self(Arc::new(SenderState {
            application: identity.application,
            transport: Transport::new(endpoint, metrics.clone()),
            answered: clock.now().0.into(),
            pacer: Pacer::new(clock.clone(), our_shards, identity.shard_count),
            blockade: Blockade::default(),
            memberships: Memberships::new(),
            studio: Studio::new(&metrics),
            markup: RwLock::default(),
            emoji_refused: Notify::new(),
            clock,
            metrics,
            token_rejected: CancellationToken::new(),
        }))
    }

    /// Posts a message and returns its id, waiting a few seconds for room if it must.
    /// For some minutes, posting the same `nonce` again only returns the first message.
    pub async fn post(&self, channel: u64, message: &Message, nonce: &str) -> Result<u64, Failure> {
        let mut json = payload::message(message);
        json["nonce"] = fit_nonce(nonce).into();
        json["enforce_nonce"] = true.into();
        let request = Request::as_bot(Method::POST, format!("/channels/{channel}/messages"))
            .json(json)
            .uploads(self.draw(message, Priority::Background).await?);
        let keys = [Key::Posts(channel), Key::Global];
        self.insist(&request, &keys, Repeat::Harmless).await?.id()
    }

    /// Tries once and never waits for room: after [`Failure::Busy`] the caller will have a
    /// newer state to send than this one.
    pub async fn edit(
        &self,
        address: &Address,
        message: &Message,
        priority: Priority,
    ) -> Result<(), Failure> {
        let keys = self.edit_keys(address);
        let place = self.admit(&keys, priority)?;
        let request = self
            .request(Method::PATCH, address)
            .json(payload::message(message))
            .uploads(self.draw(message, priority).await?);
        let mut outcome = self.send(&request, &keys, place).await;
        if matches!(&outcome, Err(miss) if miss.failure == TRY_UNICODE) {
            let place = self.admit(&keys, priority)?;
            outcome = self.send(&request, &keys, place).await;
        }
        outcome.map(drop).map_err(|miss| miss.failure)
    }

    /// When an edit of this message will next have room.
    pub fn ready_at(&self, address: &Address, priority: Priority) -> Time {
        let room = self.0.pacer.ready_at(&self.edit_keys(address), priority);
        room.max(self.0.blockade.ends())
    }

    /// How many more requests the global limit allows now.
    pub fn global_room(&self, priority: Priority) -> usize {
        self.0.pacer.room(&Key::Global, priority)
    }

    /// How many more pictures could wait to be drawn without falling behind. At none, the bot is past its capacity.
    pub fn drawing_room(&self) -> usize {
        self.0.studio.room()
    }

    /// A message that is already gone counts as deleted.
    pub async fn delete(&self, address: &Address) -> Result<(), Failure> {
        let request = self.request(Method::DELETE, address);
        match self
            .insist(&request, &keys(address, Key::Deletions), Repeat::Harmless)
            .await
        {
            Ok(_) | Err(Failure::MessageGone) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// The channel of direct messages with a user. Whether they accept any shows only on posting.
    pub async fn open_dm(&self, user: u64) -> Result<u64, Failure> {
        let request = Request::as_bot(Method::POST, "/users/@me/channels")
            .json(json!({ "recipient_id": user.to_string() }));
        let keys = [Key::OpenDm, Key::Global];
        self.insist(&request, &keys, Repeat::Harmless).await?.id()
    }

    /// Completes once Discord has rejected the bot's token. Only its operator can mend that,
    /// so the process should stop.
    pub async fn token_rejected(&self) {
        self.0.token_rejected.cancelled().await;
    }

    /// The link that adds the bot to a server.
    pub fn invite_link(&self) -> String {
        permissions::invite_link(self.0.application)
    }

    pub(super) fn memberships(&self) -> &Memberships {
        &self.0.memberships
    }

    pub(super) fn clock(&self) -> &Clock {
        &self.0.clock
    }

    pub(super) fn metrics(&self) -> &Metrics {
        &self.0.metrics
    }

    pub(super) fn application(&self) -> u64 {
        self.0.application
    }

    pub(super) fn markup(&self) -> &RwLock<Markup> {
        &self.0.markup
    }

    /// Completes once the ids of the emoji have been set aside.
    pub(super) async fn emoji_refused(&self) {
        self.0.emoji_refused.notified().await;
    }

    pub(super) async fn draw(
        &self,
        message: &Message,
        priority: Priority,
    ) -> Result<Vec<Upload>, Failure> {
        self.0.studio.draw(payload::files(message), priority).await
    }

    pub(super) fn webhook(&self, token: &str) -> String {
        format!("/webhooks/{}/{token}", self.0.application)
    }

    pub(super) fn request(&self, method: Method, address: &Address) -> Request {
        match address {
            Address::Channel { channel, message } => {
                Request::as_bot(method, format!("/channels/{channel}/messages/{message}"))
            }
            Address::Original { token } => {
                Request::on_token(method, self.webhook(token) + "/messages/@original")
            }
            Address::Followup { token, message } => {
                let path = format!("{}/messages/{message}", self.webhook(token));
                Request::on_token(method, path)
            }
        }
    }

    pub(super) fn last_answer(&self) -> Time {
        Time(self.0.answered.load(Ordering::Relaxed))
    }

    /// Sends a request that no bucket counts, once.
    pub(super) async fn send_unpaced(&self, request: &Request) -> Result<Body, Miss> {
        self.transmit(request).await.outcome
    }

    /// Sends a request if there is room for it now.
    pub(super) async fn try_once(&self, request: &Request, keys: &[Key]) -> Result<Body, Failure> {
        let place = self.admit(keys, Priority::Click)?;
        let outcome = self.send(request, keys, place).await;
        outcome.map_err(|miss| miss.failure)
    }

    /// Sends a request, waiting for room and retrying for as long as is reasonable.
    pub(super) async fn insist(
        &self,
        request: &Request,
        keys: &[Key],
        repeat: Repeat,
    ) -> Result<Body, Failure> {
        let clock = self.clock();
        let give_up = clock.now() + PATIENCE;
        let mut back_off = BACK_OFF.into_iter();
        loop {
            let pause = match self.admit(keys, Priority::Click) {
                Ok(place) => match self.send(request, keys, place).await {
                    Ok(body) => return Ok(body),
                    Err(Miss { failure, in_doubt }) => {
                        let safe = !in_doubt || repeat == Repeat::Harmless;
                        let passing = matches!(failure, Failure::Busy { .. });
                        // After a 429 the bucket is closed, and adds its own wait to this.
                        back_off.next().filter(|_| safe && passing).ok_or(failure)?
                    }
                },
                Err(Failure::Busy { retry_after }) if clock.now() + retry_after <= give_up => {
                    retry_after
                }
                Err(failure) => return Err(failure),
            };
            clock.sleep(pause).await;
        }
    }

    fn admit<'a>(&'a self, keys: &'a [Key], priority: Priority) -> Result<Permit<'a>, Failure> {
        if self.0.token_rejected.is_cancelled() && keys.contains(&Key::Global) {
            return Err(Failure::BadToken);
        }
        let retry_after = self.0.blockade.ends().since(self.clock().now());
        if !retry_after.is_zero() {
            return Err(Failure::Busy { retry_after });
        }
        self.0.pacer.admit(keys, priority)
    }

    /// Sends once, and learns from the answer. The first key is the route's own bucket.
    async fn send(
        &self,
        request: &Request,
        keys: &[Key],
        mut place: Permit<'_>,
    ) -> Result<Body, Miss> {
        place.spend();
        let Exchange { outcome, limit } = self.transmit(request).await;
        let (pacer, route) = (&self.0.pacer, &keys[0]);
        let failure = outcome.as_ref().err().map(|miss| &miss.failure);
        match (failure, limit) {
            (Some(Failure::TokenExpired), _) if matches!(route, Key::Token(_)) => pacer.bury(route),
            (Some(Failure::Forbidden), _)
                if let Key::Posts(channel) | Key::Edits(channel) = route =>
            {
                self.0.memberships.note(*channel, true, self.clock().now());
            }
            (Some(Failure::BadToken), _) => self.raise_alarm(),
            (Some(Failure::OldMessage { retry_after }), _) => {
                let old = keys.iter().find(|key| matches!(key, Key::OldEdits(_)));
                pacer.restrict(old.unwrap_or(route), 0, *retry_after);
            }
            (_, Some(Limit::Route { remaining, span })) => pacer.restrict(route, remaining, span),
            (_, Some(Limit::Global { span })) => {
                pacer.restrict(&Key::Global, 0, span);
                pacer.restrict(route, 0, span);
            }
            (_, Some(Limit::Blocked) | None) => {}
        }
        outcome
    }

    /// Sends a request with the ids that are known at this moment.
    fn transmit<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, Exchange> {
        Box::pin(async move {
            let mut request = request.clone();
            let has_emoji =
                (request.shown()).is_some_and(|json| self.0.markup.read().fill_in(json));
            let mut exchange = self.0.transport.send(&request).await;
            // First responses cannot wait, so they go out during a blockade, and may find it over.
            if exchange.limit == Some(Limit::Blocked) {
                self.0.blockade.note_refusal(self.clock().now());
            } else if exchange.outcome.is_ok() {
                self.0.blockade.lift();
            }
            let failure = exchange.outcome.as_ref().err().map(|miss| &miss.failure);
            if !matches!(failure, Some(Failure::Busy { .. })) {
                (self.0.answered).fetch_max(self.clock().now().0, Ordering::Relaxed);
            }
            if let Err(miss) = &mut exchange.outcome
                && has_emoji
                && matches!(miss.failure, Failure::BadRequest(_))
            {
                self.0.markup.write().emoji_ids.clear();
                self.0.emoji_refused.notify_one();
                miss.failure = TRY_UNICODE;
            }
            exchange
        })
    }

    fn raise_alarm(&self) {
        if !self.0.token_rejected.is_cancelled() {
            tracing::error!("Discord no longer accepts the bot's token");
            self.0.token_rejected.cancel();
        }
    }

    fn edit_keys(&self, address: &Address) -> Vec<Key> {
        let mut keys = keys(address, Key::Edits);
        if let Address::Channel { channel, message } = *address
            && self.clock().now().since(created_at(message)) >= OLD_AGE
        {
            keys.push(Key::OldEdits(channel));
        }
        keys
    }
}

/// When Discord made this id, to the second.
pub fn created_at(id: u64) -> Time {
    Time(MessageId::new(id.max(1)).created_at().unix_timestamp() * 1000)
}

/// The buckets that count a request to this address. Tokens are exempt from the global limit.
fn keys(address: &Address, in_channel: fn(u64) -> Key) -> Vec<Key> {
    match address {
        Address::Channel { channel, .. } => vec![in_channel(*channel), Key::Global],
        Address::Original { token } | Address::Followup { token, .. } => {
            vec![Key::Token(token.clone())]
        }
    }
}

/// A long nonce is hashed, since clipping could make two alike and so lose a message.
fn fit_nonce(nonce: &str) -> String {
    if nonce.len() <= MAX_NONCE {
        return nonce.to_owned();
    }
    let mut hasher = DefaultHasher::new();
    nonce.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_nonces_fit_and_stay_distinct() {
        let [first, second] = [1, 2].map(|end| fit_nonce(&format!("{}{end}", "n".repeat(30))));
        assert!(first.len() <= MAX_NONCE);
        assert_ne!(first, second);
    }

    #[test]
    fn an_address_does_not_show_its_token() {
        let token = String::from("secret");
        let original = Address::Original {
            token: token.clone(),
        };
        let followup = Address::Followup { token, message: 9 };
        assert_eq!(format!("{original:?} {followup:?}"), "Original Followup(9)");
    }
}

//! What serenity would pass over in a session's events: where to resume, and those that it cannot parse.

use std::sync::Arc;

use serde_json::Value;
use serenity::all::{Context, Event, Interaction, RawEventHandler, Ready, UnknownEvent};
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::startup::is_discord;

const AUTOCOMPLETE: u64 = 4;

/// What the gateway needs of the program that runs it.
#[serenity::async_trait]
pub trait Host: Send + Sync + 'static {
    /// Returns once no other process has lately identified a shard of this bucket, and books it.
    async fn wait_to_identify(&self, _bucket: u32) {}

    async fn apologise(&self, _interaction: Unreadable) {}
}

/// For a program that is alone, and has nothing to say.
impl Host for () {}

/// As much of an interaction as it takes to answer it.
pub struct Unreadable {
    pub id: u64,
    pub token: String,
    pub locale: String,
}

impl Unreadable {
    /// None for one that no message can answer.
    fn of(event: &Value) -> Option<Unreadable> {
        let id = event["id"]
            .as_str()
            .filter(|_| event["type"] != AUTOCOMPLETE)?;
        Some(Unreadable {
            id: id.parse().ok()?,
            token: event["token"].as_str()?.into(),
            locale: event["locale"].as_str().unwrap_or_default().into(),
        })
    }
}

pub(super) struct Listener {
    pub host: Arc<dyn Host>,
    /// Where the session connects next.
    pub url: Arc<Mutex<String>>,
    pub ready_was_unreadable: CancellationToken,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::Ready(event) => self.resume_at(event.ready.resume_gateway_url).await,
            Event::Unknown(event) => self.unreadable(event).await,
            _ => {}
        }
    }
}

impl Listener {
    /// A proxy that passes on Discord's own address must not be led around.
    async fn resume_at(&self, address: String) {
        let mut url = self.url.lock().await;
        if is_discord(&address) == is_discord(&url) {
            *url = address;
        }
    }

    /// The payload stays out of the log, as it holds a token.
    async fn unreadable(&self, UnknownEvent { kind, value, .. }: UnknownEvent) {
        match kind.as_str() {
            "INTERACTION_CREATE" => {
                let interaction = Unreadable::of(&value);
                let cause = cause::<Interaction>(value);
                tracing::error!(event = kind, cause, "cannot read an event");
                if let Some(interaction) = interaction {
                    self.host.apologise(interaction).await;
                }
            }
            "READY" => {
                let cause = cause::<Ready>(value);
                tracing::error!(event = kind, cause, "cannot read an event");
                self.ready_was_unreadable.cancel();
            }
            _ => tracing::warn!(event = kind, "passing over an event that cannot be read"),
        }
    }
}

fn cause<T: serde::de::DeserializeOwned>(event: Value) -> Option<String> {
    let error = serde_json::from_value::<T>(event).err();
    error.map(|error| error.to_string())
}

//! What the bot does in a server besides sending messages: threads, roles, and looking for a message of its own.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::pacing::Key;
use super::sender::Repeat;
use super::transport::Request;
use super::{Failure, Sender};
use crate::clip::clip;
use crate::clock::Time;

const THREAD_NAME_LENGTH: usize = 100;
const DISCORD_EPOCH: Time = Time(1_420_070_400_000);
/// In case our clocks differ.
const LEEWAY: Duration = Duration::from_secs(30);

/// How long a quiet thread stays in the list of channels, in minutes.
#[derive(Clone, Copy)]
pub enum ThreadLife {
    Hour = 60,
    Days = 4320,
}

impl Sender {
    /// The thread has the message's id. A message can have only one, so asking twice is harmless.
    pub async fn start_thread(
        &self,
        (channel, message): (u64, u64),
        name: &str,
        life: ThreadLife,
    ) -> Result<(), Failure> {
        let path = format!("/channels/{channel}/messages/{message}/threads");
        let name = clip(name, THREAD_NAME_LENGTH);
        let request = Request::as_bot(Method::POST, path)
            .json(json!({ "name": name, "auto_archive_duration": life as u32 }));
        let keys = [Key::Threads(channel), Key::Global];
        match self.insist(&request, &keys, Repeat::Harmless).await {
            Ok(_) | Err(Failure::ThreadExists) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// Gives a member a role, or takes it away.
    pub async fn set_role(
        &self,
        guild: u64,
        user: u64,
        role: u64,
        worn: bool,
    ) -> Result<(), Failure> {
        let path = format!("/guilds/{guild}/members/{user}/roles/{role}");
        let request = match worn {
            // With a body it states its length, which a PUT must.
            true => Request::as_bot(Method::PUT, path).json(json!({})),
            false => Request::as_bot(Method::DELETE, path),
        };
        let keys = [Key::Roles(guild), Key::Global];
        (self.insist(&request, &keys, Repeat::Harmless).await).map(drop)
    }

    /// Whether a message with this button was posted at about that time. A nonce tells for some minutes only.
    pub async fn has_posted(&self, channel: u64, at: Time, button: &str) -> Result<bool, Failure> {
        let after = ((at - LEEWAY).since(DISCORD_EPOCH).as_millis() as u64) << 22;
        let path = format!("/channels/{channel}/messages?after={after}&limit=100");
        let (request, keys) = (
            Request::as_bot(Method::GET, path),
            [Key::Reads(channel), Key::Global],
        );
        let messages: Vec<Value> =
            (self.insist(&request, &keys, Repeat::Harmless).await?).parse()?;
        let mut buttons = messages.iter().flat_map(components).flat_map(components);
        Ok(buttons.any(|it| it["custom_id"] == button))
    }
}

fn components(parent: &Value) -> &[Value] {
    parent["components"].as_array().map_or(&[], Vec::as_slice)
}

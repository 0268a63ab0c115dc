//! What the bot does in a server besides sending messages: threads, roles, and looking for a message of its own.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, Button, ButtonKind, Message};

use super::pacing::Key;
use super::sender::{DISCORD_EPOCH, Repeat};
use super::transport::Request;
use super::{Failure, Sender};
use crate::clip::clip;
use crate::clock::Time;

const THREAD_NAME_LENGTH: usize = 100;
/// In case our clocks differ.
const LEEWAY: Duration = Duration::from_secs(30);

/// How long a quiet thread stays in the list of channels, in minutes.
#[derive(Clone, Copy)]
pub enum ThreadLife {
    Hour = 60,
    Days = 4320,
}

/// One of the bot's messages, as Discord has it.
pub struct OwnMessage {
    pub id: u64,
    pub text: String,
    /// The `custom_id` of each.
    pub buttons: Vec<String>,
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
        let messages = self.own_messages(channel, Some(after)).await?;
        Ok((messages.iter().flat_map(|it| &it.buttons)).any(|id| id == button))
    }

    /// The bot's own among a channel's hundred newest, or the hundred after an id. The newest comes
    /// first. Without Read Message History there are none.
    pub async fn own_messages(
        &self,
        channel: u64,
        after: Option<u64>,
    ) -> Result<Vec<OwnMessage>, Failure> {
        let after = after.map(|id| format!("&after={id}")).unwrap_or_default();
        let path = format!("/channels/{channel}/messages?limit=100{after}");
        let (request, keys) = (
            Request::as_bot(Method::GET, path),
            [Key::Reads(channel), Key::Global],
        );
        let messages: Vec<Value> =
            (self.insist(&request, &keys, Repeat::Harmless).await?).parse()?;
        let author = self.application().to_string();
        let own = messages
            .into_iter()
            .filter(|it| it["author"]["id"] == author);
        // One by one, since serenity may not know the form of other people's.
        let own = own.filter_map(|it| serde_json::from_value::<Message>(it).ok());
        Ok(own.map(|message| OwnMessage::from(&message)).collect())
    }
}

impl From<&Message> for OwnMessage {
    fn from(message: &Message) -> OwnMessage {
        let parts = message.components.iter().flat_map(|row| &row.components);
        let buttons = parts.filter_map(|part| match part {
            ActionRowComponent::Button(Button {
                data: ButtonKind::NonLink { custom_id, .. },
                ..
            }) => Some(custom_id.clone()),
            _ => None,
        });
        OwnMessage {
            id: message.id.get(),
            text: message.content.clone(),
            buttons: buttons.collect(),
        }
    }
}

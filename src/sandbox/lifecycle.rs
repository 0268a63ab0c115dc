//! Interactions, from their dispatch until their tokens expire.

use std::time::Instant;

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::check::FILE_LIMIT;
use super::ids::{TOKEN_PREFIX, birth};
use super::interaction::{Acknowledgement, Deed, Interaction, Step};
use super::ledger::Rule;
use super::state::State;
use super::wire;
use super::world::BOT;

const TOKEN_LIFE: i64 = 15 * 60 * 1000;
const INTERACTIONS_KEPT: usize = 200_000;

impl State {
    /// Sends the deed to the bot. It fails if the channel is gone or no shard covers it.
    pub fn begin(&mut self, deed: Deed) -> Option<(u64, mpsc::UnboundedReceiver<Step>)> {
        let id = self.snowflake();
        let guild = self.world.rooms.get(&deed.channel)?.guild();
        if !self.gateway.covers(guild) || self.interactions_endpoint.is_some() {
            return None;
        }
        let payload = self.payload(id, &deed)?;
        let (steps, receiver) = mpsc::unbounded_channel();
        let interaction = Interaction {
            kind: deed.kind,
            user: deed.user,
            channel: deed.channel,
            command: deed.command,
            clicked: deed.message.map(|message| message.id),
            original: None,
            followups: Vec::new(),
            stage: Acknowledgement::Waiting,
            started: Instant::now(),
            clean_link: self.gateway.dispatch(guild, payload.to_string()),
            steps,
        };
        self.interactions.insert(id, interaction);
        while let Some((&oldest, _)) = self.interactions.first_key_value()
            && (self.has_expired(oldest) || self.interactions.len() > INTERACTIONS_KEPT)
        {
            self.interactions.remove(&oldest);
        }
        Some((id, receiver))
    }

    pub fn has_expired(&self, interaction: u64) -> bool {
        self.now - birth(interaction) >= TOKEN_LIFE
    }

    /// Whether nothing outside the bot's control can explain a failure to answer properly.
    pub fn is_bots_fault(&self, interaction: u64) -> bool {
        let link = self
            .interactions
            .get(&interaction)
            .and_then(|i| i.clean_link);
        link.is_some_and(|link| self.gateway.is_open(link))
    }

    /// Ends an interaction that still has no first response.
    pub fn give_up(&mut self, id: u64) {
        let at_fault = self.is_bots_fault(id);
        if let Some(interaction) = self.interactions.get_mut(&id)
            && interaction.stage == Acknowledgement::Waiting
        {
            if at_fault {
                let (kind, limit) = (interaction.kind, self.config.answer_within);
                self.ledger.breach(
                    Rule::Late,
                    format!("{kind:?} {id} had no response in {limit:?}"),
                );
            }
            interaction.kill();
        }
    }

    /// Records that the user has tired of a "thinking" placeholder.
    pub fn abandon(&mut self, id: u64) {
        let original = self.interactions.get(&id).and_then(|i| i.original);
        let placeholder = original.and_then(|id| self.history.get(id));
        if placeholder.is_some_and(|message| message.thinking) && self.is_bots_fault(id) {
            self.ledger
                .breach(Rule::Late, format!("the deferred reply to {id} never came"));
        }
    }

    fn payload(&self, id: u64, deed: &Deed) -> Option<Value> {
        let room = self.world.rooms.get(&deed.channel)?;
        let profile = &self.world.people.get(&deed.user)?.profile;
        let mut payload = json!({
            "id": id.to_string(),
            "application_id": BOT.to_string(),
            "type": deed.kind as u8,
            "token": format!("{TOKEN_PREFIX}{id}"),
            "version": 1,
            "data": deed.data,
            "channel_id": deed.channel.to_string(),
            "channel": wire::channel(deed.channel, room),
            "app_permissions": room.permissions.0.to_string(),
            "locale": profile.locale,
            "entitlements": [],
            "attachment_size_limit": FILE_LIMIT,
            "context": u8::from(room.guild().is_none()),
            "authorizing_integration_owners": { "0": room.guild().unwrap_or(0).to_string() },
        });
        let user = wire::user(deed.user, profile);
        match room.guild() {
            Some(guild) => {
                payload["guild_id"] = guild.to_string().into();
                payload["guild_locale"] = json!(self.world.guilds.get(&guild));
                payload["member"] = wire::member(profile);
                payload["member"]["user"] = user;
            }
            None => payload["user"] = user,
        }
        if let Some(seen) = deed.message {
            let current = self.history.get(seen.id).map_or(seen, |message| message);
            payload["message"] = wire::message(self, current);
        }
        Some(payload)
    }
}

//! What the bot's owner can do in the developer portal, and what Discord may change under a bot.

use bytes::Bytes;
use serde_json::json;

use super::Sandbox;
use crate::sandbox::check::ENTRY_POINT;
use crate::sandbox::snapshot::Emoji;

impl Sandbox {
    /// The application's emoji, oldest first.
    pub fn emoji(&self) -> Vec<Emoji> {
        self.shared.read().emoji.clone()
    }

    /// As if an earlier run had uploaded it.
    pub fn add_emoji(&self, name: &str, png: Bytes) {
        self.shared.write(|state| state.add_emoji(name.into(), png));
    }

    /// Deletes every emoji, so that their ids are refused.
    pub fn delete_emoji(&self) {
        self.shared.write(|state| {
            let deleted = state.emoji.drain(..).map(|emoji| emoji.id);
            state.deleted_emoji.extend(deleted);
        });
    }

    /// From now on Discord sends interactions there, and none over the gateway. Nothing is sent.
    pub fn set_interactions_endpoint(&self, url: &str) {
        (self.shared).write(|state| state.interactions_endpoint = Some(url.into()));
    }

    /// From now on READY lacks a field that libraries require.
    pub fn garble_ready(&self) {
        self.shared
            .write(|state| state.gateway.garbles_ready = true);
    }

    /// Sends an empty event of this name.
    pub fn announce(&self, name: &str) {
        self.shared.write(|state| state.gateway.announce(name));
    }

    /// How many Identifies were refused for coming too soon after another.
    pub fn early_identifies(&self) -> u64 {
        self.shared.read().gateway.early_identifies
    }

    /// How many connections went to the address that READY gives for resuming.
    pub fn resume_visits(&self) -> u64 {
        self.shared.read().gateway.resume_visits
    }

    /// Creates the entry-point command, which no registration may leave out.
    pub fn enable_activities(&self) {
        self.shared.write(|state| {
            let id = state.snowflake().to_string();
            state.commands.push(json!({
                "id": id,
                "type": ENTRY_POINT,
                "name": "launch",
                "description": "",
                "handler": 2,
            }));
        });
    }
}

//! What the bot's owner can do in the developer portal.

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

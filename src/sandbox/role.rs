//! A server's roles.

use std::collections::BTreeSet;

use serde_json::{Value, json};

pub struct RoleState {
    pub guild: u64,
    pub name: String,
    /// What it lets its wearers do, as Discord's bits.
    pub permissions: u64,
    /// The bot can give only a role that is below its own.
    pub is_above_bot: bool,
    pub wearers: BTreeSet<u64>,
}

impl RoleState {
    /// Discord's role object.
    pub fn describe(&self, id: u64) -> Value {
        json!({
            "id": id.to_string(),
            "name": self.name,
            "color": 0,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
            "hoist": false,
            "icon": null,
            "unicode_emoji": null,
            "position": if self.is_above_bot { 3 } else { 1 },
            "permissions": self.permissions.to_string(),
            "managed": false,
            "mentionable": false,
            "flags": 0,
        })
    }
}

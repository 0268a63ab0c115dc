//! The routes that a bot uses as it starts.

use serde_json::{Value, json};

use super::{Route, Served};
use crate::sandbox::check::{self, ENTRY_POINT, Node};
use crate::sandbox::ledger::Rule;
use crate::sandbox::refusal::{ENTRY_POINT_LEFT_OUT, Refusal};
use crate::sandbox::state::State;
use crate::sandbox::world::BOT;

impl State {
    pub(super) fn gateway_info(&self, route: Route) -> Value {
        let mut info = json!({ "url": self.gateway_url() });
        if route == Route::GatewayBot {
            info["shards"] = self.config.shards.into();
            info["session_start_limit"] = json!({
                "total": 1000,
                "remaining": self.gateway.identifies_left(self.now),
                "reset_after": 24 * 60 * 60 * 1000,
                "max_concurrency": self.config.max_concurrency,
            });
        }
        info
    }

    pub(super) fn register(&mut self, list: &Value) -> Served {
        check::commands(&Node::root(list))?;
        let mut commands = list.as_array().cloned().unwrap_or_default();
        let is_entry_point = |command: &Value| command["type"] == ENTRY_POINT;
        if self.commands.iter().any(is_entry_point) && !commands.iter().any(is_entry_point) {
            return Err(Refusal::code(ENTRY_POINT_LEFT_OUT).blame(Rule::Body));
        }
        for command in &mut commands {
            let fresh = Value::from(self.snowflake().to_string());
            let old = self
                .commands
                .iter()
                .find(|old| old["name"] == command["name"]);
            command["id"] = old.map_or(&fresh, |old| &old["id"]).clone();
            command["version"] = fresh;
            command["application_id"] = BOT.to_string().into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
        }
        self.commands.clone_from(&commands);
        Ok(Some(commands.into()))
    }
}

//! Everything that the page shows, for all of its users at once.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{self, Query};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::script::is_offered;
use crate::sandbox::snapshot::Message;
use crate::sandbox::state::{Shared, State};
use crate::sandbox::wire;
use crate::sandbox::world::{BOT, BOT_NAME, Person};

const MESSAGES_SHOWN: usize = 100;
const LONGEST_POLL: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
pub struct Poll {
    seen: Option<u64>,
}

/// Answers once there is a version other than the one that the page has seen.
pub async fn view(
    extract::State(shared): extract::State<Arc<Shared>>,
    Query(poll): Query<Poll>,
) -> Json<Value> {
    let mut changes = shared.changed.subscribe();
    tokio::select! {
        _ = changes.wait_for(|&version| Some(version) != poll.seen) => {}
        () = tokio::time::sleep(LONGEST_POLL) => {}
        () = shared.stop.cancelled() => {}
    }
    let version = *changes.borrow();
    Json(describe(&shared.read(), version))
}

fn describe(state: &State, version: u64) -> Value {
    let people: Vec<_> = (state.page.users.iter())
        .filter_map(|&id| Some((id, state.world.people.get(&id)?)))
        .collect();
    let users = people.iter().map(|(id, person)| {
        json!({
            "id": id.to_string(),
            "name": person.profile.name,
            "locale": person.profile.locale,
            "manager": person.profile.manager,
            "dm": person.dm.to_string(),
        })
    });
    let channels = (state.page.channels.iter())
        .filter_map(|&id| Some(wire::channel(id, state.world.rooms.get(&id)?)));
    let messages = (state.page.channels.iter().copied())
        .chain(people.iter().map(|(_, person)| person.dm))
        .flat_map(|channel| state.history.in_channel(channel).rev().take(MESSAGES_SHOWN))
        .map(|shown| message(state, shown, &people));
    let mut messages: Vec<_> = messages.collect();
    messages.reverse();
    json!({
        "version": version,
        "now": (state.config.now)(),
        "online": state.gateway.is_fully_connected(),
        "bot": { "id": BOT.to_string(), "name": BOT_NAME },
        "users": users.collect::<Vec<_>>(),
        "channels": channels.collect::<Vec<_>>(),
        "roles": Vec::from_iter(state.world.roles.iter().map(|(&id, role)| role.describe(id))),
        "messages": messages,
        "commands": state.commands.iter().map(command).collect::<Vec<_>>(),
        "breaches": state.ledger.breaches.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}

/// Discord's message object, with what its client knows besides.
fn message(state: &State, message: &Message, people: &[(u64, &Person)]) -> Value {
    let pinged = (people.iter())
        .filter(|(_, person)| person.pings.iter().any(|ping| ping.message == message.id))
        .map(|(id, _)| id.to_string());
    let mut shown = wire::message(state, message);
    shown["ephemeral"] = message.ephemeral.into();
    shown["thinking"] = message.thinking.into();
    shown["edits"] = message.edits.into();
    shown["invoker"] = message.invoker.map(|id| id.to_string()).into();
    shown["command"] = message.command.clone().into();
    shown["pinged"] = pinged.collect();
    shown
}

fn command(command: &Value) -> Value {
    let mut shown = command.clone();
    shown["in_servers"] = is_offered(command, false).into();
    shown["in_dms"] = is_offered(command, true).into();
    shown
}

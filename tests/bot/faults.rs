//! What the whole bot does when Discord, the database or its own code fails.

mod answers;
mod boards;
mod broken;
mod damage;
pub mod database;
mod events;
mod logs;
mod places;
mod refusals;
pub mod relay;
mod silence;
mod strays;

use std::time::Duration;

use three_towers::internal::arena::{BattleId, SurfaceKey};
use three_towers::internal::sandbox::{Message, Request, Route, User};
use three_towers::internal::store::Store;

use crate::harness::{Duel, World, eventually};

/// A rigged battle of which nothing is left to send, so that a fault hits what the test does next.
pub async fn quiet_duel(world: &World) -> Duel {
    let duel = world.rigged("").await;
    settle(world, &duel).await;
    duel
}

pub async fn settle(world: &World, duel: &Duel) {
    let store = world.store().await;
    let players = [&duel.south, &duel.north];
    let panels = players.map(|player| SurfaceKey::panel(duel.id, player.user.id()));
    eventually(async || {
        let mut waiting = false;
        for key in panels.into_iter().chain([SurfaceKey::board(duel.id)]) {
            let surface = store.surface(key).await.unwrap();
            waiting |= surface.is_some_and(|surface| surface.due.is_some());
        }
        let notices = &state(&store, duel.id).await["notices"];
        !waiting && notices["litter"] == serde_json::json!([]) && !is_standing(notices)
    })
    .await;
}

/// Whether a mention is in the channel.
fn is_standing(notices: &serde_json::Value) -> bool {
    notices["standing"].to_string().contains("message")
}

async fn state(store: &Store, id: BattleId) -> serde_json::Value {
    let row = store.battle(id.0).await.unwrap().unwrap();
    serde_json::from_str(&row.state).unwrap()
}

/// Waits for a public board, new or old, on which it is this user's turn.
pub async fn board_calling(user: &User) -> Message {
    let turn = format!("**{}** to move", user.name());
    let calls = |message: &Message| !message.ephemeral && message.contains(&turn);
    user.wait_for(calls).await.unwrap()
}

fn requests(world: &World, route: Route) -> Vec<Request> {
    let mut requests = world.sandbox.requests();
    requests.retain(|request| request.route == route);
    requests
}

/// Runs the clock, a second at a time, until every injected fault has struck.
async fn run_through_faults(world: &World) {
    let have_struck = async || world.sandbox.pending_faults() == 0;
    world.run_until(have_struck).await;
}

/// Lets a few seconds pass with the workers awake, to show that they do nothing.
pub async fn idle(world: &World) {
    let store = world.store().await;
    for _ in 0..3 {
        world.skip(2);
        let now = world.clock.now();
        eventually(async || store.last_beat(0).await.unwrap() >= Some(now)).await;
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

//! What has been released and must not change. `docs/developers/compatibility.md` describes the pins.

mod buttons;
mod commands;
mod database;
mod fixture;
mod maker;
#[path = "../../released/pins.rs"]
mod pins;
#[cfg(unix)]
mod upgrade;

use serde_json::Value;
use three_towers::internal::sandbox::{Message, User};

use crate::harness::Player;

/// Presses a button that was posted long ago.
async fn press(user: &User, custom_id: &str) -> Message {
    let menu = user.command("menu", &[]).await.unwrap().message();
    user.forge(&menu, custom_id).await.unwrap().message()
}

async fn panel(user: &User, id: &str) -> Player {
    Player::new(user, press(user, &format!("1:play:{id}")).await)
}

/// All that the bot keeps about a user, as it gives it to them.
pub async fn export(user: &User) -> Value {
    let message = press(user, "1:settings:export").await;
    serde_json::from_slice(&message.files[0].bytes).unwrap()
}

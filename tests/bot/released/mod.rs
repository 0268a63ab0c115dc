//! What has been released and must not change. `docs/developers/compatibility.md` describes the pins.

mod buttons;
mod commands;
mod database;
#[path = "../../released/pins.rs"]
mod pins;

use serde_json::Value;
use three_towers::internal::sandbox::{Message, User};

/// Presses a button that was posted long ago.
async fn press(user: &User, custom_id: &str) -> Message {
    let menu = user.command("menu", &[]).await.unwrap().message();
    user.forge(&menu, custom_id).await.unwrap().message()
}

/// All that the bot keeps about a user, as it gives it to them.
pub async fn export(user: &User) -> Value {
    let message = press(user, "1:settings:export").await;
    serde_json::from_slice(&message.files[0].bytes).unwrap()
}

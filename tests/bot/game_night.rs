//! Finding an opponent, seasons, and a tidy channel.

mod abroad;
mod alerts;
mod lobby;
mod pairing;
mod seasons;
mod threads;

pub use abroad::{meet, strangers};
pub use alerts::opt_in;

use three_towers::internal::sandbox::{Channel, Message, Profile, User};

use crate::harness::Player;
use crate::hosting::rows::count;

/// A new manager, on the page of `/admin` for game night.
pub async fn game_night(channel: &Channel) -> Player {
    let manager = channel.add_user(Profile::new("Manager").manager());
    let mut admin = Player::new(&manager, ask(&manager, "admin", &[]).await);
    admin.press("Game night…").await;
    admin
}

async fn ask(user: &User, command: &str, options: &[(&str, &str)]) -> Message {
    user.command(command, options).await.unwrap().message()
}

async fn challenge(user: &User, options: &[(&str, &str)]) -> Message {
    ask(user, "challenge", options).await
}

async fn public_with(user: &User, text: &str) -> Message {
    let shown = user.wait_for(|message| !message.ephemeral && message.contains(text));
    shown.await.unwrap()
}

#[track_caller]
fn assert_shows(message: &Message, texts: &[&str]) {
    for text in texts {
        assert!(message.contains(text), "no {text:?} in:\n{message}");
    }
}

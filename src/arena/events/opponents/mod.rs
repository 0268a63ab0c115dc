//! Finding an opponent: pairing open challenges, invite codes, alerts and the lobby.

mod alerts;
mod invitations;
mod lobby;
mod pairing;
mod settings;

pub use alerts::{ALERT_GAP, Alerting};
pub use lobby::Lobby;
pub use pairing::Found;
pub use settings::GameNightView;

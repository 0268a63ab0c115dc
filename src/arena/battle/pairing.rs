//! How a challenge that names nobody finds its opponent, in its own server or another.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::litter::Posted;
use crate::clock::Time;

/// Long enough for the challenge itself to be posted first.
const ALERT_AFTER: Duration = Duration::from_secs(1);

/// Who may take a challenge that names nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    #[default]
    Server,
    Anywhere,
    /// Whoever has its invite code, in any server.
    Code,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    pub reach: Reach,
    /// What its invite code has besides the battle's ID.
    pub secret: u32,
    /// The command or press that took the challenge, so that a repeat of it takes no second one.
    pub taken_by: Option<String>,
    /// The user whose seat has a venue of its own.
    pub guest: Option<u64>,
    pub alert: Alert,
}

/// The word to those who asked to be told when someone is looking for a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Alert {
    #[default]
    Nothing,
    Owed,
    /// It is deleted once the challenge no longer waits.
    Standing(Posted),
}

impl Alert {
    pub fn due(self, created: Time, is_offered: bool) -> Option<Time> {
        match (self, is_offered) {
            (Alert::Owed, true) => Some(created + ALERT_AFTER),
            (Alert::Standing(_), false) => Some(created),
            _ => None,
        }
    }
}

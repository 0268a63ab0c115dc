//! What a server's managers decide about other servers, threads, the lobby and the champion's role.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Accounts;
use crate::arena::battle::Reach;
use crate::arena::error::Result;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameNight {
    pub outsiders: Outsiders,
    pub threads: bool,
    pub short_results: bool,
    /// The lobby's channel.
    pub lobby: Option<u64>,
    pub champion_role: Option<u64>,
    /// Why the role could not be moved, the last time.
    pub role_trouble: Option<RoleTrouble>,
}

/// Whom a server's members may play in other servers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outsiders {
    Nobody,
    /// Those with whom they share an invite code.
    #[default]
    Friends,
    Anyone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleTrouble {
    /// The bot may not manage roles, or not this one.
    Forbidden,
    Deleted,
}

impl Outsiders {
    pub const ALL: [Outsiders; 3] = [Outsiders::Nobody, Outsiders::Friends, Outsiders::Anyone];

    pub fn id(self) -> &'static str {
        match self {
            Outsiders::Nobody => "nobody",
            Outsiders::Friends => "friends",
            Outsiders::Anyone => "anyone",
        }
    }

    pub fn from_id(id: &str) -> Option<Outsiders> {
        Outsiders::ALL.into_iter().find(|it| it.id() == id)
    }

    pub fn allows(self, reach: Reach) -> bool {
        match reach {
            Reach::Server => true,
            Reach::Code => self != Outsiders::Nobody,
            Reach::Anywhere => self == Outsiders::Anyone,
        }
    }
}

impl Accounts {
    /// The servers in which the user has turned alerts on.
    pub(super) async fn export_alerts(&self, user: u64) -> Result<Value> {
        let lookouts = self.store.lookouts_of(user).await?.into_iter();
        let export =
            |(guild, told): (u64, _)| json!({ "server": guild.to_string(), "last_told_at": told });
        Ok(lookouts.map(export).collect())
    }
}

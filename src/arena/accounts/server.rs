//! What a server's managers decide.

use serde::{Deserialize, Serialize};

use super::Accounts;
use super::game_night::GameNight;
use crate::arena::commit::outdate_lobby;
use crate::arena::denial::Denial;
use crate::arena::document::{self, Document};
use crate::arena::error::Result;
use crate::arena::visit::Manager;
use crate::store::DocumentKind;
use crate::text::Lang;

/// As many as one menu can list.
const MAX_CHANNELS: usize = 25;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// For public messages, instead of the server's language in Discord.
    pub lang: Option<Lang>,
    pub game_night: GameNight,
    /// Where the bot may begin to post. With none, anywhere.
    pub channels: Vec<u64>,
    /// Whether creating a tournament is kept to managers.
    pub only_managers_organise: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum ServerChange {
    Language(Option<Lang>),
    Allow(u64),
    Disallow(u64),
    AllowAll,
    OnlyManagersOrganise(bool),
}

impl ServerSettings {
    pub fn allows(&self, channel: u64) -> bool {
        self.channels.is_empty() || self.channels.contains(&channel)
    }

    fn apply(&mut self, change: ServerChange) -> Result<(), Denial> {
        match change {
            ServerChange::Language(lang) => self.lang = lang,
            ServerChange::Allow(channel) if self.channels.contains(&channel) => {}
            ServerChange::Allow(_) if self.channels.len() >= MAX_CHANNELS => {
                return Err(Denial::TooManyChannels(MAX_CHANNELS));
            }
            ServerChange::Allow(channel) => self.channels.push(channel),
            ServerChange::Disallow(channel) => self.channels.retain(|&kept| kept != channel),
            ServerChange::AllowAll => self.channels.clear(),
            ServerChange::OnlyManagersOrganise(only) => self.only_managers_organise = only,
        }
        Ok(())
    }
}

impl Document for ServerSettings {
    const KIND: DocumentKind = DocumentKind::ServerSettings;
}

impl Accounts {
    /// The defaults in a direct message.
    pub async fn server_settings(&self, guild: Option<u64>) -> Result<ServerSettings> {
        match guild {
            Some(guild) => document::read(&self.store, guild).await,
            None => Ok(ServerSettings::default()),
        }
    }

    pub async fn change_server(&self, by: Manager, change: ServerChange) -> Result<ServerSettings> {
        let edit = |settings: &mut ServerSettings| settings.apply(change);
        let mut tx = self.store.begin().await?;
        let (settings, (), _) = document::change_in(&mut tx, by.guild, edit).await?;
        if let ServerChange::Language(_) = change {
            outdate_lobby(&mut tx, Some(by.guild), self.battles.clock.now()).await?;
        }
        tx.commit().await?;
        self.battles.wakers.surfaces.notify_one();
        Ok(settings)
    }
}

//! What a server's managers decide. Whoever calls these has checked that the user is one.

use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::{Arena, BattleId, BattleView, CallOff, Denial, Result};
use crate::store::Phase;
use crate::text::Lang;

/// As many as one menu can list.
const MAX_CHANNELS: usize = 25;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// For public messages, instead of the server's language in Discord.
    pub lang: Option<Lang>,
    /// Where the bot may begin to post. With none, anywhere.
    pub channels: Vec<u64>,
}

#[derive(Clone, Copy, Debug)]
pub enum ServerChange {
    Language(Option<Lang>),
    Allow(u64),
    Disallow(u64),
    AllowAll,
}

impl ServerSettings {
    pub fn allows(&self, channel: u64) -> bool {
        self.channels.is_empty() || self.channels.contains(&channel)
    }

    fn apply(&mut self, change: ServerChange) -> std::result::Result<(), Denial> {
        match change {
            ServerChange::Language(lang) => self.lang = lang,
            ServerChange::Allow(channel) if self.channels.contains(&channel) => {}
            ServerChange::Allow(_) if self.channels.len() >= MAX_CHANNELS => {
                return Err(Denial::TooManyChannels(MAX_CHANNELS));
            }
            ServerChange::Allow(channel) => self.channels.push(channel),
            ServerChange::Disallow(channel) => self.channels.retain(|&kept| kept != channel),
            ServerChange::AllowAll => self.channels.clear(),
        }
        Ok(())
    }
}

impl Battle {
    fn require_open_in(&self, guild: u64) -> std::result::Result<(), Denial> {
        match self.phase() {
            _ if self.place.guild != Some(guild) => Err(Denial::NotInServer),
            Phase::Offered | Phase::Playing => Ok(()),
            Phase::Over => Err(Denial::Over),
            Phase::CalledOff => Err(Denial::CalledOff),
        }
    }
}

impl Arena {
    /// The defaults in a direct message.
    pub async fn server_settings(&self, guild: Option<u64>) -> Result<ServerSettings> {
        let stored = match guild {
            Some(guild) => self.store.server_settings(guild).await?,
            None => None,
        };
        let settings = stored.map(|json| serde_json::from_str(&json));
        Ok(settings.transpose()?.unwrap_or_default())
    }

    pub async fn change_server(&self, guild: u64, change: ServerChange) -> Result<ServerSettings> {
        let mut tx = self.store.begin().await?;
        let mut settings: ServerSettings = serde_json::from_str(&tx.hold_server(guild).await?)?;
        settings.apply(change)?;
        tx.put_server_settings(guild, &serde_json::to_string(&settings)?)
            .await?;
        tx.commit().await?;
        Ok(settings)
    }

    /// A server's challenges and unfinished battles, private ones too, newest first.
    pub async fn open_in_server(
        &self,
        guild: u64,
        skip: usize,
        limit: usize,
    ) -> Result<Vec<BattleView>> {
        let rows = self.store.open_in_server(guild, skip as i64, limit as i64);
        Ok(self.readable_views(&rows.await?))
    }

    pub async fn battle_to_end(&self, guild: u64, id: BattleId) -> Result<BattleView> {
        let battle = self.load(id).await?;
        battle.require_open_in(guild)?;
        Ok(battle.view(self.clock.now()))
    }

    /// Calls it off, so that it has no result to rate. Returns whether it was a resignation instead.
    pub async fn end_battle(&self, guild: u64, id: BattleId, manager: u64) -> Result<bool> {
        let end = |battle: &mut Battle| {
            battle.require_open_in(guild)?;
            let now = self.clock.now();
            let resigns = battle.view(now).is_rated_for(manager);
            match resigns {
                true => battle.leave(manager, now),
                false => battle.call_off(CallOff::Moderator, now),
            }
            Ok(resigns)
        };
        match self.change(id, None, end).await {
            Err(error) if error.is_damage() => {
                let mut tx = self.store.begin().await?;
                if !tx.shelve_battle(id.0, guild).await? {
                    return Err(Denial::NotInServer.into());
                }
                tx.commit().await?;
                Ok(false)
            }
            ended => Ok(ended?.1),
        }
    }
}

impl BattleView {
    /// Whether this user's rating is at stake, so that they may not make it void.
    pub fn is_rated_for(&self, user: u64) -> bool {
        self.rated
            && self
                .duel()
                .is_some_and(|duel| duel.absent().is_none() && duel.side_of(user).is_some())
    }
}

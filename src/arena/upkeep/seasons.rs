//! The end of a season, and who should wear the champion's role.

use super::Upkeep;
use crate::arena::accounts::{RoleTrouble, ServerSettings};
use crate::arena::document;
use crate::arena::error::Result;
use crate::arena::ratings::{self, Season, SeasonScore, Seasons};
use crate::clock::Time;
use crate::store::{Crown, Job, route};
use crate::text::Lang;

const PODIUM: i64 = 3;

/// A season that is over, and still to be announced.
#[derive(Clone, Debug)]
pub struct SeasonEnd {
    pub season: Season,
    pub podium: Vec<SeasonScore>,
    pub players: i64,
    /// Where to announce it: in the first of these that takes it.
    pub channels: Vec<u64>,
    pub lang: Lang,
    /// When it was last sent, if that may have arrived.
    pub tried: Option<Time>,
}

/// What is to be done about a server's role for its champion.
pub struct Crowning {
    pub wanted: Option<Crown>,
    /// Each with whether its player has deleted their data.
    pub to_remove: Vec<(Crown, bool)>,
}

impl Upkeep {
    pub async fn close_season(&self, guild: u64) -> Result<Option<SeasonEnd>> {
        let mut tx = self.store.begin_slow().await?;
        let closed = ratings::close_season(&mut tx, guild, self.clock.now()).await?;
        tx.commit().await?;
        let Some(row) = closed else {
            return Ok(None);
        };
        let settings = self.accounts.server_settings(Some(guild)).await?;
        let mut channels = Vec::from_iter(settings.game_night.lobby);
        let played_in = row.channel.filter(|&channel| settings.allows(channel));
        for channel in played_in
            .into_iter()
            .chain(settings.channels.iter().copied())
        {
            if !channels.contains(&channel) {
                channels.push(channel);
            }
        }
        let season = Season(row.season);
        Ok(Some(SeasonEnd {
            season,
            podium: self.seasons().scores(guild, season, 0, PODIUM).await?,
            players: self.store.count_season_scores(guild, season.0).await?,
            channels,
            lang: settings.lang.unwrap_or(Lang::from_locale(&row.lang)),
            tried: row.tried,
        }))
    }

    /// Comes before each attempt, so that whoever finds it unfinished knows where to look.
    pub async fn announcing(&self, guild: u64, season: Season) -> Result<()> {
        let now = self.clock.now();
        Ok(self.store.season_tried(guild, season.0, now).await?)
    }

    pub async fn season_announced(&self, guild: u64, season: Season) -> Result<()> {
        let mut tx = self.store.begin().await?;
        ratings::season_announced(&mut tx, guild, season).await?;
        Ok(tx.commit().await?)
    }

    pub async fn crowning(&self, guild: u64) -> Result<Crowning> {
        let settings = self.accounts.server_settings(Some(guild)).await?;
        let pair = (settings.game_night.champion_role).zip(self.seasons().reigning(guild).await?);
        let wanted = pair.map(|(role, player)| Crown {
            guild,
            role,
            player,
        });
        let mut to_remove = self.store.crowns_in(guild).await?;
        to_remove.retain(|&(crown, _)| Some(crown) != wanted);
        Ok(Crowning { wanted, to_remove })
    }

    /// A role is recorded before it is given, so that none can be given and forgotten. False if nothing changed.
    pub async fn set_crown(&self, crown: Crown, may_be_worn: bool) -> Result<bool> {
        Ok(self.store.set_crown(crown, may_be_worn).await?)
    }

    /// Ends the job, unless what was `wanted` has changed meanwhile.
    pub async fn crowned(
        &self,
        (guild, job): (u64, Job),
        wanted: Option<Crown>,
        trouble: Option<RoleTrouble>,
    ) -> Result<()> {
        let is_current = self.crowning(guild).await?.wanted == wanted;
        let note = |settings: &mut ServerSettings| {
            settings.game_night.role_trouble = trouble.filter(|_| is_current);
            Ok(())
        };
        document::change(&self.store, guild, note).await?;
        let mut tx = self.store.begin().await?;
        match is_current {
            true => drop(tx.take_job(job).await?),
            false => {
                let again = ratings::crown_job(guild, self.clock.now());
                tx.put_job(again, route(Some(guild))).await?;
            }
        }
        Ok(tx.commit().await?)
    }

    fn seasons(&self) -> Seasons {
        Seasons::new(self.store.clone())
    }
}

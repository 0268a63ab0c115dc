//! Announces the end of a season once, and moves the champion's role.

use super::Worker;
use super::outcome::{JobOutcome, later};
use crate::arena::{self, Crown, Crowning, Job, RoleTrouble, SeasonEnd};
use crate::discord::Failure;
use crate::screens::seasons;

pub async fn announce(worker: &Worker, guild: u64) -> arena::Result<JobOutcome> {
    let Some(end) = worker.upkeep.close_season(guild).await? else {
        return Ok(JobOutcome::Done);
    };
    match is_announced(worker, &end).await {
        Ok(true) => {}
        Ok(false) => {
            worker.upkeep.announcing(guild, end.season).await?;
            if let Err(later) = post(worker, guild, &end).await {
                return Ok(later);
            }
        }
        Err(later) => return Ok(later),
    }
    worker.upkeep.season_announced(guild, end.season).await?;
    Ok(JobOutcome::Done)
}

/// Whether an earlier attempt arrived, though its process never learnt that.
async fn is_announced(worker: &Worker, end: &SeasonEnd) -> Result<bool, JobOutcome> {
    let Some(tried) = end.tried else {
        return Ok(false);
    };
    let button = seasons::final_table(end.season).to_string();
    for &channel in &end.channels {
        match worker.bot.sender.has_posted(channel, tried, &button).await {
            Ok(true) => return Ok(true),
            Err(failure) if let Some(later) = later(&failure) => return Err(later),
            Ok(false) | Err(_) => {}
        }
    }
    Ok(false)
}

/// If no channel takes it, the season is closed all the same.
async fn post(worker: &Worker, guild: u64, end: &SeasonEnd) -> Result<(), JobOutcome> {
    let nameless = SeasonEnd {
        podium: Vec::new(),
        ..end.clone()
    };
    let forms = [end, &nameless].map(seasons::announcement);
    let nonce = format!("season {} {guild}", end.season.0);
    for &channel in &end.channels {
        match worker.post_either(channel, &forms, &nonce).await {
            Ok(_) => break,
            Err(failure) if let Some(later) = later(&failure) => return Err(later),
            Err(failure) => {
                tracing::warn!(guild, channel, %failure, "cannot announce a season's end")
            }
        }
    }
    Ok(())
}

pub async fn crown(worker: &Worker, guild: u64, job: Job) -> arena::Result<JobOutcome> {
    let upkeep = &worker.upkeep;
    let Crowning { wanted, to_remove } = upkeep.crowning(guild).await?;
    let mut trouble = None;
    for (crown, has_departed) in to_remove {
        match set_role(worker, crown, false).await {
            Err(failure) if let Some(later) = later(&failure) => return Ok(later),
            // It stays on record for the next attempt, which a deleted user's id may not.
            Err(Failure::Forbidden) if !has_departed => trouble = Some(RoleTrouble::Forbidden),
            _ => drop(upkeep.set_crown(crown, false).await?),
        }
    }
    if let Some(crown) = wanted {
        let is_new = upkeep.set_crown(crown, true).await?;
        if let Err(failure) = set_role(worker, crown, true).await {
            if let Some(later) = later(&failure) {
                return Ok(later);
            }
            match failure {
                Failure::Forbidden => trouble = Some(RoleTrouble::Forbidden),
                Failure::RoleGone => trouble = Some(RoleTrouble::Deleted),
                _ => tracing::warn!(guild, %failure, "cannot give a champion their role"),
            }
            if is_new {
                upkeep.set_crown(crown, false).await?;
            }
        }
    }
    upkeep.crowned((guild, job), wanted, trouble).await?;
    Ok(JobOutcome::Done)
}

async fn set_role(worker: &Worker, crown: Crown, worn: bool) -> Result<(), Failure> {
    let Crown {
        guild,
        role,
        player,
    } = crown;
    worker.bot.sender.set_role(guild, player, role, worn).await
}

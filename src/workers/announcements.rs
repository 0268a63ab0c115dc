//! Tells a tournament's players of a round or of its end: together in its channel, or each by direct message.

use std::time::Duration;

use super::Worker;
use super::outcome::{JobOutcome, cut_off, later};
use crate::arena::{self, Announcement, NoticeMode, Posted, Seed, SurfaceKey, TournamentId};
use crate::discord::Failure;
use crate::screens::tournament::{self as screens, MENTIONS_A_POST};
use crate::text::Lang;

/// Each post is recorded as it is made, so a later attempt carries on from there.
pub async fn send(worker: &Worker, id: TournamentId) -> arena::Result<JobOutcome> {
    let (upkeep, accounts) = (&worker.upkeep, &worker.bot.arena.accounts);
    let Some(news) = upkeep.due_announcement(id).await? else {
        return Ok(JobOutcome::Done);
    };
    let (mut together, mut alone, mut untold) = (Vec::new(), Vec::new(), Vec::new());
    for &seed in &news.audience {
        let Some(user) = news.tournament.players[seed].user() else {
            untold.push(seed);
            continue;
        };
        let preferences = accounts.preferences(user).await?;
        match preferences.notices {
            NoticeMode::Direct(lang) => alone.push((seed, user, preferences.lang.unwrap_or(lang))),
            NoticeMode::Channel | NoticeMode::DirectRefused => together.push(seed),
            NoticeMode::Off => untold.push(seed),
        }
    }
    if let later @ JobOutcome::Later(_) = in_channel(worker, &news, &together).await? {
        return Ok(later);
    }
    let mut unreached = Vec::new();
    for (seed, user, lang) in alone {
        let sent = async {
            let channel = worker.bot.sender.open_dm(user).await?;
            post(worker, channel, &news, &[seed], lang).await
        };
        match sent.await {
            Ok(_) => upkeep.announced(&news, &[seed], None).await?,
            Err(failure) if let Some(later) = later(&failure) => return Ok(later),
            Err(failure) => {
                if matches!(failure, Failure::DmClosed | Failure::Forbidden) {
                    accounts.direct_message_refused(user).await?;
                }
                unreached.push(seed);
            }
        }
    }
    if !untold.is_empty() {
        upkeep.announced(&news, &untold, None).await?;
    }
    in_channel(worker, &news, &unreached).await
}

async fn in_channel(
    worker: &Worker,
    news: &Announcement,
    to: &[Seed],
) -> arena::Result<JobOutcome> {
    let (upkeep, id, venue) = (&worker.upkeep, news.tournament.id, &news.venue);
    let (channel, mut is_open) = (venue.place.channel, venue.cut_off.is_none());
    for some in to.chunks(MENTIONS_A_POST) {
        let mut posted = None;
        if is_open {
            match post(worker, channel, news, some, venue.lang).await {
                Ok(message) => posted = message,
                Err(failure) if let Some(later) = later(&failure) => return Ok(later),
                Err(failure) => {
                    tracing::warn!(tournament = %id, %failure, "cannot tell its players");
                    if let Some(why) = cut_off(&failure) {
                        upkeep.cut_off(id.into(), channel, why).await?;
                        // The next attempt goes to the channel in place of the thread.
                        if venue.thread_parent().is_some() {
                            return Ok(JobOutcome::Later(Duration::ZERO));
                        }
                        is_open = false;
                    }
                }
            }
        }
        upkeep.announced(news, some, posted).await?;
    }
    Ok(JobOutcome::Done)
}

async fn post(
    worker: &Worker,
    channel: u64,
    news: &Announcement,
    to: &[Seed],
    lang: Lang,
) -> Result<Option<Posted>, Failure> {
    let (view, occasion) = (&news.tournament, news.occasion);
    let nonce = format!("{} {occasion:?} {to:?} {channel}", view.id);
    let key = SurfaceKey::tournament(view.id);
    let announcement = |restraint| {
        let view = screens::restrained(restraint, view.clone());
        Some(screens::announcement(&view, occasion, to, lang))
    };
    worker.post_beside(key, channel, &nonce, announcement).await
}

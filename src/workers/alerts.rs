//! Tells those who asked that someone is looking for a battle, where each of them wants their notices.

use super::Worker;
use super::outcome::{JobOutcome, later};
use crate::arena::{self, Alerting, BattleId, BattleView, NoticeMode, Posted};
use crate::discord::Failure;
use crate::message::Message;
use crate::screens::{Restraint, alerts};

pub async fn send(worker: &Worker, id: BattleId) -> arena::Result<JobOutcome> {
    let (upkeep, accounts) = (&worker.upkeep, &worker.bot.arena.accounts);
    let done = async |posted| (upkeep.alerted(id, posted).await).map(|()| JobOutcome::Done);
    let Some(Alerting { battle, users }) = upkeep.due_alert(id).await? else {
        return done(None).await;
    };
    let mut in_channel = Vec::new();
    for user in users {
        let preferences = accounts.preferences(user).await?;
        let NoticeMode::Direct(discord_lang) = preferences.notices else {
            in_channel.push(user);
            continue;
        };
        let lang = preferences.lang.unwrap_or(discord_lang);
        let sent = match worker.bot.sender.open_dm(user).await {
            Ok(channel) => post(worker, channel, &battle, |it| alerts::direct(it, lang)).await,
            Err(failure) => Err(failure),
        };
        match sent {
            Ok(_) => {}
            Err(failure) if let Some(later) = later(&failure) => return Ok(later),
            Err(Failure::DmClosed | Failure::Forbidden) => {
                accounts.direct_message_refused(user).await?;
                in_channel.push(user);
            }
            Err(failure) => tracing::warn!(battle = %id, %failure, "cannot alert a member"),
        }
    }
    if in_channel.is_empty() || battle.cut_off.is_some() {
        return done(None).await;
    }
    let mentions = |battle: &BattleView| alerts::in_channel(battle, &in_channel);
    match post(worker, battle.place.channel, &battle, mentions).await {
        Ok(posted) => done(Some(posted)).await,
        Err(failure) if let Some(later) = later(&failure) => Ok(later),
        Err(failure) => {
            tracing::warn!(battle = %id, %failure, "cannot alert members");
            done(None).await
        }
    }
}

async fn post(
    worker: &Worker,
    channel: u64,
    battle: &BattleView,
    screen: impl Fn(&BattleView) -> Message,
) -> Result<Posted, Failure> {
    let nameless = Restraint {
        no_names: true,
        ..Restraint::default()
    };
    let forms = [screen(battle), screen(&nameless.battle(battle.clone()))];
    let nonce = format!("{}a{channel}", battle.id);
    let message = worker.post_either(channel, &forms, &nonce).await?;
    Ok(Posted { channel, message })
}

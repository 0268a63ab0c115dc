//! Posts the mentions that are owed, where each player wants them, and deletes those that have served.

use std::time::Duration;

use super::Worker;
use super::outcome::{JobOutcome, cut_off, later};
use crate::arena::{
    self, BattleId, BattleView, Call, NoticeMode, Parent, Player, Posted, SurfaceKey,
};
use crate::discord::{Address, Failure};
use crate::screens::{self, Restraint};
use crate::text::Lang;

/// Long enough for the next mention or board to reopen an archived thread.
const REOPENING: Duration = Duration::from_secs(3);

pub async fn send(worker: &Worker, id: BattleId) -> arena::Result<JobOutcome> {
    let (upkeep, accounts) = (&worker.upkeep, &worker.bot.arena.accounts);
    let Some((call, battle)) = upkeep.due_call(id).await? else {
        return Ok(JobOutcome::Done);
    };
    let made = async |posted| (upkeep.call_made(id, call, posted).await).map(|()| JobOutcome::Done);
    let Some(user) = battle.player(call.side).and_then(Player::user) else {
        return made(None).await;
    };
    let preferences = accounts.preferences(user).await?;
    if let NoticeMode::Direct(discord_lang) = preferences.notices {
        let lang = preferences.lang.unwrap_or(discord_lang);
        let sent = async {
            post(
                worker,
                worker.bot.sender.open_dm(user).await?,
                &battle,
                call,
                lang,
            )
            .await
        };
        match sent.await {
            Ok(posted) => return made(posted).await,
            Err(failure) if let Some(later) = later(&failure) => return Ok(later),
            // Discord bans a bot that keeps knocking.
            Err(Failure::DmClosed | Failure::Forbidden) => {
                accounts.direct_message_refused(user).await?;
            }
            Err(failure) => tracing::warn!(battle = %id, %failure, "cannot message a player"),
        }
    }
    // Practice is private, and may be in a direct message or a channel where the bot is not to post.
    let is_practice = battle
        .players()
        .iter()
        .any(|player| player.computer().is_some());
    if preferences.notices == NoticeMode::Off || is_practice || battle.cut_off.is_some() {
        return made(None).await;
    }
    let channel = battle.place.channel;
    match post(worker, channel, &battle, call, battle.lang).await {
        Ok(posted) => made(posted).await,
        Err(failure) if let Some(later) = later(&failure) => Ok(later),
        Err(failure) => {
            tracing::warn!(battle = %id, %failure, "cannot mention a player");
            if let Some(why) = cut_off(&failure) {
                upkeep.cut_off(id.into(), channel, why).await?;
                // If that was its thread, the battle is back in its channel, and so is the next attempt.
                let now = upkeep.view_from(id, Some(call.side)).await?;
                if now.place.channel != channel {
                    return Ok(JobOutcome::Later(Duration::ZERO));
                }
            }
            made(None).await
        }
    }
}

/// None if there is nobody to mention.
async fn post(
    worker: &Worker,
    channel: u64,
    battle: &BattleView,
    call: Call,
    lang: Lang,
) -> Result<Option<Posted>, Failure> {
    // A repeated nonce returns the first message wherever that is, so it names the channel too.
    let nonce = format!("{}n{}c{channel}", battle.id, call.serial);
    let key = SurfaceKey::board(battle.id);
    let notice =
        |restraint: Restraint| screens::notice(&restraint.battle(battle.clone()), call, lang);
    worker.post_beside(key, channel, &nonce, notice).await
}

pub async fn tidy(worker: &Worker, parent: Parent) -> arena::Result<JobOutcome> {
    let litter = worker.upkeep.litter(parent).await?;
    for (done, &Posted { channel, message }) in litter.iter().enumerate() {
        let address = Address::Channel { channel, message };
        let mut deleted = worker.bot.sender.delete(&address).await;
        if deleted == Err(Failure::ThreadArchived) {
            worker.upkeep.clock().sleep(REOPENING).await;
            deleted = worker.bot.sender.delete(&address).await;
        }
        match deleted {
            Err(Failure::Busy { retry_after }) if done == 0 => {
                return Ok(JobOutcome::Later(retry_after));
            }
            // The rest is a new job, which will not ask again for those that are gone.
            Err(Failure::Busy { .. }) => return tidied(worker, parent, &litter[..done]).await,
            _ => {}
        }
    }
    tidied(worker, parent, &litter).await
}

async fn tidied(worker: &Worker, parent: Parent, gone: &[Posted]) -> arena::Result<JobOutcome> {
    worker.upkeep.tidied(parent, gone).await?;
    Ok(JobOutcome::Done)
}

//! Posts the mentions that are owed, where each player wants them, and deletes those that have served.

use std::time::Duration;

use super::Bot;
use crate::arena::{self, BattleId, BattleView, Call, CutOff, NoticeMode, Posted};
use crate::discord::{Address, Failure};
use crate::screens;
use crate::text::Lang;

/// Long enough for the next mention or board to reopen an archived thread.
const REOPENING: Duration = Duration::from_secs(3);

/// Discord could not take it now. The job comes round again, and the nonce keeps it from posting twice.
fn is_passing(failure: &Failure) -> bool {
    matches!(failure, Failure::Busy { .. } | Failure::BadToken)
}

pub async fn send(bot: &Bot, id: BattleId) -> arena::Result<()> {
    let arena = &bot.arena;
    let Some((call, battle)) = arena.due_call(id).await? else {
        return Ok(());
    };
    let Some(user) = battle
        .duel()
        .and_then(|duel| duel.fighters[call.side].player.user())
    else {
        return arena.call_made(id, call, None).await;
    };
    let preferences = arena.preferences(user).await?;
    if let NoticeMode::Direct(discord_lang) = preferences.notices {
        let lang = preferences.lang.unwrap_or(discord_lang);
        let sent = async { post(bot, bot.sender.open_dm(user).await?, &battle, call, lang).await };
        match sent.await {
            Ok(posted) => return arena.call_made(id, call, posted).await,
            Err(failure) if is_passing(&failure) => return Ok(()),
            // Discord bans a bot that keeps knocking.
            Err(Failure::DmClosed | Failure::Forbidden) => {
                arena.direct_message_refused(user).await?
            }
            Err(failure) => tracing::warn!(battle = %id, %failure, "cannot message a player"),
        }
    }
    if preferences.notices == NoticeMode::Off || battle.cut_off.is_some() {
        return arena.call_made(id, call, None).await;
    }
    mention(bot, &battle, call).await
}

async fn mention(bot: &Bot, battle: &BattleView, call: Call) -> arena::Result<()> {
    let posted = match post(bot, battle.place.channel, battle, call, battle.lang).await {
        Ok(posted) => posted,
        Err(failure) if is_passing(&failure) => return Ok(()),
        Err(failure) => {
            tracing::warn!(battle = %battle.id, %failure, "cannot mention a player");
            if let Some(why) = cut_off(&failure) {
                bot.arena.cut_off(battle.id, why).await?;
            }
            None
        }
    };
    bot.arena.call_made(battle.id, call, posted).await
}

async fn post(
    bot: &Bot,
    channel: u64,
    battle: &BattleView,
    call: Call,
    lang: Lang,
) -> Result<Option<Posted>, Failure> {
    let Some(notice) = screens::notice(battle, call, lang) else {
        return Ok(None);
    };
    // A repeated nonce returns the first message wherever that is, so it names the channel too.
    let nonce = format!("{}n{}c{channel}", battle.id, call.serial);
    let message = bot.sender.post(channel, &notice, &nonce).await?;
    Ok(Some(Posted { channel, message }))
}

pub async fn tidy(bot: &Bot, id: BattleId) -> arena::Result<()> {
    let litter = bot.arena.litter(id).await?;
    for &Posted { channel, message } in &litter {
        let address = Address::Channel { channel, message };
        let mut deleted = bot.sender.delete(&address).await;
        if deleted == Err(Failure::ThreadArchived) {
            bot.arena.clock().sleep(REOPENING).await;
            deleted = bot.sender.delete(&address).await;
        }
        if let Err(Failure::Busy { .. }) = deleted {
            return Ok(());
        }
    }
    bot.arena.tidied(id, &litter).await
}

/// Whether a failure means that nothing more should be sent to the channel.
pub fn cut_off(failure: &Failure) -> Option<CutOff> {
    match failure {
        Failure::Forbidden => Some(CutOff::Forbidden),
        Failure::ChannelGone => Some(CutOff::ChannelGone),
        _ => None,
    }
}

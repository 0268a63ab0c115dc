//! Posts the mentions that are owed, and deletes those that have served.

use std::time::Duration;

use super::Bot;
use crate::arena::{self, BattleId, CutOff, Posted};
use crate::discord::{Address, Failure};
use crate::screens;

/// Long enough for the next mention or board to reopen an archived thread.
const REOPENING: Duration = Duration::from_secs(3);

pub async fn send(bot: &Bot, id: BattleId) -> arena::Result<()> {
    let Some((call, battle)) = bot.arena.due_call(id).await? else {
        return Ok(());
    };
    let Some(notice) = screens::notice(&battle, call).filter(|_| battle.cut_off.is_none()) else {
        return bot.arena.call_made(id, call, None).await;
    };
    let channel = battle.place.channel;
    let posted = match bot
        .sender
        .post(channel, &notice, &format!("{id}n{}", call.serial))
        .await
    {
        Ok(message) => Some(Posted { channel, message }),
        // The job comes round again, and the nonce keeps it from posting twice.
        Err(Failure::Busy { .. } | Failure::BadToken) => return Ok(()),
        Err(failure) => {
            tracing::warn!(battle = %id, %failure, "cannot mention a player");
            if let Some(why) = cut_off(&failure) {
                bot.arena.cut_off(id, why).await?;
            }
            None
        }
    };
    bot.arena.call_made(id, call, posted).await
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

//! The heartbeat that lets deadlines fire, and the chores that go with time passing.

use std::time::Duration;

use super::{Bot, log_failure};
use crate::arena;
use crate::clock::Time;

const BEAT: Duration = Duration::from_secs(1);
const CHORES: Duration = Duration::from_secs(15);

pub async fn run(bot: &Bot) {
    let clock = bot.arena.clock();
    let mut chores_due = Time::default();
    loop {
        let (now, links_changed) = (clock.now(), bot.links.changed());
        if let Err(error) = bot.arena.heartbeat(&bot.links.connected()).await {
            log_failure("record the heartbeat", &error);
        }
        bot.arena.wakers().jobs.notify_one();
        if now >= chores_due {
            chores_due = now + CHORES;
            chores(bot)
                .await
                .unwrap_or_else(|error| log_failure("do the chores", &error));
        }
        tokio::select! {
            () = clock.sleep_until(now + BEAT) => {}
            () = links_changed => {}
        }
    }
}

async fn chores(bot: &Bot) -> arena::Result<()> {
    bot.arena.purge_expired_tokens().await?;
    bot.metrics
        .set_live_battles(bot.arena.count_playing().await?);
    Ok(())
}

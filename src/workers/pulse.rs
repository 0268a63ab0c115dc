//! The heartbeat that lets deadlines fire, and the chores that go with time passing.

use std::time::Duration;

use super::{Worker, log_failure};
use crate::arena;
use crate::clock::Time;

const BEAT: Duration = Duration::from_secs(1);
const CHORES: Duration = Duration::from_secs(15);

pub async fn run(worker: &Worker) {
    let clock = worker.upkeep.clock();
    let mut chores_due = Time::default();
    loop {
        let (now, links_changed) = (clock.now(), worker.bot.links.changed());
        if let Err(error) = worker.upkeep.heartbeat(&worker.bot.links.connected()).await {
            log_failure("record the heartbeat", &error);
        }
        worker.upkeep.wakers().jobs.notify_one();
        if now >= chores_due {
            chores_due = now + CHORES;
            chores(worker)
                .await
                .unwrap_or_else(|error| log_failure("do the chores", &error));
        }
        tokio::select! {
            () = clock.sleep_until(now + BEAT) => {}
            () = links_changed => {}
        }
    }
}

async fn chores(worker: &Worker) -> arena::Result<()> {
    worker.upkeep.purge_expired_tokens().await?;
    worker
        .bot
        .metrics
        .set_live_battles(worker.upkeep.count_playing().await?);
    worker.upkeep.refold_listings().await
}

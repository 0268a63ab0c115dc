//! The heartbeat that lets deadlines fire, and the chores that go with time passing.

use std::collections::HashSet;
use std::time::Duration;

use super::{Worker, log_failure};
use crate::arena::{self, BEAT};

const CHORES: Duration = Duration::from_secs(15);

/// The chores have a loop of their own, since a heartbeat that is late counts as an outage.
pub async fn run(worker: &Worker) {
    let api = worker.bot.sender.watch_api(&worker.bot.links);
    tokio::join!(api, beat(worker), do_chores(worker));
}

async fn beat(worker: &Worker) {
    let (clock, links) = (worker.upkeep.clock(), &worker.bot.links);
    loop {
        let (now, links_changed) = (clock.now(), links.changed());
        let mut next = now + BEAT;
        match worker.upkeep.heartbeat(|shard| links.contact(shard)).await {
            Ok(Some(deadline)) if deadline <= now => links.want_proof(deadline),
            Ok(deadline) => next = deadline.map_or(next, |deadline| deadline.min(next)),
            Err(error) => log_failure("record the heartbeat", &error),
        }
        worker.upkeep.wakers().jobs.notify_one();
        tokio::select! {
            () = clock.sleep_until(next) => {}
            () = links_changed => {}
            () = links.proved() => {}
        }
    }
}

async fn do_chores(worker: &Worker) {
    let (clock, mut reported) = (worker.upkeep.clock(), HashSet::new());
    loop {
        let next = clock.now() + CHORES;
        if let Err(error) = chores(worker, &mut reported).await {
            log_failure("do the chores", &error);
        }
        clock.sleep_until(next).await;
    }
}

async fn chores(worker: &Worker, reported: &mut HashSet<String>) -> arena::Result<()> {
    let lost = HashSet::<String>::from_iter(worker.upkeep.lost_rows().await?);
    for row in lost.difference(reported) {
        tracing::error!("damaged row in {row}: it will never fall due");
    }
    *reported = lost;
    worker.upkeep.purge_expired_tokens().await?;
    worker
        .bot
        .metrics
        .set_live_battles(worker.upkeep.count_playing().await?);
    worker.upkeep.refold_listings().await
}

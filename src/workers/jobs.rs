//! Takes jobs as they fall due. One that fails comes round again when its lease ends.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Bot, contain, notices};
use crate::arena::{self, BattleId, Job, JobKind};
use crate::clock::Time;

const AT_ONCE: usize = 32;

pub async fn run(bot: &Bot) {
    let slots = Arc::new(Semaphore::new(AT_ONCE));
    loop {
        let now = bot.arena.clock().now();
        let next = start_due(bot, &slots, now).await;
        bot.rest(now, next, &bot.arena.wakers().jobs).await;
    }
}

/// Returns when the next one falls due.
async fn start_due(bot: &Bot, slots: &Arc<Semaphore>, now: Time) -> arena::Result<Option<Time>> {
    for job in bot.arena.claim_jobs(slots.available_permits()).await? {
        let (bot, slot) = (bot.clone(), Arc::clone(slots).acquire_owned().await);
        bot.tasks.clone().spawn(async move {
            contain(job.battle, perform(&bot, job)).await;
            drop(slot);
            bot.arena.wakers().jobs.notify_one();
        });
    }
    bot.arena.next_job_due(now).await
}

async fn perform(bot: &Bot, job: Job) -> arena::Result<()> {
    let id = BattleId(job.battle);
    match job.kind {
        JobKind::Deadline => bot.arena.enforce_deadline(id).await,
        JobKind::Notice => notices::send(bot, id).await,
        JobKind::Tidy => notices::tidy(bot, id).await,
        JobKind::Computer => bot.arena.computer_step(id).await,
    }
}

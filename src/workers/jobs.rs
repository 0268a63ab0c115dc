//! Takes jobs as they fall due. One that fails comes round again after a growing pause.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::backoff::Strikes;
use super::{Bot, contain, notices};
use crate::arena::{self, BattleId, Job, JobKind};
use crate::clock::Time;

/// Of each kind, so that computers waiting to think never hold up a deadline.
const AT_ONCE: usize = 16;

pub enum Progress {
    Done,
    /// Discord is busy for at least this long.
    Later(Duration),
}

struct Crew {
    /// A job that outlasts its lease is claimed again, but must not be begun again.
    under_way: Mutex<HashSet<Job>>,
    strikes: Strikes<(i64, JobKind)>,
}

impl Crew {
    fn has_room_for(&self, kind: JobKind) -> bool {
        (self.under_way.lock().iter().filter(|job| job.kind == kind)).count() < AT_ONCE
    }
}

pub async fn run(bot: &Bot) {
    let crew = Arc::new(Crew {
        under_way: Mutex::default(),
        strikes: Strikes::new(),
    });
    loop {
        let now = bot.arena.clock().now();
        let next = start_due(bot, &crew, now).await;
        bot.rest(now, next, &bot.arena.wakers().jobs).await;
    }
}

/// Returns when to look again.
async fn start_due(bot: &Bot, crew: &Arc<Crew>, now: Time) -> arena::Result<Option<Time>> {
    let mut next = bot.arena.next_job_due(now).await?;
    for job in bot.arena.due_jobs().await? {
        // Past capacity the computer waits, at no cost to anyone's clock.
        if job.kind == JobKind::Computer && bot.sender.drawing_room() == 0 {
            next = Some(now);
        } else if crew.has_room_for(job.kind)
            && bot.arena.claim_job(job).await?
            && crew.under_way.lock().insert(job)
        {
            bot.tasks.spawn(work(bot.clone(), Arc::clone(crew), job));
        }
    }
    Ok(next)
}

async fn work(bot: Bot, crew: Arc<Crew>, job: Job) {
    let progress = contain(job.battle, perform(&bot, job)).await;
    crew.under_way.lock().remove(&job);
    match progress.unwrap_or(Progress::Later(Duration::ZERO)) {
        Progress::Done => crew.strikes.clear((job.battle, job.kind)),
        Progress::Later(at_least) => {
            let pause = crew.strikes.pause((job.battle, job.kind)).max(at_least);
            // Failing this, it comes round when its lease ends.
            contain(job.battle, bot.arena.postpone_job(job, pause)).await;
        }
    }
    bot.arena.wakers().jobs.notify_one();
}

async fn perform(bot: &Bot, job: Job) -> arena::Result<Progress> {
    let id = BattleId(job.battle);
    match job.kind {
        JobKind::Deadline => bot.arena.enforce_deadline(id).await?,
        JobKind::Computer => bot.arena.computer_step(id).await?,
        JobKind::Notice => return notices::send(bot, id).await,
        JobKind::Tidy => return notices::tidy(bot, id).await,
    }
    Ok(Progress::Done)
}

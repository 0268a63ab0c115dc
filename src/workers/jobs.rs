//! Takes jobs as they fall due. One that fails comes round again after a growing pause.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::backoff::Strikes;
use super::outcome::JobOutcome;
use super::{Worker, alerts, announcements, contain, notices, seasons, threads};
use crate::arena::{self, Job, JobKind, Parent, TournamentId};
use crate::clock::Time;

/// Of each kind, so that computers waiting to think never hold up a deadline.
const AT_ONCE: usize = 16;

struct RunningJobs {
    /// A job that outlasts its lease is claimed again, but must not be begun again.
    under_way: Mutex<HashSet<Job>>,
    strikes: Strikes<(Parent, JobKind)>,
}

impl RunningJobs {
    fn room_for(&self, kind: JobKind) -> usize {
        let under_way = self.under_way.lock();
        AT_ONCE.saturating_sub(under_way.iter().filter(|job| job.kind == kind).count())
    }
}

pub async fn run(worker: &Worker) {
    let running = Arc::new(RunningJobs {
        under_way: Mutex::default(),
        strikes: Strikes::new(),
    });
    loop {
        let now = worker.upkeep.clock().now();
        let next = start_due(worker, &running, now).await;
        worker.rest(now, next, &worker.upkeep.wakers().jobs).await;
    }
}

/// Returns when to look again.
async fn start_due(
    worker: &Worker,
    running: &Arc<RunningJobs>,
    now: Time,
) -> arena::Result<Option<Time>> {
    let mut next = worker.upkeep.next_job_due(now).await?;
    for job in worker
        .upkeep
        .due_jobs(|kind| running.room_for(kind))
        .await?
    {
        // Past capacity the computer waits, at no cost to anyone's clock.
        if job.kind == JobKind::Computer && worker.bot.sender.drawing_room() == 0 {
            next = Some(now);
        } else if worker.upkeep.claim_job(job).await? && running.under_way.lock().insert(job) {
            worker
                .bot
                .tasks
                .spawn(work(worker.clone(), Arc::clone(running), job));
        }
    }
    Ok(next)
}

async fn work(worker: Worker, running: Arc<RunningJobs>, job: Job) {
    let outcome = contain(job.parent, perform(&worker, job)).await;
    running.under_way.lock().remove(&job);
    match outcome.unwrap_or(JobOutcome::Later(Duration::ZERO)) {
        JobOutcome::Done => running.strikes.clear((job.parent, job.kind)),
        JobOutcome::Later(at_least) => {
            let pause = running.strikes.pause((job.parent, job.kind)).max(at_least);
            // Failing this, it comes round when its lease ends.
            contain(job.parent, worker.upkeep.postpone_job(job, pause)).await;
        }
    }
    worker.upkeep.wakers().jobs.notify_one();
}

async fn perform(worker: &Worker, job: Job) -> arena::Result<JobOutcome> {
    let upkeep = &worker.upkeep;
    match (job.kind, job.parent.battle(), job.parent) {
        (JobKind::Deadline, Some(id), _) => upkeep.enforce_deadline(id).await?,
        (JobKind::Computer, Some(id), _) => upkeep.computer_step(id).await?,
        (JobKind::FollowUp, Some(id), _) => upkeep.follow_up(id).await?,
        (JobKind::Notice, Some(id), _) => return notices::send(worker, id).await,
        (JobKind::Notice, _, Parent::Tournament(id)) => {
            return announcements::send(worker, TournamentId(id)).await;
        }
        (JobKind::Tournament, _, Parent::Tournament(id)) => {
            upkeep.attend_tournament(TournamentId(id)).await?
        }
        (JobKind::Tidy, _, parent) => return notices::tidy(worker, parent).await,
        (JobKind::Alert, Some(id), _) => return alerts::send(worker, id).await,
        (JobKind::Thread, _, parent) => return threads::make(worker, parent).await,
        (JobKind::Season, _, Parent::Server(id)) => return seasons::announce(worker, id).await,
        (JobKind::Crown, _, Parent::Server(id)) => return seasons::crown(worker, id, job).await,
        (JobKind::Erase, _, Parent::User(user)) => upkeep.finish_erasure(user, job).await?,
        (JobKind::Scrub, ..) => upkeep.scrub(job).await?,
        _ => return Err(arena::Error::WrongParent),
    }
    Ok(JobOutcome::Done)
}

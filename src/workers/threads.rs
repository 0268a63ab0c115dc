//! Makes a thread from a battle's or a tournament's message. If Discord refuses, it stays in its channel.

use std::time::Duration;

use super::Worker;
use super::outcome::{JobOutcome, later};
use crate::arena::{self, Parent, ThreadSubject, TimeControl};
use crate::discord::{Failure, ThreadLife};
use crate::screens;
use crate::text::Named;

pub async fn make(worker: &Worker, parent: Parent) -> arena::Result<JobOutcome> {
    let mut outcome = JobOutcome::Done;
    for wish in worker.upkeep.thread_wishes(parent).await? {
        let made = match wish.board.map(|board| board.location.message) {
            None => Ok(None),
            Some(None) => Err(JobOutcome::Later(Duration::ZERO)),
            Some(Some(message)) => start(worker, (wish.channel, message), &wish.subject).await,
        };
        match made {
            Ok(thread) => {
                worker
                    .upkeep
                    .thread_made(parent, wish.channel, thread)
                    .await?
            }
            Err(later) => outcome = later,
        }
    }
    Ok(outcome)
}

/// The thread's id, or none if there can be no thread. If its name is blocked, an ID stands in.
async fn start(
    worker: &Worker,
    (channel, message): (u64, u64),
    subject: &ThreadSubject,
) -> Result<Option<u64>, JobOutcome> {
    let (name, plain_name, life) = match subject {
        ThreadSubject::Battle(battle) => {
            let life = match TimeControl::of(battle.format).is_correspondence {
                true => ThreadLife::Days,
                false => ThreadLife::Hour,
            };
            (screens::thread_name(battle), battle.id.to_string(), life)
        }
        ThreadSubject::Tournament(it) => {
            (it.name(it.venue.lang), it.id.to_string(), ThreadLife::Days)
        }
    };
    let sender = &worker.bot.sender;
    let mut started = sender.start_thread((channel, message), &name, life).await;
    if started == Err(Failure::Blocked) {
        started = (sender.start_thread((channel, message), &plain_name, life)).await;
    }
    match started {
        Ok(()) => Ok(Some(message)),
        Err(failure) if let Some(later) = later(&failure) => Err(later),
        Err(failure) => {
            tracing::warn!(channel, %failure, "cannot make a thread");
            Ok(None)
        }
    }
}

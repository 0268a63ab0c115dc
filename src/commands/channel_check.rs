//! Check this channel: tries for real each thing that a battle needs of Discord.

use std::time::{Duration, Instant};

use super::request::Request;
use crate::discord::{Address, Failure, Priority};
use crate::message::Message;
use crate::screens::channel_check::{self as screens, Finding, Report, Snag, Trial};

/// How long an edit may wait for room in a busy channel.
const PATIENCE: Duration = Duration::from_secs(6);
const ON_THE_MESSAGE: [Trial; 4] = [Trial::Edit, Trial::Attach, Trial::Emoji, Trial::Delete];

/// Returns the report. That it appears at all proves the second half of the deferred answer.
pub async fn check(request: &Request) -> Message {
    let (sender, channel) = (&request.bot.sender, request.visit.place.channel);
    let (deferred, _) = timed(request.reply.acknowledge()).await;
    let sample = screens::sample(request.visit.public_lang, Trial::Post);
    let (posted, message) = timed(sender.post(channel, &sample, &request.visit.origin())).await;
    let mut trials = vec![(Trial::Defer, Some(deferred)), (Trial::Post, Some(posted))];
    for trial in ON_THE_MESSAGE {
        let finding = match message {
            Some(message) => {
                Some(attempt(request, trial, &Address::Channel { channel, message }).await)
            }
            None => None,
        };
        trials.push((trial, finding));
    }
    let report = Report {
        trials,
        obstacle: request.obstacle(),
        is_allowed: request.server.allows(request.parent_channel),
    };
    screens::report(request.lang, &report)
}

async fn attempt(request: &Request, trial: Trial, address: &Address) -> Finding {
    let (sender, clock) = (&request.bot.sender, &request.bot.clock);
    if trial == Trial::Delete {
        return timed(sender.delete(address)).await.0;
    }
    let room = sender.ready_at(address, Priority::Click);
    clock.sleep_until(room.min(clock.now() + PATIENCE)).await;
    let sample = screens::sample(request.visit.public_lang, trial);
    let (mut finding, _) = timed(sender.edit(address, &sample, Priority::Click)).await;
    // The edit gets through either way, with Unicode if it must.
    if trial == Trial::Emoji && !sender.has_emoji() {
        finding.snag.get_or_insert(Snag::NoEmoji);
    }
    finding
}

async fn timed<T>(work: impl Future<Output = Result<T, Failure>>) -> (Finding, Option<T>) {
    let started = Instant::now();
    let outcome = work.await;
    let snag = outcome.as_ref().err().map(|failure| {
        tracing::warn!(%failure, "a channel failed a part of its check");
        match failure {
            Failure::Forbidden => Snag::Forbidden,
            Failure::TooLarge => Snag::UploadRefused,
            Failure::Blocked => Snag::Blocked,
            Failure::Busy { .. } => Snag::Busy,
            _ => Snag::Other,
        }
    });
    let took = started.elapsed();
    (Finding { took, snag }, outcome.ok())
}

//! Sends each outdated live message its newest state, one request at a time.

use std::sync::Arc;

use super::frame::Frame;
use super::queues::{Headroom, Slots};
use super::recovery::Recovery;
use super::{Worker, contain, log_failure};
use crate::arena::{self, CutOff, Location, Surface, SurfaceKey};
use crate::clock::Time;
use crate::discord::{Address, Failure, Priority};
use crate::screens;
use crate::text::Lang;

pub async fn run(worker: &Worker) {
    let (slots, recovery) = (Slots::new(), Arc::new(Recovery::new(worker.clone())));
    if let Err(error) = worker.bot.delivery.strays.note_unposted().await {
        log_failure("look for messages that may have been posted", &error);
    }
    loop {
        let now = worker.upkeep.clock().now();
        let next = start_due(worker, &recovery, &slots, now).await;
        worker
            .rest(now, next, &worker.upkeep.wakers().surfaces)
            .await;
    }
}

/// Returns when to look again.
async fn start_due(
    worker: &Worker,
    recovery: &Arc<Recovery>,
    slots: &Slots,
    now: Time,
) -> arena::Result<Option<Time>> {
    worker.bot.delivery.traffic.resend_doubtful(now).await?;
    let mut room = Headroom::new(slots, &worker.bot.sender);
    let was_tight = room.is_tight();
    let due = worker
        .upkeep
        .due_surfaces(now, |queue| room.to_fetch(queue))
        .await?;
    for (queue, key) in due {
        if !worker.bot.delivery.traffic.is_free(key) {
            continue;
        }
        let Some(slot) = room.take(queue) else {
            continue;
        };
        let (worker, recovery, lane) = (
            worker.clone(),
            Arc::clone(recovery),
            worker.bot.delivery.traffic.enter(key),
        );
        worker.bot.tasks.clone().spawn(async move {
            if contain(key.parent, reconcile(&worker, &recovery, key))
                .await
                .is_none()
            {
                recovery.broke(key).await;
            }
            drop((slot, lane));
        });
    }
    if was_tight || room.is_tight() {
        return Ok(Some(now));
    }
    worker.upkeep.next_surface_due(now).await
}

/// How to edit the message; none if it is still to be posted.
fn address(location: &Location) -> Option<Address> {
    match (location.token.clone(), location.message) {
        (Some((token, _)), None) => Some(Address::Original { token }),
        (Some((token, _)), Some(message)) => Some(Address::Followup { token, message }),
        (None, Some(message)) => Some(Address::Channel {
            channel: location.channel,
            message,
        }),
        (None, None) => None,
    }
}

async fn reconcile(worker: &Worker, recovery: &Recovery, key: SurfaceKey) -> arena::Result<()> {
    let (upkeep, now) = (&worker.upkeep, worker.upkeep.clock().now());
    // Read again: a click may have redrawn it since the list was made.
    let is_due = |surface: &Surface| surface.due.is_some_and(|due| due <= now);
    let Some(surface) = upkeep.surface(key).await?.filter(is_due) else {
        return Ok(());
    };
    if (surface.location.token.as_ref()).is_some_and(|(_, expiry)| *expiry <= now) {
        return upkeep.forget_surface(&surface).await;
    }
    if let Some(posted) = worker.bot.delivery.strays.find(&surface).await? {
        return upkeep.surface_posted(&surface, posted).await;
    }
    if let Some(room) = next_room(worker, &surface) {
        return upkeep.postpone(&surface, room).await;
    }
    let frame = Frame::of(upkeep, &surface, worker.refusals().restraint(key)).await?;
    if frame.cut_off == Some(CutOff::Forbidden) && !frame.is_void {
        // It is kept even after the end, so that the result appears once a click shows that it may.
        return upkeep.surface_shown(&surface).await;
    }
    if frame.cut_off.is_some() || (frame.is_void && address(&surface.location).is_none()) {
        return recovery.settle(&surface, &frame).await;
    }
    // Others may have taken the room meanwhile, which is not a failure to back off from.
    if let Some(room) = next_room(worker, &surface) {
        return upkeep.postpone(&surface, room).await;
    }
    match deliver(worker, &surface, frame).await? {
        // It stays due: the nonce may have returned an earlier attempt, with an older state.
        (_, Ok(Some(posted))) => upkeep.surface_posted(&surface, posted).await,
        (frame, Ok(None)) => recovery.edited(&surface, &frame).await,
        (frame, Err(failure)) => recovery.failed(&surface, &frame, failure).await,
    }
}

/// When the rate limits will allow an edit, if they do not now.
fn next_room(worker: &Worker, surface: &Surface) -> Option<Time> {
    let room = worker
        .bot
        .sender
        .ready_at(&address(&surface.location)?, surface.queue().pacing());
    (room > worker.upkeep.clock().now()).then_some(room)
}

/// The message's id if it was posted rather than edited.
type Fate = Result<Option<u64>, Failure>;

/// Sends the frame and, while it is refused, plainer ones. Returns the last, with its fate.
async fn deliver(
    worker: &Worker,
    surface: &Surface,
    mut frame: Frame,
) -> arena::Result<(Frame, Fate)> {
    loop {
        let failure = match send(worker, surface, &frame).await {
            Err(failure) if failure.blames_the_message() => failure,
            sent => return Ok((frame, sent)),
        };
        tracing::warn!(parent = %surface.key.parent, %failure, "a live message was refused");
        let plainer = worker
            .refusals()
            .plainer(surface.key, frame.restraint, &failure);
        if let Some(room) = next_room(worker, surface) {
            worker.upkeep.clock().sleep_until(room).await;
        }
        match plainer {
            Some(restraint) => frame = Frame::of(&worker.upkeep, surface, restraint).await?,
            None if failure == Failure::Blocked => return Ok((frame, Err(failure))),
            None => {
                let playable =
                    (surface.key.parent.battle()).filter(|_| surface.key.kind.is_for_players());
                frame.message = screens::plain_fallback(Lang::from_locale(&surface.lang), playable);
                let sent = send(worker, surface, &frame).await;
                return Ok((frame, sent));
            }
        }
    }
}

async fn send(worker: &Worker, surface: &Surface, frame: &Frame) -> Fate {
    let (sender, message) = (&worker.bot.sender, &frame.message);
    match address(&surface.location) {
        Some(address) => {
            // No later frame would make up for the last.
            let priority = match frame.is_last {
                true => Priority::Background,
                false => surface.queue().priority(),
            };
            (sender.edit(&address, message, priority).await).map(|()| None)
        }
        None => {
            let SurfaceKey { parent, owner, .. } = surface.key;
            let nonce = format!("{parent} {owner} {}", surface.nonce);
            (sender.post(surface.location.channel, message, &nonce).await).map(Some)
        }
    }
}

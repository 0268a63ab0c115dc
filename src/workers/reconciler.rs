//! Sends each outdated live message its newest state, one request at a time.

use std::sync::Arc;

use super::frame::Frame;
use super::queues::{Room, Slots};
use super::recovery::Recovery;
use super::{Bot, contain};
use crate::arena::{self, BattleId, CutOff, Spot, StageView, Surface, SurfaceKey, SurfaceKind};
use crate::clock::Time;
use crate::discord::{Address, Failure, Priority};
use crate::screens;
use crate::text::Lang;

pub async fn run(bot: &Bot) {
    let (slots, recovery) = (Slots::new(), Arc::new(Recovery::new(bot.clone())));
    loop {
        let now = bot.arena.clock().now();
        let next = start_due(bot, &recovery, &slots, now).await;
        bot.rest(now, next, &bot.arena.wakers().surfaces).await;
    }
}

/// Returns when to look again.
async fn start_due(
    bot: &Bot,
    recovery: &Arc<Recovery>,
    slots: &Slots,
    now: Time,
) -> arena::Result<Option<Time>> {
    bot.traffic.resend_doubtful(now).await?;
    let mut room = Room::new(slots, &bot.sender);
    let was_tight = room.is_tight();
    let due = bot
        .arena
        .due_surfaces(now, |queue| room.to_fetch(queue))
        .await?;
    for (queue, key) in due {
        if !bot.traffic.is_free(key) {
            continue;
        }
        let Some(slot) = room.take(queue) else {
            continue;
        };
        let (bot, recovery, lane) = (bot.clone(), Arc::clone(recovery), bot.traffic.enter(key));
        bot.tasks.clone().spawn(async move {
            if contain(key.battle, reconcile(&bot, &recovery, key))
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
    bot.arena.next_surface_due(now).await
}

/// How to edit the message; none if it is still to be posted.
fn address(spot: &Spot) -> Option<Address> {
    match (spot.token.clone(), spot.message) {
        (Some((token, _)), None) => Some(Address::Original { token }),
        (Some((token, _)), Some(message)) => Some(Address::Followup { token, message }),
        (None, Some(message)) => Some(Address::Channel {
            channel: spot.channel,
            message,
        }),
        (None, None) => None,
    }
}

async fn reconcile(bot: &Bot, recovery: &Recovery, key: SurfaceKey) -> arena::Result<()> {
    let (arena, now) = (&bot.arena, bot.arena.clock().now());
    // Read again: a click may have redrawn it since the list was made.
    let is_due = |surface: &Surface| surface.due.is_some_and(|due| due <= now);
    let Some(surface) = arena.surface(key).await?.filter(is_due) else {
        return Ok(());
    };
    if (surface.spot.token.as_ref()).is_some_and(|(_, expiry)| *expiry <= now) {
        return arena.forget_surface(&surface).await;
    }
    if let Some(room) = next_room(bot, &surface) {
        return arena.postpone(&surface, room).await;
    }
    let frame = Frame::of(arena, &surface, bot.refusals.restraint(key)).await?;
    let cut_off = (frame.battle.cut_off).filter(|_| key.kind == SurfaceKind::Board);
    let called_off = matches!(frame.battle.stage, StageView::CalledOff { .. });
    if cut_off == Some(CutOff::Forbidden) && !called_off {
        // It is kept even after the end, so that the result appears once a click shows that it may.
        return arena.surface_shown(&surface).await;
    }
    if cut_off.is_some() || (called_off && address(&surface.spot).is_none()) {
        return recovery.settle(&surface, &frame).await;
    }
    // Others may have taken the room meanwhile, which is not a failure to back off from.
    if let Some(room) = next_room(bot, &surface) {
        return arena.postpone(&surface, room).await;
    }
    match deliver(bot, &surface, frame).await? {
        // It stays due: the nonce may have returned an earlier attempt, with an older state.
        (_, Ok(Some(posted))) => arena.surface_posted(&surface, posted).await,
        (frame, Ok(None)) => recovery.edited(&surface, &frame).await,
        (frame, Err(failure)) => recovery.failed(&surface, &frame, failure).await,
    }
}

/// When the rate limits will allow an edit, if they do not now.
fn next_room(bot: &Bot, surface: &Surface) -> Option<Time> {
    let room = bot
        .sender
        .ready_at(&address(&surface.spot)?, surface.queue().pacing());
    (room > bot.arena.clock().now()).then_some(room)
}

/// The message's id if it was posted rather than edited.
type Delivery = Result<Option<u64>, Failure>;

/// Sends the frame and, while it is refused, plainer ones. Returns the last, with its fate.
async fn deliver(
    bot: &Bot,
    surface: &Surface,
    mut frame: Frame,
) -> arena::Result<(Frame, Delivery)> {
    loop {
        let failure = match send(bot, surface, &frame).await {
            Err(failure) if failure.blames_the_message() => failure,
            sent => return Ok((frame, sent)),
        };
        tracing::warn!(battle = %frame.battle.id, %failure, "a live message was refused");
        let plainer = bot.refusals.plainer(surface.key, frame.restraint, &failure);
        if let Some(room) = next_room(bot, surface) {
            bot.arena.clock().sleep_until(room).await;
        }
        match plainer {
            Some(restraint) => frame = Frame::of(&bot.arena, surface, restraint).await?,
            None if failure == Failure::Blocked => return Ok((frame, Err(failure))),
            None => {
                let playable = surface.key.kind.is_for_players().then_some(frame.battle.id);
                frame.message = screens::plain_fallback(Lang::from_locale(&surface.lang), playable);
                let sent = send(bot, surface, &frame).await;
                return Ok((frame, sent));
            }
        }
    }
}

async fn send(bot: &Bot, surface: &Surface, frame: &Frame) -> Delivery {
    let (sender, message) = (&bot.sender, &frame.message);
    match address(&surface.spot) {
        Some(address) => {
            // No later frame would make up for the last.
            let priority = match frame.is_last {
                true => Priority::Background,
                false => surface.queue().priority(),
            };
            (sender.edit(&address, message, priority).await).map(|()| None)
        }
        None => {
            let nonce = format!("{}b{}", BattleId(surface.key.battle), surface.nonce);
            (sender.post(surface.spot.channel, message, &nonce).await).map(Some)
        }
    }
}

//! Sends each outdated live message its newest state, one request at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::frame::Frame;
use super::{Bot, contain, notices};
use crate::arena::{self, Audience, BattleId, Spot, StageView, Surface, SurfaceKey, SurfaceKind};
use crate::clock::Time;
use crate::discord::{Address, Failure, Priority};
use crate::message::Message;
use crate::screens;
use crate::text::Lang;

const AT_ONCE: usize = 32;
const ONLOOKERS_AT_ONCE: usize = 16;
/// After an error of our own, so that one broken battle cannot keep the workers busy.
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(10);

/// Each audience has its own, so that a crowd of onlookers cannot keep a player waiting.
struct Slots {
    audience: Audience,
    size: usize,
    free: Arc<Semaphore>,
}

impl Slots {
    fn new(audience: Audience, size: usize) -> Slots {
        Slots {
            audience,
            size,
            free: Arc::new(Semaphore::new(size)),
        }
    }
}

pub async fn run(bot: &Bot) {
    let players = Slots::new(Audience::Players, AT_ONCE);
    let onlookers = Slots::new(Audience::Onlookers, ONLOOKERS_AT_ONCE);
    loop {
        let now = bot.arena.clock().now();
        let next = start_due(bot, [&players, &onlookers], now).await;
        bot.rest(now, next, &bot.arena.wakers().surfaces).await;
    }
}

/// Returns when the next one falls due.
async fn start_due(bot: &Bot, pools: [&Slots; 2], now: Time) -> arena::Result<Option<Time>> {
    for key in bot.traffic.take_in_doubt() {
        bot.arena.resend(key, now).await?;
    }
    for slots in pools {
        fill(bot, slots, now).await?;
    }
    bot.arena.next_surface_due(now).await
}

async fn fill(bot: &Bot, slots: &Slots, now: Time) -> arena::Result<()> {
    // Those under way are still due, so look past them.
    let due = bot.arena.due_surfaces(slots.audience, now, 2 * slots.size);
    for Surface { key, .. } in due.await? {
        let Ok(slot) = Arc::clone(&slots.free).try_acquire_owned() else {
            break;
        };
        let Some(lane) = bot.traffic.enter_if_free(key) else {
            continue;
        };
        let bot = bot.clone();
        bot.tasks.clone().spawn(async move {
            if !contain(key.battle, reconcile(&bot, key)).await {
                let clock = bot.arena.clock();
                if bot
                    .arena
                    .resend(key, clock.now() + PAUSE_AFTER_ERROR)
                    .await
                    .is_err()
                {
                    clock.sleep(super::POLL).await;
                }
            }
            drop((slot, lane));
        });
    }
    Ok(())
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

async fn reconcile(bot: &Bot, key: SurfaceKey) -> arena::Result<()> {
    let (arena, now) = (&bot.arena, bot.arena.clock().now());
    // Read again: a click may have redrawn it since the list was made.
    let Some(surface) = arena
        .surface(key)
        .await?
        .filter(|surface| surface.due.is_some_and(|due| due <= now))
    else {
        return Ok(());
    };
    if surface
        .spot
        .token
        .as_ref()
        .is_some_and(|(_, expiry)| *expiry <= now)
    {
        return arena.forget_surface(&surface).await;
    }
    let address = address(&surface.spot);
    if let Some(ready) = address
        .as_ref()
        .map(|address| bot.sender.ready_at(address))
        .filter(|&ready| ready > arena.clock().now())
    {
        return arena.resend(key, ready).await;
    }
    let frame = Frame::of(&bot.arena, &surface).await?;
    let called_off = matches!(frame.battle.stage, StageView::CalledOff { .. });
    if (key.kind == SurfaceKind::Board && frame.battle.cut_off.is_some())
        || (address.is_none() && called_off)
    {
        return settle(bot, &surface, &frame).await;
    }
    let mut sent = send(
        bot,
        &surface,
        address.as_ref(),
        &frame.message,
        frame.priority,
    )
    .await;
    if let Err(failure) = &sent
        && failure.blames_the_message()
    {
        tracing::error!(battle = %frame.battle.id, %failure, "a live message was refused");
        let playable = (key.kind.audience() == Audience::Players).then_some(frame.battle.id);
        let plain = screens::plain_fallback(Lang::from_locale(&surface.lang), playable);
        sent = send(bot, &surface, address.as_ref(), &plain, frame.priority).await;
    }
    match sent {
        // It stays due: the nonce may have returned an earlier attempt, with an older state.
        Ok(Some(posted)) => arena.surface_is(key, Some(posted)).await,
        Ok(None) => settle(bot, &surface, &frame).await,
        Err(failure) => recover(bot, &surface, &frame, failure).await,
    }
}

/// Returns the message's id if it was posted rather than edited.
async fn send(
    bot: &Bot,
    surface: &Surface,
    address: Option<&Address>,
    message: &Message,
    priority: Priority,
) -> Result<Option<u64>, Failure> {
    match address {
        Some(address) => bot
            .sender
            .edit(address, message, priority)
            .await
            .map(|()| None),
        None => {
            let nonce = format!("{}b{}", BattleId(surface.key.battle), surface.nonce);
            bot.sender
                .post(surface.spot.channel, message, &nonce)
                .await
                .map(Some)
        }
    }
}

/// Nothing more is to be sent for this state.
async fn settle(bot: &Bot, surface: &Surface, frame: &Frame) -> arena::Result<()> {
    if let Some(side) = frame.starts_clock {
        bot.arena.panel_sent(frame.battle.id, side).await?;
    }
    if frame.is_last {
        bot.arena.forget_surface(surface).await
    } else {
        bot.arena.surface_shown(surface).await
    }
}

async fn recover(
    bot: &Bot,
    surface: &Surface,
    frame: &Frame,
    failure: Failure,
) -> arena::Result<()> {
    let (arena, key) = (&bot.arena, surface.key);
    let is_private = surface.spot.token.is_some();
    let is_mirror = key.kind == SurfaceKind::Mirror;
    match failure {
        Failure::Busy { retry_after } => arena.resend(key, arena.clock().now() + retry_after).await,
        Failure::BadToken => {
            arena
                .resend(key, arena.clock().now() + PAUSE_AFTER_ERROR)
                .await
        }
        _ if is_private => arena.forget_surface(surface).await,
        // Deleting a mirror is how a moderator stops it, and its channel is not the battle's.
        Failure::MessageGone | Failure::ChannelGone | Failure::Forbidden if is_mirror => {
            arena.forget_surface(surface).await
        }
        Failure::MessageGone => arena.surface_is(key, None).await,
        // A new message reopens a thread, and is free of the limit on editing old ones.
        Failure::ThreadArchived | Failure::OldMessage { .. } if surface.spot.message.is_some() => {
            if let Some(message) = surface.spot.message {
                arena
                    .supersede_board(
                        frame.battle.id,
                        arena::Posted {
                            channel: surface.spot.channel,
                            message,
                        },
                    )
                    .await?;
            }
            arena.surface_is(key, None).await
        }
        failure => {
            tracing::warn!(battle = %frame.battle.id, %failure, "cannot update a board");
            match notices::cut_off(&failure) {
                Some(why) => arena.cut_off(frame.battle.id, why).await,
                None => settle(bot, surface, frame).await,
            }
        }
    }
}

//! What becomes of a live message after an attempt to send it.

use std::time::Duration;

use super::backoff::Strikes;
use super::frame::Frame;
use super::{Bot, POLL, notices};
use crate::arena::{self, Posted, Surface, SurfaceKey, SurfaceKind};
use crate::discord::Failure;

/// A board that vanishes this often in a row is being removed on purpose, and waits for the next move.
const MAX_REPOSTS: u32 = 3;

pub struct Recovery {
    bot: Bot,
    failures: Strikes<SurfaceKey>,
    reposts: Strikes<SurfaceKey>,
}

impl Recovery {
    pub fn new(bot: Bot) -> Recovery {
        Recovery {
            bot,
            failures: Strikes::new(),
            reposts: Strikes::new(),
        }
    }

    pub async fn edited(&self, surface: &Surface, frame: &Frame) -> arena::Result<()> {
        self.settle(surface, frame).await?;
        self.failures.clear(surface.key);
        self.reposts.clear(surface.key);
        Ok(())
    }

    /// Nothing more is to be sent for this state.
    pub async fn settle(&self, surface: &Surface, frame: &Frame) -> arena::Result<()> {
        let arena = &self.bot.arena;
        if let Some(side) = frame.starts_clock {
            arena.panel_sent(frame.battle.id, side).await?;
        }
        if frame.is_last {
            arena.forget_surface(surface).await
        } else {
            arena.surface_shown(surface).await
        }
    }

    /// After an error or a panic of our own. It returns only once the database takes a write,
    /// as a message whose sending cannot be recorded would be sent over and over.
    pub async fn broke(&self, key: SurfaceKey) {
        let (bot, clock) = (&self.bot, self.bot.arena.clock());
        let due = clock.now() + self.failures.pause(key);
        while bot.arena.resend(key, due).await.is_err() && !bot.tasks.is_closed() {
            clock.sleep(POLL).await;
        }
    }

    pub async fn failed(
        &self,
        surface: &Surface,
        frame: &Frame,
        failure: Failure,
    ) -> arena::Result<()> {
        let (arena, key) = (&self.bot.arena, surface.key);
        let cut_off = notices::cut_off(&failure);
        // Deleting a mirror is how a moderator stops it, and its channel is not the battle's.
        let ends_mirror = cut_off.is_some() || failure == Failure::MessageGone;
        match failure {
            Failure::Busy { retry_after } => self.back_off(key, retry_after).await,
            Failure::BadToken => self.back_off(key, Duration::ZERO).await,
            _ if failure.blames_the_message() => self.settle(surface, frame).await,
            _ if surface.spot.token.is_some() => arena.abandon_surface(surface).await,
            _ if key.kind == SurfaceKind::Mirror && ends_mirror => {
                arena.abandon_surface(surface).await
            }
            Failure::MessageGone => self.repost(surface, frame).await,
            // A new message reopens a thread, and is free of the limit on editing old ones.
            Failure::ThreadArchived | Failure::OldMessage { .. } => {
                let channel = surface.spot.channel;
                if let Some(message) = surface.spot.message {
                    let old = Posted { channel, message };
                    arena.supersede_board(frame.battle.id, old).await?;
                }
                self.repost(surface, frame).await
            }
            _ => {
                tracing::warn!(battle = %frame.battle.id, %failure, "cannot update a board");
                match cut_off {
                    Some(why) => (arena.cut_off(frame.battle.id, surface.spot.channel, why)).await,
                    None => self.settle(surface, frame).await,
                }
            }
        }
    }

    async fn back_off(&self, key: SurfaceKey, at_least: Duration) -> arena::Result<()> {
        let (arena, pause) = (&self.bot.arena, self.failures.pause(key).max(at_least));
        arena.resend(key, arena.clock().now() + pause).await
    }

    async fn repost(&self, surface: &Surface, frame: &Frame) -> arena::Result<()> {
        self.bot.arena.surface_is(surface.key, None).await?;
        if self.reposts.add(surface.key) > MAX_REPOSTS {
            self.settle(surface, frame).await?;
        }
        Ok(())
    }
}

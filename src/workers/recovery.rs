//! What becomes of a live message after an attempt to send it.

use std::time::Duration;

use super::backoff::Strikes;
use super::frame::Frame;
use super::{POLL, Worker, outcome};
use crate::arena::{self, Parent, Surface, SurfaceKey, SurfaceKind};
use crate::discord::Failure;

/// A board that vanishes this often in a row is being removed on purpose, and waits for the next move.
const MAX_REPOSTS: u32 = 3;

pub struct Recovery {
    worker: Worker,
    failures: Strikes<SurfaceKey>,
    reposts: Strikes<SurfaceKey>,
}

impl Recovery {
    pub fn new(worker: Worker) -> Recovery {
        Recovery {
            worker,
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
        let upkeep = &self.worker.upkeep;
        if let Some(clock) = frame.waiting_clock {
            self.worker.bot.arena.play.panel_sent(clock).await?;
        }
        if frame.is_last {
            upkeep.forget_surface(surface).await
        } else {
            upkeep.surface_shown(surface).await
        }
    }

    /// After an error or a panic of our own. It returns only once the database takes a write,
    /// as a message whose sending cannot be recorded would be sent over and over.
    pub async fn broke(&self, key: SurfaceKey) {
        let (worker, clock) = (&self.worker, self.worker.upkeep.clock());
        let due = clock.now() + self.failures.pause(key);
        while worker.upkeep.resend(key, due).await.is_err() && !worker.bot.tasks.is_closed() {
            clock.sleep(POLL).await;
        }
    }

    pub async fn failed(
        &self,
        surface: &Surface,
        frame: &Frame,
        failure: Failure,
    ) -> arena::Result<()> {
        let (upkeep, key) = (&self.worker.upkeep, surface.key);
        let cut_off = outcome::cut_off(&failure);
        // Deleting a mirror is how a moderator stops it, and its channel is not the battle's.
        let ends_mirror = cut_off.is_some() || failure == Failure::MessageGone;
        let is_lobby = matches!(key.parent, Parent::Server(_));
        match failure {
            Failure::Busy { retry_after } => self.back_off(key, retry_after).await,
            Failure::BadToken => self.back_off(key, Duration::ZERO).await,
            _ if failure.blames_the_message() => self.settle(surface, frame).await,
            _ if surface.location.token.is_some() => upkeep.abandon_surface(surface).await,
            _ if key.kind == SurfaceKind::Mirror && ends_mirror => {
                upkeep.abandon_surface(surface).await
            }
            _ if key.is_signpost() && ends_mirror => upkeep.abandon_surface(surface).await,
            _ if is_lobby && cut_off.is_some() => upkeep.abandon_surface(surface).await,
            // A new message would lose the thread, or the pin.
            Failure::OldMessage { retry_after } if key.is_signpost() || is_lobby => {
                self.back_off(key, retry_after).await
            }
            Failure::MessageGone => self.repost(surface, frame).await,
            // A new message reopens a thread, and is free of the limit on editing old ones.
            Failure::ThreadArchived | Failure::OldMessage { .. } => {
                if let Some(old) = surface.posted() {
                    upkeep.supersede(key.parent, old).await?;
                }
                self.repost(surface, frame).await
            }
            _ => {
                tracing::warn!(parent = %key.parent, %failure, "cannot update a board");
                match cut_off {
                    Some(why) => (upkeep.cut_off(key.parent, surface.location.channel, why)).await,
                    None => self.settle(surface, frame).await,
                }
            }
        }
    }

    async fn back_off(&self, key: SurfaceKey, at_least: Duration) -> arena::Result<()> {
        let (upkeep, pause) = (&self.worker.upkeep, self.failures.pause(key).max(at_least));
        upkeep.resend(key, upkeep.clock().now() + pause).await
    }

    async fn repost(&self, surface: &Surface, frame: &Frame) -> arena::Result<()> {
        self.worker.upkeep.surface_is(surface.key, None).await?;
        if self.reposts.add(surface.key) > MAX_REPOSTS {
            self.settle(surface, frame).await?;
        }
        Ok(())
    }
}

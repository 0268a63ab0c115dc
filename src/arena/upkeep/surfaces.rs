//! The bookkeeping of live messages: which are outdated, and what became of sending them.

use std::time::Duration;

use tokio::sync::MutexGuard;

use super::Upkeep;
use crate::arena::battle::{Battle, CutOff, Posted, Venue};
use crate::arena::commit::MERGE_WINDOW;
use crate::arena::error::Result;
use crate::arena::live::{AUDIENCE_WINDOW, Live};
use crate::arena::tournament_id::TournamentId;
use crate::clock::Time;
use crate::store::{Parent, Surface, SurfaceKey, SurfaceKind, SurfaceQueue};

/// Nothing can be deleted from an archived thread until the new board has reopened it.
const REPOST_TIME: Duration = Duration::from_secs(10);

impl Upkeep {
    /// Whether a public message of this parent's neither follows it nor is to be deleted. It fails
    /// for a parent that this database has never heard of, as when it is the wrong database.
    pub async fn is_unrecorded(&self, parent: Parent, message: u64) -> Result<bool> {
        let following = self.store.public_messages(parent).await?;
        Ok(match parent {
            _ if following.contains(&Some(message)) => false,
            Parent::Server(_) => !following.is_empty(),
            _ => (self.litter(parent).await?.iter()).all(|posted| posted.message != message),
        })
    }

    /// Whether one of the parent's public messages is still to be posted, or to be recorded.
    pub async fn is_posting(&self, parent: Parent) -> Result<bool> {
        Ok(self.store.public_messages(parent).await?.contains(&None))
    }

    pub async fn unposted_surfaces(&self) -> Result<Vec<SurfaceKey>> {
        Ok(self.store.unposted_surfaces().await?)
    }

    pub async fn due_surfaces(
        &self,
        now: Time,
        limit: impl Fn(SurfaceQueue) -> usize,
    ) -> Result<Vec<(SurfaceQueue, SurfaceKey)>> {
        let Some(charge) = self.charge.lock().clone() else {
            return Ok(Vec::new());
        };
        Ok(self
            .store
            .due_surfaces(now, &charge, self.shards.count, limit)
            .await?)
    }

    pub async fn next_surface_due(&self, after: Time) -> Result<Option<Time>> {
        Ok(self.store.next_surface_due(after).await?)
    }

    pub async fn surface(&self, key: SurfaceKey) -> Result<Option<Surface>> {
        Ok(self.store.surface(key).await?)
    }

    pub async fn surface_shown(&self, surface: &Surface) -> Result<()> {
        let _turn = self.turn_to_write(surface).await;
        let (later, next) = (self.clock.now() + MERGE_WINDOW, surface.pauses_at());
        let is_followed = self.store.surface_shown(surface, later, next).await?;
        if !is_followed && surface.key.kind == SurfaceKind::Board {
            // Another process has shown the result meanwhile, and this edit may have covered it.
            let mut tx = self.store.begin().await?;
            let due = Some(later);
            tx.put_surface(&Surface {
                due,
                ..surface.clone()
            })
            .await?;
            tx.commit().await?;
        }
        Ok(())
    }

    async fn turn_to_write(&self, surface: &Surface) -> Option<MutexGuard<'_, ()>> {
        match surface.key.kind.is_for_players() {
            true => None,
            false => Some(self.onlookers.lock().await),
        }
    }

    /// For when the rate limits have no room for it before `due`.
    pub async fn postpone(&self, surface: &Surface, due: Time) -> Result<()> {
        Ok(self.store.postpone_surface(surface, due).await?)
    }

    /// For when it is not known what the message shows.
    pub async fn resend(&self, key: SurfaceKey, due: Time) -> Result<()> {
        self.store.resend_surface(key, due).await?;
        self.wakers().surfaces.notify_one();
        Ok(())
    }

    /// Records which message a surface is. With none, a public one will be posted again.
    pub async fn surface_is(&self, key: SurfaceKey, message: Option<u64>) -> Result<()> {
        Ok(self.store.set_surface_message(key, message).await?)
    }

    /// A public live message was posted as the answer to a click, so it exists and shows its view.
    pub async fn answered_with<V>(&self, live: &Live<V>, message: u64) -> Result<()> {
        let mut surface = live.surface.clone();
        surface.location.message = Some(message);
        self.surface_is(surface.key, Some(message)).await?;
        match live.is_last {
            true => self.forget_surface(&surface).await,
            false => self.surface_shown(&surface).await,
        }
    }

    pub async fn forget_surface(&self, surface: &Surface) -> Result<()> {
        let _turn = self.turn_to_write(surface).await;
        self.store.delete_surface(surface).await?;
        let now = self.clock.now();
        let has_paused = surface.pauses_at().is_some_and(|pause| pause <= now);
        if let Some(id) = surface.key.parent.battle().filter(|_| has_paused) {
            let mut tx = self.store.begin().await?;
            tx.lock_battle(id.0).await?;
            tx.show_audience(id.0, now + AUDIENCE_WINDOW).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    /// For a message that Discord will not let the bot edit again.
    pub async fn abandon_surface(&self, surface: &Surface) -> Result<()> {
        Ok(self.store.delete_lost_surface(surface).await?)
    }

    pub async fn purge_expired_tokens(&self) -> Result<()> {
        Ok(self.store.purge_expired_tokens(self.clock.now()).await?)
    }

    /// Stops posting in a channel until a click there shows that it works again.
    /// It does nothing if the battle has left the channel that refused.
    pub async fn cut_off(&self, parent: Parent, channel: u64, why: CutOff) -> Result<()> {
        let cut = |venue: &mut Venue| {
            if venue.place.channel == channel {
                venue.refused(why);
            }
        };
        match parent {
            Parent::Tournament(id) => {
                (self.tell_tournament(TournamentId(id), |it, _| it.refused(channel, why))).await
            }
            _ => self.tell(parent, |battle, _| battle.edit_venues(cut)).await,
        }
    }

    /// Records the message that was posted for a surface, or has it deleted if the surface has moved since.
    pub async fn surface_posted(&self, surface: &Surface, message: u64) -> Result<()> {
        if self.store.set_posted_message(surface, message).await? {
            return Ok(());
        }
        let stray = Posted {
            channel: surface.location.channel,
            message,
        };
        self.discard(surface.key.parent, stray, Duration::ZERO)
            .await
    }

    /// Has an old copy of a message deleted, once a new one has had time to be posted.
    pub async fn supersede(&self, parent: Parent, old: Posted) -> Result<()> {
        self.discard(parent, old, REPOST_TIME).await
    }

    async fn discard(&self, parent: Parent, posted: Posted, after: Duration) -> Result<()> {
        let due = self.clock.now() + after;
        match parent {
            Parent::Tournament(id) => {
                (self.tell_tournament(TournamentId(id), |it, _| it.herald.litter.add(posted, due)))
                    .await
            }
            _ => {
                self.tell(parent, |battle, _| battle.notices.litter.add(posted, due))
                    .await
            }
        }
    }

    /// A server or a user keeps no track of channels or litter.
    async fn tell(&self, parent: Parent, edit: impl Fn(&mut Battle, Time)) -> Result<()> {
        match parent.battle() {
            Some(id) => self.battles.update(id, edit).await,
            None => Ok(()),
        }
    }
}

//! The bookkeeping of live messages: which are outdated, and what became of sending them.

use std::time::Duration;

use tokio::sync::MutexGuard;

use super::battle::Battle;
use super::commit::MERGE_WINDOW;
use super::{
    Arena, BattleId, CutOff, Denial, Posted, Queue, Result, Spot, Surface, SurfaceKey, SurfaceKind,
    Visit,
};
use crate::clock::Time;
use crate::store::{self, Phase};

/// If the answer that was to be a public message is lost, the workers post it after this long.
pub(super) const ANSWER_GRACE: Duration = Duration::from_secs(10);
/// Nothing can be deleted from an archived thread until the new board has reopened it.
const REPOST_TIME: Duration = Duration::from_secs(10);

impl SurfaceKey {
    pub fn board(id: BattleId) -> SurfaceKey {
        SurfaceKey {
            battle: id.0,
            kind: SurfaceKind::Board,
            owner: 0,
        }
    }
}

impl Battle {
    /// A click in the battle's channel shows what the bot may do there now.
    pub(super) fn note_permissions(&mut self, visit: &Visit) {
        // No click shows whether direct messages are open again.
        if visit.place == self.place && self.cut_off != Some(CutOff::DmClosed) {
            self.lacking.clone_from(&visit.lacking);
            self.cut_off = (!visit.can_post).then_some(CutOff::Forbidden);
        }
    }

    /// A public board that is still to be posted.
    pub(super) fn new_board(&self, due: Time) -> Surface {
        Surface {
            key: SurfaceKey::board(self.id()),
            route: store::route(self.place.guild),
            spot: Spot {
                channel: self.place.channel,
                message: None,
                token: None,
            },
            lang: self.lang.code().into(),
            screen: String::new(),
            changes: 0,
            due: Some(due),
            urgent: true,
            nonce: due.0,
        }
    }
}

impl Arena {
    pub async fn due_surfaces(
        &self,
        now: Time,
        limit: impl Fn(Queue) -> usize,
    ) -> Result<Vec<(Queue, SurfaceKey)>> {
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
        self.wakers.surfaces.notify_one();
        Ok(())
    }

    /// Records which message a surface is. With none, a public one will be posted again.
    pub async fn surface_is(&self, key: SurfaceKey, message: Option<u64>) -> Result<()> {
        Ok(self.store.set_surface_message(key, message).await?)
    }

    /// The challenge was posted as the answer to its command, so its board exists and is current.
    pub async fn challenge_posted(&self, id: BattleId, message: u64) -> Result<()> {
        let key = SurfaceKey::board(id);
        self.surface_is(key, Some(message)).await?;
        match self.surface(key).await? {
            Some(board) if board.changes == 0 => self.surface_shown(&board).await,
            _ => Ok(()),
        }
    }

    pub async fn forget_surface(&self, surface: &Surface) -> Result<()> {
        let _turn = self.turn_to_write(surface).await;
        Ok(self.store.delete_surface(surface).await?)
    }

    /// For a message that Discord will not let the bot edit again.
    pub async fn abandon_surface(&self, surface: &Surface) -> Result<()> {
        Ok(self.store.delete_lost_surface(surface).await?)
    }

    pub async fn purge_expired_tokens(&self) -> Result<()> {
        Ok(self.store.purge_expired_tokens(self.clock.now()).await?)
    }

    /// Stops posting in the battle's channel until a click there shows that it works again.
    /// It does nothing if the battle has left the channel that refused.
    pub async fn cut_off(&self, id: BattleId, channel: u64, why: CutOff) -> Result<()> {
        self.update(id, |battle, _| {
            if battle.place.channel == channel {
                battle.cut_off = Some(why);
            }
        })
        .await
    }

    /// Records the message that was posted for a surface, or has it deleted if the surface has moved since.
    pub async fn surface_posted(&self, surface: &Surface, message: u64) -> Result<()> {
        if self.store.set_posted_message(surface, message).await? {
            return Ok(());
        }
        let channel = surface.spot.channel;
        self.update(BattleId(surface.key.battle), |battle, now| {
            battle.notices.discard(Posted { channel, message }, now)
        })
        .await
    }

    /// Has an old copy of the board deleted, once a new one has had time to be posted.
    pub async fn supersede_board(&self, id: BattleId, old: Posted) -> Result<()> {
        self.update(id, |battle, now| {
            battle.notices.discard(old, now + REPOST_TIME)
        })
        .await
    }

    /// Has the board posted anew at the bottom of the visitor's channel.
    pub async fn bring_board(&self, visit: &Visit, id: BattleId) -> Result<()> {
        let old = self.surface(SurfaceKey::board(id)).await?;
        let old = old.and_then(|old| {
            Some(Posted {
                channel: old.spot.channel,
                message: old.spot.message?,
            })
        });
        let board = Battle {
            place: visit.place,
            ..self.load(id).await?
        }
        .new_board(visit.at);
        self.change(id, Some(&board), |battle| {
            battle.show_to(visit)?;
            battle
                .duel()
                .and_then(|duel| duel.side_of(visit.person.id))
                .ok_or(Denial::NotAPlayer)?;
            if battle.phase() != Phase::Playing {
                return Err(Denial::Over);
            }
            if battle.place.guild != visit.place.guild {
                return Err(Denial::OtherServer);
            }
            if !battle.listed && battle.place != visit.place && battle.cut_off.is_none() {
                return Err(Denial::PrivateBattle);
            }
            if let Some(old) = old.filter(|_| battle.cut_off.is_none()) {
                battle.notices.discard(old, visit.at);
            }
            battle.place = visit.place;
            battle.note_permissions(visit);
            Ok(())
        })
        .await
        .map(drop)
    }
}

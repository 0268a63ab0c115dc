//! Threads, alerts and the lobby.

use super::Upkeep;
use crate::arena::battle::{Battle, BattleView, Posted, Venue};
use crate::arena::error::{Error, Result};
use crate::arena::events::{Alerting, Lobby};
use crate::arena::id::BattleId;
use crate::arena::tournament::TournamentView;
use crate::arena::tournament_id::TournamentId;
use crate::store::{Parent, Surface, SurfaceKey};

/// A public message from which a thread is to be made.
pub struct ThreadWish {
    pub subject: ThreadSubject,
    pub channel: u64,
    /// None if there is no message to make it from, and none will come.
    pub board: Option<Surface>,
}

pub enum ThreadSubject {
    Battle(Box<BattleView>),
    Tournament(Box<TournamentView>),
}

impl Upkeep {
    pub async fn thread_wishes(&self, parent: Parent) -> Result<Vec<ThreadWish>> {
        let mut wishes = Vec::new();
        if let Parent::Tournament(id) = parent {
            let tournament = self.battles.tournaments().load(TournamentId(id)).await?;
            if tournament.awaits_thread() {
                let subject = ThreadSubject::Tournament(Box::new(tournament.view()));
                let key = SurfaceKey::tournament(tournament.id);
                wishes.push(self.wish(subject, &tournament.venue, key).await?);
            }
            return Ok(wishes);
        }
        let id = parent.battle().ok_or(Error::WrongParent)?;
        let battle = self.battles.load(id).await?;
        let seats = Vec::from_iter(battle.venues_awaiting_threads().map(|(seat, _)| seat));
        for seat in seats {
            let subject = ThreadSubject::Battle(Box::new(battle.view_from(seat, self.clock.now())));
            wishes.push(
                self.wish(subject, battle.venue_of(seat), battle.board_key(seat))
                    .await?,
            );
        }
        Ok(wishes)
    }

    async fn wish(
        &self,
        subject: ThreadSubject,
        venue: &Venue,
        key: SurfaceKey,
    ) -> Result<ThreadWish> {
        // One that is neither posted nor due has been deleted again and again.
        let is_coming = |it: &Surface| it.location.message.is_some() || it.due.is_some();
        let board = self.store.surface(key).await?;
        Ok(ThreadWish {
            subject,
            channel: venue.place.channel,
            board: board.filter(|it| venue.cut_off.is_none() && is_coming(it)),
        })
    }

    /// Records the thread that was made in `channel`, or that there can be none.
    pub async fn thread_made(
        &self,
        parent: Parent,
        channel: u64,
        thread: Option<u64>,
    ) -> Result<()> {
        if let Parent::Tournament(id) = parent {
            let id = TournamentId(id);
            return (self.tell_tournament(id, |it, _| it.thread_made(channel, thread))).await;
        }
        let settle = |venue: &mut Venue| match thread {
            Some(thread) => venue.enter_thread(channel, thread),
            None if venue.place.channel == channel => venue.tidiness.forgo_thread(),
            None => {}
        };
        let id = parent.battle().ok_or(Error::WrongParent)?;
        let edit = |battle: &mut Battle, _| battle.edit_venues(settle);
        self.battles.update(id, edit).await?;
        self.wakers().surfaces.notify_one();
        Ok(())
    }

    pub async fn due_alert(&self, id: BattleId) -> Result<Option<Alerting>> {
        self.events.due_alert(id).await
    }

    pub async fn alerted(&self, id: BattleId, posted: Option<Posted>) -> Result<()> {
        self.events.alerted(id, posted).await
    }

    pub async fn lobby(&self, guild: u64, surface: &Surface) -> Result<Lobby> {
        self.events.lobby(guild, surface).await
    }
}

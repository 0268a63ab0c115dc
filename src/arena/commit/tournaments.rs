//! The one way in which a tournament is read and written.
//!
//! Many results and sign-ups arrive together, so writers queue for its row instead of starting again.

use std::time::Duration;

use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::battles::{Battles, write_jobs};
use super::news::MERGE_WINDOW;
use super::places::outdate_lobby;
use crate::arena::error::{Error, Result};
use crate::arena::json;
use crate::arena::titles::honour_medallists;
use crate::arena::tournament::Tournament;
use crate::arena::tournament_denial::TournamentDenial;
use crate::arena::tournament_id::TournamentId;
use crate::clock::Time;
use crate::store::{Phase, Surface, SurfaceKey, TournamentFacts, TournamentRow, Tx};

#[derive(Clone, Copy)]
pub struct Tournaments<'a>(&'a Battles);

impl Battles {
    pub fn tournaments(&self) -> Tournaments<'_> {
        Tournaments(self)
    }
}

impl Tournament {
    fn from_row(row: &TournamentRow) -> Result<Tournament> {
        let name = |error: Error| error.in_row(format_args!("tournaments, id {}", row.id));
        Ok(Tournament {
            id: TournamentId(row.id),
            ..json::read(&row.state).map_err(name)?
        })
    }

    /// One unreadable tournament must not hide the others.
    pub fn readable(rows: &[TournamentRow]) -> Vec<Tournament> {
        let read = |row: &TournamentRow| {
            let id = TournamentId(row.id);
            Tournament::from_row(row)
                .inspect_err(|error| tracing::error!(tournament = %id, %error))
                .ok()
        };
        rows.iter().filter_map(read).collect()
    }

    fn to_row(&self) -> Result<(TournamentRow, TournamentFacts)> {
        let (id, state) = (self.id.0, json::write(self)?);
        let facts = TournamentFacts {
            guild: self.venue.place.guild.unwrap_or_default(),
            organiser: self.organiser,
            phase: self.phase(),
            created: self.created,
        };
        Ok((TournamentRow { id, state }, facts))
    }

    /// Its public message, as one that is still to be posted.
    pub fn new_board(&self, due: Time) -> Surface {
        let (key, place) = (SurfaceKey::tournament(self.id), self.venue.place);
        Surface::unposted(key, place.guild, place.channel, self.venue.lang, due)
    }
}

impl Tournaments<'_> {
    pub async fn load(self, id: TournamentId) -> Result<Tournament> {
        let row = self.0.store.tournament(id.0).await?;
        Tournament::from_row(&row.ok_or(TournamentDenial::Unknown)?)
    }

    /// Stores a new one, under another id if its own is taken. The caller has checked the origin.
    pub async fn insert(self, tx: &mut Tx, new: &mut Tournament, origin: &str) -> Result<()> {
        loop {
            let (row, facts) = new.to_row()?;
            if tx.insert_tournament(&row, facts, origin).await? {
                write_dependants(tx, None, new).await?;
                return outdate_lobby(tx, new.venue.place.guild, new.created).await;
            }
            new.id = TournamentId::random();
        }
    }

    /// Edits it as it is now. A denial writes nothing.
    pub async fn change(
        self,
        id: TournamentId,
        edit: impl FnOnce(&mut Tournament) -> Result<(), TournamentDenial>,
    ) -> Result<Tournament> {
        let mut tx = self.0.store.begin().await?;
        let tournament = self.change_in(&mut tx, id, edit).await?;
        self.commit(tx).await?;
        Ok(tournament)
    }

    /// A [`change`](Self::change) that nobody asked for and that cannot be denied.
    pub async fn update(
        self,
        id: TournamentId,
        edit: impl FnOnce(&mut Tournament, Time),
    ) -> Result<Tournament> {
        let edit = |tournament: &mut Tournament| {
            edit(tournament, self.0.clock.now());
            Ok(())
        };
        self.change(id, edit).await
    }

    /// As part of a larger transaction.
    pub async fn change_in(
        self,
        tx: &mut Tx,
        id: TournamentId,
        edit: impl FnOnce(&mut Tournament) -> Result<(), TournamentDenial>,
    ) -> Result<Tournament> {
        let row = tx.hold_tournament(id.0).await?;
        let before = Tournament::from_row(&row.ok_or(TournamentDenial::Unknown)?)?;
        let mut after = before.clone();
        edit(&mut after)?;
        self.write(tx, before, after).await
    }

    /// Stores an edited tournament with all that follows from the edit, and returns it.
    fn write<'a>(
        &'a self,
        tx: &'a mut Tx,
        before: Tournament,
        mut after: Tournament,
    ) -> BoxFuture<'a, Result<Tournament>> {
        Box::pin(async move {
            let id = before.id;
            let now = self.0.clock.now();
            after.follow_through(now);
            if after == before {
                return Ok(after);
            }
            if (before.phase(), after.phase()) == (Phase::Playing, Phase::Over) {
                honour_medallists(tx, &mut after, now).await?;
            }
            let (row, facts) = after.to_row()?;
            tx.update_tournament(&row, facts).await?;
            write_dependants(tx, Some(&before), &after).await?;
            if before.contest.is_none() && after.view() != before.view() {
                outdate_lobby(tx, after.venue.place.guild, now).await?;
            }
            // A round is shown once its battles can be opened.
            if !after.is_dealing() && after.view() != before.view() {
                let is_urgent = before.is_dealing() || before.phase() != after.phase();
                let wait = if is_urgent {
                    Duration::ZERO
                } else {
                    MERGE_WINDOW
                };
                tx.outdate_surfaces(id.into(), now + wait, is_urgent)
                    .await?;
            }
            Ok(after)
        })
    }

    pub async fn commit(self, tx: Tx) -> Result<()> {
        tx.commit().await?;
        self.0.wakers.jobs.notify_one();
        self.0.wakers.surfaces.notify_one();
        Ok(())
    }

    pub async fn delete(self, id: TournamentId) -> Result<()> {
        let mut tx = self.0.store.begin().await?;
        tx.delete_tournament(id.0).await?;
        Ok(tx.commit().await?)
    }

    /// Withdraws a user from their tournaments, and takes their name out of all of them.
    pub async fn erase(self, user: u64) -> Result<()> {
        for id in self.0.store.tournament_ids_of(user).await? {
            match self.update(TournamentId(id), |it, _| it.forget(user)).await {
                // The user cannot be taken out of it, and nobody can play or read it.
                Err(error) if error.is_damage() => self.delete(TournamentId(id)).await?,
                // It was purged meanwhile.
                Err(Error::Denied(_)) => {}
                erased => drop(erased?),
            }
        }
        Ok(())
    }

    pub async fn export(self, user: u64) -> Result<Value> {
        let mut all = Vec::new();
        for id in self.0.store.tournament_ids_of(user).await? {
            all.push(match self.load(TournamentId(id)).await {
                Err(error) if error.is_damage() => {
                    json!({ "id": TournamentId(id).to_string(), "state": "unreadable" })
                }
                // It was purged meanwhile.
                Err(Error::Denied(_)) => continue,
                tournament => tournament?.export(user),
            });
        }
        Ok(all.into())
    }
}

/// Its jobs, and the index of its users.
async fn write_dependants(
    tx: &mut Tx,
    before: Option<&Tournament>,
    after: &Tournament,
) -> Result<()> {
    let jobs = before.map(Tournament::jobs).unwrap_or_default();
    write_jobs(tx, &jobs, after.jobs(), after.venue.place.guild).await?;
    let (old, new) = (
        before.map(Tournament::users).unwrap_or_default(),
        after.users(),
    );
    for &(user, _) in &old {
        if new.iter().all(|&(kept, _)| kept != user) {
            tx.delete_tournament_user(after.id.0, user).await?;
        }
    }
    for &(user, medal) in &new {
        if !old.contains(&(user, medal)) {
            let medal = medal.map(|place| place as i64);
            tx.put_tournament_user(after.id.0, user, medal).await?;
        }
    }
    Ok(())
}

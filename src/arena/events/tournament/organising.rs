//! Creating a tournament, and what its organiser or a manager may do to it.

use std::time::Duration;

use crate::arena::battle::Venue;
use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::live::{ANSWER_GRACE, Live};
use crate::arena::tournament::{Plan, Tournament, TournamentView, Verdict};
use crate::arena::tournament_denial::TournamentDenial;
use crate::arena::tournament_id::{Fixture, TournamentId};
use crate::arena::visit::{Manager, Visit};
use crate::store::{DocumentKind, Surface, SurfaceKey, Tx, Usage};

// All three are counted within one server.
const OPEN_PER_USER: usize = 2;
const OPEN_PER_SERVER: usize = 10;
/// Cancelled ones count too, or creating and cancelling could flood a channel.
const DAILY_PER_USER: usize = 5;
const USAGE: &str = "tournament";

#[derive(Clone, Copy, Debug)]
pub enum Ruling {
    Start,
    Remove(u64),
    Correct(Fixture, Verdict),
    Cancel,
    /// Has its message posted anew in the visitor's channel.
    Bring,
}

impl Events {
    /// None if this very interaction has created one before.
    pub async fn create_tournament(
        &self,
        visit: &Visit,
        manager: Option<Manager>,
        name: String,
        plan: Plan,
    ) -> Result<Option<Live<TournamentView>>> {
        let guild = visit.place.guild.ok_or(TournamentDenial::NeedsServer)?;
        let server = self.accounts.server_settings(Some(guild)).await?;
        if server.only_managers_organise && manager.is_none() {
            return Err(TournamentDenial::OnlyManagersCreate.into());
        }
        plan.check(visit.at)?;
        let (tournaments, origin) = (self.battles.tournaments(), visit.origin());
        let mut tx = self.battles.store.begin().await?;
        // Creations in one server take turns, so that two cannot pass a limit together.
        tx.hold_document(DocumentKind::ServerSettings, guild)
            .await?;
        if tx.has_tournament_from(&origin).await? {
            return Ok(None);
        }
        take_room(&mut tx, guild, visit).await?;
        let mut tournament = Tournament::new(name, plan, visit);
        tournaments
            .insert(&mut tx, &mut tournament, &origin)
            .await?;
        let board = tournament.new_board(visit.at + ANSWER_GRACE);
        tx.put_surface(&board).await?;
        tournaments.commit(tx).await?;
        Ok(Some(Live::new(tournament.view(), board)))
    }

    async fn load_to_run(
        &self,
        visit: &Visit,
        manager: Option<Manager>,
        id: TournamentId,
    ) -> Result<Tournament> {
        let tournament = self.load_for(visit, id).await?;
        tournament.require_charge(visit.person.id, manager)?;
        Ok(tournament)
    }

    /// An unfinished tournament that the visitor may run.
    pub async fn tournament_to_run(
        &self,
        visit: &Visit,
        manager: Option<Manager>,
        id: TournamentId,
    ) -> Result<TournamentView> {
        let tournament = self.load_to_run(visit, manager, id).await?;
        tournament.require_unfinished()?;
        Ok(tournament.view())
    }

    pub async fn rule(
        &self,
        visit: &Visit,
        manager: Option<Manager>,
        id: TournamentId,
        ruling: Ruling,
    ) -> Result<TournamentView> {
        let tournament = self.load_to_run(visit, manager, id).await?;
        let tournaments = self.battles.tournaments();
        let ruled = match ruling {
            Ruling::Start => {
                let rating = self.seeding(&tournament).await?;
                tournaments.change(id, |it| it.start(rating)).await
            }
            Ruling::Remove(user) => {
                self.catch_up(&tournament).await?;
                tournaments.change(id, |it| it.remove(user)).await
            }
            Ruling::Correct(fixture, verdict) => {
                (tournaments.change(id, |it| it.correct(fixture, verdict))).await
            }
            Ruling::Cancel => tournaments.change(id, Tournament::cancel).await,
            Ruling::Bring => self.bring(visit, tournament).await,
        };
        Ok(ruled?.view())
    }

    /// Only to another channel: in its own, a message that was deleted returns by itself.
    async fn bring(&self, visit: &Visit, mut as_read: Tournament) -> Result<Tournament> {
        let id = as_read.id;
        let (store, tournaments) = (&self.battles.store, self.battles.tournaments());
        let old = store.surface(SurfaceKey::tournament(id)).await?;
        let old = old.as_ref().and_then(Surface::posted);
        let bring = |tournament: &mut Tournament| {
            tournament.require_unfinished()?;
            if visit.place.guild != tournament.venue.place.guild {
                return Err(TournamentDenial::Unknown);
            }
            if visit.place == tournament.venue.place {
                return Err(TournamentDenial::AlreadyHere);
            }
            if let Some(old) = old.filter(|_| tournament.venue.cut_off.is_none()) {
                tournament.herald.litter.add(old, visit.at);
            }
            tournament.venue = Venue::of(visit);
            tournament.thread = None;
            Ok(())
        };
        // Tried first, so that a refusal does not use up the organiser's share.
        bring(&mut as_read)?;
        self.play.count_bringing(visit).await?;
        let mut tx = store.begin().await?;
        let tournament = tournaments.change_in(&mut tx, id, bring).await?;
        tx.put_surface(&tournament.new_board(visit.at)).await?;
        tournaments.commit(tx).await?;
        Ok(tournament)
    }
}

async fn take_room(tx: &mut Tx, guild: u64, visit: &Visit) -> Result<()> {
    let (user, yesterday) = (visit.person.id, visit.at - Duration::from_hours(24));
    let open = Tournament::readable(&tx.open_tournaments_in(guild).await?);
    let own = open.iter().filter(|it| it.organiser == Some(user)).count();
    // A usage outlasts the deletion of its user's data.
    let (today, _) = tx.count_usages_at(USAGE, user, guild, yesterday).await?;
    let denial = if own >= OPEN_PER_USER {
        TournamentDenial::TooManyOwn(OPEN_PER_USER)
    } else if open.len() >= OPEN_PER_SERVER {
        TournamentDenial::TooManyInServer(OPEN_PER_SERVER)
    } else if today >= DAILY_PER_USER as i64 {
        TournamentDenial::TooManyToday(DAILY_PER_USER)
    } else {
        let usage = Usage {
            kind: USAGE,
            actor: user,
            target: Some(guild),
            at: visit.at,
        };
        return Ok(tx.add_usage(usage).await?);
    };
    Err(denial.into())
}

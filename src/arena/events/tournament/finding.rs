//! Finding tournaments, and the trophies won in them.

use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::tournament::{Tournament, TournamentView};
use crate::arena::tournament_denial::TournamentDenial;
use crate::arena::tournament_id::TournamentId;
use crate::arena::visit::Visit;
use crate::store::TournamentRow;

const PAGE_LENGTH: usize = 6;
const TROPHIES_NAMED: usize = 3;

/// A page of a server's tournaments, the unfinished ones first.
pub struct TournamentList {
    pub tournaments: Vec<TournamentView>,
    /// From 0.
    pub page: u32,
    pub has_more: bool,
}

/// What a player has won in one server.
#[derive(Clone, Debug, Default)]
pub struct Trophies {
    /// The place of each, newest first.
    pub medals: Vec<usize>,
    /// The newest few, with their tournaments.
    pub latest: Vec<(usize, TournamentView)>,
}

fn views(rows: &[TournamentRow]) -> Vec<TournamentView> {
    let readable = Tournament::readable(rows);
    readable.iter().map(Tournament::view).collect()
}

impl Events {
    /// The tournament, if the visitor may know that it exists.
    pub(super) async fn load_for(&self, visit: &Visit, id: TournamentId) -> Result<Tournament> {
        let tournaments = self.battles.tournaments();
        let tournament = tournaments.load(id).await?;
        tournament.show_to(visit)?;
        let mut venue = tournament.venue.clone();
        venue.note_permissions(visit);
        if venue == tournament.venue {
            return Ok(tournament);
        }
        (tournaments.update(id, |it, _| it.venue.note_permissions(visit))).await
    }

    pub async fn tournament(&self, visit: &Visit, id: TournamentId) -> Result<TournamentView> {
        Ok(self.load_for(visit, id).await?.view())
    }

    pub async fn tournaments(&self, visit: &Visit, page: u32) -> Result<TournamentList> {
        let guild = visit.place.guild.ok_or(TournamentDenial::NeedsServer)?;
        let (store, length) = (&self.battles.store, PAGE_LENGTH as i64);
        let rows = store.tournaments_in(guild, i64::from(page) * length, length + 1);
        let mut rows = rows.await?;
        let has_more = rows.len() > PAGE_LENGTH;
        rows.truncate(PAGE_LENGTH);
        Ok(TournamentList {
            tournaments: views(&rows),
            page,
            has_more,
        })
    }

    /// The unfinished tournaments, in any server, that a user runs or has battles to come in.
    pub async fn tournaments_of(&self, user: u64) -> Result<Vec<TournamentView>> {
        let mut all = views(&self.battles.store.open_tournaments_of(user).await?);
        all.retain(|it| it.organiser == Some(user) || it.prospect(user).may_leave());
        Ok(all)
    }

    /// Of those that are taking sign-ups, the first to start, or else the oldest.
    pub async fn next_tournament(&self, guild: u64) -> Result<Option<TournamentView>> {
        let open = views(&self.battles.store.open_tournaments_in(guild).await?);
        let coming = open.into_iter().filter(|it| it.contest.is_none());
        Ok(coming.min_by_key(|it| (it.plan.starts.is_none(), it.sign_up_ends)))
    }

    /// In the visitor's server.
    pub async fn trophies(&self, visit: &Visit, user: u64) -> Result<Trophies> {
        let (store, mut trophies) = (&self.battles.store, Trophies::default());
        let guild = visit.place.guild.ok_or(TournamentDenial::NeedsServer)?;
        for (id, medal) in store.medals(guild, user).await? {
            trophies.medals.push(medal as usize);
            if trophies.medals.len() <= TROPHIES_NAMED {
                let named = views(store.tournament(id).await?.as_slice());
                (trophies.latest).extend(named.into_iter().map(|it| (medal as usize, it)));
            }
        }
        Ok(trophies)
    }
}

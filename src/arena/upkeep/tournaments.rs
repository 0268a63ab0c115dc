//! A tournament's jobs, its message and its announcements.

use super::Upkeep;
use crate::arena::battle::{Battle, Posted, Venue};
use crate::arena::denial::Denial;
use crate::arena::error::{Error, Result};
use crate::arena::tournament::{Occasion, Seed, Tournament, TournamentView};
use crate::arena::tournament_id::TournamentId;
use crate::clock::Time;
use crate::store::Tx;

/// What some players of a tournament are still to be told.
pub struct Announcement {
    pub tournament: TournamentView,
    pub venue: Venue,
    pub occasion: Occasion,
    pub audience: Vec<Seed>,
}

impl Upkeep {
    pub async fn attend_tournament(&self, id: TournamentId) -> Result<()> {
        self.events.attend(id).await
    }

    pub async fn tournament_view(&self, id: TournamentId) -> Result<TournamentView> {
        Ok(self.battles.tournaments().load(id).await?.view())
    }

    pub async fn due_announcement(&self, id: TournamentId) -> Result<Option<Announcement>> {
        let tournament = self.battles.tournaments().load(id).await?;
        Ok(tournament.herald.occasion.map(|occasion| Announcement {
            tournament: tournament.view(),
            venue: tournament.notice_venue(),
            occasion,
            audience: tournament.herald.owed.clone(),
        }))
    }

    /// Records that these players were told, or cannot be.
    pub async fn announced(
        &self,
        announcement: &Announcement,
        to: &[Seed],
        posted: Option<Posted>,
    ) -> Result<()> {
        let told =
            |it: &mut Tournament, now| it.herald.told(announcement.occasion, to, posted, now);
        self.tell_tournament(announcement.tournament.id, told).await
    }

    pub(super) async fn tell_tournament(
        &self,
        id: TournamentId,
        edit: impl FnOnce(&mut Tournament, Time),
    ) -> Result<()> {
        self.battles.tournaments().update(id, edit).await.map(drop)
    }

    /// A damaged tournament must not hold up its battle. Once mended, it finds the result by itself.
    pub(super) async fn report_to_tournament(&self, tx: &mut Tx, battle: &Battle) -> Result<()> {
        let Some(fixture) = battle.fixture else {
            return Ok(());
        };
        let report = |tournament: &mut Tournament| {
            tournament.hear_of(fixture, battle);
            Ok(())
        };
        let id = fixture.tournament;
        match self.battles.tournaments().change_in(tx, id, report).await {
            Err(error) if error.is_damage() => tracing::error!(tournament = %id, %error),
            Ok(_) | Err(Error::Denied(Denial::Tournament(_))) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

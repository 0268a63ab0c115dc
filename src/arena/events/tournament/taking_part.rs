//! What a player does in a tournament.

use crate::arena::battle::{DeckChoice, DeckName};
use crate::arena::error::Result;
use crate::arena::events::Events;
use crate::arena::id::BattleId;
use crate::arena::tournament::{Tournament, TournamentView};
use crate::arena::tournament_id::TournamentId;
use crate::arena::visit::Visit;

/// A tournament that is taking sign-ups, and the visitor's deck if they are in it.
type SignUp = (TournamentView, Option<DeckName>);

fn sign_up_for(tournament: &Tournament, user: u64) -> SignUp {
    let entrant = (tournament.seed_of(user)).map(|seed| &tournament.entrants[seed]);
    (tournament.view(), entrant.map(|it| it.deck_name.clone()))
}

impl Events {
    pub async fn sign_up(&self, visit: &Visit, id: TournamentId) -> Result<SignUp> {
        let tournament = self.load_for(visit, id).await?;
        tournament.require_sign_up()?;
        Ok(sign_up_for(&tournament, visit.person.id))
    }

    /// With this deck as it is now, or else the visitor's default one.
    pub async fn join(
        &self,
        visit: &Visit,
        id: TournamentId,
        deck: Option<DeckChoice>,
    ) -> Result<SignUp> {
        self.load_for(visit, id).await?;
        let entrant = self.accounts.entrant(visit, deck).await?;
        let join = |it: &mut Tournament| it.join(visit, entrant, deck.is_some());
        let tournament = self.battles.tournaments().change(id, join).await?;
        Ok(sign_up_for(&tournament, visit.person.id))
    }

    pub async fn leave(&self, visit: &Visit, id: TournamentId) -> Result<TournamentView> {
        self.catch_up(&self.load_for(visit, id).await?).await?;
        let leave = |it: &mut Tournament| it.leave(visit.person.id);
        Ok(self.battles.tournaments().change(id, leave).await?.view())
    }

    /// The visitor's battle in the open round, unless it is decided.
    pub async fn battle_in(&self, visit: &Visit, id: TournamentId) -> Result<Option<BattleId>> {
        let tournament = self.load_for(visit, id).await?;
        let own = tournament.seed_of(visit.person.id).and_then(|seed| {
            let mut undecided = tournament.undecided();
            undecided.find(|(_, pairing)| pairing.side_of(seed).is_some())
        });
        match own.map(|(fixture, pairing)| (fixture, pairing.battle)) {
            None => Ok(None),
            Some((_, Some(battle))) => Ok(Some(battle)),
            // The player has beaten the workers to it.
            Some((fixture, None)) => Ok(self.deal(&tournament, &[fixture]).await?.pop()),
        }
    }
}

//! The computer playing two decks against each other, for people to watch.

use super::Play;
use super::deal::NewBattle;
use crate::ai::Level;
use crate::arena::battle::{DeckChoice, Entrant, Player, Terms, Venue};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::game::{BySide, Format, Side};
use crate::store::Phase;

const PER_USER: usize = 2;
/// For each process, since it is a process's cores that they use.
const IN_TOTAL: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    /// Starters, or the visitor's own decks.
    pub decks: BySide<DeckChoice>,
    pub format: Format,
    pub level: Level,
}

impl Play {
    pub async fn simulate(&self, visit: &Visit, matchup: Matchup) -> Result<BattleId> {
        let entrant = async |side| -> Result<Entrant> {
            let entrant = self
                .accounts
                .entrant(visit, Some(matchup.decks[side]))
                .await?;
            Ok(Entrant {
                player: Player::Simulated(matchup.level, side),
                ..entrant
            })
        };
        let entrants = BySide::new(entrant(Side::South).await?, entrant(Side::North).await?);

        let mut started = self.simulations.lock().await;
        let mut running = Vec::new();
        for &(user, id) in started.iter() {
            if self
                .battles
                .store
                .battle(id.0)
                .await?
                .is_some_and(|row| row.phase == Phase::Playing)
            {
                running.push((user, id));
            }
        }
        if running
            .iter()
            .filter(|(user, _)| *user == visit.person.id)
            .count()
            >= PER_USER
        {
            return Err(Denial::TooManySimulations(PER_USER).into());
        }
        if running.len() >= IN_TOTAL {
            return Err(Denial::SimulationsBusy.into());
        }
        let terms = Terms::casual(matchup.format);
        let simulation = NewBattle {
            patron: Some(visit.person.id),
            ..NewBattle::new(visit.origin(), terms, entrants, Venue::of(visit))
        };
        let id = self.deal(simulation).await?;
        running.push((visit.person.id, id));
        *started = running;
        Ok(id)
    }
}

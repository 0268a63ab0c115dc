//! The computer playing two decks against each other, for people to watch.

use tokio::sync::Mutex;

use super::people::Entrant;
use super::{Arena, BattleId, DeckChoice, Denial, Player, Result, Terms, Visit};
use crate::ai::Level;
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

/// Who started each simulation that may still be running. They last minutes, so a restart may forget them.
#[derive(Default)]
pub(super) struct Simulations(Mutex<Vec<(u64, BattleId)>>);

impl Arena {
    pub async fn simulate(&self, visit: &Visit, matchup: Matchup) -> Result<BattleId> {
        let entrant = async |side| -> Result<Entrant> {
            let entrant = self.entrant(visit, Some(matchup.decks[side])).await?;
            Ok(Entrant {
                player: Player::Simulated(matchup.level, side),
                ..entrant
            })
        };
        let entrants = BySide::new(entrant(Side::South).await?, entrant(Side::North).await?);

        let mut started = self.simulations.0.lock().await;
        let mut running = Vec::new();
        for &(user, id) in started.iter() {
            if self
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
        let id = self
            .deal_at_once(visit, &Terms::casual(matchup.format), entrants)
            .await?;
        running.push((visit.person.id, id));
        *started = running;
        Ok(id)
    }
}

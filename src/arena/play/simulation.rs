//! The computer playing two decks against each other, for people to watch.

use super::Play;
use super::deal::NewBattle;
use crate::ai::Level;
use crate::arena::battle::{DeckChoice, Entrant, Player, Terms, Venue};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::game::{BySide, Format, Side};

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
        let terms = Terms::casual(matchup.format);
        let simulation = NewBattle {
            patron: Some(visit.person.id),
            ..NewBattle::new(visit.origin(), terms, entrants, Venue::of(visit))
        };
        self.deal_for(visit, simulation).await
    }
}

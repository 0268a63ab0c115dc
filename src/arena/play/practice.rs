//! Battles against the computer.

use rand::seq::IteratorRandom;

use super::Play;
use super::deal::NewBattle;
use crate::ai::Level;
use crate::arena::battle::{DeckChoice, DeckName, Entrant, Player, Terms, Venue, seat_by_lot};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::game::{BySide, Starter};

impl Play {
    /// Deals a battle against the computer. It begins when the visitor takes their seat.
    pub async fn practise(
        &self,
        visit: &Visit,
        level: Level,
        terms: Terms,
        deck: Option<DeckChoice>,
    ) -> Result<BattleId> {
        self.require_room(visit).await?;
        let person = self.accounts.entrant(visit, deck).await?;
        let others = (Starter::ALL.iter().copied())
            .filter(|&starter| person.deck_name != DeckName::Starter(starter));
        let starter = others.choose(&mut rand::rng()).unwrap_or(Starter::Crown);
        let computer = Entrant {
            player: Player::Computer(level),
            deck_name: DeckName::Starter(starter),
            deck: starter.deck(),
            is_newcomer: false,
        };
        self.deal_practice(visit, terms, seat_by_lot(person, computer))
            .await
    }

    /// Without a public board, which would push the panel off a phone's screen.
    pub(super) async fn deal_practice(
        &self,
        visit: &Visit,
        terms: Terms,
        entrants: BySide<Entrant>,
    ) -> Result<BattleId> {
        let terms = Terms {
            rated: false,
            ..terms
        };
        self.deal(NewBattle::new(
            visit.origin(),
            terms,
            entrants,
            Venue::of(visit),
        ))
        .await
    }
}

//! Battles against the computer.

use rand::seq::IteratorRandom;

use super::Play;
use super::deal::NewBattle;
use crate::arena::battle::{
    DeckChoice, DeckName, Entrant, FollowUp, Opponent, Player, Terms, Venue, seat_by_lot,
};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;
use crate::game::{BySide, Side, Starter};

impl Play {
    /// Deals a battle against the computer. It begins when the visitor takes their seat.
    pub async fn practise(
        &self,
        visit: &Visit,
        opponent: Opponent,
        terms: Terms,
        deck: Option<DeckChoice>,
    ) -> Result<BattleId> {
        let person = self.accounts.entrant(visit, deck).await?;
        let mut computer = computer_against(&person, opponent);
        if terms.dealing.mirror_decks {
            computer = computer.mirroring(&person);
        }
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
        // The record is of battles against the rivals' own decks.
        let is_rivals = |side: &Side| matches!(entrants[*side].deck_name, DeckName::Rival(_));
        let record = Side::BOTH
            .into_iter()
            .find(is_rivals)
            .map(|_| FollowUp::RivalRecord);
        let practice = NewBattle {
            is_private_at_first: true,
            follow_ups: Vec::from_iter(record),
            ..NewBattle::new(visit.origin(), terms, entrants, Venue::of(visit))
        };
        self.deal_for(visit, practice).await
    }
}

/// A rival brings their own deck, and a plain level some other starter than the person's.
fn computer_against(person: &Entrant, opponent: Opponent) -> Entrant {
    let (deck_name, deck) = match opponent {
        Opponent::Rival(rival) => (DeckName::Rival(rival), rival.deck()),
        Opponent::Level(_) => {
            let others = (Starter::ALL.iter().copied())
                .filter(|&starter| person.deck_name != DeckName::Starter(starter));
            let starter = others.choose(&mut rand::rng()).unwrap_or(Starter::Crown);
            (DeckName::Starter(starter), starter.deck())
        }
    };
    Entrant {
        player: Player::Computer(opponent),
        deck_name,
        deck,
        is_newcomer: false,
    }
}

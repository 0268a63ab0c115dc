//! Battles against the computer.

use rand::seq::IteratorRandom;

use super::battle::{Battle, Stage};
use super::duel::Duel;
use super::people::Entrant;
use super::{Arena, BattleId, DeckName, Player, Result, Terms, Visit};
use crate::ai::Level;
use crate::game::{BySide, Side, Starter};

impl Arena {
    /// Deals a battle against the computer. It begins when the visitor takes their seat.
    pub async fn practise(&self, visit: &Visit, level: Level, terms: &Terms) -> Result<BattleId> {
        self.require_room(visit).await?;
        let (person, side) = (self.entrant(visit, terms.deck).await?, side_by_lot());
        let others = (Starter::ALL.iter().copied())
            .filter(|&starter| person.deck_name != DeckName::Starter(starter));
        let starter = others.choose(&mut rand::rng()).unwrap_or(Starter::Crown);
        let computer = Entrant {
            player: Player::Computer(level),
            deck_name: DeckName::Starter(starter),
            deck: starter.deck(),
            is_newcomer: false,
        };
        let entrants =
            BySide::from_fn(|each| if each == side { &person } else { &computer }.clone());
        self.deal_at_once(visit, terms, entrants).await
    }

    /// Without a challenge, and without a public board, which would push the panel off a phone's screen.
    pub(super) async fn deal_at_once(
        &self,
        visit: &Visit,
        terms: &Terms,
        entrants: BySide<Entrant>,
    ) -> Result<BattleId> {
        let duel = Duel::deal(terms.format, entrants, visit.at);
        let mut battle = Battle::new(visit, terms, Stage::Dealt(Box::new(duel)));
        battle.rated = false;
        battle.listed &= visit.place.guild.is_some();
        battle.note_permissions(visit);
        // Computers are always present.
        if let Stage::Dealt(duel) = &mut battle.stage
            && !duel.is_gathering()
        {
            battle.patron = Some(visit.person.id);
            duel.begin_turn(&mut battle.notices, visit.at);
        }
        Ok(self.create(battle, &visit.origin(), None).await?.0.id())
    }
}

pub(super) fn side_by_lot() -> Side {
    if rand::random() {
        Side::South
    } else {
        Side::North
    }
}

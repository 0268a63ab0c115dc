//! Creating a battle from plain data, with no challenge and no click.

use super::Play;
use crate::arena::battle::{Battle, Duel, Entrant, Stage, Terms, Venue};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::game::BySide;

pub struct NewBattle {
    /// Names what asks for it, so that asking twice gives one battle.
    pub origin: String,
    pub terms: Terms,
    pub entrants: BySide<Entrant>,
    pub venue: Venue,
    /// For a seat whose board and mentions belong in another channel.
    pub seat_venues: BySide<Option<Venue>>,
    /// Whether a public board is posted in each venue.
    pub has_boards: bool,
    /// Who asked for it, if they do not play.
    pub patron: Option<u64>,
}

impl NewBattle {
    /// With no public board.
    pub fn new(origin: String, terms: Terms, entrants: BySide<Entrant>, venue: Venue) -> NewBattle {
        NewBattle {
            origin,
            terms,
            entrants,
            venue,
            seat_venues: BySide::default(),
            has_boards: false,
            patron: None,
        }
    }
}

impl Play {
    /// Deals a battle. It begins once its players have taken their seats.
    pub async fn deal(&self, new: NewBattle) -> Result<BattleId> {
        let now = self.battles.clock.now();
        let duel = Duel::deal(new.terms.format, new.entrants, now);
        let mut battle = Battle::new(new.venue, new.terms, Stage::Dealt(Box::new(duel)), now);
        battle.listed &= battle.guild().is_some();
        battle.seat_venues = new.seat_venues;
        battle.patron = new.patron;
        // Computers are always present.
        if let Stage::Dealt(duel) = &mut battle.stage
            && !duel.is_gathering()
        {
            duel.begin_turn(&mut battle.notices, now);
        }
        let boards_due = new.has_boards.then_some(now);
        let (battle, _) = self.battles.create(battle, &new.origin, boards_due).await?;
        Ok(battle.id())
    }
}

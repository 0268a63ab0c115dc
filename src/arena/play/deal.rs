//! Creating a battle from plain data, with no challenge and no click.

use super::Play;
use crate::arena::battle::{Battle, Duel, Entrant, FollowUp, Stage, Terms, Venue};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::game::{BySide, Side};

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
    /// Whether it is listed only once a player has brought its board to a channel.
    pub is_private_at_first: bool,
    pub follow_ups: Vec<FollowUp>,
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
            is_private_at_first: false,
            follow_ups: Vec::new(),
            patron: None,
        }
    }
}

impl Play {
    /// Deals a battle. It begins once its players have taken their seats.
    pub async fn deal(&self, mut new: NewBattle) -> Result<BattleId> {
        let now = self.battles.clock.now();
        new.terms.dealing = new.terms.dealing.settled();
        let (south, north) = (&new.entrants[Side::South], &new.entrants[Side::North]);
        if new.terms.dealing.mirror && south.deck != north.deck {
            new.entrants[Side::North] = north.clone().mirroring(south);
        }
        let duel = Duel::deal(new.terms.format, new.terms.dealing, new.entrants, now);
        let mut battle = Battle::new(new.venue, new.terms, Stage::Dealt(Box::new(duel)), now);
        battle.listed &= battle.guild().is_some();
        battle.listed_once_brought = new.is_private_at_first && std::mem::take(&mut battle.listed);
        battle.follow_ups = new.follow_ups;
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

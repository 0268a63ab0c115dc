//! Creating a battle from plain data, with no challenge and no click.

use super::Play;
use crate::arena::battle::{Battle, Duel, Entrant, FollowUp, Stage, Terms, Venue};
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::tournament_id::Fixture;
use crate::arena::visit::Visit;
use crate::clock::Time;
use crate::game::{BySide, Side};

#[derive(Clone)]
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
    pub fixture: Option<Fixture>,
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
            fixture: None,
            patron: None,
        }
    }

    fn dealt(mut self, now: Time) -> Battle {
        self.terms.dealing = self.terms.dealing.settled();
        let (south, north) = (&self.entrants[Side::South], &self.entrants[Side::North]);
        if self.terms.dealing.mirror_decks && south.deck != north.deck {
            self.entrants[Side::North] = north.clone().mirroring(south);
        }
        let duel = Duel::deal(
            self.terms.format,
            self.terms.untimed,
            self.terms.dealing,
            self.entrants,
            now,
        );
        let mut battle = Battle::new(self.venue, self.terms, Stage::Dealt(Box::new(duel)), now);
        battle.listed &= battle.guild().is_some();
        battle.listed_once_brought = self.is_private_at_first && std::mem::take(&mut battle.listed);
        battle.follow_ups = self.follow_ups;
        battle.fixture = self.fixture;
        battle.seat_venues = self.seat_venues;
        if !self.has_boards {
            battle.edit_venues(|venue| venue.tidiness.forgo_thread());
        }
        battle.patron = self.patron;
        // Computers are always present.
        if let Stage::Dealt(duel) = &mut battle.stage
            && !duel.is_gathering()
        {
            duel.begin_turn(&mut battle.notices, now);
        }
        battle
    }
}

impl Play {
    /// Deals a battle. It begins once its players have taken their seats.
    pub async fn deal(&self, new: NewBattle) -> Result<BattleId> {
        Ok(self.deal_once(new).await?.id())
    }

    /// A button leads back to the battle that it started until that is over, so a doubled click deals one.
    pub(super) async fn deal_for(&self, visit: &Visit, mut new: NewBattle) -> Result<BattleId> {
        let Some(press) = &visit.press else {
            return self.deal(new).await;
        };
        new.origin.clone_from(press);
        loop {
            let battle = self.deal_once(new.clone()).await?;
            if !battle.is_final() {
                return Ok(battle.id());
            }
            new.origin = format!("after {}", battle.id());
        }
    }

    /// The battle of this origin, which may have been dealt before.
    async fn deal_once(&self, new: NewBattle) -> Result<Battle> {
        let now = self.battles.clock.now();
        let (origin, boards_due) = (new.origin.clone(), new.has_boards.then_some(now));
        Ok(self
            .battles
            .create(None, new.dealt(now), &origin, boards_due)
            .await?
            .0)
    }
}

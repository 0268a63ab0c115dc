//! Who may know that a battle exists. To everyone else it is like one that does not.

use super::state::{Battle, Stage};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::visit::Visit;

impl Battle {
    /// Its players anywhere; otherwise only a listed battle, in a server where it is played.
    pub fn show_to(&self, visit: &Visit) -> Result<(), Denial> {
        let user = Some(visit.person.id);
        let plays = self.players().iter().any(|player| player.user() == user);
        let mut guilds = self.venues().filter_map(|venue| venue.place.guild);
        let here = guilds.any(|guild| Some(guild) == visit.place.guild);
        (plays || (self.listed && here))
            .then_some(())
            .ok_or(Denial::UnknownBattle)
    }

    /// As [`show_to`](Self::show_to), but a private open challenge is offered to its own channel.
    pub fn admit(&self, visit: &Visit) -> Result<(), Denial> {
        match &self.stage {
            Stage::Offered(offer) if offer.invited.is_none() && self.venue.place == visit.place => {
                Ok(())
            }
            _ => self.show_to(visit),
        }
    }
}

//! Who may know that a battle exists. To everyone else it is like one that does not.

use super::battle::{Battle, Stage};
use super::{Arena, BattleId, BattleView, Denial, Result, Visit};

impl Battle {
    /// Its players anywhere; otherwise only a listed battle, in its own server.
    pub(super) fn show_to(&self, visit: &Visit) -> std::result::Result<(), Denial> {
        let user = Some(visit.person.id);
        let plays = self.players().iter().any(|player| player.user() == user);
        let here = self.place.guild.is_some() && self.place.guild == visit.place.guild;
        (plays || (self.listed && here))
            .then_some(())
            .ok_or(Denial::UnknownBattle)
    }

    /// As [`show_to`](Self::show_to), but a private open challenge is offered to its own channel.
    pub(super) fn admit(&self, visit: &Visit) -> std::result::Result<(), Denial> {
        match &self.stage {
            Stage::Offered(offer) if offer.invited.is_none() && self.place == visit.place => Ok(()),
            _ => self.show_to(visit),
        }
    }
}

impl Arena {
    /// A battle that a visitor names by its ID, if they may see it.
    pub async fn visible(&self, visit: &Visit, id: BattleId) -> Result<BattleView> {
        let battle = self.load(id).await?;
        battle.show_to(visit)?;
        Ok(battle.view(self.clock.now()))
    }
}

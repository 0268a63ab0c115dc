//! Challenges that only the holder of a code can take, and rematches between servers.

use super::pairing::Found;
use crate::arena::battle::{Battle, DeckChoice, InviteCode, Reach, Terms};
use crate::arena::denial::Denial;
use crate::arena::error::{Error, Result};
use crate::arena::events::Events;
use crate::arena::id::BattleId;
use crate::arena::visit::Visit;

impl Events {
    pub async fn invite(
        &self,
        visit: &Visit,
        terms: Terms,
        deck: Option<DeckChoice>,
    ) -> Result<Found> {
        self.require_reach(visit.place.guild, Reach::Code, visit)
            .await?;
        let terms = Terms {
            listed: false,
            rated: false,
            ..terms
        };
        let mut wish = self.play.draft_challenge(visit, terms, None, deck).await?;
        (wish.pairing.reach, wish.pairing.secret) = (Reach::Code, InviteCode::new_secret());
        let tx = self.battles.store.begin().await?;
        self.leave_waiting(tx, wish, visit).await
    }

    /// Only the challenger is given it.
    pub async fn invite_code(&self, visit: &Visit, id: BattleId) -> Result<InviteCode> {
        let mut battle = self.battles.load(id).await?;
        battle.admit(visit)?;
        let is_host = battle.offer()?.host.player.user() == Some(visit.person.id);
        let code = battle.invite_code().filter(|_| is_host);
        Ok(code.ok_or(Denial::NotYourCode)?)
    }

    pub async fn redeem(
        &self,
        visit: &Visit,
        typed: &str,
        deck: Option<DeckChoice>,
    ) -> Result<Found> {
        let code: InviteCode = typed.parse().map_err(|()| Denial::UnknownCode)?;
        let is_it = |battle: &Battle| battle.invite_code() == Some(code);
        let waiting = match self.battles.load(code.battle).await {
            Err(Error::Denied(_)) => None,
            battle => Some(battle?).filter(is_it),
        };
        let waiting = waiting.ok_or(Denial::UnknownCode)?;
        if waiting.guild() != visit.place.guild {
            self.require_reach(visit.place.guild, Reach::Code, visit)
                .await?;
        }
        let guest = self.accounts.entrant(visit, deck).await?;
        self.take(&waiting, &guest, visit, Reach::Code).await
    }

    /// Two who have met across servers may meet again, while both servers allow at least invite codes.
    pub async fn require_rematch_allowed(&self, visit: &Visit, id: BattleId) -> Result<()> {
        let battle = self.battles.load_for(visit, id).await?;
        for guild in [battle.guild(), battle.other_server()] {
            self.require_reach(guild, Reach::Code, visit).await?;
        }
        Ok(())
    }
}

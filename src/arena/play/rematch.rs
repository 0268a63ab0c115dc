//! Playing the opponent of a finished battle again.

use super::Play;
use super::challenge::announcement;
use crate::arena::battle::{Battle, BattleView, Entrant, Offer, Player, Stage, Venue};
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::id::BattleId;
use crate::arena::live::{ANSWER_GRACE, Live};
use crate::arena::visit::Visit;
use crate::game::{BySide, Side};
use crate::store::Phase;

pub enum Rematch {
    /// A new challenge, still to be shown.
    Offered(Box<Live<BattleView>>),
    /// The opponent asked first, or is the computer: the visitor can take their seat.
    Ready(BattleId),
}

impl Play {
    /// On the same terms and decks, with sides swapped.
    pub async fn rematch(&self, visit: &Visit, id: BattleId) -> Result<Rematch> {
        let old = self.battles.load_for(visit, id).await?;
        let duel = old.duel().ok_or(Denial::NotOver)?;
        let side = duel.side_of(visit.person.id).ok_or(Denial::NotAPlayer)?;
        if old.phase() != Phase::Over {
            return Err(Denial::NotOver.into());
        }
        let guest = &duel.seats[side.opponent()].entrant;
        if guest.player == Player::Departed {
            return Err(Denial::OpponentDeparted.into());
        }
        if old.venue_of(Some(side)).place.guild != visit.place.guild {
            return Err(Denial::OtherServer.into());
        }
        let terms = old.terms_again();
        if guest.player.computer().is_some() {
            let swapped = BySide::from_fn(|side: Side| Entrant {
                is_newcomer: false,
                ..duel.seats[side.opponent()].entrant.clone()
            });
            return Ok(Rematch::Ready(
                self.deal_practice(visit, terms, swapped).await?,
            ));
        }
        let offer = Offer {
            host: Entrant {
                player: Player::Person(visit.person.clone()),
                is_newcomer: false,
                ..duel.seats[side].entrant.clone()
            },
            invited: Some(guest.player.clone()),
            host_side: Some(side.opponent()),
            guest: Some(Box::new(guest.clone())),
            is_silent: false,
            title: None,
        };
        let mut battle = Battle::new(Venue::of(visit), terms, Stage::Offered(offer), visit.at);
        battle.keep_guests_venue(&old, side);
        self.offer_rematch(visit, id, battle, guest.player.user())
            .await
    }

    /// Both players' presses name the same origin, so they meet in one battle.
    async fn offer_rematch(
        &self,
        visit: &Visit,
        mut previous: BattleId,
        battle: Battle,
        guest: Option<u64>,
    ) -> Result<Rematch> {
        loop {
            let origin = format!("rematch {previous}");
            // One who takes no challenges may have asked for this rematch themselves.
            if let Some(user) = guest
                && self.battles.store.battle_from(&origin).await?.is_none()
            {
                self.require_open_to_challenges(user).await?;
            }
            let (next, new) = self
                .battles
                .create(None, battle.clone(), &origin, Some(visit.at + ANSWER_GRACE))
                .await?;
            match (&next.stage, next.phase()) {
                _ if new => return Ok(Rematch::Offered(Box::new(announcement(&next)))),
                (Stage::Offered(offer), _) if offer.host.player.user() == Some(visit.person.id) => {
                    return Err(Denial::RematchAsked.into());
                }
                (_, Phase::Offered | Phase::Playing) => return Ok(Rematch::Ready(next.id())),
                (_, Phase::Over | Phase::CalledOff) => previous = next.id(),
            }
        }
    }
}

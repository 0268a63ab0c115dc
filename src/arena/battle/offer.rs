//! From a challenge to a dealt battle, or to none.

use super::duel::Duel;
use super::notices::Reason;
use super::pairing::Reach;
use super::players::{Entrant, Player};
use super::state::{Battle, CallOff, Offer, Stage};
use super::time_control::TimeControl;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::visit::Visit;
use crate::clock::Time;
use crate::game::{BySide, Side};

impl Battle {
    /// Deals the battle. For someone who is already in it, this does nothing.
    pub fn accept(&mut self, guest: &Entrant, visit: &Visit) -> Result<(), Denial> {
        let user = Some(visit.person.id);
        let offer = match &self.stage {
            Stage::Dealt(duel) if duel.side_of(visit.person.id).is_some() => return Ok(()),
            _ if self.venue_for(visit.person.id).place.guild != visit.place.guild => {
                return Err(Denial::OtherServer);
            }
            Stage::Dealt(_) => return Err(Denial::Taken),
            Stage::Offered(offer) if visit.at <= self.expires => offer,
            Stage::Offered(_) => return Err(Denial::ChallengeExpired),
            Stage::CalledOff { why, .. } => return Err(why.denial()),
        };
        if offer.host.player.user() == user {
            return Err(Denial::OwnChallenge);
        }
        if self.pairing.reach == Reach::Code {
            return Err(Denial::NotInvited);
        }
        if offer
            .invited
            .as_ref()
            .is_some_and(|invited| invited.user() != user)
        {
            return Err(Denial::NotInvited);
        }
        // Only a click in a channel shows that a member can see it. One who is invited was chosen.
        if offer.invited.is_none() && visit.place != self.venue.place {
            return Err(Denial::JoinInChannel(self.venue.place.channel));
        }
        let host_side = offer.host_side.unwrap_or_else(side_by_lot);
        let guest = match self.dealing.mirror_decks {
            true => guest.clone().mirroring(&offer.host),
            false => guest.clone(),
        };
        let entrants = seat(offer.host.clone(), host_side, guest);
        self.dealing = self.dealing.settled();
        self.stage = Stage::Dealt(Box::new(Duel::deal(
            self.format,
            self.untimed,
            self.dealing,
            entrants,
            visit.at,
        )));
        self.expires = visit.at + TimeControl::of(self.format).patience;
        self.conceal_from_other_server();
        self.notices.call(host_side, Reason::Accepted, visit.at);
        Ok(())
    }

    /// The deck that the invited player of a rematch keeps.
    pub fn kept_deck(&self) -> Option<&Entrant> {
        match &self.stage {
            Stage::Offered(offer) => offer.guest.as_deref(),
            _ => None,
        }
    }

    pub fn offer(&mut self) -> Result<&mut Offer, Denial> {
        match &mut self.stage {
            Stage::Offered(offer) => Ok(offer),
            Stage::Dealt(_) => Err(Denial::Begun),
            Stage::CalledOff { why, .. } => Err(why.denial()),
        }
    }

    pub fn withdraw(&mut self, user: u64, why: CallOff, now: Time) -> Result<(), Denial> {
        let offer = self.offer()?;
        let (entitled, otherwise) = match why {
            CallOff::Declined if offer.host.player.user() == Some(user) => {
                (None, Denial::OwnChallenge)
            }
            CallOff::Declined => (offer.invited.as_ref(), Denial::NotInvited),
            _ => (Some(&offer.host.player), Denial::NotYourChallenge),
        };
        if entitled.and_then(Player::user) != Some(user) {
            return Err(otherwise);
        }
        self.call_off(why, now);
        Ok(())
    }
}

impl CallOff {
    /// What to tell someone who still takes the battle for a challenge.
    fn denial(self) -> Denial {
        match self {
            CallOff::Expired => Denial::ChallengeExpired,
            CallOff::Cancelled => Denial::ChallengeCancelled,
            CallOff::Declined => Denial::ChallengeDeclined,
            _ => Denial::CalledOff,
        }
    }
}

pub fn seat_by_lot(one: Entrant, other: Entrant) -> BySide<Entrant> {
    seat(one, side_by_lot(), other)
}

fn seat(one: Entrant, side: Side, other: Entrant) -> BySide<Entrant> {
    match side {
        Side::South => BySide::new(one, other),
        Side::North => BySide::new(other, one),
    }
}

fn side_by_lot() -> Side {
    if rand::random() {
        Side::South
    } else {
        Side::North
    }
}

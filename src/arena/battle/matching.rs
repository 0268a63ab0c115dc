//! Which two challenges are on matching terms, and seating the second player.

use super::invite_code::InviteCode;
use super::pairing::Reach;
use super::players::{Entrant, Player};
use super::state::{Battle, Stage};
use super::venue::Venue;
use crate::arena::denial::Denial;
use crate::arena::error::Result;
use crate::arena::visit::Visit;
use crate::game::{Map, Side};
use crate::store::Crossing;
use crate::text::fold;

impl Battle {
    /// The challenger, while it is a challenge that names nobody.
    pub fn seeker(&self) -> Option<&Entrant> {
        match &self.stage {
            Stage::Offered(offer) if offer.invited.is_none() => Some(&offer.host),
            _ => None,
        }
    }

    /// Whether this waiting challenge gives what `wish` asks for. `map` is the one that its maker named.
    pub fn suits(&self, wish: &Battle, map: Option<Map>) -> bool {
        let waits = self.seeker().is_some()
            && wish.created <= self.expires
            && self.venue.cut_off.is_none()
            && self.pairing.reach != Reach::Code;
        let same_game = self.format == wish.format
            && self.untimed == wish.untimed
            && map.is_none_or(|map| self.dealing.map == Some(map))
            && self.mirror_deck() == wish.mirror_deck();
        let title = |battle: &Battle| battle.name.as_deref().map(fold);
        let same_stakes = match self.guild() == wish.guild() {
            true => {
                (self.rated, self.listed, title(self)) == (wish.rated, wish.listed, title(wish))
                    && (self.listed || self.venue.place == wish.venue.place)
            }
            // Between servers nothing is rated, listed or titled.
            false => [self, wish].map(|it| it.pairing.reach) == [Reach::Anywhere; 2],
        };
        waits && same_game && same_stakes
    }

    pub fn invite_code(&self) -> Option<InviteCode> {
        (self.pairing.reach == Reach::Code).then_some(InviteCode {
            battle: self.id(),
            secret: self.pairing.secret,
        })
    }

    /// Accepts it from another channel or server, which then has the guest's board and mentions.
    pub fn pair(&mut self, guest: &Entrant, visit: &Visit) -> Result<(), Denial> {
        if self.side_of(visit.person.id).is_some() {
            return Ok(());
        }
        let as_if_here = Visit {
            place: self.venue.place,
            ..visit.clone()
        };
        let reach = std::mem::take(&mut self.pairing.reach);
        self.accept(guest, &as_if_here)?;
        self.pairing.reach = reach;
        self.pairing.taken_by = Some(visit.press_or_origin());
        if let Some(side) = self.side_of(visit.person.id)
            && visit.place != self.venue.place
        {
            self.seat_guest(side, visit.person.id, Venue::of(visit));
        }
        Ok(())
    }

    /// In a rematch of `old` that `host` asks for, the opponent keeps a channel that was their own.
    pub fn keep_guests_venue(&mut self, old: &Battle, host: Side) {
        let venue = old.venue_of(Some(host.opponent())).anew();
        let opponent = old.duel().map(|duel| &duel.seats[host.opponent()].entrant);
        if let Some(user) = opponent.and_then(|opponent| opponent.player.user())
            && old.pairing.guest.is_some()
            && venue.place != self.venue.place
        {
            // The sides are swapped.
            self.seat_guest(host, user, venue);
        }
    }

    fn seat_guest(&mut self, side: Side, user: u64, venue: Venue) {
        self.seat_venues[side] = Some(venue);
        self.pairing.guest = Some(user);
        self.conceal_from_other_server();
    }

    /// What another server must not learn is not stored, so no screen, picture or export can show it.
    pub(super) fn conceal_from_other_server(&mut self) {
        if self.other_server().is_none() {
            return;
        }
        (self.rated, self.listed, self.name) = (false, false, None);
        if let Stage::Dealt(duel) = &mut self.stage {
            for side in Side::BOTH {
                let entrant = &mut duel.seats[side].entrant;
                entrant.deck_name.forget();
                if let Player::Person(person) = &mut entrant.player {
                    person.username.clone_from(&person.name);
                }
            }
        }
    }

    /// The guest's, if that is not the battle's own.
    pub fn other_server(&self) -> Option<u64> {
        let mut guilds = self.venues().filter_map(|venue| venue.place.guild);
        guilds.find(|&guild| Some(guild) != self.guild())
    }

    pub fn crossing(&self) -> Option<Crossing> {
        let is_sought = self.seeker().is_some() && self.pairing.reach == Reach::Anywhere;
        match self.other_server() {
            _ if self.is_final() => None,
            Some(guild) => Some(Crossing::To(guild)),
            None => is_sought.then_some(Crossing::Sought),
        }
    }

    pub fn venue_for(&self, user: u64) -> &Venue {
        self.venue_of(self.seat_of(user))
    }

    /// The seat whose venue is this user's. Unlike their side, it is known before the deal and after a call-off.
    pub fn seat_of(&self, user: u64) -> Option<Side> {
        let own = self.venues_by_seat().find_map(|(seat, _)| seat);
        (self.side_of(user)).or(own.filter(|_| self.pairing.guest == Some(user)))
    }
}

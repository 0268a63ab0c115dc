//! A battle as it is stored, from the challenge to the result.

use serde::{Deserialize, Serialize};

use super::dealing::Dealing;
use super::duel::Duel;
use super::notices::{Notices, Reason};
use super::pairing::Pairing;
use super::players::{Entrant, Player};
use super::time_control::TimeControl;
use super::venue::Venue;
use crate::arena::id::BattleId;
use crate::arena::title::TitleId;
use crate::arena::tournament_id::Fixture;
use crate::clock::Time;
use crate::game::{BySide, Format, Side};
use crate::store::Phase;

/// What a battle is played for.
#[derive(Clone, Debug)]
pub struct Terms {
    pub format: Format,
    /// Whether it is played with no clock.
    pub untimed: bool,
    pub dealing: Dealing,
    pub name: Option<String>,
    pub listed: bool,
    pub rated: bool,
}

impl Terms {
    /// Listed and unrated, with nothing else chosen.
    pub fn casual(format: Format) -> Terms {
        Terms {
            format,
            untimed: false,
            dealing: Dealing::default(),
            name: None,
            listed: true,
            rated: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    #[serde(skip)]
    pub id: i64,
    #[serde(skip)]
    pub revision: i64,
    /// How many onlookers had a live view of it when it was loaded.
    #[serde(skip)]
    pub watching: i64,
    #[serde(flatten)]
    pub venue: Venue,
    /// For a seat that has a board and mentions in a channel of its own.
    #[serde(default)]
    pub seat_venues: BySide<Option<Venue>>,
    #[serde(default)]
    pub pairing: Pairing,
    pub name: Option<String>,
    /// Follows its name, if another unfinished battle of the server had that first.
    #[serde(default)]
    pub number: Option<u32>,
    pub format: Format,
    #[serde(default)]
    pub untimed: bool,
    #[serde(default)]
    pub dealing: Dealing,
    pub listed: bool,
    /// Practice is private, until its player brings the board to a channel.
    #[serde(default)]
    pub listed_once_brought: bool,
    pub rated: bool,
    pub created: Time,
    /// When it is called off, unless both players have come by then.
    pub expires: Time,
    /// The end of the last outage that was given back, so that none is given twice.
    pub refunded: Time,
    /// Who asked for a simulation. It is filed under them, as it may show the names of their decks.
    #[serde(default)]
    pub patron: Option<u64>,
    /// The pairing of a tournament that it decides.
    #[serde(default)]
    pub fixture: Option<Fixture>,
    /// What is still to be done with its result.
    #[serde(default)]
    pub follow_ups: Vec<FollowUp>,
    pub notices: Notices,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Offered(Offer),
    CalledOff { players: Vec<Player>, why: CallOff },
    Dealt(Box<Duel>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub host: Entrant,
    /// Nobody, if anyone may accept.
    pub invited: Option<Player>,
    /// Fixed in a rematch; otherwise drawn by lot.
    pub host_side: Option<Side>,
    /// In a rematch: the invited player, with the deck that they keep unless they pick another.
    #[serde(default)]
    pub guest: Option<Box<Entrant>>,
    /// Whether the invited player is not notified, having had too many challenges lately.
    #[serde(default)]
    pub is_silent: bool,
    /// The one that the host wore on making it.
    #[serde(default)]
    pub title: Option<TitleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CallOff {
    Declined,
    Cancelled,
    Expired,
    NoShow,
    /// A player left before it had begun.
    Left,
    /// A manager of the server ended it.
    Moderator,
    /// It had no clock, and a turn was left unplayed for too long.
    Abandoned,
    /// Its tournament was cancelled, or its pairing was decided without it.
    Organiser,
}

/// Something that the workers do once a battle has ended or is called off: exactly once, whatever fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FollowUp {
    /// The result goes on the player's record against the rival.
    RivalRecord,
    /// The result decides its pairing.
    Tournament,
}

impl Battle {
    pub fn new(venue: Venue, terms: Terms, stage: Stage, now: Time) -> Battle {
        Battle {
            id: 0,
            revision: 0,
            watching: 0,
            venue,
            seat_venues: BySide::default(),
            pairing: Pairing::default(),
            name: terms.name,
            number: None,
            format: terms.format,
            untimed: terms.untimed,
            dealing: terms.dealing.settled(),
            listed: terms.listed,
            listed_once_brought: false,
            rated: terms.rated,
            created: now,
            expires: now + TimeControl::of(terms.format).patience,
            refunded: now,
            patron: None,
            fixture: None,
            follow_ups: Vec::new(),
            notices: Notices::default(),
            stage,
        }
    }

    /// Those of a rematch.
    pub fn terms_again(&self) -> Terms {
        Terms {
            untimed: self.untimed,
            dealing: self.dealing,
            listed: self.listed || self.listed_once_brought,
            rated: self.rated,
            ..Terms::casual(self.format)
        }
    }

    pub(super) fn time_control(&self) -> TimeControl {
        TimeControl::chosen(self.format, self.untimed)
    }

    /// Whether a rating or a tournament depends on it, so that a player cannot simply walk away.
    pub fn has_stakes(&self) -> bool {
        self.rated || self.fixture.is_some()
    }

    /// Whether nothing more will be played in it.
    pub fn is_final(&self) -> bool {
        matches!(self.phase(), Phase::Over | Phase::CalledOff)
    }

    pub fn id(&self) -> BattleId {
        BattleId(self.id)
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.stage {
            Stage::Dealt(duel) => Some(duel),
            _ => None,
        }
    }

    /// The side of a user who plays in it, once it is dealt.
    pub fn side_of(&self, user: u64) -> Option<Side> {
        self.duel()?.side_of(user)
    }

    pub fn guild(&self) -> Option<u64> {
        self.venue.place.guild
    }

    /// That seat's own venue, if it has one, or else the battle's.
    pub fn venue_of(&self, seat: Option<Side>) -> &Venue {
        let own = seat.and_then(|side| self.seat_venues[side].as_ref());
        own.unwrap_or(&self.venue)
    }

    pub fn venue_of_mut(&mut self, side: Side) -> &mut Venue {
        self.seat_venues[side].as_mut().unwrap_or(&mut self.venue)
    }

    /// Each venue, with the seat that has it for its own.
    pub fn venues_by_seat(&self) -> impl Iterator<Item = (Option<Side>, &Venue)> {
        let own = |side: Side| Some((Some(side), self.seat_venues[side].as_ref()?));
        let seats = Side::BOTH.map(own).into_iter().flatten();
        [(None, &self.venue)].into_iter().chain(seats)
    }

    pub fn venues(&self) -> impl Iterator<Item = &Venue> {
        self.venues_by_seat().map(|(_, venue)| venue)
    }

    pub fn edit_venues(&mut self, edit: impl Fn(&mut Venue)) {
        edit(&mut self.venue);
        for side in Side::BOTH {
            self.seat_venues[side].iter_mut().for_each(&edit);
        }
    }

    pub fn phase(&self) -> Phase {
        match &self.stage {
            Stage::Offered(_) => Phase::Offered,
            Stage::CalledOff { .. } => Phase::CalledOff,
            Stage::Dealt(duel) if duel.to_move().is_some() => Phase::Playing,
            Stage::Dealt(_) => Phase::Over,
        }
    }

    /// The host first, or South first once it is dealt.
    pub fn players(&self) -> Vec<&Player> {
        match &self.stage {
            Stage::Offered(offer) => [&offer.host.player]
                .into_iter()
                .chain(&offer.invited)
                .collect(),
            Stage::CalledOff { players, .. } => players.iter().collect(),
            Stage::Dealt(duel) => Side::BOTH
                .map(|side| &duel.seats[side].entrant.player)
                .to_vec(),
        }
    }

    /// In the order of its [players](Battle::players).
    pub fn users(&self) -> Vec<u64> {
        self.players()
            .into_iter()
            .filter_map(Player::user)
            .collect()
    }

    /// The players of a Daily battle are told, unless they are then [seen](Notices::seen).
    pub fn call_off(&mut self, why: CallOff, now: Time) {
        let players = self.players().into_iter().cloned().collect();
        let was_awaited = self.time_control().is_correspondence && self.duel().is_some();
        self.stage = Stage::CalledOff { players, why };
        self.notices.clear(now);
        if was_awaited {
            for side in Side::BOTH {
                self.notices.call(side, Reason::Over, now);
            }
        }
    }
}
